"""`like=`: names that echo a given one without being a respelling of it."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from namegen.data.vocabulary import BOUNDARY, Vocabulary
from namegen.errors import NamegenError

# The odds of a character rise by these if the name has it; if it has it after the same
# character; and if it stands within a place of where the name has it.
LETTER_BOOST, PAIR_BOOST, PLACE_BOOST = 1.3, 2.5, 1.6
LEAST_ALIKE = 0.5  # The share of both names' letters that they have in common, in order.
NEAREST = 12


class Echo:
    def __init__(self, name: str, vocabulary: Vocabulary) -> None:
        self.name, size = name, len(vocabulary)
        known = "".join(character for character in name if not vocabulary.unknown(character))
        if len(known) < max(2, len(name) / 2):
            raise NamegenError("has too few characters that the model knows; give another name")
        self._tokens = vocabulary.encode(f"\0{known}\0")
        self._letters = np.ones(size)
        self._letters[self._tokens[1:-1]] = LETTER_BOOST

    def boosts(self, prefixes: np.ndarray) -> np.ndarray:
        """(rows, vocabulary): what to multiply the odds of each next character by."""
        depth, tokens = prefixes.shape[1], self._tokens
        boosts = np.tile(self._letters, (len(prefixes), 1))
        nearby = tokens[max(1, depth - 1) : depth + 2]
        boosts[:, nearby[nearby != BOUNDARY]] *= PLACE_BOOST
        for before, after in set(zip(tokens[:-1].tolist(), tokens[1:].tolist(), strict=True)):
            boosts[prefixes[:, -1] == before, after] *= PAIR_BOOST
        return boosts

    def is_echoed_by(self, other: str) -> bool:
        return _echoes(self.name, other)


def echoing(words: Sequence[str], models: Sequence[str]) -> list[str]:
    return [word for word in words if any(_echoes(name, word.lower()) for name in models)]


def nearest(words: Sequence[str], models: Sequence[str]) -> list[str]:
    small = [word.lower() for word in words]
    alike = process.cdist(models, small, scorer=Indel.normalized_similarity).max(0)
    return [words[i] for i in np.argsort(-alike, kind="stable")[:NEAREST]]


def _echoes(name: str, other: str) -> bool:
    size = min(3, len(name))
    return (
        Indel.normalized_similarity(name, other) >= LEAST_ALIKE
        and Levenshtein.distance(name, other) >= max(2, round(len(name) / 3))
        and other not in name
        and any(name[i : i + size] in other for i in range(len(name) - size + 1))
    )
