"""More names like the favourites, each kind from the source that it came from."""

import contextlib
import json
import math
import threading
from collections import defaultdict
from random import Random
from typing import Any

from pydantic import ValidationError

from namegen.errors import NamegenError, TooFewNames
from namegen.naming.scoring.scores import ScoredName, in_order
from namegen.web import favourites
from namegen.web.bodies import NamesFrom, Sample, Source
from namegen.web.drawing import MAX_NAMES, Drawing, options_of
from namegen.web.wording import details_of, key_at_fault

MOST_EXAMPLES = 300
MOST_ECHOED = 5  # The most favourites that are given as `like` in one request.
Keys = dict[str, Any]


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


def request_for(drawing: Drawing, asked: NamesFrom, keys: Keys, names: list[str]) -> NamesFrom:
    """The request, for one kind of favourite.

    If their source is not known or has been deleted, the names serve as its examples.
    """
    wanted = (Sample.model_fields.keys() - Source.model_fields.keys()) | {"ascii"}
    own = asked.model_dump(include=wanted, exclude_unset=True) | {
        "favourites": None,
        "lenient": True,
    }
    if keys:
        with contextlib.suppress(NamegenError):
            opened = drawing.open(Source(**keys))
            opened.generator.grammar(opened.options)
            return Sample.model_validate(keys | own)
    return Sample.model_validate(own | {"examples": names[-MOST_EXAMPLES:]})


def like_favourites(drawing: Drawing, asked: NamesFrom, dropped: threading.Event) -> dict[str, Any]:
    """Each kind of favourite gets its share of the names, and they take turns."""
    if not (groups := favourites_by_source()):
        raise NamegenError("there are no favourites yet; star some names first")
    options, taken = options_of(asked), {name for _, own in groups for name in own}
    asked, total = asked.model_copy(update={"seed": options.seed}), len(taken)
    source_of: dict[str, Keys] = {}
    turns, errors, notices = [], list[NamegenError](), []
    for keys, own in groups:
        share = math.ceil(options.num * len(own) / total)
        request = request_for(drawing, asked, keys, own)
        try:
            found = _of_one_kind(drawing, request, own, share, dropped)
        except NamegenError as error:
            errors.append(error)
            notices.append(error.message.after(f"there are none like {own[0]}, as "))
            continue
        new = [entry for name, entry in found.items() if name not in taken][:share]
        taken.update(entry.name for entry in new)
        source_of |= {entry.name: keys for entry in new}
        turns += [((place + 0.5) / len(own), entry) for place, entry in enumerate(new)]
    if len(errors) == len(groups):
        raise errors[0]

    names = [entry for _, entry in sorted(turns, key=lambda turn: turn[0])][: options.num]
    too_few = TooFewNames(
        "too few names qualify; loosen the constraints", (), *options.constraints()
    )
    problem = {"message": str(too_few), "key": key_at_fault(too_few, asked.model_fields_set)}
    return {
        "names": [
            e.as_json() | {"source": source_of[e.name]} for e in in_order(names, options.sort)
        ],
        "problem": problem if len(names) < options.num else None,
        "notices": notices,
        "details": details_of(notices),
        "command": None,
        "applies": ["temperature", "syllables", "ascii"],
    } | {key: [] for key in ("idle", "categories", "parts")}


def _of_one_kind(
    drawing: Drawing, request: NamesFrom, own: list[str], share: int, dropped: threading.Event
) -> dict[str, ScoredName]:
    """Up to half of `share` echo the favourites, if those are not the examples themselves."""

    def draw(num: int, like: str | None) -> list[ScoredName]:
        opened = drawing.open(request.model_copy(update={"num": num, "like": like, "sort": "none"}))
        return drawing.draw(opened, lambda text: None, dropped)[0]

    others, echoes = draw(min(MAX_NAMES, share + len(own)), None), []
    if share > 1 and request.examples != own[-MOST_EXAMPLES:]:
        echoed = Random(request.options().seed).sample(own, min(len(own), MOST_ECHOED))
        with contextlib.suppress(NamegenError):  # Not every name can be echoed.
            echoes = draw(share // 2, ",".join(echoed))
    return {entry.name: entry for entry in [*echoes, *others]}
