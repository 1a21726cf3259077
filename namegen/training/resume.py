"""Taking up a run from its `last.pt`, which holds its settings and its names."""

import hashlib
import os
import shlex
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from namegen.data.dataset import Dataset
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.lists.data_config import DataConfig
from namegen.lists.loading import load_dataset
from namegen.lists.names import NameList
from namegen.lists.unpacking import lists_under
from namegen.runs.checkpoint import Checkpoint, unpack_dataset
from namegen.runs.folders import BEST, LAST, folder_of
from namegen.settings import TARGET, from_flat
from namegen.training.config import TrainConfig
from namegen.training.reports import Progress

_NEED_NOT_MATCH = (
    "run_dir",
    "resume",
    "device",
    "threads",
    "trust",
    "allow_changed_model",
    "tags",
    "train.keep_every",
    "list_hash",
    "model.attention",
    "train.curve_points",
    "train.read_below",
)
_LENGTHS = ("scheduler.total_steps", "scheduler.T_max")
_MAY_CHANGE = (
    "train.",
    "optimizer.lr",
    "optimizer.weight_decay",
    "data.",
    *_LENGTHS,
    *_NEED_NOT_MATCH,
)
_FIXED_ANYWAY = (
    *("train.blend", "train.refit_below", "train.epochs", "train.max_order"),
    *("train.vector_steps", "train.ngram_prior", "train.row_length", "data.lowercase"),
    "train.curate",
)
_CHANGE_THE_STEPS = (
    *("optimizer.lr", "optimizer.weight_decay", "train.steps", "train.batch_size"),
    *("train.neighbours", "train.balance", "train.schedule", "train.warmup", "train.hold"),
    *("train.grad_clip", *_LENGTHS),
)


def run_folder(resume: str) -> Path:
    folder, given = folder_of(resume), user_path(resume)
    if given.suffix == ".pt" and given.name != LAST and given.is_file():
        raise NamegenError(
            f"resume={resume}: a run goes on only from its {LAST}, so give its folder; to start "
            f"from this checkpoint's weights, give {shlex.quote(f'init_from={resume}')}"
        )
    if not os.path.isfile(folder / LAST):
        raise NamegenError(
            f"resume={resume}: has no {LAST}; give the folder of a run, or start one with run_dir="
        )
    return folder


def load_last(folder: Path) -> tuple[Checkpoint, TrainConfig]:
    """A run's latest checkpoint and its settings."""
    last = Checkpoint.load(folder / LAST)
    if last.training is None:
        raise NamegenError(
            f"{folder / LAST}: has no training state; use it with init_from= instead"
        )
    return last, from_flat(TrainConfig, last.training.config)


def load_best(folder: Path, notify: Callable[[str], None]) -> Checkpoint | None:
    if not (folder / BEST).exists():
        return None
    try:
        best = Checkpoint.load(folder / BEST)
        best.build_model()  # This refuses weights that the model's code no longer takes.
    except NamegenError:
        notify(f"{folder / BEST} cannot be read, and will be replaced")
        return None
    return best


def differences(config: TrainConfig, saved: TrainConfig) -> dict[str, Any]:
    """The settings in which `config` asks for another run than `saved`."""
    before = saved.flat()
    changed = {key: value for key, value in config.flat().items() if value != before.get(key)}
    return {key: value for key, value in changed.items() if key not in _NEED_NOT_MATCH}


def continued(last: Checkpoint, saved: TrainConfig, config: TrainConfig) -> Checkpoint:
    """`last`, ready to go on under `config`. Refuses the changes that are not safe."""
    assert last.training is not None
    changes = differences(config, saved)
    for key, value in sorted(changes.items(), key=lambda item: not item[0].endswith(".name")):
        if not key.startswith(_MAY_CHANGE) or key in _FIXED_ANYWAY:
            raise NamegenError(
                f"{key.removesuffix('.name')}={value} differs from the run's "
                f"{saved.flat().get(key)}; leave it out to resume, or start a new run"
            )
    steps = config.train.steps or 0
    if steps < last.step:
        raise NamegenError(f"the run is already at step {last.step:,}; give a larger train.steps")
    _require_room_in_the_cosine(config.scheduler, saved.train.steps or 0, steps)

    progress = Progress.from_state_dict(last.training.progress)
    if last.step and changes.keys() & _CHANGE_THE_STEPS:
        progress.earlier_settings.append([last.step, saved.flat()])
    if progress.stopped_early and (steps > (saved.train.steps or 0) or "train.patience" in changes):
        progress.stopped_early, progress.waiting_since = False, progress.step
    return replace(last, training=replace(last.training, progress=progress.state_dict()))


def _require_room_in_the_cosine(scheduler: dict[str, Any], before: int, steps: int) -> None:
    """Past its `T_max`, `CosineAnnealingLR` raises the rate again."""
    last = (scheduler.get("schedulers") or [scheduler])[-1]
    if not str(last.get(TARGET)).endswith(".CosineAnnealingLR") or "T_max" not in last:
        return
    start = 0 if last is scheduler else (scheduler.get("milestones") or [0])[-1]
    if before <= start + last["T_max"] < steps:
        stretch = (
            f"give scheduler.T_max={steps}, which stretches it, or " if last is scheduler else ""
        )
        raise NamegenError(
            f"CosineAnnealingLR ends at step {start + last['T_max']:,}, and would then raise the "
            f"rate again; {stretch}start a new run from this one with init_from="
        )


def resumed_dataset(
    last: Checkpoint,
    saved: DataConfig,
    data: DataConfig,
    names: NameList | None,
    notify: Callable[[str], None],
) -> Dataset:
    """The names saved with the run. Files are read again only if they or the settings changed."""
    assert last.training is not None
    dataset = unpack_dataset(last.training.dataset)
    changed = [f"data.{key}={new}" for key, new in vars(data).items() if new != vars(saved)[key]]
    paths = [path for path in (data.path, data.val_path) if path is not None]
    if not changed and names is None:
        if gone := [path for path in paths if not os.path.exists(path)]:
            notify(f"{gone[0]} is gone; going on with the names saved in the run")
            return dataset
        if last.training.digests == digests(data):
            return dataset

    now = load_dataset(data, lambda _: None, names, fewest=1)
    if (now.train, now.held_out) != (dataset.train, dataset.held_out):
        cause = " ".join(changed) or " or ".join(paths) or "names"
        raise NamegenError(
            f"{cause}: the data differs from what the run was trained on; restore it or move it "
            "away to resume, or fine-tune on the new data with init_from="
        )
    return dataset


def digests(data: DataConfig) -> dict[str, str]:
    """A hash of each file that the names were read from."""
    paths = [path for path in (data.path, data.val_path) if path is not None]
    files = [file for path in paths if os.path.exists(path) for file in lists_under(Path(path))]
    files = [file for file in files if file.is_file()]  # A pipe can be read only once.
    return {str(file): hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def list_hash(dataset: Dataset) -> str:
    """Of the names, their categories and their weights, however they were saved or are split."""
    digest = hashlib.sha256()
    for (name, category), weight in sorted(dataset.whole().train.items()):
        digest.update(f"{name}\t{category}\t{weight:g}\n".encode())
    return "sha256-" + digest.hexdigest()[:16]
