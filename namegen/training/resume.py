"""Taking up a run from its `last.pt`, which holds its settings and its names."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from namegen.data.dataset import Dataset, Entries
from namegen.errors import NamegenError
from namegen.lists.data_config import DataConfig
from namegen.lists.loading import load_dataset
from namegen.lists.names import NameList
from namegen.lists.unpacking import lists_under
from namegen.runs.checkpoint import Checkpoint
from namegen.runs.folders import BEST, LAST, folder_of
from namegen.settings import from_flat
from namegen.training.config import TrainConfig
from namegen.training.reports import Progress, own_metrics

_NEED_NOT_MATCH = (
    "run_dir",
    "resume",
    "device",
    "threads",
    "trust",
    "list_hash",
    "model.attention",
    "train.curve_points",
    "train.read_below",
)
_MAY_CHANGE = ("train.", "optimizer.lr", "optimizer.weight_decay", "data.", *_NEED_NOT_MATCH)
_FIXED_ANYWAY = (
    *("train.blend", "train.refit_below", "train.epochs", "train.max_order"),
    *("train.vector_steps", "train.ngram_prior", "train.row_length", "data.lowercase"),
)
_CHANGE_THE_STEPS = (
    *("optimizer.lr", "optimizer.weight_decay", "train.steps", "train.batch_size"),
    *("train.neighbours", "train.balance", "train.schedule", "train.warmup", "train.hold"),
    "train.grad_clip",
)


def run_folder(resume: str) -> Path:
    folder = folder_of(resume)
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


def load_best(folder: Path, last: Checkpoint, notify: Callable[[str], None]) -> Checkpoint | None:
    """A run's best checkpoint, with the metrics that format 1 did not put in it."""
    if not (folder / BEST).exists():
        return None
    try:
        best = Checkpoint.load(folder / BEST)
        best.build_model()  # This refuses weights that the model's code no longer takes.
    except NamegenError:
        notify(f"{folder / BEST} cannot be read, and will be replaced")
        return None
    if best.metrics:
        return best
    assert last.training is not None and best.ngram is not None and last.ngram is not None
    progress = Progress.from_state_dict(last.training.progress)
    # Only the retraining on all names gives a checkpoint an n-gram of its own.
    refit = not np.array_equal(best.ngram.levels[-1].shares, last.ngram.levels[-1].shares)
    losses = progress.best if best.step == progress.best_step else None
    return replace(best, metrics=own_metrics(losses, best.step, best.ngram.order, refit))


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

    progress = Progress.from_state_dict(last.training.progress)
    if last.step and changes.keys() & _CHANGE_THE_STEPS:
        progress.legs.append([last.step, saved.flat()])
    if progress.stopped_early and (steps > (saved.train.steps or 0) or "train.patience" in changes):
        progress.stopped_early, progress.waiting_since = False, progress.step
    return replace(last, training=replace(last.training, progress=progress.state_dict()))


def resumed_dataset(
    folder: Path,
    last: Checkpoint,
    saved: DataConfig,
    data: DataConfig,
    names: NameList | None,
    notify: Callable[[str], None],
) -> Dataset:
    """The names saved with the run. Files are read again only if they or the settings changed."""
    assert last.training is not None
    train, held_out = map(_unpack, last.training.dataset)
    dataset = Dataset(train, held_out)
    changed = [f"data.{key}={new}" for key, new in vars(data).items() if new != vars(saved)[key]]
    paths = [path for path in (data.path, data.val_path) if path is not None]
    if not changed and names is None:
        if gone := [path for path in paths if not os.path.exists(path)]:
            notify(f"{gone[0]} is gone; going on with the names saved in the run")
            return dataset
        if last.training.digests is None:  # Format 1 has only the files' times to go by.
            written = (folder / LAST).stat().st_mtime
            if all(
                file.stat().st_mtime <= written
                for path in paths
                for file in lists_under(Path(path))
            ):
                return dataset
        elif last.training.digests == digests(data):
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


def pack_dataset(dataset: Dataset) -> list[dict[str, Any]]:
    return [
        {
            "names": "\n".join(name for name, _ in side),
            "categories": "\n".join(category for _, category in side),
            "weights": torch.tensor(list(side.values()), dtype=torch.float64),
        }
        for side in (dataset.train, dataset.held_out)
    ]


def _unpack(side: dict[str, Any]) -> Entries:
    keys = zip(side["names"].split("\n"), side["categories"].split("\n"), strict=True)
    return dict(zip(keys, side["weights"].tolist(), strict=False))  # No names is one empty key.
