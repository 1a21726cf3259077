"""Muon: momentum whose update to each weight matrix is made nearly orthogonal.

`torch.optim.Muon` works one matrix at a time in bfloat16, which most CPUs emulate slowly. This one
stays in float32 and treats all matrices with the same shorter side together.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.optim.adamw import adamw

# Each step maps a singular value s to a s + b s^3 + c s^5, which drives it towards about 1.
# Three steps do here what the usual five do, as `_whitening` starts the values nearer to 1.
NEWTON_SCHULZ = ((3.4445, -4.7750, 2.0315),) * 3


class Muon(torch.optim.Optimizer):
    """Muon suits only the hidden layers' `matrices`, so AdamW takes the other weights."""

    def __init__(
        self,
        params: Iterable[Tensor],
        matrices: Sequence[Tensor],
        lr: float = 0.03,
        momentum: float = 0.9,
        second_beta: float = 0.99,
        weight_decay: float = 0.0,
        adamw_ratio: float = 0.5,
    ) -> None:
        rest = [weight for weight in params if all(weight is not other for other in matrices)]
        groups: list[dict[str, Any]] = [
            {"params": list(matrices)},
            {"params": rest, "lr": lr * adamw_ratio},
        ]
        super().__init__(groups, {"lr": lr, "momentum": momentum, "weight_decay": weight_decay})
        self._second_beta = second_beta

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        matrices, rest = self.param_groups
        self._step_matrices(matrices)
        self._step_rest(rest)

    def _step_matrices(self, group: dict[str, Any]) -> None:
        weights, gradients = _with_gradients(group)
        rate, momentum, updates = group["lr"], group["momentum"], []
        for velocity, gradient in zip(self._averages(weights, "velocity"), gradients, strict=True):
            velocity.lerp_(gradient, 1 - momentum)
            updates.append(gradient.lerp(velocity, momentum))  # Nesterov's form.
        for weight, update in zip(weights, orthogonalise(updates), strict=True):
            scale = max(1.0, weight.shape[0] / weight.shape[1]) ** 0.5
            weight.mul_(1 - rate * group["weight_decay"]).add_(update, alpha=-rate * scale)

    def _step_rest(self, group: dict[str, Any]) -> None:
        weights, gradients = _with_gradients(group)
        adamw(
            weights,
            gradients,
            self._averages(weights, "exp_avg"),
            self._averages(weights, "exp_avg_sq"),
            [],
            self._averages(weights, "step"),
            lr=group["lr"],
            beta1=group["momentum"],
            beta2=self._second_beta,
            weight_decay=group["weight_decay"],
            eps=1e-8,
            amsgrad=False,
            maximize=False,
            fused=True,
        )

    def _averages(self, weights: list[Tensor], key: str) -> list[Tensor]:
        """For each weight, a tensor that starts at zero and lasts from step to step."""
        for weight in weights:
            state = self.state[weight]
            if key not in state:
                state[key] = weight.new_zeros(() if key == "step" else weight.shape)
            state[key] = state[key].to(weight.device)  # Loading leaves "step" on the CPU.
        return [self.state[weight][key] for weight in weights]


def _with_gradients(group: dict[str, Any]) -> tuple[list[Tensor], list[Tensor]]:
    weights = [weight for weight in group["params"] if weight.grad is not None]
    return weights, [weight.grad for weight in weights]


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
