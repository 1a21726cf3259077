"""What there is to compare about runs, read from their folders without torch."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from namegen import runs
from namegen.bundled import US_NAMES
from namegen.config.commands import COMMANDS
from namegen.config.compose import compose, typed_config
from namegen.config.overrides import as_typed, prepare_all
from namegen.errors import NamegenError
from namegen.origin import Origin

_SIZED = ("model.", "optimizer.", "train.")
STOPPED = "stopped"  # It was killed, or it failed, so its metrics still say that it is running.


@dataclass(frozen=True)
class Summary:
    run: str
    state: str
    overrides: list[str]
    config: str | None
    data: str | None  # The list's path, or the bundled one's name; None if given in Python.
    val_loss: float | None
    train_loss: float | None
    steps: float | None
    train_seconds: float | None


def summarise(folder: Path) -> Summary:
    """Whatever is missing or damaged is left out, so that one bad run hides no other."""
    settings, origin = runs.saved_settings(folder), Origin.load(folder)
    origin = origin or Origin().changed(_inferred_overrides(settings))
    state, metrics = runs.state_of(folder), runs.metrics_of(folder)
    if state == runs.RUNNING and not runs.is_locked(folder):
        state = STOPPED
    bundled = US_NAMES.name if settings and not origin.names_given else None
    return Summary(
        str(folder),
        state,
        origin.overrides,
        origin.config,
        str(settings["data.path"]) if settings.get("data.path") else bundled,
        *runs.losses_of(folder),
        runs.number(metrics.get("steps")),
        runs.number(metrics.get("train_seconds")),
    )


def _inferred_overrides(settings: dict[str, Any]) -> list[str]:
    """For a run that did not record its overrides: how it differs from its recipe."""
    choices = [f"experiment={settings['experiment']}"] if settings.get("experiment") else []
    try:
        for group in ("model", "position", "optimizer"):
            name = settings.get(f"{group}.name")
            if name not in (None, _defaults(*choices)[f"{group}.name"]):
                choices.append(f"{group}={name}")
        defaults = _defaults(*choices)
    except NamegenError:  # The recipe was the user's own.
        return choices
    # What a recipe leaves to be sized cannot be told from what the user set.
    sized = {key for key, value in defaults.items() if value is None and key.startswith(_SIZED)}
    return choices + [
        as_typed(key, value)
        for key, value in settings.items()
        if key in defaults and key not in sized and value != defaults[key]
    ]


@functools.cache
def _defaults(*choices: str) -> dict[str, Any]:
    train = COMMANDS["train"]
    return typed_config(train, compose(train, prepare_all(list(choices), train)[0])).flat()
