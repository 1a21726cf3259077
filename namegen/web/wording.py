"""Errors and notices in the words that the page shows."""

import functools
import re
from collections.abc import Collection, Iterable
from dataclasses import fields

from namegen.errors import Message, NamegenError
from namegen.naming.styles.stock import all_styles
from namegen.options import SampleOptions

_KEYS = [spec.name for spec in fields(SampleOptions)]
CONTROLS = {
    "num": "How many",
    "prefix": "Starts with",
    "suffix": "Ends with",
    "contains": "Contains",
    "syllables": "Syllables",
    "min_length": "Fewest letters",
    "max_length": "Most letters",
    "regex": "Match this pattern",
    "exclude": "Avoid this pattern",
    "temperature": "How adventurous",
    "allow_rude": "Allow rude words",
    "real": "Real names",
    "words": "Real words",
    "cast": "Easy to tell apart",
    "ascii": "Plain letters",
    "alliterate": "Alliteration",
    "about": "About",
    "born": "Born",
}
_EVERYDAY = {"contains", "syllables", "exclude", "real", "words", "cast", "about", "born"}
_A_KEY = re.compile(rf"""(?<![\w"“])({"|".join(CONTROLS)})(?:=([^\s,;:]+))?(?![\w"”])""")


def key_at_fault(error: NamegenError, asked: Collection[str]) -> str | None:
    """For a page to show the message beside that key's control."""
    return next((key for key in error.keys if key in asked and key in _KEYS), None)


def details_of(notices: Iterable[str]) -> list[dict[str, str]]:
    return [{"plain": plain_of(notice), "kind": notice.kind} for notice in map(Message.of, notices)]


def plain_of(message: Message) -> str:
    """With titles for ids, and controls for keys. Users of the page need not know of the base."""
    text = re.sub(
        r"\b[a-z]+/[a-z-]+", lambda found: _titles().get(found[0], found[0]), message.plain
    )
    return re.sub(r"\bthe base\b", "namegen", _A_KEY.sub(_as_a_control, text))


def _as_a_control(match: re.Match[str]) -> str:
    key, value = match.groups()
    if value is None and key in _EVERYDAY:
        return key
    return f"“{CONTROLS[key]}”" + ("" if value in (None, "true", "false") else f" ({value})")


@functools.cache
def _titles() -> dict[str, str]:
    return {style.id: f"“{style.title}”" for style in all_styles()}
