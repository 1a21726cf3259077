"""The names that do not count as new."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np


class SeenNames:
    """Sorted 32-bit hashes. With a million of them, one new name in 4,000 passes for a seen one."""

    def __init__(self, hashes: np.ndarray) -> None:
        self.hashes = hashes

    @classmethod
    def of(cls, names: Iterable[str]) -> "SeenNames":
        return cls(np.unique(_hashes(names)))

    def with_names(self, names: Iterable[str]) -> "SeenNames":
        return SeenNames(np.union1d(self.hashes, _hashes(names)))

    def holds(self, names: Iterable[str]) -> np.ndarray:
        """A truth value for each name."""
        hashes = _hashes(names)
        if not len(self.hashes):
            return np.zeros(len(hashes), bool)
        return self.hashes.take(np.searchsorted(self.hashes, hashes), mode="clip") == hashes


@dataclass(frozen=True)
class Known:
    names: Sequence[str] = ()  # The user's own, which new names also keep their distance from.
    seen: SeenNames | None = None  # The base's or an earlier run's, which cannot be listed.

    def holds(self, names: Sequence[str]) -> list[bool]:
        own = self._set
        if self.seen is None:
            return [name in own for name in names]
        return [
            seen or name in own
            for name, seen in zip(names, self.seen.holds(names).tolist(), strict=True)
        ]

    @cached_property
    def _set(self) -> frozenset[str]:
        return frozenset(self.names)


def _hashes(names: Iterable[str]) -> np.ndarray:
    return np.array([zlib.crc32(name.encode()) for name in names], dtype=np.uint32).view(np.int32)
