"""One spelling for each name, however it was typed, and its capitals for display."""

import re
import unicodedata
from collections.abc import Collection

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JOINERS = "\u200c\u200d"
# Joiners are part of the spelling in Arabic, Indic and emoji text, and stray marks elsewhere.
_JOINING = "[\u0600-\u0dff\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]"
_STRAY_JOINER = re.compile(f"(?<!{_JOINING})[{_JOINERS}]|[{_JOINERS}](?!{_JOINING})")
_ONLY_TURKISH = re.compile("[İıĞğƏə]")
_OFTEN_TURKISH = re.compile("[İıĞğƏəŞşÇçÖöÜü]")
_NEVER_TURKISH = re.compile("[wàáãäåèéëíïñóøúýăćčłšțž]|[cpst]h", re.IGNORECASE)
_WORD_START = re.compile(r"(?:^|(?<=[ \-–/(.])|(?<=\b[odl]['’]))[^\W\d_]\u0307?")


def tidy(text: str) -> str:
    """Without invisible marks and stray spaces, and with accents composed (NFC)."""
    if not text.isprintable():
        visible = "".join(filter(_is_visible, _COLOUR_CODE.sub("", text)))
        text = _STRAY_JOINER.sub("", visible)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def is_turkish(names: Collection[str]) -> bool:
    """Whether a list is evidently Turkish or Azerbaijani, and not one with a few such names."""

    def share(letters: re.Pattern[str]) -> float:
        return sum(1 for name in names if letters.search(name)) / max(1, len(names))

    own = share(_ONLY_TURKISH)
    return own >= 0.05 and share(_OFTEN_TURKISH) >= 0.25 and share(_NEVER_TURKISH) < own / 2


def lower(name: str, turkish: bool) -> str:
    """Python would leave a stray dot on the i of İ, and knows no language in which I is ı."""
    name = name.replace("İ", "i")
    return unicodedata.normalize("NFC", (name.replace("I", "ı") if turkish else name).lower())


def normalise(text: str, lowercase: bool) -> str:
    """A name as the model learns it."""
    name = tidy(text)
    return unicodedata.normalize("NFC", name.lower()) if lowercase else name


def normalise_part(text: str, lowercase: bool, *, starts: bool, ends: bool) -> str:
    """A piece of a name. Where the name goes on, a space is kept and a sigma is not final."""
    before, after = "" if starts else "q", "" if ends else "q"
    whole = normalise(before + text + after, lowercase)
    return whole[len(before) : len(whole) - len(after)]


def capitalise(name: str) -> str:
    """A lower-case name with capitals: Mary-Jane O'Neil. Lower-casing gives the name back."""
    if name.isascii() and name.isalpha():
        return name.capitalize()
    return _WORD_START.sub(_capital, name)


def _capital(letter: re.Match[str]) -> str:
    capital = unicodedata.normalize("NFC", letter[0].title())
    return capital if capital.lower() == letter[0] else letter[0]


def _is_visible(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not hidden or character.isspace() or character in _JOINERS
