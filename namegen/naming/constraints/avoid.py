"""`avoid=`: finding the names in a list that a reader could mistake for a given one."""

from collections.abc import Sequence

import numpy as np
from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from namegen.data.english import content_words

LONG_NAME = 6  # From this many letters on, names two edits apart are too alike. Below it, one edit.


class NearNames:
    """A list of names, compared without accents, capitals, marks and small words."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self.names = names
        self._keys = np.array(["".join(plain_words(name)) for name in names], object)
        self._lengths = np.array([len(key) for key in self._keys], np.int16)
        self._letters = np.array([len(set(key)) for key in self._keys], np.int16)
        self._has: dict[str, np.ndarray] = {}  # By letter: 1 for each name that has it.

    def near(self, name: str) -> list[int]:
        """The indices of those that are too like this one."""
        key = "".join(plain_words(name))
        # An edit adds or removes at most one character, so most names need no comparing.
        unshared = np.maximum(self._letters, len(set(key))) - sum(map(self._having, set(key)))
        most = 2 if len(key) >= LONG_NAME else 1
        close = np.flatnonzero((unshared <= most) & (abs(self._lengths - len(key)) <= most))
        keys = self._keys[close].tolist()
        found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=most, limit=None)
        return [int(close[i]) for other, edits, i in found if edits < 2 or len(other) >= LONG_NAME]

    def _having(self, letter: str) -> np.ndarray:
        if letter not in self._has:
            self._has[letter] = np.array([letter in key for key in self._keys], np.int16)
        return self._has[letter]


def plain_words(name: str) -> list[str]:
    return content_words(anyascii(name).replace("'", "")) or [name.lower()]
