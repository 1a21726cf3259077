"""Conditioning a source on example names, which its reader takes a few dozen at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from namegen.data.examples import Examples, in_groups
from namegen.model.interface import Cache, Prefixes, Speller
from namegen.naming.sampling.source import Source

EMPHASIS = 1.8  # On the examples when curating, so that the base's own names show through less.
SCORED_GROUPS = 8  # A score is averaged over at most so many groups of examples.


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


def conditioned(
    source: Source,
    read: Callable[[Examples], Speller],
    lists: Sequence[tuple[float, Sequence[str]]],
) -> Source:
    """`source`, conditioned on these lists by their shares. Its own speller gets the rest."""
    groups = [(share, in_groups(names)) for share, names in lists]
    left = 1 - math.fsum(share for share, _ in lists)
    turns = max(len(some) for _, some in groups)

    @lru_cache(SCORED_GROUPS)
    def in_turn(turn: int, sharper: bool) -> Speller:
        emphasis = EMPHASIS if sharper else 1.0
        own = source.sharper if sharper else None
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
        picked=True,
    )
