"""Answering requests for names, packs, worlds and scores."""

import contextlib
import itertools
import math
import os
import secrets
import threading
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from namegen.config.overrides import as_typed
from namegen.errors import Cancelled, Message, NamegenError, TooFewNames
from namegen.files import numbered, shell_command
from namegen.lists.typed_names import read_examples, typed_names
from namegen.naming.constraints.request import Notify
from namegen.naming.generator import NameGenerator
from namegen.naming.packs.pack import Order, pack, pack_of_names
from namegen.naming.requests import run_for
from namegen.naming.scoring.scores import ScoredName
from namegen.naming.styles.style_file import read_style, style_files_in
from namegen.naming.worlds.making import make_world
from namegen.naming.worlds.people import People
from namegen.options import SampleOptions
from namegen.web import name_sources, shelf
from namegen.web.bodies import Export, NamesFrom, NewWorld, Sample, Score, Source
from namegen.web.controls import controls_for
from namegen.web.guards import Refusal
from namegen.web.models import Models, find_run
from namegen.web.wording import details_of, key_at_fault

MAX_NAMES, MAX_SECONDS = 10_000, 20
AT_ONCE = 4  # Searches. Others wait their turn, as each may take some hundreds of megabytes.
MOST_ECHOED = 5  # The most favourites that are given as `like` in one request.


class Opened(NamedTuple):
    generator: NameGenerator
    options: SampleOptions
    folder: Path | None  # The run's.


