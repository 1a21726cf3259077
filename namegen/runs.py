"""Run folders on disk: their files, making one and finding one."""

import contextlib
import itertools
import json
import os
from datetime import datetime
from pathlib import Path

from namegen.errors import NamegenError
from namegen.files import user_path, writing

OUTPUTS = Path("outputs")
BEST, LAST, LOCK = "best.pt", "last.pt", ".lock"
CONFIG, METRICS, SAMPLES = "config.yaml", "metrics.json", "samples.txt"
# A run that was killed, or failed, still says that it is running.
RUNNING, INTERRUPTED, FINISHED = "running", "interrupted", "finished"


def new_folder(suffix: str = "") -> Path:
    """A folder under `outputs/` that no other run has, even one started in the same second."""
    stem = datetime.now().strftime("%Y-%m-%d_%H-%M-%S") + suffix
    with writing(OUTPUTS):
        OUTPUTS.mkdir(exist_ok=True)
        for attempt in itertools.count(1):
            folder = OUTPUTS / (stem if attempt == 1 else f"{stem}_{attempt}")
            with contextlib.suppress(FileExistsError):
                folder.mkdir()
                break
    return folder


def state_of(folder: Path) -> str:
    try:
        return json.loads((folder / METRICS).read_bytes())["state"]
    except (OSError, ValueError, KeyError, TypeError):  # Format 1 has no state.
        return FINISHED if (folder / SAMPLES).exists() else RUNNING


def newest_first() -> list[Path]:
    """The runs under `outputs/` that have a model to sample from."""
    runs = [file.parent for file in OUTPUTS.rglob(BEST)]
    return sorted(runs, key=lambda run: -max(file.stat().st_mtime for file in run.glob("*.pt")))


def default_run(found: list[Path]) -> Path:
    """Of the runs found, the newest that has ended; failing that, the newest."""
    if not found:
        raise NamegenError(
            f"there is no run under {OUTPUTS}/; give a ready-made style=, such as "
            "style=fantasy/dwarf (`namegen styles` lists them), run `namegen train`, or give "
            "checkpoint=PATH"
        )
    return next((run for run in found if state_of(run) != RUNNING), found[0])


def checkpoint_file(path: str | os.PathLike[str]) -> Path:
    """The file itself, or a run folder's best checkpoint."""
    file = user_path(path)
    if os.path.isdir(file):
        for name in (BEST, LAST):
            if os.path.exists(file / name):
                return file / name
        raise NamegenError(f"{file}: holds no {BEST}; give a run folder or a checkpoint file")
    if not os.path.exists(file):
        raise NamegenError(f"{file}: no such checkpoint; give a run folder or a checkpoint file")
    return file
