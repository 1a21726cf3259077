"""The random numbers of one search."""

import numpy as np

from namegen.lists.config import MAX_NAME_LENGTH

WINDOW = 64  # Steady dice have their candidates judged so many at a time, however many are drawn.


class Dice:
    """A steady roll depends on the seed, the candidate's number and the position alone.

    So neither the processor nor `num` can change it. Checkpoints of formats 1 and 2 take their
    rolls from one stream instead, as that gives the names that they have always given.
    """

    def __init__(self, seed: int | None, steady: bool) -> None:
        self.steady, self.used = steady, 0  # How many candidates have had their turn.
        self.stream = np.random.default_rng(seed)
        self._key = np.random.SeedSequence(seed).generate_state(1, np.uint64)

    def roll(self, draws: np.ndarray, position: int) -> np.ndarray:
        """From 0 up to 1, for each of the coming candidates with these numbers."""
        if not self.steady:
            return self.stream.random(len(draws))
        counters = ((self.used + draws) * (MAX_NAME_LENGTH + 1) + position).astype(np.uint64)
        bits = self._key + counters * np.uint64(0x9E3779B97F4A7C15)  # SplitMix64 from here on.
        bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        return ((bits ^ bits >> np.uint64(31)) >> np.uint64(11)) / 2.0**53
