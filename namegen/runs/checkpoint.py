"""The one versioned file format: saved atomically, loaded without running code.

A checkpoint is a `torch.save` of a dict that holds only tensors and plain values. Its keys are
listed in docs/checkpoints.md. A change to them needs a new `FORMAT` and a step in `migration.py`.
"""

import contextlib
import io
import json
import os
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from namegen import targets
from namegen.data.dataset import Dataset, Entries
from namegen.data.examples import Examples, in_groups
from namegen.data.seen import SeenNames
from namegen.data.shape import Shape
from namegen.data.vocabulary import Vocabulary
from namegen.errors import ChangedModel, NamegenError, about, hinted, quietly
from namegen.files import atomic_write
from namegen.model import DECODERS
from namegen.model.building import is_a_target, new_model
from namegen.model.fast.checks import trial_tokens
from namegen.model.fingerprint import Outputs
from namegen.model.inspection import ModelView
from namegen.model.interface import Model
from namegen.model.ngram import Level, NGram
from namegen.model.reading_adapter import ReadingDecoder
from namegen.runs.best import checkpoint_file
from namegen.runs.folders import LAST, MARK, SOURCE
from namegen.runs.migration import migrate

FORMAT = 5
_AS_THEY_ARE = (
    *("architecture", "attention", "categories", "lowercase", "ngram_weight", "step"),
    *("generalisation_gap", "curated", "members", "reader"),
)
_AS_JSON = ("metrics", "styles")  # Many small values load far faster as one string.
_AS_HASHES = ("seen", "known_before", "learned_before")


