"""What there is to compare about runs, read from their folders without torch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from namegen.bundled import US_NAMES
from namegen.runs import folders
from namegen.runs.best import Standing, mean_and_spread
from namegen.runs.lock import is_locked
from namegen.runs.origin import Origin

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


@dataclass(frozen=True)
class Group:
    """Runs that differ only in one key. The losses and the time are their means."""

    runs: list[str]
    count: int
    overrides: list[str]  # Without that key.
    config: str | None
    data: str | None
    val_loss: float | None
    val_loss_std: float | None
    train_loss: float | None
    train_loss_std: float | None
    train_seconds: float | None

    @classmethod
    def of(cls, runs: Sequence[Summary], key: str) -> "Group":
        return cls(
            [run.run for run in runs],
            len(runs),
            [override for override in runs[0].overrides if override.partition("=")[0] != key],
            runs[0].config,
            runs[0].data,
            *mean_and_spread(run.val_loss for run in runs),
            *mean_and_spread(run.train_loss for run in runs),
            mean_and_spread(run.train_seconds for run in runs)[0],
        )


def summarise(folder: Path, infer: Callable[[dict[str, Any]], list[str]]) -> Summary:
    """Whatever is missing or damaged is left out, so that one bad run hides no other.

    For a run that did not record its overrides, `infer` works them out from its settings.
    """
    settings, origin = folders.saved_settings(folder), Origin.load(folder)
    origin = origin or Origin().changed(infer(settings))
    state, metrics = folders.state_of(folder), folders.metrics_of(folder)
    if state == folders.RUNNING and not is_locked(folder):
        state = STOPPED
    standing = Standing.of(metrics)
    bundled = US_NAMES.name if settings and not origin.names_given else None
    return Summary(
        str(folder),
        state,
        origin.overrides,
        origin.config,
        str(settings["data.path"]) if settings.get("data.path") else bundled,
        standing.val_loss,
        standing.train_loss,
        folders.number(metrics.get("steps")),
        folders.number(metrics.get("train_seconds")),
    )
