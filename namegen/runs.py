"""Run folders on disk: making one, finding one, and writing files into it whole or not at all."""

import contextlib
import itertools
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from namegen.data.files import user_path
from namegen.errors import NamegenError

OUTPUTS = Path("outputs")
BEST, LAST = "best.pt", "last.pt"
CONFIG, METRICS, SAMPLES = "config.yaml", "metrics.json", "samples.txt"
PARTIAL = ".partial"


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


def claim_folder(run_dir: str | None) -> Path:
    """The folder for a new run. Creating its config file, which only one run can, claims it."""
    folder = new_folder() if run_dir is None else user_path(run_dir)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if not any((folder / name).exists() for name in (BEST, LAST, METRICS, SAMPLES)):
            with contextlib.suppress(FileExistsError):
                (folder / CONFIG).touch(exist_ok=False)
                return folder
    raise NamegenError(
        f"{folder}: already holds a run; choose another run_dir, or continue with resume={folder}"
    )


def newest_run() -> Path:
    runs = [file.parent for file in OUTPUTS.rglob(BEST)]
    if not runs:
        raise NamegenError(
            f"there is no run under {OUTPUTS}/; run `namegen train` first, or give checkpoint=PATH"
        )
    return max(runs, key=lambda run: max(file.stat().st_mtime for file in run.glob("*.pt")))


def checkpoint_file(path: str | os.PathLike[str]) -> Path:
    """The file itself, or a run folder's best checkpoint."""
    file = user_path(os.fspath(path))
    if os.path.isdir(file):
        for name in (BEST, LAST):
            if os.path.exists(file / name):
                return file / name
        raise NamegenError(f"{file}: holds no {BEST}; give a run folder or a checkpoint file")
    if not os.path.exists(file):
        raise NamegenError(f"{file}: no such checkpoint; give a run folder or a checkpoint file")
    return file


def atomic_write(path: Path, content: bytes | memoryview) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one intact."""
    partial = path.with_name(f".{path.name}.{os.getpid()}{PARTIAL}")
    with writing(path):
        try:
            with partial.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write into a message."""
    try:
        yield
    except OSError as error:
        raise NamegenError(
            f"{path}: cannot be written ({error.strerror}); free some space or choose another "
            "run_dir; nothing saved before is lost"
        ) from error
