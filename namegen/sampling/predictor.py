"""The distribution that names are drawn from, one character at a time."""

import math
import time
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from namegen.data.vocabulary import BOUNDARY
from namegen.errors import Cancelled
from namegen.model.interface import Cache, Mix, Model, Prefixes
from namegen.model.ngram import NGram
from namegen.model.predict import rows_at_once
from namegen.sampling.echo import Echo


@dataclass(frozen=True)
class Predictor:
    """The network, blended with the n-gram, tilted towards an echo, then sharpened.

    It works in an alphabet of its own, whose token i is the model's `tokens[i]`.
    """

    model: Model
    vocab_size: int  # The model's.
    tokens: np.ndarray
    mix: Mix | None = None
    ngram: NGram | None = None
    ngram_weight: float = 0.0
    echo: Echo | None = None
    temperature: float = 1.0
    top_k: int = 0
    top_p: float = 1.0
    min_p: float = 0.0
    deadline: float = math.inf  # By time.monotonic.

    def new_cache(self, rows: int, max_length: int) -> Cache:
        return self.model.new_cache(min(rows, rows_at_once(self.vocab_size)), max_length)

    @torch.inference_mode()
    def next_probs(self, prefixes: Prefixes, cache: Cache, raw: bool = False) -> np.ndarray:
        """(rows, alphabet). Each prefix's parent must be the last one cached in its row."""
        if time.monotonic() > self.deadline:
            raise Cancelled("the search for names has run out of time")
        whole = len(self.tokens) == self.vocab_size
        columns = slice(None) if whole else torch.from_numpy(self.tokens)
        history = self.tokens[prefixes.tokens]
        logits = self.model.step(Prefixes(history, prefixes.paths), cache, self.mix)
        probs = logits.cpu()[:, columns].double().softmax(-1)
        if self.ngram and self.ngram_weight:
            ngram = torch.from_numpy(self.ngram.next_probs(history, self.mix))[:, columns]
            probs = probs.lerp(ngram, self.ngram_weight)
        if self.echo:
            probs *= torch.from_numpy(self.echo.boosts(prefixes.tokens))
        if not raw:
            if prefixes.depth == 0:
                probs[:, BOUNDARY] = 0  # A name is never empty.
            probs = sharpen(probs, self.temperature, self.top_k, self.top_p, self.min_p)
        return probs.numpy()


def sharpen(
    probs: Tensor, temperature: float, top_k: int, top_p: float, min_p: float = 0
) -> Tensor:
    """Rows of probabilities after temperature, top-k and top-p, in that order.

    Before those, `min_p` drops each character that is less than that share as likely as the best.
    """
    if min_p:
        probs = probs * (probs >= min_p * probs.amax(-1, keepdim=True))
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
