"""Opening the model that a request is for, and drawing names within the server's limits."""

import contextlib
import secrets
import threading
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from namegen.errors import Cancelled, Message, NamegenError, TooFewNames
from namegen.naming.constraints.request import Notify
from namegen.naming.generator import NameGenerator
from namegen.naming.requests import run_for
from namegen.naming.scoring.scores import ScoredName
from namegen.options import SampleOptions
from namegen.web import shelf
from namegen.web.bodies import NamesFrom
from namegen.web.guards import Refusal
from namegen.web.models import Models, find_run

MAX_NAMES, MAX_SECONDS = 10_000, 20
AT_ONCE = 4  # Searches. Others wait their turn, as each may take some hundreds of megabytes.
# By the kind of refusal, the setting that these names have no use for.
IDLE = {"no words": "about", "no years": "born", "single words": "alliterate"}
IDLE |= {"none real": "real", "only real": "real", "not of words": "words"}


class Opened(NamedTuple):
    generator: NameGenerator
    options: SampleOptions
    folder: Path | None  # The run's.
    idle: list[str]  # Settings that were left out, as they do not apply.


class Drawing:
    def __init__(self, models: Models) -> None:
        self.models, self._turns = models, threading.Semaphore(AT_ONCE)

    def open(self, asked: NamesFrom) -> Opened:
        options = options_of(asked)
        if asked.world is not None:
            options = replace(options, style=str(shelf.world_file(asked.world)))
        folder = run_for(options) if asked.run is None else find_run(asked.run)
        generator = self.models.of_run(folder) if folder else self.models.base
        opened = Opened(generator, options, folder, [])
        return _without_idle_settings(opened) if asked.lenient else opened

    def draw(
        self, opened: Opened, notify: Notify, dropped: threading.Event
    ) -> tuple[list[ScoredName], TooFewNames | None]:
        """The names, and the error if there were too few."""
        names: list[ScoredName] = []
        try:
            with self.turn() as seconds:
                for batch in opened.generator.stream_scored(
                    opened.options, notify, seconds, dropped
                ):
                    names += batch
        except TooFewNames as error:
            return names, error
        return names, None

    @contextlib.contextmanager
    def turn(self) -> Iterator[float]:
        """Waits for a turn, and yields the seconds that it may take."""
        if not self._turns.acquire(timeout=MAX_SECONDS):
            raise Refusal(429, "the server is busy with other requests; try again")
        try:
            yield MAX_SECONDS
        except Cancelled:
            cause = Message("; lower num, or loosen the constraints", "; ask for fewer names")
            raise Refusal(
                422, cause.after(f"this takes over {MAX_SECONDS} seconds"), "num"
            ) from None
        finally:
            self._turns.release()


def _without_idle_settings(opened: Opened) -> Opened:
    options = opened.options
    if all(getattr(options, key) == getattr(SampleOptions, key) for key in IDLE.values()):
        return opened
    try:
        opened.generator.stream(options)
    except NamegenError as error:
        key = IDLE.get(error.message.kind)
        if key and getattr(options, key) != getattr(SampleOptions, key):
            usual: dict[str, Any] = {key: getattr(SampleOptions, key)}
            fewer = opened._replace(options=replace(options, **usual), idle=[*opened.idle, key])
            return _without_idle_settings(fewer)
    return opened


def options_of(asked: NamesFrom) -> SampleOptions:
    options = asked.options()
    if options.num > MAX_NAMES:
        cause = Message(f"{options.num} is over the limit of {MAX_NAMES:,}; ask for fewer")
        raise NamegenError(cause.after("num=", in_plain_too=False), "num")
    return options if options.seed is not None else replace(options, seed=secrets.randbelow(10**6))
