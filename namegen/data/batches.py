"""Which names each training step sees.

A step's batch depends on the seed and the step's number alone, so a resumed run needs no stored
random state and nothing else that draws random numbers can disturb it.
"""

import math
from functools import cached_property

import numpy as np

from namegen.data.tree import Batch, PrefixTree

_GOLDEN = (5**0.5 - 1) / 2


class Batches:
    """Batches of about `size` names.

    With `neighbours=0` they are the book's: names drawn with replacement. Otherwise each epoch
    visits every name once, in shuffled runs of that many alphabetical neighbours. Neighbours
    share long prefixes, so such a batch takes fewer nodes a name.
    """

    def __init__(
        self, tree: PrefixTree, size: int, neighbours: int, seed: int, balance: float | None = None
    ) -> None:
        self.balance = balance
        self.tree, self.size, self.neighbours, self.seed = tree, size, neighbours, seed
        self._epoch = -1
        self._parts: list[np.ndarray] = []

    @cached_property
    def _cumulative_weights(self) -> np.ndarray:
        weights = self.tree.weights
        if self.balance is not None:
            sizes = np.bincount(self.tree.categories, weights)
            # "Any" holds every name, but gets no more draws than the largest category.
            shares = np.minimum(sizes, sizes[1:].max(initial=0) or sizes[0]) ** self.balance
            weights = weights * shares[self.tree.categories] / sizes[self.tree.categories]
        return np.cumsum(weights)

    def names(self, step: int) -> np.ndarray:
        """The ascending tree indices of the names of `step`, which counts from 0."""
        if self.balance is not None:
            run = max(1, self.neighbours)
            runs, weights = math.ceil(self.size / run), self._cumulative_weights
            # Multiples of the golden ratio cover a circle evenly, so few names come up early twice.
            points = (step * runs + np.arange(runs)) * _GOLDEN
            points = (points + np.random.default_rng(self.seed).random()) % 1
            firsts = np.searchsorted(weights, points * weights[-1])
            return np.sort((firsts[:, None] + np.arange(run)).ravel() % len(self.tree))
        if not self.neighbours:
            draws = np.random.default_rng([self.seed, step]).random(self.size)
            weights = self._cumulative_weights
            return np.searchsorted(weights, np.sort(draws) * weights[-1])
        per_epoch = math.ceil(len(self.tree) / self.size)
        epoch, index = divmod(step, per_epoch)
        if epoch != self._epoch:
            random = np.random.default_rng([self.seed, epoch])
            runs = (np.arange(len(self.tree)) + random.integers(self.neighbours)) // self.neighbours
            shuffled = np.argsort(random.permutation(runs[-1] + 1)[runs], kind="stable")
            self._epoch, self._parts = epoch, np.array_split(shuffled, per_epoch)
        return np.sort(self._parts[index])

    def batch(self, step: int, rank: int = 0, world_size: int = 1) -> Batch:
        """One process's share of a step, weighted so that the shares average to the whole."""
        chosen = self.names(step)
        pooled = self.neighbours > 0
        by_weight = self.balance is not None or not pooled
        weights = np.ones(len(chosen)) if by_weight else self.tree.weights[chosen]
        weights = weights * world_size / (weights * self.tree.lengths[chosen]).sum()
        share = slice(len(chosen) * rank // world_size, len(chosen) * (rank + 1) // world_size)
        if share.start == share.stop:  # Every process must step, even with no name of its own.
            return self.tree.pack(chosen[:1], np.zeros(1))
        return self.tree.pack(chosen[share], weights[share], pooled)
