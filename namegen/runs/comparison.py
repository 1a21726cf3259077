"""What there is to compare about runs, read from their folders without torch."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from namegen.bundled import US_NAMES
from namegen.runs import folders
from namegen.runs.best import RunLosses
from namegen.runs.lock import is_locked
from namegen.runs.origin import Origin

STOPPED = "stopped"  # It was killed, or it failed, so its metrics still say that it is running.
DIVERGED = "diverged"


@dataclass(frozen=True)
class Summary:
    run: str
    state: str
    overrides: list[str]
    config: str | None
    data: str | None = None  # The list's path or the bundled one's name; None if given in Python.
    val_loss: float | None = None
    train_loss: float | None = None
    steps: float | None = None
    train_seconds: float | None = None
    code: str | None = None  # Equal for runs whose model had the same code.
    tags: list[str] = field(default_factory=list)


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
    code: str | None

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
            runs[0].code,
        )


def summarise(folder: Path) -> Summary:
    """Whatever is missing or damaged is left out, so that one bad run hides no other."""
    settings, origin = folders.saved_settings(folder), Origin.load(folder) or Origin()
    state, metrics = folders.state_of(folder), folders.metrics_of(folder)
    if state == folders.RUNNING and not is_locked(folder):
        state = STOPPED
    losses, tags = RunLosses.of(metrics), settings.get("tags")
    state = DIVERGED if losses.diverged else state
    bundled = US_NAMES.name if settings and not origin.names_given else None
    return Summary(
        str(folder),
        state,
        origin.overrides,
        origin.config,
        str(settings["data.path"]) if settings.get("data.path") else bundled,
        losses.val_loss,
        losses.train_loss,
        folders.number(metrics.get("steps")),
        folders.number(metrics.get("train_seconds")),
        str(metrics["code"]) if metrics.get("code") else None,
        list(map(str, tags)) if isinstance(tags, list) else [],
    )


def mean_and_spread(values: Iterable[float | None]) -> tuple[float | None, float | None]:
    """The spread is the sample standard deviation, which one value does not have."""
    known = [value for value in values if value is not None]
    mean = statistics.fmean(known) if known else None
    return mean, statistics.stdev(known) if len(known) > 1 else None


def differing_settings(runs: Sequence[Path]) -> dict[str, list[Any]]:
    """For each key that is not the same in all the runs, its value in each."""
    settings = [folders.saved_settings(run) for run in runs]
    keys = dict.fromkeys(key for own in settings for key in own if key not in ("list_hash", "tags"))
    columns = {key: [own.get(key) for own in settings] for key in keys}
    return {key: values for key, values in columns.items() if len(set(map(str, values))) > 1}
