"""Telling names apart by the style that each came from: favourites, and the names of a blend."""

import contextlib
import json
from collections import defaultdict
from typing import Any

from pydantic import ValidationError

from namegen.errors import NamegenError
from namegen.naming.generator import shared_base
from namegen.options import SampleOptions
from namegen.web import favourites
from namegen.web.bodies import Source

MOST_EXAMPLES = 300
Keys = dict[str, Any]


def members(style: object) -> list[str]:
    """The ids in a blend of bundled styles. Empty for anything else."""
    labels = [part.partition(":")[0] for part in style.split(",")] if isinstance(style, str) else []
    return labels if labels[1:] and set(labels) <= set(shared_base().categories) else []


def by_member(names: list[str], labels: list[str]) -> dict[str, list[str]]:
    """Each name goes to the style of the blend that finds it most typical."""
    found = defaultdict(list)
    scores = [shared_base().grammar(SampleOptions(style=s)).assess(names, None) for s in labels]
    for name, entries in zip(names, zip(*scores, strict=True), strict=True):
        fits = [entry.percentile or 0 for entry in entries]
        found[labels[fits.index(max(fits))]].append(name)
    return dict(found)


def source_of(name: str, keys: Keys) -> Keys:
    """The keys to remember for a name that a request gave."""
    if labels := members(keys.get("style")):
        with contextlib.suppress(NamegenError):
            return keys | {"style": next(iter(by_member([name], labels)))}
    return keys


def favourites_by_source() -> list[tuple[Keys, list[str]]]:
    """The largest group first. The keys are empty for names whose source is not known."""
    sources, groups = favourites.sources(), defaultdict(list)
    for name in favourites.favourites():
        keys = {}
        with contextlib.suppress(ValidationError, NamegenError):  # The file may have been edited.
            keys = Source.model_validate(sources.get(name)).model_dump(exclude_none=True)
        groups[json.dumps(keys, sort_keys=True)].append(name)
    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
    return [(json.loads(keys), names) for keys, names in ranked]
