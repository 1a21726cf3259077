"""Looking a name up in the bundled lists of real names, with or without its accents."""

import functools
import itertools
import re
import unicodedata
from typing import NamedTuple

from namegen.naming.styles import stock

_WITHOUT_A_PLAIN_FORM = {"đ": "d", "ð": "d", "ł": "l", "ø": "o", "ı": "i", "þ": "th", "æ": "ae"}
_MARKS = re.compile("[\u0300-\u036f'’ʻ-]")


class Listed(NamedTuple):
    name: str  # As the list spells it.
    share: float  # Of the people, who have it.
    rarity: float  # The share of the people whose name is as common or commoner.


def folded(text: str) -> str:
    """In lower case, without accents, apostrophes and hyphens. Romanisations differ most in i, y
    and iy, as in Dmitri, Dmitry and Dmitriy, so those are all i."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text)
        for letter, plain in _WITHOUT_A_PLAIN_FORM.items():
            text = text.replace(letter, plain)
    return _MARKS.sub("", text).replace("y", "i").replace("ii", "i")


@functools.lru_cache(2**16)
def look_up(label: str, name: str) -> Listed | None:
    """The name must be folded. It may also be the last word of an entry, as Minh is of Văn Minh."""
    text = _folded_list(label)
    wanted = [f"\n{name}\n", *([f" {name}\n"] if label.startswith("given/") else [])]
    place = min((place for place in map(text.find, wanted) if place >= 0), default=None)
    if place is None:
        return None
    line, (shares, rarities) = text.count("\n", 1, place + 1), _shares(label)
    return Listed(stock.real_names(label)[line], shares[line], rarities[line])


@functools.cache
def _folded_list(label: str) -> str:
    """Searching a text is much quicker than making a set of it first."""
    return "\n" + folded(stock.real_texts()[label])


@functools.cache
def _shares(label: str) -> tuple[list[float], list[float]]:
    """A list that has weights is in their order. In any other, no name counts as common."""
    if weights := list(map(float, stock.real_lines(f"{label}.weights"))):
        return weights, list(itertools.accumulate(weights))
    size = len(stock.real_names(label))
    return [1 / size] * size, [1.0] * size
