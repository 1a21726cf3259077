"""A set that can tell whether it holds a name, but cannot list its names."""

import zlib
from collections.abc import Iterable

import numpy as np


class SeenNames:
    """Sorted 32-bit hashes. With a million of them, one new name in 4,000 passes for a seen one."""

    def __init__(self, hashes: np.ndarray) -> None:
        self.hashes = hashes

    @classmethod
    def of(cls, names: Iterable[str]) -> "SeenNames":
        return cls(np.unique(_hashes(names)))

    def holds(self, names: Iterable[str]) -> np.ndarray:
        """A truth value for each name."""
        hashes = _hashes(names)
        return self.hashes.take(np.searchsorted(self.hashes, hashes), mode="clip") == hashes


def _hashes(names: Iterable[str]) -> np.ndarray:
    return np.array([zlib.crc32(name.encode()) for name in names], dtype=np.uint32).view(np.int32)
