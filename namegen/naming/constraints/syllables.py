"""`syllables=`: counting them from the spelling alone.

In Latin and Greek letters a run of vowels is one syllable, and y is a vowel unless it follows one.
In Cyrillic each vowel is a syllable, as is each Han or Hangul character, and each kana that is
neither small nor a final n.

Some spellings are ambiguous: Mia may have one syllable more than that, and Kate one fewer. Each
such spelling is called a doubt below.
"""

import functools
import re
import unicodedata
from typing import NamedTuple

import numpy as np

from namegen.errors import NamegenError, hinted
from namegen.naming.constraints.automaton import Automaton

# Kinds of character. The vowels stand for themselves, with or without an accent, but for these.
SOUNDED_E, OTHER_VOWEL, GLIDE = "é", "ë", "y"
CONSONANT, Q, S_OR_D, MARK, SYLLABLE, ACCENT, UNKNOWN = "c", "q", "s", " ", "1", "´", "?"
VOWELS = "aeiou" + SOUNDED_E + OTHER_VOWEL
KINDS = VOWELS + GLIDE + CONSONANT + Q + S_OR_D + MARK + SYLLABLE + ACCENT + UNKNOWN
ONE_SOUND = ("aa", "ai", "au", "ee", "ei", "éi", "oi", "oo", "ou", "uu")
MOST_APART = 3  # The widest gap between the fewest and most syllables that a name can be read with.
_GREEK = {"α": "a", "ε": SOUNDED_E, "η": OTHER_VOWEL, "ι": "i", "ο": "o", "υ": "u", "ω": "o"}
_CYRILLIC_VOWELS = "аеёиоуыэюяіїєәөүұ"


class _Count(NamedTuple):
    fewest: int = 0
    most: int = 0
    doubts: int | None = 0  # How many more are read by the simple rule. None: all.
    last: str = MARK  # The last kind, or one of those below.
    has_vowel: bool = False  # Whether this word has had one.


# As in Kai, Kate, James, Yara and Quin.
PAIR, LONE_E, LONE_ES, FIRST_Y, QU = "2", "E", "S", "Y", "U"


def syllable_automaton(asked: object, characters: str, doubts: int | None = None) -> Automaton:
    """Accepts a name whose count is right however its doubts are read, bar the first `doubts`."""
    least, most = syllable_range(asked)
    kinds = [_kind(character) for character in characters]
    letters = [kind for kind, c in zip(kinds, characters, strict=True) if c.isalpha()]
    if letters.count(UNKNOWN) >= len(letters) / 2:
        raise NamegenError(
            hinted(
                "this script does not show its syllables in a way that namegen can count",
                "; use min_length and max_length instead",
            )
        )

    def step(count: _Count | None, group: int) -> _Count | None:
        if count is None or KINDS[group] == UNKNOWN:
            return None
        count = _step(count, KINDS[group])
        if count.most > most or (count.fewest < least and count.most - count.fewest > MOST_APART):
            return None
        return count._replace(fewest=min(count.fewest, least + 1))  # A silent e can take one off.

    def accepts(count: _Count | None) -> bool:
        return count is not None and _step(count, MARK).fewest >= least

    groups = np.array([KINDS.index(kind) for kind in kinds])
    start: _Count | None = _Count(doubts=doubts)
    return Automaton.explore(start, step, accepts, groups)


def voiced(characters: str) -> str:
    """The characters that can make a syllable."""
    return "".join(c for c in characters if _kind(c) in VOWELS + GLIDE + SYLLABLE)


def fewest_syllables(text: str) -> int:
    return functools.reduce(_step, map(_kind, text + MARK), _Count()).fewest


def syllable_range(asked: object) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,2})\s*(?:[-–]\s*(\d{1,2})\s*)?", str(asked))
    least, most = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not 1 <= least <= most:
        raise NamegenError("is not a count; give one such as 2, or a range such as 2-3")
    return least, most


def _step(count: _Count, kind: str) -> _Count:
    last = count.last
    in_vowels = last in VOWELS + GLIDE + PAIR + LONE_E + FIRST_Y + QU
    if kind == ACCENT:
        return count
    if kind in VOWELS and in_vowels:
        if last in (FIRST_Y, QU):  # The y of Yara and the u of Quin are no vowels.
            return count._replace(last=kind)
        is_plain = last.replace(LONE_E, "e") + kind in ONE_SOUND
        return (count if is_plain else _doubt(count, 0, 1))._replace(last=PAIR)
    if kind in VOWELS or (kind == GLIDE and not in_vowels):
        special = {(Q, "u"): QU, (MARK, GLIDE): FIRST_Y}.get((last, kind), kind)
        last = LONE_E if kind == "e" and count.has_vowel else special
        return _Count(count.fewest + 1, count.most + 1, count.doubts, last, True)
    if kind == MARK:
        count = _doubt(count, -1, 0) if last in (LONE_E, LONE_ES) else count
        return count._replace(last=MARK, has_vowel=False)
    if kind == SYLLABLE:
        return _Count(count.fewest + 1, count.most + 1, count.doubts, CONSONANT)
    last = LONE_ES if (last, kind) == (LONE_E, S_OR_D) else Q if kind == Q else CONSONANT
    return count._replace(last=last)


def _doubt(count: _Count, fewer: int, more: int) -> _Count:
    if count.doubts == 0:
        return count._replace(fewest=count.fewest + fewer, most=count.most + more)
    return count._replace(doubts=count.doubts and count.doubts - 1)


def _kind(character: str) -> str:
    if unicodedata.combining(character):
        return ACCENT
    name, small = unicodedata.name(character, ""), character.lower()[0]
    plain = unicodedata.normalize("NFD", small)[0]
    if not character.isalpha() or name.startswith(("MODIFIER", "KATAKANA-HIRAGANA")):
        return MARK
    if name.startswith(("LATIN", "GREEK")):
        plain = _GREEK.get(plain, plain)
        if plain in "æøœıə" or (plain in VOWELS and re.search("DIAERESIS|DIALYTIKA", name)):
            return OTHER_VOWEL
        if plain == "e" and small != plain:
            return SOUNDED_E
        return plain if plain in VOWELS + GLIDE + Q else S_OR_D if plain in "sd" else CONSONANT
    if name.startswith("CYRILLIC"):
        return SYLLABLE if small in _CYRILLIC_VOWELS else CONSONANT
    if name.startswith(("HIRAGANA", "KATAKANA")):
        return CONSONANT if "SMALL" in name or name.endswith(" N") else SYLLABLE
    return SYLLABLE if name.startswith(("CJK", "HANGUL SYLLABLE")) else UNKNOWN
