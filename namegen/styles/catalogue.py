"""The catalogue of the base's styles. It needs no torch."""

import difflib
import functools
import json
import re
from dataclasses import dataclass

from namegen.bundled import BASE_STYLES
from namegen.errors import listing

SUGGESTIONS = 6


@dataclass(frozen=True)
class Style:
    id: str  # kind/variety
    keywords: list[str]  # What else people might call it.
    examples: list[str]  # Names that the base invented in it.


@functools.cache
def all_styles() -> list[Style]:
    return [Style(**entry) for entry in json.loads(BASE_STYLES.read_bytes())]


def search_styles(text: str) -> list[Style]:
    """Those that have every word of `text`; at the start of a word of theirs, if any do."""
    words = re.findall(r"[^\W_]+", text.casefold())
    for edge in (r"\b", ""):
        found = [
            style
            for style in all_styles()
            if all(re.search(edge + word, " ".join([style.id, *style.keywords])) for word in words)
        ]
        if found:  # Those whose id says so come first.
            return sorted(found, key=lambda style: not all(word in style.id for word in words))
    return []


def nearest_styles(text: str) -> list[str]:
    """The ids that a partial or mistyped one may stand for."""
    text = text.casefold()
    ids = [style.id for style in all_styles()]
    found = [style.id for style in search_styles(text)]
    if not found:
        terms = {t: s.id for s in all_styles() for t in (*s.keywords, s.id.partition("/")[2], s.id)}
        found = [terms[term] for term in difflib.get_close_matches(text, terms, SUGGESTIONS, 0.7)]
    ranked = sorted(dict.fromkeys(found), key=lambda one: (text not in one, len(one)))
    return ranked[:SUGGESTIONS] or difflib.get_close_matches(text, ids, 3, 0.4)


def unknown_style(text: str) -> str:
    nearest = nearest_styles(text)
    guess = f"did you mean {listing(nearest)}? " if nearest else ""
    return f'"{text}" is not a style; {guess}`namegen styles search=TEXT` finds more'
