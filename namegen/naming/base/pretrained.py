"""The pretrained base: its files, and a source of names for each of its styles."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from namegen.bundled import BASE_FOLDER
from namegen.data.examples import Examples
from namegen.data.seen import Known, SeenNames
from namegen.data.shape import Shape
from namegen.data.vocabulary import Vocabulary
from namegen.naming.base.numpy_decoder import BaseSpeller
from namegen.naming.base.numpy_reader import ReadingSpeller
from namegen.naming.sampling.source import Source
from namegen.naming.scoring.percentile import Yardstick

WEIGHTS, READER, LISTS = "decoder.npz", "reader.npz", "lists.json"
VECTORS = "extras.category_embedding.weight"  # The average list's, then each style's.
BLOCK = 1024  # A larger cache takes longer to touch than its larger steps save.
EXAGGERATION = 0.25  # Curation pushes a style away from the average, so that others leak in less.


@dataclass(frozen=True)
class Base:
    architecture: dict[str, Any]
    weights: dict[str, np.ndarray]
    vocabulary: Vocabulary
    shapes: list[Shape]  # That of all its lists together, then each style's.
    yardsticks: dict[str, list[float]]  # By style, in the same order.
    seen: SeenNames
    step: int
    folder: Path = BASE_FOLDER  # Where its reader is,
    own_reader: dict[str, np.ndarray] | None = None  # unless it is a copy that has its own.

    @staticmethod
    @functools.cache
    def bundled() -> "Base":
        return Base.load(BASE_FOLDER)

    @classmethod
    def load(cls, folder: Path) -> "Base":
        lists = json.loads((folder / LISTS).read_bytes())
        with np.load(folder / WEIGHTS) as arrays:
            weights = {key: _loaded(key, arrays[key]) for key in arrays if key != "seen"}
            seen = SeenNames(arrays["seen"])
        shapes = [Shape.from_plain(plain) for plain in lists["shapes"]]
        vocabulary = Vocabulary(lists["characters"])
        return cls(
            lists["architecture"],
            weights,
            vocabulary,
            shapes,
            lists["yardsticks"],
            seen,
            lists["step"],
            folder=folder,
        )

    def save(self, folder: Path) -> None:
        """In half precision."""
        arrays: dict[str, Any] = {key: w.astype(np.float16) for key, w in self.weights.items()}
        np.savez(folder / WEIGHTS, seen=self.seen.hashes, **arrays)
        lists = {
            "architecture": self.architecture,
            "step": self.step,
            "characters": self.vocabulary.characters,
            "shapes": [shape.to_plain() for shape in self.shapes],
            "yardsticks": self.yardsticks,
        }
        text = json.dumps(lists, ensure_ascii=False, separators=(",", ":"))
        (folder / LISTS).write_text(text.replace('{"size"', '\n{"size"') + "\n", encoding="utf-8")

    @property
    def categories(self) -> list[str]:
        return list(self.yardsticks)

    @functools.cached_property
    def reader_weights(self) -> dict[str, np.ndarray]:
        """Only examples need these. A base has none until the second stage of its recipe."""
        if self.own_reader:
            return self.own_reader
        if not (self.folder / READER).exists():
            return {}
        with np.load(self.folder / READER) as arrays:
            return {key: _loaded(key, arrays[key]) for key in arrays}

    @property
    def reader_blocks(self) -> int:
        return sum(key.endswith("key_value.weight") for key in self.reader_weights)

    def reader(self, examples: Examples) -> ReadingSpeller:
        weights = self.weights | self.reader_weights
        architecture = self.architecture | {"reader_blocks": self.reader_blocks}
        return ReadingSpeller(architecture, weights, weights[VECTORS][0], examples)

    def source(self, shares: dict[str, float]) -> Source:
        """For one style, or several mixed letter by letter, the largest share first."""
        rows = [self.categories.index(style) + 1 for style in shares]
        parts, vectors = np.array(list(shares.values())), self.weights[VECTORS]
        vector = parts.astype(np.float32) @ vectors[rows]
        exaggerated = vector + EXAGGERATION * (vector - vectors[0])
        yardstick = Yardstick((parts @ [self.yardsticks[style] for style in shares]).tolist())
        shape, limit = (
            Shape.blend([self.shapes[row] for row in rows]),
            self.architecture["block_size"] - 2,
        )
        return Source(
            BaseSpeller(self.architecture, self.weights, vector),
            self.vocabulary,
            shape,
            Known(seen=self.seen),
            lambda _: yardstick.percentile,
            shape.alphabet,
            shape.longest,
            limit,
            f"the base cannot go beyond {limit} characters",
            labels=list(shares),
            title=",".join(shares),
            sharper=BaseSpeller(self.architecture, self.weights, exaggerated),
            block=BLOCK,
        )


def _loaded(key: str, weight: np.ndarray) -> np.ndarray:
    """A few rows are multiplied twice as fast by a matrix that is laid out column by column."""
    return weight.astype(np.float32, order="C" if "embedding" in key else "F")
