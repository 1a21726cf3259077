"""Holding names out by a hash of each, so that their order plays no part."""

import hashlib
from collections.abc import Collection


def name_hash(name: str) -> bytes:
    return hashlib.sha256(name.encode()).digest()


def shuffled(names: Collection[str]) -> list[str]:
    """The names in a mixed order that depends on nothing but the names."""
    return sorted(names, key=name_hash)


def held_out_names(names: Collection[str], fraction: float, seed: int = 0) -> set[str]:
    """That share of the distinct names, but at least one and never all."""
    if not fraction:
        return set()
    count = min(max(1, round(fraction * len(names))), len(names) - 1)
    salt = f"{seed}\n" if seed else ""
    return set(sorted(names, key=lambda name: name_hash(salt + name))[:count])
