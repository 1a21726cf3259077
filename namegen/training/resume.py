"""Taking up a run from its `last.pt`, which holds its settings and its names."""

import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import torch

from namegen.checkpoint import Checkpoint
from namegen.data.dataset import Dataset, Entries, load_dataset
from namegen.data.files import user_path
from namegen.errors import NamegenError
from namegen.runs import LAST
from namegen.settings import from_flat
from namegen.training.config import TrainConfig

_MAY_CHANGE = ("train.", "optimizer.lr", "optimizer.weight_decay", "device", "data.")
_FIXED_ANYWAY = ("train.blend", "train.refit_below", "train.epochs", "data.lowercase")


def open_run(resume: str) -> tuple[Path, Checkpoint]:
    folder = user_path(resume)
    folder = folder.parent if os.path.isfile(folder) else folder
    if not os.path.isfile(folder / LAST):
        raise NamegenError(f"resume={resume}: has no {LAST}; give the folder of a run")
    last = Checkpoint.load(folder / LAST)
    if last.training is None:
        raise NamegenError(
            f"{folder / LAST}: has no training state; use it with init_from= instead"
        )
    return folder, last


def resumed_config(
    saved: dict[str, Any], asked: TrainConfig, chosen: Collection[str], folder: Path, step: int
) -> TrainConfig:
    """The run's own settings, with those changes among the `chosen` keys that are safe."""
    if asked.run_dir is not None and user_path(asked.run_dir).resolve() != folder.resolve():
        raise NamegenError("resume continues in the run's own folder; leave out run_dir")
    wanted = asked.flat()
    flat: dict[str, Any] = saved | {"device": asked.device, "run_dir": str(folder)}
    for key in sorted(set(chosen) & set(wanted) - {"resume", "run_dir", "init_from"}):
        if wanted[key] == flat.get(key):
            continue
        if not key.startswith(_MAY_CHANGE) or key in _FIXED_ANYWAY:
            raise NamegenError(
                f"{key.removesuffix('.name')}={wanted[key]} differs from the run's "
                f"{flat.get(key)}; leave it out to resume, or start a new run"
            )
        flat[key] = wanted[key]
    if (flat["train.steps"] or 0) < step:
        raise NamegenError(f"the run is already at step {step:,}; give a larger train.steps")
    return from_flat(TrainConfig, flat)


def resumed_dataset(
    state: dict[str, Any], config: TrainConfig, notify: Callable[[str], None]
) -> Dataset:
    """The names saved with the run. If its files are still there, they must say the same."""
    saved = Dataset(*map(_unpack, state["dataset"]))
    changed = [
        f"{key}={value}"
        for key, value in config.flat().items()
        if key.startswith("data.") and value != state["config"].get(key)
    ]
    paths = [path for path in (config.data.path, config.data.val_path) if path is not None]
    if not changed and (gone := [path for path in paths if not os.path.exists(path)]):
        notify(f"{gone[0]} is gone; going on with the names saved in the run")
    elif load_dataset(config.data, lambda _: None) != saved:
        cause = " ".join(changed) or f"data.path={' or '.join(paths) or 'the bundled list'}"
        raise NamegenError(
            f"{cause}: the data differs from what the run was trained on; restore it to resume, "
            "or fine-tune on the new data with init_from="
        )
    return saved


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
