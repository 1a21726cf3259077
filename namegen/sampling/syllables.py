"""`syllables=`: counting them from the spelling alone, which can only be approximate.

In Latin and Greek letters a run of vowels is one syllable, and y is a vowel unless it follows one.
So Ma-ya and Kay are right, but Kate has two and Mia one. In Cyrillic each vowel is a syllable, as
is each Han or Hangul character, and each kana that is neither small nor a final n.
"""

import re
import unicodedata

import numpy as np

from namegen.errors import NamegenError
from namegen.sampling.automaton import Automaton

CONSONANT, VOWEL, GLIDE, SYLLABLE, ACCENT, UNKNOWN = range(6)
_VOWELS = "aeiouæøœıəαεηιουω"
_CYRILLIC_VOWELS = "аеёиоуыэюяіїєәөүұ"


def syllable_automaton(asked: object, characters: str) -> Automaton:
    least, most = syllable_range(asked)
    kinds = np.array([_kind(character) for character in characters])
    letters = kinds[[character.isalpha() for character in characters]]
    if np.sum(letters == UNKNOWN) >= len(letters) / 2:
        raise NamegenError(
            "this script does not show its syllables in a way that namegen can count; "
            "use min_length and max_length instead"
        )

    def step(state: tuple[int, bool], kind: int) -> tuple[int, bool]:
        count, in_vowels = _step(state, kind)
        return most + 1 if kind == UNKNOWN else min(count, most + 1), in_vowels

    return Automaton.explore((0, False), step, lambda state: least <= state[0] <= most, kinds)


def voiced(characters: str) -> str:
    """Those that can make a syllable."""
    return "".join(c for c in characters if _kind(c) in (VOWEL, GLIDE, SYLLABLE))


def syllable_range(asked: object) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,2})\s*(?:[-–]\s*(\d{1,2})\s*)?", str(asked))
    least, most = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not 1 <= least <= most:
        raise NamegenError("is not a count; give one such as 2, or a range such as 2-3")
    return least, most


def _step(state: tuple[int, bool], kind: int) -> tuple[int, bool]:
    """From the count so far and whether the last letter was in a run of vowels."""
    count, in_vowels = state
    if kind == ACCENT:
        return state
    if kind == VOWEL or (kind == GLIDE and not in_vowels):
        return count + (not in_vowels), True
    return count + (kind == SYLLABLE), False


def _kind(character: str) -> int:
    if unicodedata.combining(character):
        return ACCENT
    name, small = unicodedata.name(character, ""), character.lower()[0]
    plain = unicodedata.normalize("NFD", small)[0]
    if not character.isalpha() or name.startswith(("MODIFIER", "KATAKANA-HIRAGANA")):
        return CONSONANT
    if name.startswith(("LATIN", "GREEK")):
        return GLIDE if plain == "y" else VOWEL if plain in _VOWELS else CONSONANT
    if name.startswith("CYRILLIC"):
        return SYLLABLE if small in _CYRILLIC_VOWELS else CONSONANT
    if name.startswith(("HIRAGANA", "KATAKANA")):
        return CONSONANT if "SMALL" in name or name.endswith(" N") else SYLLABLE
    return SYLLABLE if name.startswith(("CJK", "HANGUL SYLLABLE")) else UNKNOWN
