"""The one versioned file format: saved atomically, loaded without running code.

A checkpoint is a `torch.save` of a dict that holds only tensors and plain values. Its keys are
listed in docs/training.md. A change to them needs a new `FORMAT` and a step in `_migrated`.
"""

import contextlib
import io
import json
import os
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from namegen import targets
from namegen.bundled import BASE_FOLDER
from namegen.compatibility import BUNDLED, behaviour_of_checkpoint
from namegen.data.seen import SeenNames
from namegen.data.shape import Shape
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError, about, quietly
from namegen.files import atomic_write
from namegen.model import DECODERS
from namegen.model.building import is_a_target, new_model
from namegen.model.interface import Model
from namegen.model.ngram import Level, NGram
from namegen.naming.base.pretrained import WEIGHTS, Base, is_base
from namegen.runs.best import checkpoint_file
from namegen.runs.folders import MARK

FORMAT = 4
_AS_THEY_ARE = (
    *("architecture", "attention", "categories", "lowercase", "ngram_weight", "step"),
    *("optimism", "steady"),
)
_AS_JSON = ("metrics", "styles")  # Many small values load far faster as one string.


@dataclass(frozen=True)
class TrainingState:
    """What resuming needs."""

    config: dict[str, Any]  # Every setting, under its dotted key.
    dataset: list[dict[str, Any]]  # The training names and the held-out ones, packed.
    progress: dict[str, Any]
    optimizers: list[dict[int, Any]] = field(default_factory=list)
    digests: dict[str, str] | None = None  # Of the list's files. Format 1 has none.
    first_weights: dict[str, Tensor] | None = None  # To start again from, on all names.
    prior: Tensor | None = None  # How the base's list vectors scatter.


@dataclass(frozen=True)
class Checkpoint:
    architecture: dict[str, Any]  # The model's name, as `style`, and its arguments.
    weights: dict[str, Tensor]
    vocabulary: Vocabulary
    categories: list[str]
    names: list[str]  # The user's whole list, held-out part included.
    lowercase: bool
    ngram: NGram | None = None
    ngram_weight: float = 0.0
    step: int = 0
    attention: str = "plain"
    # The whole list's, then each category's. A run that began in format 1 has none.
    shapes: list[Shape] = field(default_factory=list)
    optimism: float = 0.0  # How much lower its loss on the shapes' examples is for learning them.
    metrics: dict[str, Any] = field(default_factory=dict)
    steady: bool = True  # False for formats 1 and 2; see compatibility.py.
    training: TrainingState | None = None  # Only `last.pt` has it.
    # A saved copy of the base has these in place of `names` and the shapes' examples.
    seen: SeenNames | None = None
    styles: dict[str, list[float]] = field(default_factory=dict)  # Each one's yardstick.
    file: Path | None = None  # Where it was read from, and the format that that has.
    file_format: int = FORMAT
    is_padded: bool | None = None  # What `Model.check` found, if it has run. This is not saved.

    @property
    def model_name(self) -> str:
        return self.architecture.get("style", DECODERS[0])

    @property
    def parameters(self) -> int:
        return sum(weight.numel() for weight in self.weights.values())

    def require_trust(self) -> None:
        """Refuse at once all the classes of its model that the user has not allowed."""
        own = targets.needing_trust(filter(is_a_target, [self.model_name]))
        with about(self.file) if self.file else contextlib.nullcontext():
            targets.require_trust([*own, *targets.targets_in(self.architecture.get("arguments"))])

    def build_model(
        self,
        device: torch.device | None = None,
        notify: Callable[[str], None] = lambda text: None,
        for_training: bool = False,
    ) -> Model:
        """The model, in evaluation mode. `notify` is told what is amiss with its code."""
        self.require_trust()
        with about(self.file) if self.file else contextlib.nullcontext():
            try:
                model = new_model(self.architecture, self.attention)
                model.network.load_state_dict(self.weights)
            except (KeyError, TypeError, ValueError, RuntimeError) as error:
                raise NamegenError(
                    "its weights do not fit the model's code; if you have edited the model, "
                    "undo that or train again"
                ) from error
        model.network.eval()
        if self.is_padded is None or for_training:
            with about(f"model={self.model_name}"):
                for warning in model.check(for_training):
                    notify(f"model={self.model_name}: {warning}")
        else:
            model.is_padded = self.is_padded
        model.network.to(device)
        return model

    def to_bytes(self) -> memoryview:
        content = {
            MARK: FORMAT,
            **{key: getattr(self, key) for key in _AS_THEY_ARE},
            **{key: json.dumps(getattr(self, key)) for key in _AS_JSON},
            "weights": {key: tensor.cpu() for key, tensor in self.weights.items()},
            "training": self.training and vars(self.training),
            "characters": self.vocabulary.characters,
            "names": "\n".join(self.names),
            "ngram": self.ngram and _pack_ngram(self.ngram),
            "shapes": json.dumps([shape.to_plain() for shape in self.shapes], ensure_ascii=False),
            "seen": self.seen and torch.from_numpy(self.seen.hashes),
        }
        buffer = io.BytesIO()
        torch.save(content, buffer)
        return buffer.getbuffer()

    def save(self, path: Path) -> None:
        atomic_write(path, self.to_bytes())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Checkpoint":
        """Read a checkpoint file, a run folder's best one, or "base" if no path is called so."""
        if is_base(path):
            return cls.of_base(Base.bundled())
        file = checkpoint_file(path)
        content = _read(file)
        try:
            content = _migrated(content)
            vocabulary = Vocabulary(content["characters"])
            return cls(
                **{key: content[key] for key in _AS_THEY_ARE},
                **{key: json.loads(content[key]) for key in _AS_JSON},
                weights=dict(content["weights"]),
                training=content["training"] and TrainingState(**content["training"]),
                vocabulary=vocabulary,
                names=content["names"].split("\n") if content["names"] else [],
                ngram=content["ngram"] and _unpack_ngram(content["ngram"], len(vocabulary)),
                shapes=[Shape.from_plain(plain) for plain in json.loads(content["shapes"])],
                seen=None if content["seen"] is None else SeenNames(content["seen"].numpy()),
                file=file,
                file_format=content[MARK],
            )
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise _damaged(file) from error

    @classmethod
    def of_base(cls, base: Base) -> "Checkpoint":
        return cls(
            base.architecture,
            {key: torch.tensor(weight).contiguous() for key, weight in base.weights.items()},
            base.vocabulary,
            list(base.yardsticks),
            names=[],
            lowercase=True,
            step=base.step,
            attention="sparse",
            shapes=base.shapes,
            steady=base.behaviour.ignores_num,
            seen=base.seen,
            styles=base.yardsticks,
            file=BASE_FOLDER / WEIGHTS,
        )

    def as_base(self) -> Base | None:
        """None unless it is a copy of one."""
        if self.seen is None:
            return None
        weights = {key: weight.float().numpy() for key, weight in self.weights.items()}
        is_copy = self.file != BASE_FOLDER / WEIGHTS
        behaviour = behaviour_of_checkpoint(self.steady) if is_copy else BUNDLED
        parts = self.vocabulary, self.shapes, self.styles, self.seen, self.step
        return Base(self.architecture, weights, *parts, behaviour, is_copy)


