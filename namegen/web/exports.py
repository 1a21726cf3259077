"""Answering requests for packs, in which the names of each source stay apart."""

import contextlib
import threading
from collections.abc import Container
from typing import Any

from namegen.errors import NamegenError, listing
from namegen.files import numbered
from namegen.naming.packs.pack import Order, pack, pack_of_names
from namegen.naming.scoring.scores import ScoredName
from namegen.web.bodies import Export, NamesFrom, Source
from namegen.web.drawing import Drawing
from namegen.web.like_favourites import favourites_by_source, request_for
from namegen.web.wording import details_of


def export(drawing: Drawing, asked: Export, dropped: threading.Event) -> dict[str, Any]:
    notices: list[str] = []
    with drawing.turn() as seconds:
        if asked.names is not None:
            text = pack_of_names(_pools(drawing, asked), asked.format)
        else:
            text = pack(_orders(drawing, asked), asked.format, notices.append, seconds, dropped)
    return {"text": text, "notices": notices, "details": details_of(notices)}


def _orders(drawing: Drawing, asked: Export) -> dict[str, Order]:
    sources: list[NamesFrom] = [asked.model_copy(update={"style": s}) for s in asked.styles or ()]
    if asked.favourites:
        sources = [request_for(drawing, asked, *group) for group in favourites_by_source()]
    orders: dict[str, Order] = {}
    for source in sources or [asked]:
        opened = drawing.open(source)
        label = _label(source, is_one_of_several=len(sources) > 1)
        orders[_unused(label, orders)] = opened.generator, opened.options
    return orders


def _pools(drawing: Drawing, asked: Export) -> dict[str, list[ScoredName]]:
    """The given names, or the favourites, by where each came from."""
    groups: list[tuple[NamesFrom, list[str]]]
    if asked.names == "favourites":
        groups = [(Source(**keys), names) for keys, names in favourites_by_source()]
    elif isinstance(asked.names, dict):
        groups = [(Source(style=style), names) for style, names in asked.names.items()]
    else:
        style = ",".join(asked.styles) if asked.styles else asked.style
        groups = [(asked.model_copy(update={"style": style}), list(asked.names or ()))]
    pools: dict[str, list[ScoredName]] = {}
    for source, names in groups:
        label = _label(source, is_one_of_several=len(groups) > 1)
        pools.setdefault(label, []).extend(_with_meanings(drawing, source, names))
    if not any(pools.values()):
        raise NamegenError("there are no names to put in a pack; make or star some first")
    return pools


def _with_meanings(drawing: Drawing, source: NamesFrom, names: list[str]) -> list[ScoredName]:
    if source.world:
        with contextlib.suppress(NamegenError):  # A favourite's world may have been deleted.
            opened = drawing.open(source)
            return opened.generator.grammar(opened.options).assess(names, None, ranked=False)
    return [ScoredName(name, None, True) for name in names]


def _label(source: NamesFrom, is_one_of_several: bool) -> str:
    """What a pack calls it."""
    if source.world or source.style or not is_one_of_several:
        return str(source.part or ("world" if source.world else source.style or "names"))
    if source.template:
        return str(source.template).replace("{", "").replace("}", "")
    if source.examples:
        return f"like {listing(source.examples[:3])}"
    return str(source.category or (f"list {source.run}" if source.run else "names"))


def _unused(label: str, labels: Container[str]) -> str:
    return next(one for one in numbered(label) if one not in labels)
