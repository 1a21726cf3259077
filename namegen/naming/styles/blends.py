"""Reading `category=` and `style=`: one label, or several with weights."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from namegen.data.shape import Shape
from namegen.data.spelling import tidy
from namegen.errors import NamegenError
from namegen.naming.sampling.source import Blend, Source


def find_label(text: str, labels: Sequence[str]) -> str | None:
    """The label that was meant, whatever its capitals."""
    for form in (str, str.casefold):
        wanted = form(tidy(text))
        for label in labels:
            if form(label) == wanted:
                return label
    return None


class Labelled(Protocol):
    """A model with categories or styles. `shapes` has the whole list's, then each one's."""

    @property
    def categories(self) -> list[str]: ...
    @property
    def shapes(self) -> list[Shape]: ...
    def source(self, shares: dict[str, float]) -> Source: ...


def blend_of(model: Labelled, shares: Mapping[str, float]) -> Blend:
    """Labels of one script are mixed letter by letter. Scripts share the names instead."""
    labels, by_script = model.categories, defaultdict[str, dict[str, float]](dict)
    for label, share in shares.items():
        by_script[model.shapes[labels.index(label) + 1].script][label] = share
    blend = []
    for group in by_script.values():
        total = sum(group.values())
        blend.append(
            (model.source({label: share / total for label, share in group.items()}), total)
        )
    return blend


def read_blend(
    text: str, find: Callable[[str], str | None], advice: Callable[[str], str]
) -> dict[str, float]:
    """`elf:2,dwarf` as shares that add up to 1, largest first. `advice` explains an unknown label.

    An exact label is matched before blend syntax is tried.
    """
    weights: dict[str, float] = {}
    for part in [text] if find(text) else text.split(","):
        name, colon, number = part.rpartition(":")
        if not colon or find(part):
            name, number = part, "1"
        label = find(name)
        if label is None:
            raise NamegenError(advice(name.strip()))
        weights[label] = weights.get(label, 0.0) + _weight(number, part)
    total = sum(weights.values())
    if not 0 < total < math.inf:
        raise NamegenError(f"the weights in {text} add up to {total:g}; give ones such as 2 and 1")
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    return {label: weights[label] / total for label in ranked if weights[label]}


def _weight(number: str, part: str) -> float:
    try:
        weight = float(number)
    except ValueError:
        weight = math.nan
    if not weight >= 0:
        raise NamegenError(f'"{part}" has no weight after its colon; give a number, as in elf:2')
    return weight
