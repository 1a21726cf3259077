"""Run folders on disk: their files, making one, finding one and ranking them."""

import contextlib
import itertools
import json
import math
import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from namegen.errors import NamegenError
from namegen.files import made_for_now, remove_if_empty, user_path, writing
from namegen.origin import Origin
from namegen.settings import flatten

OUTPUTS = Path("outputs")
BEST, LAST, LOCK = "best.pt", "last.pt", ".lock"
CONFIG, METRICS, SAMPLES = "config.yaml", "metrics.json", "samples.txt"
# A run that was killed, or failed, still says that it is running.
RUNNING, INTERRUPTED, FINISHED = "running", "interrupted", "finished"


def new_folder(*labels: str) -> Path:
    """A folder under `outputs/` that no other run has, even one started in the same second."""
    stem = "_".join(filter(None, [datetime.now().strftime("%Y-%m-%d_%H-%M-%S"), *labels]))
    with writing(OUTPUTS):
        OUTPUTS.mkdir(exist_ok=True)
        for attempt in itertools.count(1):
            folder = OUTPUTS / (stem if attempt == 1 else f"{stem}_{attempt}")
            with contextlib.suppress(FileExistsError):
                folder.mkdir()
                break
    return folder


@contextlib.contextmanager
def reserved(*labels: str) -> Iterator[Path]:
    """A new folder that is given up again if nothing comes to be written in it."""
    with made_for_now(OUTPUTS):
        folder = new_folder(*labels)
        try:
            yield folder
        finally:
            remove_if_empty([folder])


def metrics_of(folder: Path) -> dict[str, Any]:
    """Empty if they are missing or damaged."""
    with contextlib.suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / METRICS).read_bytes()))
    return {}


def saved_settings(folder: Path) -> dict[str, Any]:
    """Under their dotted keys. Empty if they are missing or damaged."""
    with contextlib.suppress(OSError, yaml.YAMLError, AttributeError):
        return flatten(yaml.safe_load((folder / CONFIG).read_bytes()))
    return {}


def state_of(folder: Path) -> str:
    state = metrics_of(folder).get("state")
    if state is None:  # Format 1 has no state.
        return FINISHED if (folder / SAMPLES).exists() else RUNNING
    return str(state)


def is_locked(folder: Path) -> bool:
    """Whether a process is training in it. If there is no telling, it is taken to be."""
    import filelock

    if not (folder / LOCK).exists():
        return False
    try:
        with filelock.FileLock(folder / LOCK, blocking=False):
            return False
    except OSError:
        return True


def losses_of(folder: Path) -> tuple[float | None, float | None]:
    """A run's held-out loss, and its last training loss."""
    metrics, training = metrics_of(folder), None
    with contextlib.suppress(LookupError, TypeError):
        training = metrics["train_loss"][-1]["loss"]
    return number(metrics.get("val_loss")), number(training)


def number(value: object) -> float | None:
    return value if isinstance(value, int | float) and math.isfinite(value) else None


def newest_first(root: Path = OUTPUTS, untrained: bool = False) -> list[Path]:
    """The runs that have a model to sample from; with `untrained`, also those not yet so far."""
    written: dict[Path, float] = {}
    for file in root.rglob("*.pt"):
        if file.name in (BEST, LAST):
            with contextlib.suppress(OSError):  # It may be removed at any moment.
                written[file.parent] = max(written.get(file.parent, 0), file.stat().st_mtime)
    found = [run for run in written if untrained or (run / BEST).exists()]
    return sorted(found, key=lambda run: -written[run])


def best_first(found: Iterable[Path]) -> list[Path]:
    """By held-out loss; after those, the runs that have none, by training loss."""
    return sorted(found, key=lambda run: [math.inf if x is None else x for x in losses_of(run)])


def default_run(found: list[Path]) -> tuple[Path, str]:
    """Of the runs found, the newest that has ended, or the best job of its sweep; and why."""
    if not found:
        raise NamegenError(
            f"there is no run under {OUTPUTS}/; give a ready-made style=, such as "
            "style=fantasy/dwarf (`namegen styles` lists them), run `namegen train`, or give "
            "checkpoint=PATH"
        )
    ended = [run for run in found if state_of(run) != RUNNING] or found[:1]
    sweep = _sweep_of(ended[0])
    jobs = [run for run in ended if _sweep_of(run) == sweep] if sweep else []
    if len(jobs) > 1:
        best = best_first(jobs)[0]
        return best, f"using the best of the newest sweep's {len(jobs)} jobs, {best}"
    if ended[0] == found[0]:
        return found[0], f"using the newest run, {found[0]}"
    return ended[0], f"using {ended[0]}, as the newest run, {found[0]}, has not ended"


def _sweep_of(run: Path) -> str | Path | None:
    if origin := Origin.load(run):
        return origin.sweep
    return run.parent if (run.parent / "multirun.yaml").exists() else None


def folder_of(path: str | os.PathLike[str]) -> Path:
    """A run may be given by its folder, or by a file in that."""
    given = user_path(path)
    return given.parent if os.path.isfile(given) else given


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
            return best_first(sorted(jobs))[0] / BEST
        raise NamegenError(f"{file}: holds no {BEST}; give a run folder or a checkpoint file")
    if not os.path.exists(file):
        raise NamegenError(f"{file}: no such checkpoint; give a run folder or a checkpoint file")
    return file