def _migrated(content: dict[str, Any]) -> dict[str, Any]:
    if content[MARK] == 1:
        # Format 1 knew only the sparse kernel. Keeping to it keeps the names that a seed gives.
        added: dict[str, Any] = {
            "attention": "sparse",
            "shapes": "[]",
            "optimism": 0.0,
            "seen": None,
        }
        content = content | added | dict.fromkeys(_AS_JSON, "{}")
        if state := content["training"]:
            content["training"] = _migrated_training(state)
    return content if content[MARK] >= 3 else content | {"steady": False}


def _migrated_training(state: dict[str, Any]) -> dict[str, Any]:
    config, progress = state["config"] | {"model.attention": "sparse"}, dict(state["progress"])
    # Of the settings that a run had before it was resumed, only one is known: its length.
    steps_then = progress.pop("best_of_steps")
    progress["legs"] = []
    if progress["best_step"] and steps_then != config["train.steps"]:
        progress["legs"] = [[progress["best_step"], config | {"train.steps": steps_then}]]
    return state | {"config": config, "progress": progress}


def _pack_ngram(ngram: NGram) -> dict[str, Any]:
    levels = [
        {part.name: torch.from_numpy(getattr(level, part.name)) for part in fields(level)}
        for level in ngram.levels
    ]
    return {"levels": levels, "trust": ngram.trust.tolist()}


def _unpack_ngram(packed: dict[str, Any], vocab_size: int) -> NGram:
    levels = [
        Level(**{part: tensor.numpy() for part, tensor in level.items()})
        for level in packed["levels"]
    ]
    return NGram(levels, vocab_size, np.array(packed["trust"]))


def _read(file: Path) -> dict[str, Any]:
    foreign = NamegenError(f"{file}: is not a namegen checkpoint; give a run's best.pt or last.pt")
    try:
        data = file.read_bytes()
    except OSError as error:
        raise NamegenError(f"{file}: cannot be read ({error.strerror}); check the path") from error
    if not b"PK".startswith(data[:2]):
        raise foreign
    try:
        intact = zipfile.ZipFile(io.BytesIO(data)).testzip() is None  # torch skips the checksums.
    except Exception as error:  # A damaged zip can raise nearly anything.
        raise _damaged(file) from error
    if not intact:
        raise _damaged(file)
    try:
        with quietly():
            content = torch.load(io.BytesIO(data), map_location="cpu", weights_only=True)
    except Exception as error:  # So can a pickle that is not ours.
        raise foreign from error
    if not isinstance(content, dict) or not isinstance(content.get(MARK), int):
        raise foreign
    if content[MARK] > FORMAT:
        raise NamegenError(
            f"{file}: has format {content[MARK]}, newer than this namegen reads ({FORMAT}); "
            "upgrade namegen"
        )
    return content


def _damaged(file: Path) -> NamegenError:
    return NamegenError(
        f"{file}: is truncated or damaged; copy it again, or use the run's other checkpoint"
    )
