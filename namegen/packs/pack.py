"""Drawing a pack's names, and writing them in its format."""

import contextlib
import math
import threading
import time
from collections.abc import Mapping
from functools import partial

from namegen.errors import TooFewNames, about
from namegen.generator import NameGenerator
from namegen.packs import pools
from namegen.packs.tracery import Grammar
from namegen.sampling.config import SampleOptions
from namegen.sampling.finding import find
from namegen.sampling.request import Notify, Request
from namegen.sampling.template import Template, Ways

WRITERS = {"json": pools.as_json, "csv": pools.as_csv, "markdown": pools.as_markdown}
# What these keys ask of a whole name, no rule over parts can promise.
_OF_THE_WHOLE = (
    *("prefix", "suffix", "contains", "regex", "exclude", "blocklist", "min_length", "max_length"),
    *("syllables", "like", "avoid", "cast"),
)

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
    for label, (generator, options) in orders.items():
        with about(label) if len(orders) > 1 else contextlib.nullcontext():
            generator.stream(options)

    grammar, found = Grammar(next(iter(orders.values()))[1]), {}
    for label, (generator, options) in orders.items():
        left = deadline - time.monotonic()
        request = Request.of(options, partial(_tell, notify, label), left, cancel)
        ways = generator.choice(options).ways
        whole = [key for key in _OF_THE_WHOLE if getattr(options, key)]
        has_rules = form == "tracery" and any(_is_a_rule(way) for way, _ in ways)
        if has_rules and not whole:
            generator.choice(options, request.notify)
            grammar.add_ways(label, ways, partial(_parts, request))
            continue
        if has_rules:
            request.notify(f"{whole[0]} holds for whole names, so these are a pool and not rules")
        found[label] = _names(generator, request)
        grammar.add_names(label, found[label])
    if found.keys() == orders.keys() and not any(found.values()):
        raise TooFewNames("no style has a name that qualifies; loosen the constraints")
    return str(grammar) if form == "tracery" else WRITERS[form](found)


def _tell(notify: Notify, label: str, text: str) -> None:
    notify(f"{label}: {text}")


def _is_a_rule(way: object) -> bool:
    return isinstance(way, Template) and not way.is_bare


def _names(generator: NameGenerator, request: Request) -> list[str]:
    names: list[str] = []
    try:
        seconds = request.deadline - time.monotonic()
        for batch in generator.stream(request.options, request.notify, seconds, request.cancel):
            names += batch
    except TooFewNames as error:
        request.notify(str(error))
    return names


def _parts(request: Request, ways: Ways, regex: str | None, exclude: str | None) -> list[str]:
    names: list[str] = []
    plain = request.options.ascii and not (regex or exclude)  # Those are for its own spelling.
    try:
        for batch in find(ways, request.changed(regex=regex, exclude=exclude, ascii=plain)):
            names += batch
    except TooFewNames:
        request.notify(f"one of its parts has only {len(names):,} names")
    return names
