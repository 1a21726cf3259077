"""Batches for a model that reads examples: rows of names from one list, end to end.

Each name is predicted with those before it in its row as its examples, so one row teaches every
number of them. As with `Batches`, a step's rows depend on the seed and the step's number alone.
"""

import numpy as np

from namegen.data.dataset import Entries, by_category
from namegen.data.examples import Examples
from namegen.data.tree import Batch
from namegen.data.vocabulary import BOUNDARY, Vocabulary

LENGTHS = (0.5, 1, 0.5, 1, 2)  # The steps take turns at these multiples of the row length.


class ReaderBatches:
    """Steps of `count` rows of `length` slots, or of as many slots in longer or shorter rows."""

    def __init__(
        self, entries: Entries, vocabulary: Vocabulary, count: int, length: int, seed: int
    ) -> None:
        self._lists, self._vocabulary = list(by_category(entries).values()), vocabulary
        self._count, self._length, self._seed = count, length, seed
        self._longest = max(sum(map(len, names)) + len(names) for names in self._lists)

    def pieces(self, step: int, rank: int = 0, world_size: int = 1) -> list[Batch]:
        """One process's share of a step. The losses of all processes add up to it."""
        random = np.random.default_rng([self._seed, step, rank])
        length = min(self._longest, round(self._length * LENGTHS[step % len(LENGTHS)]))
        following = np.full(
            (max(1, self._count * self._length // length // world_size), length), -1
        )
        for row in following:
            names = self._lists[random.integers(len(self._lists))]
            some = [names[i] for i in random.permutation(len(names))[: length // 2]]
            tokens = self._vocabulary.encode_names(some)[:length]  # The last may be cut short.
            row[: len(tokens)] = tokens
        return [_batch(following, 1 / world_size)]


def _batch(following: np.ndarray, weight: float) -> Batch:
    """-1 pads a row. Those slots count for nothing, and no name comes after them."""
    used, following = following.ravel() >= 0, following.clip(BOUNDARY)
    contexts = Examples(following).contexts
    slots = np.arange(following.shape[1])
    starts = slots - contexts[..., 3]
    nodes = np.arange(following.size)
    tokens, previous, _, positions = contexts.reshape(-1, 4).T
    return Batch(
        tokens,
        previous,
        positions,
        categories=np.zeros_like(nodes),
        spelled=nodes,
        firsts=nodes,
        rows=nodes,
        targets=following.ravel(),
        weights=(used * weight / used.sum()).astype(np.float32),
        examples=Examples(following, visible=slots < starts[:, :, None]),
    )
