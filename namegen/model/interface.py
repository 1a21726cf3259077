"""All that the trainer, the samplers and the checkpoint know of a model. It needs no torch."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from namegen.data.examples import Examples, contexts_of
from namegen.data.tree import Batch, PrefixTree
from namegen.data.vocabulary import BOUNDARY

if TYPE_CHECKING:
    from torch import Tensor, nn

MAX_CACHE_BYTES = 300_000_000
MAX_ROWS = 4096  # More rows at once fall out of the processor's cache.
MAX_LOGITS = 4_000_000  # Keeps rows x vocabulary small for scripts with thousands of characters.
PAIR_SPREAD = 31  # Gives every pair of an alphabet under this size its own slot among 1,024.
Mix = np.ndarray  # (categories + 1,) the share of each category in a blend, "any" first


@dataclass(frozen=True)
class Prefixes:
    """Distinct prefixes of one length. Row i of them uses row i of the cache at that depth."""

    tokens: np.ndarray  # (rows, depth + 1) from the opening boundary on
    paths: np.ndarray  # (rows, depth + 1) the cache row of each of those tokens
    examples: Examples | None = None  # For a model that reads them.

    @classmethod
    def root(cls) -> "Prefixes":
        return cls(np.full((1, 1), BOUNDARY), np.zeros((1, 1), dtype=np.int64))

    @property
    def depth(self) -> int:
        return self.tokens.shape[1] - 1

    def contexts(self) -> np.ndarray:
        """(rows, 4), as `Examples` has them."""
        return contexts_of(self.tokens)[:, -1]

    def extend(self, parents: np.ndarray, tokens: np.ndarray) -> "Prefixes":
        return Prefixes(
            np.column_stack([self.tokens[parents], tokens]),
            np.column_stack([self.paths[parents], np.arange(len(parents))]),
        )


class Cache(Protocol):
    """What a model remembers of the prefixes it has stepped through."""

    @property
    def rows(self) -> int:
        """The most prefixes that one step may take."""


class Speller(Protocol):
    """A model that is set to one list, category or style, and answers in NumPy."""

    def new_cache(self, rows: int, max_length: int) -> Cache:
        """A cache for `rows` prefixes at a time, or fewer if that takes too much memory."""

    def step(self, prefixes: Prefixes, cache: Any) -> np.ndarray:
        """(rows, vocabulary) logits. Each prefix's parent must be the last cached in its row."""


class Model(Protocol):
    is_padded: bool  # Whether each name needs a row of its own, with no prefix shared.

    def check(self, for_training: bool = False) -> list[str]:
        """Try it on a few names, on the CPU in evaluation mode. Returns any warnings."""

    @property
    def network(self) -> "nn.Module":
        """The weights, to move, save and optimise."""

    @property
    def longest(self) -> int | None:
        """The most characters it can spell; None if it has no limit."""

    def logits(self, batch: Batch, mix: Mix | None = None) -> "Tensor":
        """(nodes, vocabulary) for a batch, under its own categories or else under `mix`."""

    def padded_logits(self, tokens: "Tensor") -> "Tensor":
        """(B, T) tokens to (B, T, vocabulary), by the network's plain forward pass."""

    def new_cache(self, rows: int, max_length: int) -> Cache:
        """As a speller's."""

    def step(self, prefixes: Prefixes, cache: Any, mix: Mix | None = None) -> "Tensor":
        """As a speller's, under `mix`."""

    def matrices(self) -> "list[nn.Parameter]":
        """The weights of the hidden linear layers, which are those that Muon suits."""


def rows_at_once(vocab_size: int) -> int:
    """How many prefixes to predict for in one call."""
    return max(16, min(MAX_ROWS, MAX_LOGITS // vocab_size))


def spelled_logprobs(speller: Speller, tree: PrefixTree) -> np.ndarray:
    """The log-probability of every slot's target, a character at a time."""
    logprobs, size = np.empty(len(tree.targets)), tree.vocab_size
    cache = speller.new_cache(min(len(tree), rows_at_once(size)), int(tree.lengths.max()) - 1)
    for first in range(0, len(tree), cache.rows):
        slots = tree.starts[first : first + cache.rows]
        prefixes, rows = Prefixes.root(), np.zeros(len(slots), int)
        while len(slots):
            logits, targets = speller.step(prefixes, cache), tree.targets[slots]
            logits = logits - logits.max(1, keepdims=True)
            logprobs[slots] = logits[rows, targets] - np.log(np.exp(logits).sum(1))[rows]
            going = targets != BOUNDARY
            children, rows = np.unique((rows * size + targets)[going], return_inverse=True)
            prefixes, slots = prefixes.extend(*np.divmod(children, size)), slots[going] + 1
    return logprobs
