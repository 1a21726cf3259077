"""The distribution that names are drawn from, one character at a time."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from namegen.data.vocabulary import BOUNDARY
from namegen.model.decoder import Transformer
from namegen.model.device import to_device
from namegen.model.ngram import NGram
from namegen.model.predict import rows_at_once
from namegen.sampling.cache import KeyValueCache

MAX_CACHE_BYTES = 300_000_000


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


@dataclass
class Predictor:
    """The network, blended with the n-gram, then sharpened by temperature, top-k and top-p."""

    model: Transformer
    ngram: NGram
    ngram_weight: float = 0.0
    category: int = 0
    temperature: float = 1.0
    top_k: int = 0
    top_p: float = 1.0

    def new_cache(self, rows: int, max_length: int) -> KeyValueCache:
        """A cache for up to `rows` prefixes at a time; for fewer if that takes too much memory."""
        weight = self.model.char_embedding.weight
        row_bytes = 2 * len(self.model.transformer_blocks) * weight[0].nbytes * (max_length + 1)
        rows = min(rows, rows_at_once(len(weight)), max(16, MAX_CACHE_BYTES // row_bytes))
        return KeyValueCache(rows, max_length + 1, weight.device)

    @torch.inference_mode()
    def next_probs(self, prefixes: Prefixes, cache: KeyValueCache, raw: bool = False) -> np.ndarray:
        """(rows, vocabulary). Each prefix's parent must be the last one cached in its row."""
        last_two = to_device(prefixes.tokens[:, [-1, max(prefixes.depth - 1, 0)]].T, cache.device)
        tokens, previous = last_two.contiguous()
        logits = self.model(
            tokens,
            torch.full_like(tokens[:1], prefixes.depth),
            cache.mask(prefixes.paths),
            previous=previous,
            categories=torch.full_like(tokens[:1], self.category),
        )
        probs = logits.cpu().double().softmax(-1)
        if self.ngram_weight:
            ngram = torch.from_numpy(self.ngram.next_probs(prefixes.tokens, self.category))
            probs = probs.lerp(ngram, self.ngram_weight)
        if not raw:
            if prefixes.depth == 0:
                probs[:, BOUNDARY] = 0  # A name is never empty.
            probs = sharpen(probs, self.temperature, self.top_k, self.top_p)
        return probs.numpy()


def sharpen(probs: Tensor, temperature: float, top_k: int, top_p: float) -> Tensor:
    """Rows of probabilities after the three settings, applied in that order."""
    if temperature == 0:
        top_k = 1
    elif temperature != 1:
        probs = (probs / probs.amax(-1, keepdim=True)).pow(1 / temperature)
    if top_k or top_p < 1:
        ranked, order = probs.sort(dim=-1, descending=True, stable=True)
        if top_k:
            ranked[:, top_k:] = 0
        ranked[ranked.cumsum(-1) - ranked >= top_p * ranked.sum(-1, keepdim=True)] = 0
        probs = torch.empty_like(probs).scatter_(-1, order, ranked)
    return probs / probs.sum(-1, keepdim=True)