class Naming:
    def __init__(self, models: Models) -> None:
        self.models, self._turns = models, threading.Semaphore(AT_ONCE)

    def sample(self, asked: NamesFrom, dropped: threading.Event) -> dict[str, Any]:
        if getattr(asked, "favourites", False):
            return self._like_favourites(asked, dropped)
        generator, options, folder = self._opened(asked)
        notices: list[str] = []
        names, too_few = self._drawn(generator, options, notices.append, dropped)
        keys = asked.model_fields_set
        problem = {"message": str(too_few), "key": key_at_fault(too_few, keys)} if too_few else None
        world = read_style(Path(options.style or ""), print) if asked.world else None
        return {
            "names": names,
            "problem": problem,
            "notices": notices,
            "details": details_of(notices),
            "categories": generator.categories if folder else [],
            "parts": world.offers if world else [],
            "command": _command(options, folder),
        } | controls_for(generator.grammar(options), options, [one["name"] for one in names])

    def export(self, asked: Export, dropped: threading.Event) -> dict[str, Any]:
        notices: list[str] = []
        with self._turn():
            if asked.names is not None:
                text = pack_of_names(self._pools(asked), asked.format)
            else:
                text = pack(self._orders(asked), asked.format, notices.append, MAX_SECONDS, dropped)
        return {"text": text, "notices": notices, "details": details_of(notices)}

    def score(self, asked: Score) -> dict[str, Any]:
        generator, options, _ = self._opened(asked)
        name, grammar = asked.name, generator.grammar(options)
        letters = [{"letter": c, "probability": p} for c, p in grammar.letters(name)]
        parts = [part.as_json() for part in grammar.parts(name)]
        return grammar.assess([name], None)[0].as_json() | {"letters": letters, "parts": parts}

    def make_world(self, asked: NewWorld) -> str:
        """Returns its id."""
        generator, options, _ = self._opened(asked)
        is_typed = options.examples and not (options.style or options.template)
        people = People(read_examples(options.examples) if is_typed else ())
        stand_in = None if is_typed else (generator, replace(options, about=None))
        with self._turn():
            text = make_world(people, stand_in, options.about, options.seed or 0, lambda _: None)
        return shelf.keep_world(text)

    def _drawn(
        self,
        generator: NameGenerator,
        options: SampleOptions,
        notify: Notify,
        dropped: threading.Event,
    ) -> tuple[list[dict[str, Any]], TooFewNames | None]:
        """The names as JSON, and the error if there were too few."""
        names: list[dict[str, Any]] = []
        try:
            with self._turn():
                for batch in generator.stream_scored(options, notify, MAX_SECONDS, dropped):
                    names += [entry.as_json() for entry in batch]
        except TooFewNames as error:
            return names, error
        return names, None

    def _orders(self, asked: Export) -> dict[str, Order]:
        if asked.favourites:
            sources = [
                _with_source(asked, keys, own) for keys, own in name_sources.favourites_by_source()
            ]
        else:
            sources = [asked.model_copy(update={"style": style}) for style in asked.styles or ()]
        orders: dict[str, Order] = {}
        for source in sources or [asked]:
            generator, options, _ = self._opened(source)
            label = next(one for one in numbered(_label(source)) if one not in orders)
            orders[label] = generator, options
        return orders

    def _pools(self, asked: Export) -> dict[str, list[ScoredName]]:
        """The given names, or the favourites, by where each came from."""
        groups: list[tuple[Source | Export, list[str]]] = [(asked, list(asked.names or ()))]
        if asked.names == "favourites":
            groups = [
                (Source(**keys), names) for keys, names in name_sources.favourites_by_source()
            ]
        elif asked.styles:
            found = name_sources.by_member(groups[0][1], asked.styles)
            groups = [(Source(style=style), names) for style, names in found.items()]
        pools: dict[str, list[ScoredName]] = {}
        for source, names in groups:
            entries = [ScoredName(name, None, True) for name in names]
            with contextlib.suppress(Refusal):  # A favourite's world may have been deleted.
                if source.world:  # Scoring a world's name also finds its meaning.
                    generator, options, _ = self._opened(source)
                    entries = generator.grammar(options).assess(names, None, ranked=False)
            pools.setdefault(_label(source), []).extend(entries)
        return pools

    def _like_favourites(self, asked: NamesFrom, dropped: threading.Event) -> dict[str, Any]:
        """Each kind of favourite gets its share of the names, and they take turns."""
        if not (groups := name_sources.favourites_by_source()):
            raise NamegenError("there are no favourites yet; star some names first")
        options, taken = _options(asked), {name for _, own in groups for name in own}
        asked, total, turns = asked.model_copy(update={"seed": options.seed}), len(taken), []
        for keys, own in groups:
            share = math.ceil(options.num * len(own) / total)
            found = itertools.islice(
                self._of_one_kind(asked, keys, own, share, taken, dropped), share
            )
            turns += [
                ((i + 0.5) / len(own), entry | {"source": keys}) for i, entry in enumerate(found)
            ]
        names = [entry for _, entry in sorted(turns, key=lambda turn: turn[0])][: options.num]
        too_few = {"message": "too few names qualify; loosen the constraints", "key": None}
        return {
            "names": names,
            "problem": too_few if len(names) < options.num else None,
            "command": None,
            "applies": ["temperature", "syllables"],
        } | {key: [] for key in ("notices", "details", "categories", "parts")}

    def _of_one_kind(
        self,
        asked: NamesFrom,
        keys: name_sources.Keys,
        own: list[str],
        share: int,
        taken: set[str],
        dropped: threading.Event,
    ) -> Iterator[dict[str, Any]]:
        """Names from the favourites' source, up to half of `share` drawn with `like` set to them.

        If the source is unknown or has been deleted, the favourites are used as examples.
        """

        def draw(
            source: name_sources.Keys, num: int, like: str | None = None
        ) -> list[dict[str, Any]]:
            request = _with_source(asked, source, own).model_copy(update={"num": num, "like": like})
            with contextlib.suppress(NamegenError):
                generator, options, _ = self._opened(request)
                return self._drawn(generator, options, lambda text: None, dropped)[0]
            return []

        echoed = Random(asked.options().seed).sample(own, min(len(own), MOST_ECHOED))
        echoes = draw(keys, share // 2, ",".join(echoed)) if keys and share > 1 else []
        num = min(MAX_NAMES, share + len(own))
        for entry in [*echoes, *((keys and draw(keys, num)) or draw({}, num))]:
            if entry["name"] not in taken:
                taken.add(entry["name"])
                yield entry

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._turns.acquire(timeout=MAX_SECONDS):
            raise Refusal(429, "the server is busy with other requests; try again")
        try:
            yield
        except Cancelled:
            cause = Message("; lower num, or loosen the constraints", "; ask for fewer names")
            raise Refusal(
                422, cause.after(f"this takes over {MAX_SECONDS} seconds"), "num"
            ) from None
        finally:
            self._turns.release()

    def _opened(self, asked: NamesFrom) -> Opened:
        options = _options(asked)
        if asked.world is not None:
            options = replace(options, style=str(shelf.world_file(asked.world)))
        folder = run_for(options) if asked.run is None else find_run(asked.run)
        return Opened(self.models.of_run(folder) if folder else self.models.base, options, folder)


def _with_source(asked: NamesFrom, keys: name_sources.Keys, names: list[str]) -> NamesFrom:
    """The request, for one kind of favourite. Names of no known source are its examples."""
    own = asked.model_dump(
        include=Sample.model_fields.keys() - Source.model_fields.keys(), exclude_unset=True
    )
    own |= keys or {"examples": names[-name_sources.MOST_EXAMPLES :]}
    request: NamesFrom = Sample(**own | {"favourites": None})
    return request


def _label(source: NamesFrom) -> str:
    """What a pack calls it."""
    return str(source.part or ("world" if source.world else source.style or "names"))


def _options(asked: NamesFrom) -> SampleOptions:
    options = asked.options()
    if options.num > MAX_NAMES:
        cause = Message(f"{options.num} is over the limit of {MAX_NAMES:,}; ask for fewer")
        raise NamegenError(cause.after("num=", in_plain_too=False), "num")
    return options if options.seed is not None else replace(options, seed=secrets.randbelow(10**6))


def _command(options: SampleOptions, folder: Path | None) -> str | None:
    """For any folder. None if the command line would need a file for the same."""
    if options.blocklist:
        return None
    usual = vars(SampleOptions())
    given = {key: value for key, value in vars(options).items() if value != usual[key]}
    given = ({"checkpoint": os.path.abspath(folder)} if folder else {}) | given
    given.pop("blocklist", None)
    for key in given.keys() & {"examples", "avoid"}:
        names = read_examples(given[key], key=key)
        given[key] = ",".join(names) + ("," if len(names) < 2 else "")
        if typed_names(given[key]) != names:
            return None
    for key in given.keys() & {"style", "category", "template"}:
        for file in set(style_files_in(given[key])):
            given[key] = given[key].replace(file, os.path.abspath(file))
    typed = (as_typed(*item) for item in given.items())
    return shell_command("namegen", "sample", *typed, anywhere=True)
