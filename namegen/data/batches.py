"""Which names each training step sees.

A step's batch depends on the seed and the step's number alone, so a resumed run needs no stored
random state and nothing else that draws random numbers can disturb it.
"""

import math
from functools import cached_property
from typing import Protocol

import numpy as np

from namegen.data.tree import Batch, PrefixTree

MAX_SLOTS = 20_000  # In one pass. A larger batch is taken in pieces, whose gradients add up.
_GOLDEN = (5**0.5 - 1) / 2


class BatchSource(Protocol):
    def pieces(self, step: int, rank: int = 0, world_size: int = 1) -> list[Batch]:
        """One process's share of a step. The losses of all pieces of all processes add up to it."""


class Batches:
    """Batches of about `size` names.

    With `neighbours=0` they are the book's: names drawn with replacement. Otherwise they are made
    of runs of that many alphabetical neighbours, which share long prefixes and so take fewer nodes
    a name. Each epoch then visits every name once; or, with `balance`, each category in proportion
    to its size to that power.
    """

    def __init__(
        self, tree: PrefixTree, size: int, neighbours: int, seed: int, balance: float | None = None
    ) -> None:
        self.tree, self.size, self.neighbours, self.seed = tree, size, neighbours, seed
        self.balance = balance
        self._epoch = -1
        self._parts: list[np.ndarray] = []

    def names(self, step: int) -> np.ndarray:
        """The ascending tree indices of the names of `step`, which counts from 0."""
        if self.balance is not None:
            return self._balanced(step)
        if self.neighbours:
            return self._from_epoch(step)
        return self._by_weight(np.sort(np.random.default_rng([self.seed, step]).random(self.size)))

    def pieces(self, step: int, rank: int = 0, world_size: int = 1) -> list[Batch]:
        """One process's share of a step. The losses of all pieces of all processes add up to it."""
        chosen = self.names(step)
        drawn_by_weight = self.balance is not None or not self.neighbours
        weights = np.ones(len(chosen)) if drawn_by_weight else self.tree.weights[chosen]
        weights = weights / (weights * self.tree.lengths[chosen]).sum()
        start, stop = (len(chosen) * edge // world_size for edge in (rank, rank + 1))
        if start == stop:  # Every process must step, even with no name of its own.
            return [self.tree.pack(chosen[:1], np.zeros(1))]
        batches = []
        for piece in self.tree.pieces(chosen[start:stop], MAX_SLOTS):
            own = weights[start : start + len(piece)]
            batches.append(self.tree.pack(piece, own, pooled=self.neighbours > 0))
            start += len(piece)
        return batches

    def _from_epoch(self, step: int) -> np.ndarray:
        per_epoch = math.ceil(len(self.tree) / self.size)
        epoch, index = divmod(step, per_epoch)
        if epoch != self._epoch:
            random = np.random.default_rng([self.seed, epoch])
            runs = (np.arange(len(self.tree)) + random.integers(self.neighbours)) // self.neighbours
            shuffled = np.argsort(random.permutation(runs[-1] + 1)[runs], kind="stable")
            self._epoch, self._parts = epoch, np.array_split(shuffled, per_epoch)
        return np.sort(self._parts[index])

    def _balanced(self, step: int) -> np.ndarray:
        run = max(1, self.neighbours)
        runs = math.ceil(self.size / run)
        # Multiples of the golden ratio cover a circle evenly, so no name comes up too soon again.
        points = (step * runs + np.arange(runs)) * _GOLDEN
        firsts = self._by_weight((points + np.random.default_rng(self.seed).random()) % 1)
        return np.sort((firsts[:, None] + np.arange(run)).ravel() % len(self.tree))

    def _by_weight(self, points: np.ndarray) -> np.ndarray:
        return np.searchsorted(self._cumulative_weights, points * self._cumulative_weights[-1])

    @cached_property
    def _cumulative_weights(self) -> np.ndarray:
        weights, categories = self.tree.weights, self.tree.categories
        if self.balance is not None:
            sizes = np.bincount(categories, weights)
            # "Any" holds every name, but gets no more draws than the largest category.
            shares = np.minimum(sizes, sizes[1:].max(initial=0) or sizes[0]) ** self.balance
            weights = weights * shares[categories] / sizes[categories]
        return np.cumsum(weights)
