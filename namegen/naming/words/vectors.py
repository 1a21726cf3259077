"""Word vectors, which tell how near English words are in meaning. scripts/vectors.py makes them."""

import functools
from collections.abc import Sequence

import numpy as np

from namegen.bundled import VECTORS
from namegen.data.english import singulars


class Vectors:
    def __init__(self, words: Sequence[str], table: np.ndarray) -> None:
        self.words, self._table = words, table
        self._rows = dict(zip(words, range(len(words)), strict=True))

    def known_form(self, word: str) -> str | None:
        """The word in lower case, or its singular, if that has a vector."""
        small = word.lower()
        return (
            small if small in self._rows else next(filter(self._rows.get, singulars(small)), None)
        )

    def of(self, words: Sequence[str]) -> np.ndarray:
        """(words, size), each of length 1. An unknown word has zeros."""
        rows = np.array([self._rows.get(word.lower(), -1) for word in words], dtype=int)
        return unit(self._table[rows].astype(np.float32) * (rows >= 0)[:, None])


@functools.cache
def vectors() -> Vectors:
    with np.load(VECTORS) as file:
        return Vectors(file["words"].tobytes().decode().split("\n"), file["table"])


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)
