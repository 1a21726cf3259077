"""`cast=true`: picking names that a reader tells apart at a glance."""

import re
from collections.abc import Sequence

import numpy as np

from namegen.naming.constraints.avoid import NearNames, plain_words

# What it costs to share each of these with a name in the cast.
_COSTS = {
    "a word": 1000,
    "a rhyme": 400,
    "the initial": 100,
    "the ending": 90,
    "three first letters": 60,
    "two first letters": 20,
    "the last word's initial": 12,
    "the last letter": 3,
    "the length": 4,
}


def pick_cast(candidates: Sequence[str], present: Sequence[str], num: int) -> list[str]:
    """Up to `num`. Each shares least with those picked before it and those already `present`."""
    if not candidates:
        return []
    numbers: dict[tuple[str, str], int] = {("", ""): 0}
    each = [_traits(name) for name in (*candidates, *present)]
    traits = np.zeros((len(each), max(map(len, each))), int)
    for row, own in zip(traits, each, strict=True):
        row[: len(own)] = [numbers.setdefault(trait, len(numbers)) for trait in own]
    costs = np.array([_COSTS.get(kind, 0) for kind, _ in numbers], float)
    uses = np.bincount(traits[len(candidates) :].ravel(), minlength=len(numbers))
    traits, alike = traits[: len(candidates)], NearNames(candidates)

    cast, left = list[str](), np.ones(len(candidates), bool)
    while len(cast) < num and left.any():
        best = int(np.argmin(np.where(left, (costs * uses)[traits].sum(1), np.inf)))
        cast.append(candidates[best])
        uses[traits[best]] += 1
        left[alike.near(candidates[best])] = False
    return cast


def _traits(name: str) -> list[tuple[str, str]]:
    """Of a full name, both the first and the last word must differ."""
    words = plain_words(name)
    first, last = words[0], words[-1]
    traits = [
        *(("a word", word) for word in words if len(word) > 2),
        *(("a rhyme", _rhyme(word)) for word in (first, last)),
        *(("the ending", word[-2:]) for word in (first, last)),
        ("the initial", first[0]),
        ("two first letters", first[:2]),
        ("three first letters", first[:3]),
        ("the last word's initial", last[0]),
        ("the last letter", last[-1]),
        ("the length", str(len(name))),
    ]
    return list(dict.fromkeys(traits))


def _rhyme(word: str) -> str:
    """The last three letters, as they sound: Katie and Haty, or Mark and Clarc."""
    sound = re.sub("(ie|ey|ee|y)$", "i", re.sub("(?<=[aeiou])h$", "", word))
    return re.sub(r"(.)\1", r"\1", re.sub("c?k|c(?![eih])", "k", sound))[-3:]
