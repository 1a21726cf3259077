"""Both routes against exact enumeration on a model small enough to list every name."""

import math
import re
from collections import Counter

import numpy as np
import pytest
import torch

from namegen.naming.sampling import rejection, smc, source_search
from namegen.naming.sampling.predictor import sharpen

from support import all_strings, random_generator

KNOWN = ["abca", "bcab", "cab", "aab", "ccbab"]
EVERY_NAME = all_strings("abc", 5)
PLAIN = {"novel": False, "unique": False, "capitalize": False, "seed": 0}
CASES = {
    "nothing": ({}, ".*"),
    "suffix": ({"suffix": "cc"}, ".*cc"),
    "many": ({"prefix": "b", "contains": "aa", "min_length": 4}, "(?=.{4})b.*aa.*"),
    "pattern": ({"regex": "a.*b.*a|c+", "exclude": "bb"}, "(?!.*bb)(a.*b.*a|c+)"),
}


@pytest.fixture(scope="module")
def generator():
    return random_generator(KNOWN, ngram_weight=0.3)


def exact(generator, pattern):
    names = [name for name in EVERY_NAME if re.fullmatch(pattern, name)]
    probs = np.exp(generator.score(names))
    return dict(zip(names, probs / probs.sum(), strict=True))


def assert_drawn_from(expected, names, slack=0.0):
    """Total variation within what chance gives."""
    counts, total = Counter(names), len(names)
    assert set(counts) <= set(expected)
    distance = sum(abs(counts[name] / total - p) for name, p in expected.items()) / 2
    chance = sum(math.sqrt(p * (1 - p) / total / (2 * math.pi)) for p in expected.values())
    assert distance < 1.4 * chance + slack


@pytest.mark.parametrize("case", CASES)
def test_rejection_is_exact(generator, case, monkeypatch):
    monkeypatch.setattr("namegen.model.interface.MAX_ROWS", 16)  # So that the cache is reused.
    options, pattern = CASES[case]
    names = generator.sample(20_000, method="rejection", **options, **PLAIN)
    assert_drawn_from(exact(generator, pattern), names)


@pytest.mark.parametrize("case", CASES)
def test_smc_is_exact_when_nothing_is_thinned(generator, case):
    options, pattern = CASES[case]
    names = generator.sample(20_000, method="smc", **options, **PLAIN)
    assert_drawn_from(exact(generator, pattern), names)


@pytest.mark.parametrize("bigram_cells", [10**6, 0])
def test_smc_is_close_with_few_particles(generator, monkeypatch, bigram_cells):
    monkeypatch.setattr(source_search, "PARTICLES", (12, 12))
    monkeypatch.setattr(source_search, "NAMES_PER_PARTICLE", 1)
    monkeypatch.setattr("namegen.naming.sampling.lookahead.MAX_BIGRAM_CELLS", bigram_cells)
    names = generator.sample(2400, method="smc", suffix="c", **PLAIN)
    assert_drawn_from(exact(generator, ".*c"), names, slack=0.01)


def test_thinning_keeps_every_weight_on_average():
    weights, random = np.array([5, 2, 1, 0.5, 0.3, 0.1]), np.random.default_rng(0)
    totals = np.zeros(6)
    for _ in range(20_000):
        kept, boost = smc.thin(np.log(weights), 3, random)
        totals[kept] += weights[kept] * np.exp(boost)
    assert totals / 20_000 == pytest.approx(weights, abs=0.03)


def test_picking_never_gives_a_token_of_no_probability():
    probs, rows = np.array([[0, 0.25, 0.75, 0], [1, 0, 0, 0]]), np.arange(8000) % 2
    tokens = rejection.pick(probs, rows, np.random.default_rng(0).random(8000))
    assert (set(tokens[::2]), set(tokens[1::2])) == ({1, 2}, {0})
    assert np.mean(tokens[::2] == 1) == pytest.approx(0.25, abs=0.02)


def test_the_blend_gives_all_names_together_a_probability_of_one():
    generator = random_generator(["a", "b", "ab"], scheme="rope", ngram_weight=0.9)
    total = np.exp(generator.score(all_strings("ab", 12))).sum()
    checkpoint = generator._checkpoint
    network = (
        checkpoint.build_model().network(torch.zeros(1, 1, dtype=torch.long)).softmax(-1)[0, 0, 0]
    )
    empty = 0.1 * network.item() + 0.9 * checkpoint.ngram.next_probs(np.zeros((1, 1), int))[0, 0]
    assert total + empty == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ((1, 0, 1), [1, 5, 4]),
        ((0.5, 0, 1), [1, 25, 16]),
        ((0, 0, 1), [0, 1, 0]),
        ((1e-9, 0, 1), [0, 1, 0]),
        ((1, 2, 1), [0, 5, 4]),
        ((1, 99, 1), [1, 5, 4]),
        ((1, 0, 0.6), [0, 5, 4]),
        ((1, 0, 0.01), [0, 1, 0]),
    ],
)
def test_temperature_top_k_and_top_p(settings, expected):
    probs = sharpen(np.array([[0.1, 0.5, 0.4]]), *settings)
    assert probs[0].tolist() == pytest.approx(np.array(expected) / sum(expected))
