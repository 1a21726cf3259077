"""Holding names out by a hash of each, so that neither their order nor the seed plays a part."""

import hashlib
from collections.abc import Collection


def name_hash(name: str) -> bytes:
    return hashlib.sha256(name.encode()).digest()


def shuffled(names: Collection[str]) -> list[str]:
    """The names in a mixed order that depends on nothing but the names."""
    return sorted(names, key=name_hash)


def held_out_names(names: Collection[str], fraction: float) -> set[str]:
    """That share of the distinct names, but at least one and never all."""
    if not fraction:
        return set()
    count = min(max(1, round(fraction * len(names))), len(names) - 1)
    return set(shuffled(names)[:count])
