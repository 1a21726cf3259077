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

from namegen.errors import NamegenError, listing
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

_NO_EFFECT = (
    *("run_dir", "resume", "trust", "allow_changed_model", "device", "threads", "tags"),
    *("train.name_curves", "train.keep_every"),
)


@dataclass(frozen=True)
class RunLosses:
    """The losses that checkpoints are compared by. One that is not known ranks last."""

    val_loss: float | None = None  # On the held-out names that its starting model never learned.
    val_loss_all: float | None = None  # On all held-out names.
    train_loss: float | None = None
    refit: bool = False  # It went on to learn the held-out names too, after those were scored.
    diverged: bool = False

    @classmethod
    def of(cls, metrics: Mapping[str, Any]) -> "RunLosses":
        training = None
        with contextlib.suppress(LookupError, TypeError):
            training = metrics["train_loss"][-1]["loss"]
        losses = metrics.get("val_loss"), metrics.get("val_loss_all"), training
        val_loss, val_loss_all, train_loss = map(number, losses)
        refit, diverged = bool(metrics.get("refit")), bool(metrics.get("diverged"))
        return cls(val_loss, val_loss_all, train_loss, refit, diverged)

    @property
    def rank(self) -> list[float]:
        """For comparing runs. The lowest is the best."""
        return [self.diverged, *_last_if_none(self.val_loss, self.val_loss_all, self.train_loss)]

    def replaces(self, kept: "RunLosses | None") -> bool:
        """Within a run. A tie goes to the later, but only a retrained one replaces a retrained."""
        if kept is None:
            return True
        new, old = (_last_if_none(one.val_loss_all, one.train_loss) for one in (self, kept))
        return self.refit and new < old if kept.refit else new <= old


def _last_if_none(*losses: float | None) -> list[float]:
    return [math.inf if loss is None else loss for loss in losses]


def best_first(found: Iterable[Path]) -> list[Path]:
    return sorted(found, key=lambda run: RunLosses.of(metrics_of(run)).rank)


def best_groups_first(groups: Iterable[list[Path]]) -> list[list[Path]]:
    """By their mean losses."""

    def rank(group: list[Path]) -> list[float]:
        ranks = [RunLosses.of(metrics_of(run)).rank for run in group]
        return [statistics.fmean(losses) for losses in zip(*ranks, strict=True)]

    return sorted(groups, key=rank)


def grouped(runs: Iterable[Path], key: str) -> list[list[Path]]:
    """In the order given. Of two runs with the same value for the key, the first is kept.

    Runs of different model code are never in one group, unless the key is `model` itself.
    """
    groups: dict[str, dict[str, Path]] = defaultdict(dict)
    for run in runs:
        settings = folders.saved_settings(run)
        if key not in settings:  # A config group, whose choice sets other keys too.
            origin = Origin.load(run) or Origin()
            settings = {"list": settings.get("list_hash"), "config": origin.config}
            settings |= dict(override.partition("=")[::2] for override in origin.overrides)
        value = str(settings.pop(key, None))
        settings["code"] = None if key == "model" else metrics_of(run).get("code")
        rest = sorted((k, str(v)) for k, v in settings.items() if k not in _NO_EFFECT)
        groups[str(rest)].setdefault(value, run)
    return [list(group.values()) for group in groups.values()]


def by_list(runs: Iterable[Path]) -> list[list[Path]]:
    """Losses on different names cannot be compared."""
    groups = defaultdict(list)
    for run in runs:
        groups[folders.list_of_run(run)].append(run)
    return list(groups.values())


def best_job(jobs: list[Path]) -> Path | None:
    """Of jobs on one list, the best of the setting that is best over its seeds.

    None if they all diverged. One that has not finished counts only if none has.
    """
    sound = [job for job in jobs if not metrics_of(job).get("diverged")]
    finished = [job for job in jobs if state_of(job) == FINISHED]
    groups = grouped(best_first(finished), "seed")
    if len(groups) < len(finished):
        ranked = [job for group in best_groups_first(groups) for job in group]
    else:
        ranked = best_first(finished)
    return next((job for job in [*ranked, *best_first(sound)] if job in sound), None)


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
        lists = by_list(jobs)
        if best := next(filter(None, map(best_job, lists)), None):
            alike = next(some for some in lists if best in some)
            which = " on the newest one's list" if lists[1:] else ""
            return best, f"using the best of the newest sweep's {len(alike)} jobs{which}, {best}"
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
        jobs = sorted(job.parent for job in file.rglob(BEST))
        sweeps = {_sweep_of(job) for job in jobs}
        if jobs and None not in sweeps and (len(sweeps) == 1 or (file / "multirun.yaml").exists()):
            return _best_of_sweep(file, jobs) / BEST
        raise NamegenError(f"{file}: holds no {BEST}; give a run folder or a checkpoint file")
    if not os.path.exists(file):
        raise NamegenError(f"{file}: no such checkpoint; give a run folder or a checkpoint file")
    return file


def _best_of_sweep(folder: Path, jobs: list[Path]) -> Path:
    best = list(filter(None, map(best_job, by_list(jobs))))
    if not best:
        raise NamegenError(f"{folder}: all its jobs diverged; train with a lower optimizer.lr")
    if len(best) > 1:
        raise NamegenError(
            f"{folder}: its jobs held out different names, so their losses cannot be compared; "
            f"give the best on one list: {listing(best, 8)}"
        )
    return best[0]
