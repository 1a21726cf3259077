"""How name-like a name is beside real ones, whatever its length.

A short string is always likelier than a long one. So a name is judged by its log-probability per
character, less what real names of its length get, over how much that varies at its length.
"""

from dataclasses import dataclass

import numpy as np

QUANTILES = np.array([0, 1, 3, 6, *range(10, 100, 5), 98, 100])
SLOPE_PRIOR = 0.02  # Keeps a handful of names from tilting the line by chance.


@dataclass(frozen=True)
class Yardstick:
    numbers: list[
        float
    ]  # The line's level and slope, the lengths that it holds for, the quantiles.

    @classmethod
    def of(cls, logprobs: np.ndarray, lengths: np.ndarray) -> "Yardstick":
        """From real names, as a model that has not seen them would score them."""
        x, y = 1 / (lengths + 1), logprobs / (lengths + 1)
        dx = x - x.mean()
        slope = dx @ y / (dx @ dx + SLOPE_PRIOR)
        line = [y.mean() - slope * x.mean(), slope, lengths.min(), lengths.max()]
        standings = np.sort(cls(line)._standings(logprobs, lengths))
        # n names cut the line into n + 1 equally likely parts, the outer two of them open-ended.
        reach = standings.std() + 1e-6
        points = np.r_[standings[0] - reach, standings, standings[-1] + reach]
        return cls([round(float(v), 4) for v in (*line, *np.percentile(points, QUANTILES))])

    def percentile(self, logprobs: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """The share of real names, from 0 to 100, that stand lower than each of these."""
        return np.interp(self._standings(logprobs, lengths), self.numbers[4:], QUANTILES)

    def _standings(self, logprobs: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        level, slope, shortest, longest = self.numbers[:4]
        characters = np.clip(lengths, shortest, longest) + 1
        return (logprobs / (lengths + 1) - level - slope / characters) * np.sqrt(characters)
