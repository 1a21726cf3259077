"""The heart of Muon: making matrices nearly orthogonal.

`torch.optim.Muon` works one matrix at a time in bfloat16, which most CPUs emulate slowly. This one
stays in float32 and treats all matrices with the same shorter side together.
"""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor

# Each step maps a singular value s to a s + b s^3 + c s^5, which drives it towards about 1.
# Three steps do here what the usual five do, as `_whitening` starts the values nearer to 1.
NEWTON_SCHULZ = ((3.4445, -4.7750, 2.0315),) * 3


def orthogonalise(matrices: Sequence[Tensor]) -> list[Tensor]:
    """Each matrix with its singular values moved close to 1.

    A Newton-Schulz step multiplies X by a polynomial in X X^T. The steps are run on that small
    square matrix alone, and their product is applied to X once.
    """
    wide = [x.T if x.shape[0] > x.shape[1] else x for x in matrices]
    by_side = defaultdict(list)
    for i, x in enumerate(wide):
        by_side[len(x)].append(i)
    results = list(matrices)
    for members in by_side.values():
        factors = _whitening(torch.stack([wide[i] @ wide[i].T for i in members]))
        for i, factor in zip(members, factors, strict=True):
            x = matrices[i]
            results[i] = factor @ x if wide[i] is x else x @ factor.T
    return results


def _whitening(gram: Tensor) -> Tensor:
    # The norm of X X^T bounds the largest singular value more tightly than the norm of X does.
    norm = torch.linalg.matrix_norm(gram, keepdim=True).clamp_min(1e-30)
    gram = gram / norm
    factor = None
    for step, (a, b, c) in enumerate(NEWTON_SCHULZ, 1):
        polynomial = torch.baddbmm(gram, gram, gram, beta=b, alpha=c)
        polynomial.diagonal(dim1=1, dim2=2).add_(a)
        factor = polynomial * norm.rsqrt() if factor is None else polynomial @ factor
        if step < len(NEWTON_SCHULZ):
            gram = polynomial @ gram @ polynomial
    assert factor is not None
    return factor
