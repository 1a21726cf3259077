"""One spelling for each name, however it was typed."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from enum import Enum

from anyascii import anyascii

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JOINERS = "\u200c\u200d"
# Joiners are part of the spelling in Arabic, Indic and emoji text, and stray marks elsewhere.
_JOINING = "[\u0600-\u0dff\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]"
_STRAY_JOINER = re.compile(f"(?<!{_JOINING})[{_JOINERS}]|[{_JOINERS}](?!{_JOINING})")
_SAME_MARKS = ("'’‘ʼ´", '"“”„', "-–‐‑—")  # Keyboards and phones put one for another.
_UKRAINIAN = {"ґ": "г\uffff", "є": "е\uffff", "і": "и\ufffe", "ї": "и\uffff"}  # Their places.
ONLY_TURKISH = re.compile("[İıĞğƏə]")
_OFTEN_TURKISH = re.compile("[İıĞğƏəŞşÇçÖöÜü]")
_NEVER_TURKISH = re.compile("[wàáãäåèéëíïñóøúýăćčłšțž]|[cpst]h", re.IGNORECASE)


class Casing(Enum):
    """How capitals become small letters and back."""

    KEPT = "kept"  # They do not: data.lowercase=false.
    USUAL = "usual"  # Both I and İ become i.
    TURKISH = "turkish"  # I becomes ı and İ becomes i.
    DOTTED = "dotted"  # As in Python, İ becomes an i with a second dot. Old lists hold it.

    def lower(self, text: str) -> str:
        if self is Casing.KEPT:
            return text
        if self is Casing.TURKISH:
            text = text.replace("I", "ı")
        if self is not Casing.DOTTED:
            text = text.replace("İ", "i")
        text = text.lower()
        if self is not Casing.DOTTED and "\u0307" in text:  # Python has lower-cased it before.
            text = re.sub("i\u0307+", "i", text)
        return unicodedata.normalize("NFC", text)

    def upper(self, letter: str) -> str:
        """The capital, if lower-casing it gives the letter back: ß has none."""
        capital = "İ" if self is Casing.TURKISH and letter == "i" else letter.title()
        capital = unicodedata.normalize("NFC", capital)
        return capital if self.lower(capital) == letter else letter


def tidy(text: str) -> str:
    """Without invisible marks and stray spaces, and with accents composed (NFC)."""
    if not text.isprintable():
        visible = "".join(filter(_is_visible, _COLOUR_CODE.sub("", text)))
        text = _STRAY_JOINER.sub("", visible)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def normalise(text: str, casing: Casing) -> str:
    """A name as the model learns it."""
    return casing.lower(tidy(text))


def normalise_part(text: str, casing: Casing, *, starts: bool, ends: bool) -> str:
    """A piece of a name. Where the name goes on, a space is kept and a sigma is not final."""
    before, after = "" if starts else "q", "" if ends else "q"
    whole = normalise(before + text + after, casing)
    return whole[len(before) : len(whole) - len(after)]


@functools.lru_cache(64)
def own_marks(alphabet: str) -> dict[int, str]:
    """For `str.translate`: each apostrophe, quote or dash that it lacks to one that it has."""
    table: dict[int, str] = {}
    for marks in _SAME_MARKS:
        if own := [mark for mark in marks if mark in alphabet]:
            table |= {ord(mark): own[0] for mark in marks if mark not in own}
    return table


@functools.cache
def plain_form(character: str) -> str:
    """In ASCII, with a capital only if it is one: Þ is Th. A letter never becomes a mark."""
    plain = anyascii(character).replace("`", "'")
    if character.isalpha() and not character.isascii() and unicodedata.category(character) != "Lm":
        plain = "".join(filter(str.isalpha, plain))
        return plain.capitalize() if character.isupper() else plain.lower()
    return plain


def in_plain_letters(text: str) -> str:
    """Þórdís as Thordis. Words in a script that has no capitals get one."""
    if text.isascii():
        return text
    words = [("".join(map(plain_form, word)), word) for word in text.split(" ")]
    return " ".join(
        plain.capitalize() if word.lower() == word.title() else plain for plain, word in words
    )


def alphabetical(name: str) -> tuple[str, str]:
    """A sorting key: Álvaro beside Alvin, Øystein under O, and O'Neil as Oneil."""
    small = name.lower()
    return "".join(map(_place_in_the_alphabet, small)), small


@functools.cache
def _place_in_the_alphabet(character: str) -> str:
    if not character.isalnum() or unicodedata.category(character) == "Lm":
        return " " if character in " -" else ""
    if script_of(character) == "LATIN":
        return plain_form(character)
    # Й and が are letters of their own, but Ё and Ά are not.
    bare = unicodedata.normalize("NFD", character)[0]
    return _UKRAINIAN.get(
        character, bare if character == "ё" or script_of(bare) == "GREEK" else character
    )


def script_of(character: str) -> str:
    """LATIN, CYRILLIC, CJK and so on; "" for what belongs to no script, such as a digit."""
    is_letter = character.isalpha() and unicodedata.category(character) != "Lm"
    return re.split("[ -]", unicodedata.name(character, ""))[0] if is_letter else ""


def main_script(names: Iterable[str]) -> str:
    scripts: Counter[str] = Counter()
    for character, count in Counter("".join(names)).items():
        scripts[script_of(character)] += count
    return max(sorted(scripts.keys() - {""}), key=scripts.__getitem__, default="")


def casing_of(names: Collection[str], context: Casing = Casing.USUAL) -> Casing:
    """Turkish for a list that evidently is, or is Azerbaijani; not for one with a few such names.

    A part of a Turkish list, its `context`, need only have next to no foreign spelling.
    """

    def share(letters: re.Pattern[str]) -> float:
        return sum(1 for name in names if letters.search(name)) / max(1, len(names))

    own = share(ONLY_TURKISH)
    evident = own >= 0.05 and share(_OFTEN_TURKISH) >= 0.25 and share(_NEVER_TURKISH) < own / 2
    inherited = context is Casing.TURKISH and share(_NEVER_TURKISH) < 0.02
    return Casing.TURKISH if evident or inherited else Casing.USUAL


def _is_visible(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not hidden or character.isspace() or character in _JOINERS
