"""Telling the names of very well-known people and characters, which data/famous.txt lists."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from anyascii import anyascii

from namegen.bundled import FAMOUS

_NO_LETTER = bytes(c for c in range(128) if not (chr(c).isalpha() or chr(c) in " ,"))
_ALIKE = bytes.maketrans(b"yjw", b"iiv")


def is_a_person(words: Sequence[str]) -> bool:
    """Whether the whole name, or its first word with any later one, is listed in either order."""
    first, *rest = " ".join(map(loosely, words)).removeprefix("the ").split() or [""]
    if not rest:
        return False
    people = _listed("people")
    pairs = ((first, other) for other in [*rest, " ".join(rest)])
    return any(f"{a} {b}" in people or f"{b} {a}" in people for a, b in pairs)


def is_unmistakable(word: str) -> bool:
    return loosely(word) in _listed("unmistakable")


def is_coined(word: str) -> bool:
    """Whether fiction has coined it. The match is exact, as many good names are near one."""
    return _letters(word).decode() in _coined()


def famous_pairs(some: Iterable[str], others: Iterable[str]) -> list[tuple[str, str]]:
    """The pairs, one word from each list, that make a famous name."""
    sides = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for side, words in zip(sides, (some, others), strict=True):
        for word in words:
            side[loosely(word)].append(word)
    known = ((a, b) for a in sides[0] for b in _partners().get(a, ()) if b in sides[1])
    return [(one, other) for a, b in known for one in sides[0][a] for other in sides[1][b]]


@functools.cache
def _partners() -> dict[str, list[str]]:
    """For each half of a famous name, the other halves."""
    found = defaultdict(list)
    for one, _, other in (name.partition(" ") for name in sorted(_listed("people"))):
        found[one].append(other)
        found[other].append(one)
    return found


@functools.lru_cache(2**15)
def loosely(text: str) -> str:
    """A key for comparing names, equal for Dmitry and Dmitri, or Jong-un and Jongun."""
    return _letters(text).translate(_ALIKE).replace(b"ii", b"i").decode().strip()


def _letters(text: str) -> bytes:
    plain = text if text.isascii() else anyascii(text)
    return plain.lower().encode().translate(None, _NO_LETTER)


@functools.cache
def _listed(section: str) -> frozenset[str]:
    return frozenset(map(str.strip, loosely.__wrapped__(_sections()[section]).split(","))) - {""}


@functools.cache
def _coined() -> frozenset[str]:
    both = f"{_sections()['coined']},{_sections()['unmistakable']}"
    return frozenset(_letters(both).decode().replace(",", " ").split())


@functools.cache
def _sections() -> dict[str, str]:
    text = re.sub("#.*", "", FAMOUS.read_text("utf-8")).replace("\n", ",")
    return dict(re.findall(r"\[(\w+)\]([^[]+)", text))
