"""How name-like a name is beside real ones, whatever its length.

A short string is always likelier than a long one. So a name is judged by its log-probability per
character, less what real names of its length get, over how much that varies at its length.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from namegen.lists.data_config import MAX_NAME_LENGTH
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.steering import Constraints
from namegen.naming.sampling import rejection
from namegen.naming.sampling.predictor import Predictor
from namegen.naming.sampling.rejection import Rng
from namegen.naming.sampling.source import Percentiles, Source
from namegen.options import SampleOptions

DRAWS = 32
QUANTILES = np.array([0, 1, 3, 6, *range(10, 100, 5), 98, 100])
SLOPE_PRIOR = 0.02  # Keeps a handful of names from tilting the line by chance.


@dataclass(frozen=True)
class Yardstick:
    numbers: list[float]  # The line's level and slope, its range of lengths, and the quantiles.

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


def among_real_names(source: Source, real: Sequence[str], gap: float) -> Percentiles:
    """By the network alone, because the n-gram knows the real names by heart."""
    real = [name for name in real if not source.why_unspellable(name)]
    lengths = np.array([len(name) for name in real])
    return Yardstick.of(source.logprobs(real, 0)[1] - gap * (lengths + 1), lengths).percentile


def among_draws(source: Source) -> Percentiles:
    """Examples are too few to rank by, and the model has read them, so its draws are used."""
    request = Request(SampleOptions(ngram_weight=0))
    predictor = Predictor(source, source.speller, request, source.vocabulary, None, 1.0, 0.0)
    longest = min(source.limit or MAX_NAME_LENGTH, source.longest + 3)
    anything = Constraints.none(source.vocabulary, longest)
    tokens, logprobs = rejection.draw(predictor, anything, DRAWS, Rng(0))
    lengths = np.count_nonzero(tokens, axis=1)
    return Yardstick.of(logprobs[lengths > 0], lengths[lengths > 0]).percentile
