"""The contents of an older checkpoint, changed to what a new file would hold.

Each step goes by what the file holds and not by its number, as an old checkpoint that a later
release saved again has that release's number. docs/checkpoints.md lists the formats.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.errors import NamegenError
from namegen.runs import folders
from namegen.settings import TARGET, flatten

Content = dict[str, Any]
# By `optimizer.name`: the class that it stood for, and its second beta.
_OPTIMIZERS = {
    "sgd": ("torch.optim.SGD", None),
    "adam": ("torch.optim.Adam", 0.999),
    "adamw": ("torch.optim.AdamW", 0.99),
    "muon": ("namegen.training.muon.Muon", 0.99),
}
_GROUP_SETTINGS = -1  # Where an `optimizer._target_` kept those, beside its weights' states.


def migrate(content: Content, file: Path, read: Callable[[Path], Content]) -> Content:
    """`read` opens the run's other checkpoint, which may know what this one does not."""
    if "curated" in content:
        return content
    folder = file.parent if file.name in (folders.BEST, folders.LAST) else None
    content = {"attention": "sparse", "seen": None, "styles": "{}"} | content
    content |= dict.fromkeys(("outputs", "known_before", "learned_before")) | {"reader": {}}
    content["generalisation_gap"] = content.get("optimism", 0.0)
    content["architecture"] = _architecture(content["architecture"])
    content["metrics"] = json.dumps(_metrics(content, folder))
    shapes = _shapes(content)
    content["shapes"] = json.dumps(shapes)

    state = content["training"]
    settings = state["config"] if state else folders.saved_settings(folder) if folder else {}
    content["curated"] = _is_curated(settings.get("experiment", ""), content)
    if state:
        content["training"] = _training(state, content["curated"])
    elif folder and any(shape["size"] > len(shape["examples"]) for shape in shapes[1:]):
        state = _state_beside(content, folder, read)
    content["members"] = _members(content, shapes, state)
    return content


def _architecture(architecture: Content) -> Content:
    if "arguments" not in architecture:
        return architecture
    return architecture | {"arguments": _nested(architecture["arguments"])}


def _nested(dotted: Content) -> Content:
    nested: Content = {}
    for key, value in dotted.items():
        *parents, last = key.split(".")
        inner = nested
        for parent in parents:
            inner = inner.setdefault(parent, {})
        inner[last] = value
    return nested


def _metrics(content: Content, folder: Path | None) -> Content:
    metrics = json.loads(content.get("metrics", "{}"))
    beside = folders.metrics_of(folder) if folder and not metrics else {}
    if beside.get("best_step") == content["step"] and not content["training"]:
        metrics = beside
    return metrics and {"val_loss_all": metrics.get("val_loss"), "val_seen": None} | metrics


def _shapes(content: Content) -> list[Content]:
    if shapes := json.loads(content.get("shapes", "[]")):
        return [{k: v for k, v in one.items() if k not in ("style", "phrases")} for one in shapes]
    # Neither the list's capitals nor the names of each category were kept.
    casing = Casing.DOTTED if content["lowercase"] else Casing.KEPT
    whole = Shape.of({name: name for name in content["names"].split("\n")}, casing)
    return [whole.to_plain()] * (len(content["categories"]) + 1)


def _is_curated(experiment: str | None, content: Content) -> bool:
    if experiment in (None, "default", "book", "fast", "best"):
        return experiment in ("fast", "best")
    # Its recipe is the user's own, or not known. Of ours, only those two blend in the n-gram.
    return content["seen"] is not None or bool(
        content["ngram_weight"] and content["architecture"].get("previous_char")
    )


def _state_beside(
    content: Content, folder: Path, read: Callable[[Path], Content]
) -> Content | None:
    try:
        last = read(folder / folders.LAST)
    except NamegenError:
        return None
    return last["training"] if last["names"] == content["names"] else None


def _members(content: Content, shapes: list[Content], state: Content | None) -> list[torch.Tensor]:
    """From the split that was saved for resuming; failing that, from each shape's few names."""
    rows = {name: row for row, name in enumerate(content["names"].split("\n"))}
    found = {
        label: one["examples"]
        for label, one in zip(content["categories"], shapes[1:], strict=False)
    }
    if state:
        found = {label: [] for label in found}
        for side in state["dataset"]:
            pairs = zip(side["names"].split("\n"), side["categories"].split("\n"), strict=True)
            for name, label in pairs:
                found.get(label, []).append(name)
    return [
        torch.tensor(sorted(rows[n] for n in names), dtype=torch.int32) for names in found.values()
    ]


def _training(state: Content, curated: bool) -> Content:
    config, progress = _config(state["config"], curated), dict(state["progress"])
    history = progress.pop("legs", [])
    # Of the settings that a run had before it was resumed, format 1 kept only its length.
    steps_then = progress.pop("best_of_steps", config["train.steps"])
    if progress["best_step"] and steps_then != config["train.steps"]:
        history = [[progress["best_step"], state["config"] | {"train.steps": steps_then}]]
    progress["earlier_settings"] = [[step, _config(then, curated)] for step, then in history]
    progress["logged_at"] = progress["step"] - len(progress["unreported"])
    progress["best"] = progress["best"] and {"all": progress["best"], "unseen": progress["best"]}
    return {
        "config": config,
        "dataset": state["dataset"],
        "progress": progress,
        "optimizer": _optimizer(state, config, progress["step"]),
        "digests": state.get("digests") or {},
        "first_weights": state.get("first_weights"),
        "prior": state.get("prior"),
    }


def _config(old: Content, curated: bool) -> Content:
    config = flatten(_nested(old), levels=1)
    config = {"model.attention": "sparse", "train.curate": curated} | config
    if config.get(f"optimizer.{TARGET}"):
        return config | {"optimizer.name": None}
    target, second_beta = _OPTIMIZERS[str(config["optimizer.name"])]
    return config | {f"optimizer.{TARGET}": target, "optimizer.second_beta": second_beta}


def _optimizer(state: Content, config: Content, step: int) -> list[Content]:
    """There was a state for each parameter group, and after those one for the list's vector."""
    groups = 2 if config["optimizer.name"] == "muon" else 1
    main, vector = state["optimizers"][:groups], state["optimizers"][groups:]
    is_on_the_vector = vector and step <= (config.get("train.vector_steps") or 0)
    return [
        {
            "state": {index: own for index, own in group.items() if index != _GROUP_SETTINGS},
            "settings": group.get(_GROUP_SETTINGS, [{}])[0],
        }
        for group in (vector if is_on_the_vector else main)
    ]
