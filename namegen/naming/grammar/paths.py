"""Drawing from the ways through a sequence of choices that reach an accepting state.

Counting backwards how many ways lead from each state to an accepting one gives every such way a
number. So they can be drawn without misses, and it is known when none is left.
"""

from collections.abc import Iterator, Sequence

import numpy as np

MOST_SHUFFLED = 2_000_000  # Up to this many are each given once. Of more, some may come twice.
AT_ONCE, FEW_NEW = 256, 8
RETRIES = 6  # How often a weighted draw is tried again if it is a duplicate.
FLATTENING = 0.3  # In those retries, the weights are raised to this power.


class Paths:
    def __init__(self, moves: Sequence[np.ndarray], accepting: np.ndarray) -> None:
        """For each step, `moves` is (states, choices): the next state. State 0 is the start."""
        self._moves, self._accepting = moves, accepting
        self._counts = self._sums([np.ones(1)] * len(moves))  # Every choice counts as 1.
        self.total = float(self._counts[0][0, -1] if moves else accepting[0])

    def weighted(
        self, random: np.random.Generator, weights: Sequence[np.ndarray], unique: bool
    ) -> Iterator[list[int]]:
        """Draw paths in proportion to the product of their weights, until few are new.

        If `unique`, a duplicate keeps its choice at the step with the most uneven weights, and its
        other choices are drawn again with flatter weights. Dropping duplicates would instead make
        a common surname such as Kim rarer, the more names are asked for.
        """
        kept = int(np.argmax([own.max() / own.sum() for own in weights]))
        flatter = [own if step == kept else own**FLATTENING for step, own in enumerate(weights)]
        first, later, seen = self._sums(weights), self._sums(flatter), set[tuple[int, ...]]()
        while first[0][0, -1]:
            points, found = random.random((AT_ONCE, len(weights))), {}
            waiting = list(range(AT_ONCE))
            for sums in [first, *[later] * (RETRIES if weights[1:] else 0)]:
                for place, row in zip(waiting, self._at(sums, points[waiting]), strict=True):
                    if row not in seen:
                        found[place] = list(row)
                        seen.update([row] if unique else [])
                if not (waiting := [place for place in waiting if place not in found]):
                    break
                others = np.arange(len(weights)) != kept
                points[:, others] = random.random((AT_ONCE, len(weights) - 1))
            yield from (found[place] for place in sorted(found))
            if len(found) < FEW_NEW:
                return

    def _sums(self, weights: Sequence[np.ndarray]) -> list[np.ndarray]:
        """For each step, (states, choices): the cumulative weight of the accepted paths."""
        sums, ways = list[np.ndarray](), self._accepting.astype(float)
        for move, own in zip(self._moves[::-1], weights[::-1], strict=True):
            sums.insert(0, (ways[move] * own).cumsum(1))
            ways = sums[0][:, -1]
        return sums

    def _at(self, sums: list[np.ndarray], points: np.ndarray) -> list[tuple[int, ...]]:
        """Turn uniform random numbers, of shape (paths, steps), into the choice at each step."""
        states, columns = np.zeros(len(points), int), []
        for moves, own, shares in zip(self._moves, sums, points.T, strict=True):
            columns.append((own[states] <= (shares * own[states, -1])[:, None]).sum(1))
            states = moves[states, columns[-1]]
        return list(map(tuple, np.column_stack(columns).tolist()))

    def shuffled(self, random: np.random.Generator) -> Iterator[list[int]]:
        """The choice at each step, for the ways in a random order."""
        order = random.permutation(int(self.total)) if self.total <= MOST_SHUFFLED else None
        for start in range(0, int(self.total), AT_ONCE):
            if order is None:
                numbers = np.floor(random.random(AT_ONCE) * self.total)
            else:
                numbers = order[start : start + AT_ONCE].astype(float)
            states, columns = np.zeros(len(numbers), int), []
            for moves, counts in zip(self._moves, self._counts, strict=True):
                if self.total > 2**53:  # A float has too few digits to decide every step.
                    numbers = random.random(AT_ONCE) * counts[states, -1]
                choices = (counts[states] <= numbers[:, None]).sum(1)
                numbers -= np.where(choices > 0, counts[states, choices - 1], 0)
                states = moves[states, choices]
                columns.append(choices)
            yield from np.column_stack(columns).tolist()
