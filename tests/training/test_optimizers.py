from functools import partial

import pytest
import torch
from torch import nn

from namegen.naming.base.recipes import VectorAdam
from namegen.training.config import LoopConfig
from namegen.training.muon import orthogonalise
from namegen.training.optimizers import new_optimizer, rate_factor

from support import resolved


@pytest.mark.parametrize(
    ("schedule", "expected"),
    [
        ("constant", [0.1, 1, 1, 1]),
        ("linear", [0.1, 1, 0.5, 0.25]),
        ("cosine", [0.1, 1, 0.5, 0.146]),
    ],
)
def test_schedules_warm_up_hold_and_fall(schedule, expected):
    config = LoopConfig(schedule=schedule, warmup=0.1, hold=0.2)
    factors = [rate_factor(config, 100, step) for step in (0, 20, 60, 80)]
    assert factors == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("schedule", ["linear", "cosine"])
def test_a_warm_up_rises_to_the_full_rate_and_only_then_does_it_fall(schedule):
    config = LoopConfig(schedule=schedule, warmup=0.3)
    factors = [rate_factor(config, 100, step) for step in range(100)]
    assert factors[29] == max(factors) == 1
    assert factors[:30] == sorted(factors[:30]) and factors[30:] == sorted(factors[30:])[::-1]
    assert factors[-1] < 0.02


def test_orthogonalising_comes_close_to_the_exact_polar_factor():
    torch.manual_seed(0)
    matrices = []
    for shape in ((8, 8), (24, 8), (8, 32), (5, 6)):
        u, s, vt = torch.linalg.svd(torch.randn(shape), full_matrices=False)
        matrices.append(u * torch.linspace(100, 10, len(s)) @ vt)
    for matrix, result in zip(matrices, orthogonalise(matrices), strict=True):
        u, _, vt = torch.linalg.svd(matrix, full_matrices=False)
        along = u.T @ result @ vt.T  # The identity, were it exact.
        assert 0.65 < along.diag().min() <= along.diag().max() < 1.25
        torch.testing.assert_close(result, u * along.diag() @ vt, atol=1e-4, rtol=0)
    assert not orthogonalise([torch.zeros(3, 3)])[0].any()


@pytest.mark.parametrize("shape", [(64, 16), (16, 64)])
@pytest.mark.parametrize(
    ("overrides", "torchs", "tolerance"),
    [
        ("optimizer=sgd", partial(torch.optim.SGD, momentum=0.9), 1e-5),
        ("optimizer.nesterov=true", partial(torch.optim.SGD, momentum=0.9, nesterov=True), 1e-5),
        ("optimizer=adam", torch.optim.Adam, 1e-5),
        ("optimizer=adamw", partial(torch.optim.AdamW, betas=(0.9, 0.99)), 1e-5),
        ("optimizer=muon", partial(torch.optim.Muon, momentum=0.9), 0.25),  # Both only approximate.
    ],
)
def test_weights_move_as_under_torchs_plain_forms(overrides, torchs, tolerance, shape):
    torch.manual_seed(0)
    first = torch.randn(shape)
    ours, theirs, unused = (nn.Parameter(first.clone()) for _ in range(3))
    keys = ["optimizer.lr=0.1", "optimizer.momentum=0.9", "optimizer.weight_decay=0.05"]
    our_optimizer = new_optimizer(resolved(overrides, *keys).optimizer, [unused, ours], [ours])
    their_optimizer = torchs([theirs], lr=0.1, weight_decay=0.05)
    for _ in range(5):
        ours.grad = torch.randn(shape)
        theirs.grad = ours.grad.clone()
        our_optimizer.step()
        their_optimizer.step()
    assert (ours - theirs).norm() < tolerance * (theirs - first).norm()
    assert unused.equal(first)


def test_a_lists_vector_settles_between_its_evidence_and_the_prior():
    """With a quadratic loss, the most probable vector is known in closed form."""
    spread, target, characters = torch.tensor([0.5, 2.0]), torch.tensor([1.0, 1.0]), 4
    vectors = torch.zeros(1, 2)
    optimizer = VectorAdam(vectors, spread.diag(), characters)
    for step in range(200):
        vectors.grad = vectors.detach() - target
        optimizer.param_groups[0]["lr"] = 0.1 * (1 - step / 200)
        optimizer.step()
    evidence = characters * spread**2
    torch.testing.assert_close(vectors[0], target * evidence / (evidence + 1), atol=0.01, rtol=0)
