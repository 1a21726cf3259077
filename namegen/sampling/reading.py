"""A source that reads examples: a few dozen at a time, and perhaps beside a style."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from namegen.data.examples import Examples, in_groups
from namegen.lists.config import MAX_NAME_LENGTH
from namegen.model.interface import Cache, Prefixes, Speller
from namegen.sampling import rejection
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import Constraints
from namegen.sampling.dice import Dice
from namegen.sampling.percentile import Yardstick
from namegen.sampling.predictor import Predictor
from namegen.sampling.request import Request
from namegen.sampling.source import Source

SCORED_GROUPS = 8  # A score is averaged over at most so many groups of examples.
YARDSTICK_DRAWS = 32
EMPHASIS = 1.6  # Under curation, so that the names that the base knows well leak in less.


@dataclass(frozen=True)
class _Caches:
    rows: int
    each: list[Cache]


@dataclass(frozen=True)
class Mixed:
    """The weighted sum of several spellers' logits, which favours what suits them all."""

    parts: Sequence[tuple[float, Speller]]

    def new_cache(self, rows: int, max_length: int) -> _Caches:
        caches = [speller.new_cache(rows, max_length) for _, speller in self.parts]
        return _Caches(min(cache.rows for cache in caches), caches)

    def step(self, prefixes: Prefixes, cache: _Caches) -> np.ndarray:
        steps = zip(self.parts, cache.each, strict=True)
        return np.sum([share * part.step(prefixes, own) for (share, part), own in steps], axis=0)


def reading(
    source: Source,
    read: Callable[[Examples], Speller],
    lists: Sequence[tuple[float, Sequence[str]]],
) -> Source:
    """`source`, reading these lists by their shares. Its own speller has any that is left."""
    groups = [(share, in_groups(names)) for share, names in lists]
    left = 1 - math.fsum(share for share, _ in lists)
    turns = max(len(some) for _, some in groups)

    @lru_cache(SCORED_GROUPS)
    def in_turn(turn: int, sharper: bool) -> Speller:
        emphasis, own = (EMPHASIS, source.sharper) if sharper else (1.0, None)
        parts = [
            (share, read(Examples.of(some[turn % len(some)], source.vocabulary, emphasis)))
            for share, some in groups
        ]
        return Mixed([*parts, (left, own or source.speller)] if left > 1e-9 else parts)

    scored = min(turns, SCORED_GROUPS)
    return replace(
        source,
        speller=Mixed([(1 / scored, in_turn(turn, False)) for turn in range(scored)]),
        sharper=in_turn(0, True),
        in_turn=in_turn if turns > 1 else None,
        measure=_yardstick_of_draws,
        picked=True,
    )


def _yardstick_of_draws(source: Source) -> Yardstick:
    """The examples are too few, and have been read, so plain draws stand in for real names."""
    request = Request.of(SampleOptions(ngram_weight=0), lambda text: None, math.inf)
    predictor = Predictor(source, source.speller, request, source.vocabulary, None, 1.0, 0.0)
    anything = Constraints.none(
        source.vocabulary, min(source.limit or MAX_NAME_LENGTH, source.longest + 3)
    )
    tokens, logprobs = rejection.draw(predictor, anything, YARDSTICK_DRAWS, Dice(0, steady=True))
    lengths = np.count_nonzero(tokens, axis=1)
    return Yardstick.of(logprobs[lengths > 0], lengths[lengths > 0])
