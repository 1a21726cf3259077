"""Run folders on disk: their files, making one and finding them."""

import contextlib
import itertools
import math
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from namegen.files import made_for_now, read_json_object, remove_if_empty, user_path, writing
from namegen.runs.origin import ORIGIN, Origin
from namegen.settings import flatten

OUTPUTS = Path("outputs")
BEST, LAST = "best.pt", "last.pt"
MARK = "namegen_format"  # The first key of every checkpoint.
CONFIG, METRICS, SAMPLES = "config.yaml", "metrics.json", "samples.txt"
LOG, SOURCE, HYDRA = "train.log", "source", ".hydra"
_RUN_FILES = {  # With the folders and files of Hydra, TensorBoard's projector and the page.
    *(BEST, LAST, CONFIG, METRICS, SAMPLES, ORIGIN, LOG, SOURCE, HYDRA, ".lock"),
    *("00000", "projector_config.pbtxt", "title.txt", "list.json"),
}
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
    return read_json_object(folder / METRICS)


def saved_settings(folder: Path) -> dict[str, Any]:
    """Under their dotted keys. Empty if they are missing or damaged."""
    with contextlib.suppress(OSError, yaml.YAMLError, AttributeError):
        return flatten(yaml.safe_load((folder / CONFIG).read_bytes()))
    return {}


def state_of(folder: Path) -> str:
    state = metrics_of(folder).get("state")
    if state is None:  # The names are written last.
        return FINISHED if (folder / SAMPLES).exists() else RUNNING
    return str(state)


def number(value: object) -> float | None:
    return value if isinstance(value, int | float) and math.isfinite(value) else None


def newest_first(root: Path = OUTPUTS, untrained: bool = False) -> list[Path]:
    """The runs that have a model to sample from; with `untrained`, also those not yet so far."""
    written: dict[Path, float] = {}
    for file in root.rglob("*.pt"):
        if file.name in (BEST, LAST):
            with contextlib.suppress(OSError):  # It may be removed at any moment.
                written[file.parent] = max(written.get(file.parent, 0), file.stat().st_mtime)
    found = [run for run in written if _is_ours(run) and (untrained or (run / BEST).exists())]
    return sorted(found, key=lambda run: -written[run])


def _is_ours(folder: Path) -> bool:
    """Other programs too write a best.pt under outputs/."""
    return any(_is_a_checkpoint(folder / name) for name in (BEST, LAST)) or bool(
        Origin.load(folder)
    )


def _is_a_checkpoint(path: Path) -> bool:
    with contextlib.suppress(OSError), path.open("rb") as file:
        start = file.read(512)
        return start.startswith(b"PK") and MARK.encode() in start
    return False


def is_written_by_a_run(path: Path) -> bool:
    """Whether it is a checkpoint, or is or would be another of the files of a run or a sweep."""
    if _is_a_checkpoint(path) or path.name.startswith("events.out.tfevents."):
        return True
    if path.name == "multirun.yaml" and path.exists():
        return True
    for inner, folder in itertools.pairwise([path, *path.parents]):
        if inner.name in _RUN_FILES and _is_ours(folder):
            return True
    return False


def folder_of(path: str | os.PathLike[str]) -> Path:
    """A run may be given by its folder, or by a file in that."""
    given = user_path(path)
    return given.parent if os.path.isfile(given) else given


def list_of_run(folder: Path) -> str:
    """Equal for runs whose losses are on the same names."""
    return str(metrics_of(folder).get("val_hash") or saved_settings(folder).get("data.path"))
