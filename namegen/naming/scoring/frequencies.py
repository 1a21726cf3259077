"""Scoring real names by how common they are."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np

DRAWS = 2000


class Frequencies:
    def __init__(self, weights: Mapping[str, float]) -> None:
        total = sum(weights.values())
        self._shares = {name: weight / total for name, weight in weights.items()}
        self.logprobs = {name: math.log(share) for name, share in self._shares.items()}
        self.rarest = min(self.logprobs.values())
        self._by_plain_letters: dict[str, str] = {}

    def own_spelling(self, typed: str, plain: Callable[[str], str]) -> str:
        """The listed name that is typed so, in any capitals or in `plain` letters; else `typed`."""
        if typed in self._shares:
            return typed
        if not self._by_plain_letters:  # Of two with one spelling, the commoner wins.
            names = sorted(self._shares, key=self._shares.__getitem__)
            spelled = {plain(name).lower(): name for name in names}
            self._by_plain_letters = spelled | {name.lower(): name for name in names}
        return self._by_plain_letters.get(typed.lower(), typed)

    def letters(self, name: str) -> list[tuple[str, float]]:
        """For each character and then the end, the share of bearers whose name goes on so."""
        found, text = [], name.lower()
        going_on = [(other.lower(), share) for other, share in self._shares.items()]
        for place, letter in enumerate([*text, ""]):
            before = sum(share for _, share in going_on)
            going_on = [pair for pair in going_on if pair[0][place : place + 1] == letter]
            found.append((letter, sum(share for _, share in going_on) / before))
        return found

    @cached_property
    def draws(self) -> np.ndarray:
        """The log-probabilities of many names that are drawn by their shares."""
        shares = np.array(list(self._shares.values()))
        return np.random.default_rng(0).choice(np.log(shares), DRAWS, p=shares / shares.sum())


def percentile_among_draws(lists: Sequence[Frequencies], logprob: float) -> float:
    """The percent of draws, of a name from each list, that are less likely. Ties count half."""
    # Rolling keeps two draws from one list apart.
    draws = np.sum([np.roll(own.draws, place) for place, own in enumerate(lists)], axis=0)
    is_tied = np.isclose(draws, logprob)
    return round(100 * float(np.mean((draws < logprob) & ~is_tied) + is_tied.mean() / 2), 1)
