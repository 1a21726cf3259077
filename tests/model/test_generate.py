"""The plain sampler, against the model's exact odds and against the generator's own sampler."""

from collections import Counter

import numpy as np
import pytest
import torch

from namegen import NameGenerator
from namegen.model.generate import draw, generate

from support import random_checkpoint

DRAWS = 6000


def distance(first, second):
    """The total variation between two samples' shares of the short names."""
    counts = [Counter(name if len(name) < 4 else "" for name in some) for some in (first, second)]
    gaps = [counts[0][n] / len(first) - counts[1][n] / len(second) for n in counts[0] | counts[1]]
    return np.abs(gaps).sum() / 2


@pytest.mark.parametrize(
    ("temperature", "top_k", "ngram_weight"), [(1, 0, 0), (0.4, 0, 0), (1, 2, 0), (0.7, 0, 0.5)]
)
def test_the_generators_uncurated_draws_have_the_same_distribution(
    temperature, top_k, ngram_weight
):
    checkpoint = random_checkpoint(["ab", "ba", "abbaba"], ngram_weight=ngram_weight)
    checkpoint.weights["output_proj.bias"][:] = torch.tensor([0.8, 1, 0])

    def plain(temperature):
        random, model = torch.Generator().manual_seed(0), checkpoint.build_model()
        odds = temperature, top_k, checkpoint.ngram, ngram_weight
        return generate(model, checkpoint.vocabulary, DRAWS, 6, random, *odds)

    theirs = NameGenerator(checkpoint).sample(
        DRAWS,
        seed=0,
        temperature=temperature,
        top_k=top_k,
        max_length=6,
        novel=False,
        unique=False,
        capitalize=False,
    )
    assert distance(plain(temperature), theirs) < 0.04 < distance(plain(temperature * 3), theirs)


def test_a_temperature_of_zero_and_a_top_k_of_one_take_the_likeliest():
    logits, random = torch.tensor([[0.0, 0.1, -1]]).expand(50, 3), torch.Generator()
    assert (
        set(draw(logits, random, 0, 0).tolist()) == set(draw(logits, random, 5, 1).tolist()) == {1}
    )
