"""Telling obscenities, slurs and the names of hate groups from innocent names."""

import functools
import re
import unicodedata

from namegen.bundled import HATEFUL, RUDE_WORDS


def is_rude(name: str) -> bool:
    plain = name.lower()
    if not plain.isascii():
        plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", plain))
    anywhere, words = _patterns()
    return bool(anywhere.search(plain)) or not words.isdisjoint(re.split(r"[\W\d_]", plain))


def sounds_rude(name: str) -> bool:
    """A stricter test, for invented names: c, k, ck and q count alike, and so do i and y, and a
    doubled letter and a single one."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.lower()))
    sounds = re.sub("ck|q(?!u)|c(?![eihy])", "k", plain).replace("y", "i")
    return bool(_sounds().search(re.sub(r"(.)\1+", r"\1", sounds)))


def is_hateful(name: str) -> bool:
    return bool(_hateful().search(name.lower()))


@functools.cache
def hateful_words() -> frozenset[str]:
    """The words that the hateful phrases are made of."""
    return frozenset(re.findall(r"\w+", re.sub("#.*", "", HATEFUL.read_text("utf-8"))))


@functools.cache
def _hateful() -> re.Pattern[str]:
    lines = filter(None, re.sub("#.*", "", HATEFUL.read_text("utf-8")).splitlines())
    return re.compile(rf"\b(?:{'|'.join(lines).replace(' ', '[ -]?')})s?\b")


@functools.cache
def _patterns() -> tuple[re.Pattern[str], frozenset[str]]:
    """The file's patterns as one, and its whole words."""
    entries = [entry for entry in _entries() if not entry.startswith("~")]
    words = frozenset(entry[1:] for entry in entries if entry.startswith("="))
    # Grouped by first letter, the patterns are tried several times as fast.
    rests: dict[str, list[str]] = {}
    for entry in entries:
        if not entry.startswith("="):
            rests.setdefault(entry[0], []).append(entry[1:])
    return re.compile(
        "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in rests.items())
    ), words


@functools.cache
def _sounds() -> re.Pattern[str]:
    return re.compile("|".join(entry[1:] for entry in _entries() if entry.startswith("~")))


def _entries() -> list[str]:
    return re.sub("#.*", "", RUDE_WORDS.read_text("utf-8")).split()
