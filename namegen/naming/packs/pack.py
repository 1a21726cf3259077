"""Drawing a pack's names, and writing them in its format."""

import contextlib
import math
import threading
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from namegen.errors import Message, NamegenError, TooFewNames, about
from namegen.files import user_path
from namegen.naming.constraints.request import Notify, Request
from namegen.naming.generator import NameGenerator
from namegen.naming.packs import pools
from namegen.naming.packs.tracery import Tracery
from namegen.naming.scoring.scores import ScoredName
from namegen.naming.styles.style import Style
from namegen.naming.styles.style_file import is_style_file, read_style
from namegen.options import SampleOptions

WRITERS = {"json": pools.as_json, "csv": pools.as_csv, "markdown": pools.as_markdown}

Order = tuple[NameGenerator, SampleOptions]


def pack(
    orders: Mapping[str, Order],
    form: str,
    notify: Notify,
    seconds: float = math.inf,
    cancel: threading.Event | None = None,
) -> str:
    """Whatever is wrong with any of the orders is refused before a name is drawn."""
    deadline = time.monotonic() + seconds
    orders, worlds = _by_part(orders)
    for key, kind in (("about", "no words"), ("born", "no years"), ("real", "none real")):
        orders = _where_it_applies(key, kind, orders, notify)
    for label, (generator, options) in orders.items():
        with about(label) if len(orders) > 1 else contextlib.nullcontext():
            generator.stream(options)

    tracery, found = Tracery(), dict[str, list[ScoredName]]()
    for label, (generator, options) in orders.items():
        left = deadline - time.monotonic()
        request = Request.of(
            generator.with_defaults(options), partial(_tell, notify, label), left, cancel
        )
        templates = generator.grammar(options, request.notify).templates
        keys = options.constraints()
        if not any(template.known.names for template, _ in templates):
            keys = [key for key in keys if key != "min_distance"]  # It holds for each part.
        has_rules = form == "tracery" and not all(template.is_bare for template, _ in templates)
        if has_rules and not keys:
            tracery.add_templates(label, templates, request)
            continue
        if has_rules:
            request.notify(f"{keys[0]} holds for whole names, so these are a pool and not rules")
        found[label] = _names(generator, request)
        tracery.add_names(label, [entry.name for entry in found[label]])
    if found.keys() == orders.keys() and not any(found.values()):
        raise TooFewNames("no style has a name that qualifies; loosen the constraints")
    text = str(tracery) if form == "tracery" else WRITERS[form](found)
    return pools.gazetteer(text, worlds) if form == "markdown" and worlds else text


def pack_of_names(found: pools.Pools, form: str) -> str:
    """For names that have been made already."""
    if form != "tracery":
        return WRITERS[form](found)
    tracery = Tracery()
    for label, entries in found.items():
        tracery.add_names(label, [entry.name for entry in entries])
    return str(tracery)


def _by_part(orders: Mapping[str, Order]) -> tuple[dict[str, Order], list[Style]]:
    """An order for each part that a style file offers, and the files that have roots."""
    found, worlds = {}, {}
    for label, (generator, options) in orders.items():
        is_a_file = is_style_file(options.style or "") and user_path(options.style or "").is_file()
        file = read_style(user_path(options.style or ""), lambda _: None) if is_a_file else None
        if file and file.roots:
            worlds[file.path] = file
        if file and file.offers and options.part is None:
            for number, part in enumerate(file.offers):
                name = part if len(orders) == 1 else f"{label.rpartition('.')[0]}/{part}"
                # With one seed, the women and the men would have the same fathers, row for row.
                seed = None if options.seed is None else options.seed ^ number
                found[name] = generator, replace(options, part=part, seed=seed)
        else:
            found[label] = generator, options
    return found, list(worlds.values())


def _where_it_applies(
    key: str, kind: str, orders: Mapping[str, Order], notify: Notify
) -> dict[str, Order]:
    """A style that cannot take a key goes without it, if another style of the pack can."""
    found, refusals = dict(orders), []
    for label, (generator, options) in orders.items():
        if (value := getattr(options, key)) is None:
            continue
        without: dict[str, Any] = {key: None}
        alone: dict[str, Any] = {"about": None, "born": None, "real": None, key: value}
        try:
            with about(label) if len(orders) > 1 else contextlib.nullcontext():
                generator.grammar(replace(options, **alone))
        except NamegenError as error:
            if error.message.kind != kind:
                raise
            refusals.append(error)
            found[label] = generator, replace(options, **without)
    if len(refusals) == len(orders):
        raise refusals[0]
    for refusal in refusals:
        notify(Message(refusal.message.plain))
    return found


def _tell(notify: Notify, label: str, text: str) -> None:
    notify(Message.of(text).after(f"{label}: "))


def _names(generator: NameGenerator, request: Request) -> list[ScoredName]:
    names: list[ScoredName] = []
    try:
        options, seconds = request.options, request.deadline - time.monotonic()
        for batch in generator.stream_explained(options, request.notify, seconds, request.cancel):
            names += batch
    except TooFewNames as error:
        request.notify(error.message)
    return names