@dataclass(frozen=True)
class TrainingState:
    """What resuming needs."""

    config: dict[str, Any]  # Every setting, under its dotted key.
    dataset: list[dict[str, Any]]  # The training names and the held-out ones, packed.
    progress: dict[str, Any]
    # For each parameter group of the optimizer, its `settings` and its weights' `state`.
    optimizer: list[dict[str, Any]] = field(default_factory=list)
    digests: dict[str, str] = field(default_factory=dict)  # Of the list's files.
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
    shapes: list[Shape] = field(default_factory=list)  # The whole list's, then each category's.
    members: list[Tensor] = field(default_factory=list)  # Each category's indices in `names`.
    curated: bool = False  # Whether its recipe is for good names, and not the model's own draws.
    # How much lower its loss on the list's names is than it would be had it not learned them.
    generalisation_gap: float = 0.0
    metrics: dict[str, Any] = field(default_factory=dict)
    outputs: Outputs | None = None  # What its model computed when it was saved.
    # If it was fine-tuned: the names in earlier runs' lists, and those of them that were learned.
    known_before: SeenNames | None = None
    learned_before: SeenNames | None = None
    training: TrainingState | None = None  # Only `last.pt` has it.
    # A saved copy of the base has these three in place of `names`.
    seen: SeenNames | None = None
    styles: dict[str, list[float]] = field(default_factory=dict)  # What percentiles need.
    reader: dict[str, Tensor] = field(default_factory=dict)
    file: Path | None = None  # Where it was read from, and the format that that has.
    file_format: int = FORMAT
    is_padded: bool | None = None  # What `Model.check` found, if it has run. This is not saved.

    @property
    def model_name(self) -> str:
        return self.architecture.get("style", DECODERS[0])

    @property
    def parameters(self) -> int:
        """As its model counted them, since tied weights stand twice among the `weights`."""
        return self.metrics.get("parameters") or sum(w.numel() for w in self.weights.values())

    def names_in(self, category: int) -> list[str]:
        """By its number. 0 is the whole list."""
        return (
            [self.names[i] for i in self.members[category - 1].tolist()] if category else self.names
        )

    def split(self) -> Dataset | None:
        """Its run's training and held-out names, which are in `last.pt`. None if that is gone."""
        last = self
        if self.training is None and self.file is not None:
            with contextlib.suppress(NamegenError):
                last = Checkpoint.load(self.file.with_name(LAST))
        if last.training is None or last.names != self.names:
            return None
        return unpack_dataset(last.training.dataset)

    def require_trust(self) -> None:
        """Refuse at once all the classes of its model that the user has not allowed."""
        own = targets.needing_trust(filter(is_a_target, [self.model_name]))
        with self._naming_its_file():
            targets.require_trust([*own, *targets.targets_in(self.architecture.get("arguments"))])

    def build_model(
        self,
        device: torch.device | None = None,
        notify: Callable[[str], None] = lambda text: None,
        for_training: bool = False,
    ) -> Model:
        """The model, in evaluation mode. `notify` is told what is amiss with its code."""
        self.require_trust()
        with self._naming_its_file():
            model = self._with_its_weights()
            if self.outputs and not self.outputs.match(Outputs.of(model, self.outputs.tokens)):
                self._report_a_change(notify)
        if self.is_padded is None or for_training:
            with about(f"model={self.model_name}"):
                for warning in model.check(for_training):
                    notify(f"model={self.model_name}: {warning}")
        else:
            model.is_padded = self.is_padded
        model.network.to(device)
        return model

    def with_outputs(self) -> "Checkpoint":
        """With its model's outputs on a few fixed names, by which loading notices changed code."""
        model = self._with_its_weights()
        tokens = trial_tokens(len(self.vocabulary), self.architecture["block_size"] - 2)
        once, again = (Outputs.of(model, torch.from_numpy(tokens)) for _ in range(2))
        return replace(self, outputs=once if once.match(again) else None)  # It may be random.

    def _with_its_weights(self) -> Model:
        try:
            model = new_model(self.architecture, self.attention)
            model.network.load_state_dict(self.weights)
        except (KeyError, TypeError, ValueError, RuntimeError) as error:
            raise ChangedModel(
                "its weights do not fit the model's code; if you have edited the model, undo that "
                f"or train again{self._where_its_code_is()}"
            ) from error
        if isinstance(model, ReadingDecoder):
            model.examples = Examples.of(in_groups(self.names)[0], self.vocabulary)
        model.network.eval()
        return model

    def _report_a_change(self, notify: Callable[[str], None]) -> None:
        cause = "the model's code has changed since it was saved, and now gives other outputs"
        if not targets.allows_changed_model():
            hint = "; undo the edit, train again, or give allow_changed_model=true"
            raise ChangedModel(hinted(cause, hint + self._where_its_code_is()))
        notify(f"{cause}; going on, as allow_changed_model=true")

    def _where_its_code_is(self) -> str:
        source = self.file and self.file.with_name(SOURCE)
        return (
            f". The code that it was trained with is in {source}"
            if source and source.is_dir()
            else ""
        )

    def _naming_its_file(self) -> contextlib.AbstractContextManager[None]:
        return about(self.file) if self.file else contextlib.nullcontext()

    def to_bytes(self) -> memoryview:
        hashes = {key: getattr(self, key) for key in _AS_HASHES}
        content = {
            MARK: FORMAT,
            **{key: getattr(self, key) for key in _AS_THEY_ARE},
            **{key: json.dumps(getattr(self, key)) for key in _AS_JSON},
            **{key: seen and torch.from_numpy(seen.hashes) for key, seen in hashes.items()},
            "weights": {key: tensor.cpu() for key, tensor in self.weights.items()},
            "training": self.training and vars(self.training),
            "characters": self.vocabulary.characters,
            "names": "\n".join(self.names),
            "ngram": self.ngram and _pack_ngram(self.ngram),
            "shapes": json.dumps([shape.to_plain() for shape in self.shapes], ensure_ascii=False),
            "outputs": self.outputs and list(self.outputs),
        }
        buffer = io.BytesIO()
        torch.save(content, buffer)
        return buffer.getbuffer()

    def save(self, path: Path) -> None:
        atomic_write(path, self.to_bytes())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Checkpoint":
        """Read a checkpoint file, or a run folder's best one."""
        file = checkpoint_file(path)
        content = _read(file)
        try:
            content = migrate(content, file, _read)
            vocabulary = Vocabulary(content["characters"])
            hashes: dict[str, Any] = {
                key: SeenNames(content[key].numpy())
                for key in _AS_HASHES
                if content[key] is not None
            }
            return cls(
                **{key: content[key] for key in _AS_THEY_ARE},
                **{key: json.loads(content[key]) for key in _AS_JSON},
                **hashes,
                weights=dict(content["weights"]),
                training=content["training"] and TrainingState(**content["training"]),
                vocabulary=vocabulary,
                names=content["names"].split("\n") if content["names"] else [],
                ngram=content["ngram"] and _unpack_ngram(content["ngram"], len(vocabulary)),
                shapes=[Shape.from_plain(plain) for plain in json.loads(content["shapes"])],
                outputs=content["outputs"] and Outputs(*content["outputs"]),
                file=file,
                file_format=content[MARK],
            )
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise _damaged(file) from error


def view_of(checkpoint: Checkpoint, model: Model, category: int = 0) -> ModelView:
    """For looking inside the checkpoint's model, under the category of that number."""
    examples = None
    if isinstance(model, ReadingDecoder):
        names = checkpoint.shapes[category].examples if category else checkpoint.names
        examples = Examples.of(in_groups(names)[0], checkpoint.vocabulary)
    return ModelView(model, checkpoint.vocabulary, category, examples)


def pack_dataset(dataset: Dataset) -> list[dict[str, Any]]:
    return [
        {
            "names": "\n".join(name for name, _ in side),
            "categories": "\n".join(category for _, category in side),
            "weights": torch.tensor(list(side.values()), dtype=torch.float64),
        }
        for side in (dataset.train, dataset.held_out)
    ]


def unpack_dataset(packed: list[dict[str, Any]]) -> Dataset:
    sides: list[Entries] = []
    for side in packed:
        keys = zip(side["names"].split("\n"), side["categories"].split("\n"), strict=True)
        sides.append(dict(zip(keys, side["weights"].tolist(), strict=False)))  # "" has no weight.
    return Dataset(sides[0], sides[1])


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
