"""Where a list puts its capitals, learned so that new names get them too."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from namegen.data.spelling import Casing

_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*")
_ORDINARY_START = re.compile(r"(?:^|(?<=[ \-–/(.])|(?<=\b[odl]['’]))[^\W\d_]\u0307?")
LONGEST_PREFIX = 4  # Fitz-
SHORTEST_STEM = 3  # MacKay, but not MacY.


def ordinary_capitals(name: str, casing: Casing) -> str:
    """Mary-Jane O'Neil, for a list that has no capitals of its own to go by."""
    if casing is Casing.KEPT:
        return name
    if name.isascii() and name.isalpha() and casing is not Casing.TURKISH:
        return name.capitalize()
    return _ORDINARY_START.sub(lambda letter: casing.upper(letter[0]), name)


@dataclass(frozen=True)
class Capitals:
    """Three rules, of which the first that applies wins. With none, capitals are ordinary.

    A word's *place* is the mark before it, or "^" at the start of a name, and then "$" if it is
    the last word of several. Which letters are capitals is kept as a list of their indices.
    """

    words: dict[str, list[int]] = field(default_factory=dict)  # By place and word: "-on", "^de".
    prefixes: dict[str, list[int]] = field(default_factory=dict)  # "mc": [0, 2], "ij": [0, 1]
    places: dict[str, bool] = field(default_factory=dict)  # Whether a word there starts with one.
    throughout: str = ""  # "upper" or "lower" for examples that are all so. It overrules them.

    def apply(self, name: str, casing: Casing) -> str:
        """The name with capitals. Lower-casing gives it back."""
        letters = list(name)
        for place, word in _words(name):
            for index in self._indices(place, word[0]):
                letters[word.start() + index] = casing.upper(word[0][index])
        return "".join(letters)

    def _indices(self, place: str, word: str) -> list[int]:
        if place + word in self.words:
            return self.words[place + word]
        if not self.places.get(place, place[0] in "^ -–/(.o"):
            return []
        for size in range(min(LONGEST_PREFIX, len(word) - SHORTEST_STEM), 0, -1):
            if word[:size] in self.prefixes:
                return self.prefixes[word[:size]]
        return [0]

    @classmethod
    def of(cls, typed: Mapping[str, str], repeats: int = 1) -> "Capitals":
        """From each lower-case name's own spelling. A word is kept if it has `repeats` uses."""
        uses: dict[tuple[str, str], Counter[tuple[int, ...]]] = defaultdict(Counter)
        mixed = {name: own for name, own in typed.items() if name != own != own.upper()}
        if len(mixed) <= len(typed) / 4:  # It is in all capitals or none.
            return cls()
        for name, own in mixed.items():
            for place, word in _words(name) if len(name) == len(own) else ():
                letters = own[word.start() : word.end()]
                uses[place, word[0]][tuple(i for i, c in enumerate(letters) if c.isupper())] += 1
        usual = {key: _commonest(patterns) for key, patterns in uses.items()}
        general = cls({}, _prefixes(usual), _places(usual))
        words = {
            place + word: list(pattern)
            for (place, word), pattern in usual.items()
            if list(pattern) != general._indices(place, word)
            and uses[place, word][pattern] >= repeats
        }
        return cls(words, general.prefixes, general.places)


def _words(name: str) -> Iterator[tuple[str, re.Match[str]]]:
    for word in _WORD.finditer(name):
        start = word.start()
        mark = name[start - 1] if start else "^"
        if mark in "'’" and re.search(r"\b[odl]$", name[: start - 1]):
            mark = "o"  # O'Neil and D'Arcy are not like King's.
        elif mark == "‘" and name[: start - 1][-1:].isalpha():
            mark = "'"  # Sa‘d is one word, but ‘Amran starts one.
        elif mark.isdigit():
            mark = "0"
        is_last_of_several = start > 0 and word.end() == len(name)
        yield f"{mark}$" if is_last_of_several else mark, word


def _commonest(patterns: Counter[tuple[int, ...]]) -> tuple[int, ...]:
    return max(patterns, key=lambda pattern: (patterns[pattern], len(pattern)))


def _places(usual: Mapping[tuple[str, str], tuple[int, ...]]) -> dict[str, bool]:
    """Each distinct word has one vote, and short ones, which may be particles, a small one."""
    votes: dict[str, float] = defaultdict(float)
    for (place, word), pattern in usual.items():
        if len(word) > 3 or place[0] not in " -":
            votes[place] += 1 if 0 in pattern else -1
    # Only "of" and "upon" between capitals is no reason to think a new word there is like them.
    for place in votes.keys() & {" ", "-"}:
        votes[place] += max(0, votes.get(place + "$", 0))
    return {place: vote >= 0 for place, vote in votes.items()}


def _prefixes(usual: Mapping[tuple[str, str], tuple[int, ...]]) -> dict[str, list[int]]:
    """The starts of words after or in which most of the list's words have a second capital."""
    patterns = {word: pattern for (_, word), pattern in usual.items() if 0 in pattern}
    candidates = {
        (word[: max(2, pattern[1])], pattern)
        for word, pattern in patterns.items()
        if len(pattern) == 2 and pattern[1] <= min(LONGEST_PREFIX, len(word) - SHORTEST_STEM)
    }
    starts = _starts(patterns.items())
    return {
        prefix: list(pattern)
        for prefix, pattern in sorted(candidates)
        if 2 * starts[prefix][pattern] >= starts[prefix].total()
    }


def _starts(
    patterns: Iterable[tuple[str, tuple[int, ...]]],
) -> dict[str, Counter[tuple[int, ...]]]:
    starts: dict[str, Counter[tuple[int, ...]]] = defaultdict(Counter)
    for word, pattern in patterns:
        for size in range(2, min(LONGEST_PREFIX, len(word) - SHORTEST_STEM) + 1):
            starts[word[:size]][pattern] += 1
    return starts
