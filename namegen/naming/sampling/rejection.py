"""Exact sampling: plain draws from the model, dropped as soon as they cannot succeed.

All draws walk down one prefix tree, so the network runs once per distinct prefix. The tree is
visited depth first in blocks, which keeps the cache the same size however many draws there are.
"""

from typing import NamedTuple

import numpy as np

from namegen.data.vocabulary import BOUNDARY
from namegen.lists.data_config import MAX_NAME_LENGTH
from namegen.model.interface import Prefixes
from namegen.naming.constraints.steering import Constraints
from namegen.naming.sampling.predictor import Predictor

WINDOW = 64  # Candidates are curated this many at a time, so that `num` does not affect the result.


class Rng:
    """A counter-based generator: a number depends only on the seed, the draw and the position."""

    def __init__(self, seed: int | None) -> None:
        self.used = 0  # How many candidates have been drawn.
        self.stream = np.random.default_rng(seed)
        self._key = np.random.SeedSequence(seed).generate_state(1, np.uint64)

    def uniform(self, draws: np.ndarray, position: int) -> np.ndarray:
        """A number from 0 up to 1 for each draw, counted from the next candidate on."""
        counters = ((self.used + draws) * (MAX_NAME_LENGTH + 1) + position).astype(np.uint64)
        bits = self._key + counters * np.uint64(0x9E3779B97F4A7C15)  # SplitMix64 from here on.
        bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        return ((bits ^ bits >> np.uint64(31)) >> np.uint64(11)) / 2.0**53


class _Block(NamedTuple):
    prefixes: Prefixes
    states: np.ndarray  # Per prefix, the automaton's state.
    draws: np.ndarray  # The numbers of the draws that are at these prefixes.
    rows: np.ndarray  # Per draw, which prefix it is at.


class Draws(NamedTuple):
    tokens: np.ndarray  # (draws, max_length) padded with the boundary; a failed draw is all padding
    logprobs: np.ndarray  # (draws,) before sharpening; only if the source's names are picked


def draw(predictor: Predictor, constraints: Constraints, count: int, rng: Rng) -> Draws:
    cache = predictor.new_cache(min(count, predictor.source.block), constraints.max_length)
    names = np.zeros((count, constraints.max_length), dtype=np.int32)
    logprobs, prefix = np.zeros(count), constraints.vocabulary.encode(constraints.prefix).tolist()
    stack = [_Block(Prefixes.root(), np.zeros(1, int), np.arange(count), np.zeros(count, int))]
    while stack:
        prefixes, states, draws, rows = stack.pop()
        raw, depth = predictor.raw_probs(prefixes, cache), prefixes.depth
        probs = predictor.sharpened(raw, depth)
        if depth < len(prefix):  # Forcing a prefix changes no name's odds.
            tokens = np.full(len(draws), prefix[depth])
        else:
            tokens = pick(probs, rows, rng.uniform(draws, depth))
            if predictor.source.picked:
                logprobs[draws] += np.log(raw[rows, tokens])

        ending = tokens == BOUNDARY
        done = ending & constraints.may_end(states[rows], depth)
        names[draws[done], :depth] = prefixes.tokens[rows[done], 1:]
        following = constraints.automaton.step(states[rows], tokens)
        going = np.flatnonzero(~ending & constraints.viable[depth + 1, following])

        keys = rows[going] * probs.shape[1] + tokens[going]
        order = np.argsort(keys)  # Not stable, which a counter-based generator does not notice.
        going, is_first = going[order], np.diff(keys[order], prepend=-1) != 0
        firsts, child = going[is_first], np.cumsum(is_first) - 1
        for start in range(0, len(firsts), cache.rows):
            block = firsts[start : start + cache.rows]
            inside = slice(*np.searchsorted(child, [start, start + cache.rows]))
            extended = prefixes.extend(rows[block], tokens[block])
            stack.append(
                _Block(extended, following[block], draws[going[inside]], child[inside] - start)
            )
    return Draws(names, logprobs)


def pick(probs: np.ndarray, rows: np.ndarray, uniforms: np.ndarray) -> np.ndarray:
    """One token for each entry of `rows` and its random number, from that row of `probs`."""
    size = probs.shape[1]
    cumulative = np.cumsum(probs)  # One running sum over all rows serves every draw at once.
    ends = cumulative[size - 1 :: size]
    low, high = np.append(0.0, ends)[rows], ends[rows]
    points = np.minimum(low + uniforms * (high - low), np.nextafter(high, 0))
    return np.searchsorted(cumulative, points, side="right") - rows * size
