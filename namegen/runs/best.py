"""Which checkpoint is the best: of one run, of a sweep, or for a command that names none."""

import contextlib
import math
import os
import statistics
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.runs import folders
from namegen.runs.folders import (
    BEST,
    FINISHED,
    LAST,
    OUTPUTS,
    RUNNING,
    metrics_of,
    number,
    state_of,
)
from namegen.runs.origin import Origin


@dataclass(frozen=True)
class Standing:
    """What checkpoints are compared by. A loss that is not known ranks last."""

    val_loss: float | None = None
    train_loss: float | None = None
    refit: bool = False  # It went on to learn the held-out names too, after `val_loss` was taken.

    @classmethod
    def of(cls, metrics: Mapping[str, Any]) -> "Standing":
        training = None
        with contextlib.suppress(LookupError, TypeError):
            training = metrics["train_loss"][-1]["loss"]
        return cls(number(metrics.get("val_loss")), number(training), bool(metrics.get("refit")))

    @property
    def rank(self) -> list[float]:
        return [math.inf if loss is None else loss for loss in (self.val_loss, self.train_loss)]

    def replaces(self, kept: "Standing | None") -> bool:
        """Within a run. A tie goes to the later, but a retrained one yields only to its like."""
        if kept is None:
            return True
        return self.refit and self.rank < kept.rank if kept.refit else self.rank <= kept.rank


def best_first(found: Iterable[Path]) -> list[Path]:
    return sorted(found, key=lambda run: Standing.of(metrics_of(run)).rank)


def best_groups_first(groups: Iterable[list[Path]]) -> list[list[Path]]:
    """By their mean losses."""

    def rank(group: list[Path]) -> list[float]:
        ranks = [Standing.of(metrics_of(run)).rank for run in group]
        return [statistics.fmean(losses) for losses in zip(*ranks, strict=True)]

    return sorted(groups, key=rank)


def best_job(jobs: list[Path]) -> Path:
    """The best job of the setting that is best over its seeds."""
    if not all("versions" in metrics_of(job) for job in jobs):  # An older sweep keeps its choice.
        return best_first(jobs)[0]
    finished = [job for job in jobs if state_of(job) == FINISHED]
    groups = grouped(best_first(finished), "seed")
    return best_groups_first(groups)[0][0] if len(groups) < len(finished) else best_first(jobs)[0]


def default_run(found: list[Path]) -> tuple[Path, str]:
    """Of the runs found, the newest that has ended, or the best job of its sweep; and why."""
    if not found:
        raise NamegenError(
            f"there is no run under {OUTPUTS}/; give examples=A,B,C, or a ready-made style such as "
            "style=fantasy/dwarf (`namegen styles` lists them), run `namegen train`, or give "
            "checkpoint=PATH"
        )
    ended = [run for run in found if state_of(run) != RUNNING] or found[:1]
    sweep = _sweep_of(ended[0])
    jobs = [run for run in ended if _sweep_of(run) == sweep] if sweep else []
    if len(jobs) > 1:
        best = best_job(jobs)
        return best, f"using the best of the newest sweep's {len(jobs)} jobs, {best}"
    if ended[0] == found[0]:
        return found[0], f"using the newest run, {found[0]}"
    return ended[0], f"using {ended[0]}, as the newest run, {found[0]}, has not ended"


def _sweep_of(run: Path) -> str | Path | None:
    if origin := Origin.load(run):
        return origin.sweep
    return run.parent if (run.parent / "multirun.yaml").exists() else None


def checkpoint_file(path: str | os.PathLike[str]) -> Path:
    """The file itself, a run folder's best checkpoint, or that of a sweep's best job."""
    file = user_path(path)
    if os.path.isdir(file):
        for name in (BEST, LAST):
            if os.path.exists(file / name):
                return file / name
        jobs = [job.parent for job in file.glob(f"*/{BEST}")]
        sweeps = {_sweep_of(job) for job in jobs} - {None}
        if len(sweeps) == 1:
            return best_job(sorted(jobs)) / BEST
        raise NamegenError(f"{file}: holds no {BEST}; give a run folder or a checkpoint file")
    if not os.path.exists(file):
        raise NamegenError(f"{file}: no such checkpoint; give a run folder or a checkpoint file")
    return file


_NO_EFFECT = ("run_dir", "resume", "trust", "device", "threads", "train.name_curves")


def grouped(runs: Iterable[Path], key: str) -> list[list[Path]]:
    """In the order given. Of two runs with the same value for the key, the first is kept."""
    groups: dict[str, dict[str, Path]] = defaultdict(dict)
    for run in runs:
        settings = folders.saved_settings(run)
        if key not in settings:  # A config group, whose choice sets other keys too.
            origin = Origin.load(run) or Origin()
            settings = {"list": settings.get("list_hash"), "config": origin.config}
            settings |= dict(override.partition("=")[::2] for override in origin.overrides)
        value = str(settings.pop(key, None))
        rest = sorted((k, str(v)) for k, v in settings.items() if k not in _NO_EFFECT)
        groups[str(rest)].setdefault(value, run)
    return [list(group.values()) for group in groups.values()]


def mean_and_spread(values: Iterable[float | None]) -> tuple[float | None, float | None]:
    """The spread is the sample standard deviation, which one value does not have."""
    known = [value for value in values if value is not None]
    return statistics.fmean(known) if known else None, statistics.stdev(known) if known[
        1:
    ] else None
