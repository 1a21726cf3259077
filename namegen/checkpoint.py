"""The one versioned file format: saved atomically, loaded without running code.

A checkpoint is a `torch.save` of a dict that holds only tensors and plain values. Its keys are
listed in docs/training.md. A change to them needs a new `FORMAT` and a migration in `load`.
"""

import io
import os
import warnings
import zipfile
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.model.decoder import Transformer
from namegen.model.ngram import Level, NGram
from namegen.runs import atomic_write, checkpoint_file

FORMAT = 1
_MARK = "namegen_format"


@dataclass
class Checkpoint:
    """All that sampling and scoring need."""

    architecture: dict[str, Any]  # The arguments of `Transformer`.
    weights: dict[str, Tensor]
    vocabulary: Vocabulary
    categories: list[str]
    names: list[str]  # The user's whole list, held-out part included.
    lowercase: bool
    ngram: NGram
    ngram_weight: float
    step: int
    training: dict[str, Any] | None = None  # What resuming needs; only `last.pt` has it.

    def build_model(self) -> Transformer:
        """The decoder on the CPU, in evaluation mode."""
        with torch.random.fork_rng(devices=[]):  # Initialising draws from the global generator.
            model = Transformer(**self.architecture)
        model.load_state_dict(self.weights)
        return model.eval()

    def save(self, path: Path) -> None:
        content = {
            _MARK: FORMAT,
            "architecture": self.architecture,
            "weights": {key: tensor.cpu() for key, tensor in self.weights.items()},
            "characters": self.vocabulary.characters,
            "categories": self.categories,
            "names": "\n".join(self.names),  # One string loads far faster than a list.
            "lowercase": self.lowercase,
            "ngram": {
                "levels": [
                    {
                        part.name: torch.from_numpy(getattr(level, part.name))
                        for part in fields(level)
                    }
                    for level in self.ngram.levels
                ],
                "trust": self.ngram.trust.tolist(),
            },
            "ngram_weight": self.ngram_weight,
            "step": self.step,
            "training": self.training,
        }
        buffer = io.BytesIO()
        torch.save(content, buffer)
        atomic_write(path, buffer.getbuffer())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Checkpoint":
        """Read a checkpoint file, or a run folder's best one."""
        file = checkpoint_file(path)
        content = _read(file)
        try:
            vocabulary = Vocabulary(content["characters"])
            levels = [
                Level(**{part: tensor.numpy() for part, tensor in level.items()})
                for level in content["ngram"]["levels"]
            ]
            checkpoint = cls(
                architecture=content["architecture"],
                weights=content["weights"],
                vocabulary=vocabulary,
                categories=content["categories"],
                names=content["names"].split("\n"),
                lowercase=content["lowercase"],
                ngram=NGram(levels, len(vocabulary), np.array(content["ngram"]["trust"])),
                ngram_weight=content["ngram_weight"],
                step=content["step"],
                training=content["training"],
            )
            checkpoint.build_model()
        except (KeyError, TypeError, ValueError, AttributeError, RuntimeError) as error:
            raise _damaged(file) from error
        return checkpoint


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
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            content = torch.load(io.BytesIO(data), map_location="cpu", weights_only=True)
    except Exception as error:  # So can a pickle that is not ours.
        raise foreign from error
    if not isinstance(content, dict) or not isinstance(content.get(_MARK), int):
        raise foreign
    if content[_MARK] > FORMAT:
        raise NamegenError(
            f"{file}: has format {content[_MARK]}, newer than this namegen reads ({FORMAT}); "
            "upgrade namegen"
        )
    return content


def _damaged(file: Path) -> NamegenError:
    return NamegenError(
        f"{file}: is truncated or damaged; copy it again, or use the run's other checkpoint"
    )
