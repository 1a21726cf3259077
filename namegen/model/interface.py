"""All that the trainer, the samplers and the checkpoint know of a model."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from torch import Tensor, nn

from namegen.data.tree import Batch
from namegen.data.vocabulary import BOUNDARY

MAX_CACHE_BYTES = 300_000_000
Mix = np.ndarray  # (categories + 1,) the share of each category in a blend, "any" first


@dataclass(frozen=True)
class Prefixes:
    """Distinct prefixes of one length. Row i of them uses row i of the cache at that depth."""

    tokens: np.ndarray  # (rows, depth + 1) from the opening boundary on
    paths: np.ndarray  # (rows, depth + 1) the cache row of each of those tokens

    @classmethod
    def root(cls) -> "Prefixes":
        return cls(np.full((1, 1), BOUNDARY), np.zeros((1, 1), dtype=np.int64))

    @property
    def depth(self) -> int:
        return self.tokens.shape[1] - 1

    def extend(self, parents: np.ndarray, tokens: np.ndarray) -> "Prefixes":
        return Prefixes(
            np.column_stack([self.tokens[parents], tokens]),
            np.column_stack([self.paths[parents], np.arange(len(parents))]),
        )


class Cache(Protocol):
    """What a model remembers of the prefixes it has stepped through."""

    rows: int  # The most prefixes that one step may take.


class Model(Protocol):
    @property
    def network(self) -> nn.Module:
        """The weights, to move, save and optimise."""

    @property
    def longest(self) -> int | None:
        """The most characters it can spell; None if it has no limit."""

    def logits(self, batch: Batch, mix: Mix | None = None) -> Tensor:
        """(nodes, vocabulary) for a batch, under its own categories or else under `mix`."""

    def new_cache(self, rows: int, max_length: int) -> Cache:
        """A cache for `rows` prefixes at a time, or fewer if that takes too much memory."""

    def step(self, prefixes: Prefixes, cache: Any, mix: Mix | None = None) -> Tensor:
        """(rows, vocabulary). Each prefix's parent must be the last one cached in its row."""

    def matrices(self) -> list[nn.Parameter]:
        """The weights of the hidden linear layers, which are those that Muon suits."""

    def category_vectors(self) -> nn.Parameter | None:
        """(categories + 1, width), if it has categories."""
