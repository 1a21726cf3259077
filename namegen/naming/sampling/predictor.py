"""The distribution that names are drawn from, one character at a time."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from namegen.data.vocabulary import BOUNDARY, Vocabulary
from namegen.model.interface import Cache, Prefixes, Speller, rows_at_once
from namegen.naming.base.numpy_decoder import softmax
from namegen.naming.constraints.request import Request
from namegen.naming.sampling.like import Echo
from namegen.naming.sampling.source import Source


@dataclass(frozen=True)
class Predictor:
    """A speller, blended with the source's n-gram, tilted towards an echo, then sharpened."""

    source: Source
    speller: Speller
    request: Request
    vocabulary: Vocabulary  # The part of the source's that it works in.
    echo: Echo | None
    temperature: float
    min_p: float

    @cached_property
    def _tokens(self) -> np.ndarray:
        return self.source.vocabulary.encode("\0" + self.vocabulary.characters).astype(np.int64)

    def new_cache(self, rows: int, max_length: int) -> Cache:
        return self.speller.new_cache(
            min(rows, rows_at_once(len(self.source.vocabulary))), max_length
        )

    def next_probs(self, prefixes: Prefixes, cache: Cache) -> np.ndarray:
        """(rows, vocabulary). Each prefix's parent must be the last one cached in its row."""
        return self.sharpened(self.raw_probs(prefixes, cache), prefixes.depth)

    def raw_probs(self, prefixes: Prefixes, cache: Cache) -> np.ndarray:
        self.request.stop_if_due()
        source, options, history = self.source, self.request.options, self._tokens[prefixes.tokens]
        logits = self.speller.step(Prefixes(history, prefixes.paths), cache)
        probs = softmax(logits.take(self._tokens, 1).astype(np.float64))
        weight = source.ngram_weight if options.ngram_weight is None else options.ngram_weight
        if source.ngram and weight:
            probs *= 1 - weight
            probs += weight * source.ngram.next_probs(history, source.mix).take(self._tokens, 1)
        if self.echo:
            probs *= self.echo.boosts(prefixes.tokens)
        return probs

    def sharpened(self, probs: np.ndarray, depth: int) -> np.ndarray:
        options = self.request.options
        if depth == 0:
            probs[:, BOUNDARY] = 0  # A name is never empty.
        return sharpen(probs, self.temperature, options.top_k, options.top_p, self.min_p)


def sharpen(
    probs: np.ndarray, temperature: float, top_k: int, top_p: float, min_p: float = 0
) -> np.ndarray:
    """Rows of probabilities after temperature, top-k and top-p, in that order.

    Before those, `min_p` drops each character that is less than that share as likely as the best.
    """
    if min_p:
        probs = probs * (probs >= min_p * probs.max(-1, keepdims=True))
    if temperature == 0:
        top_k = 1
    elif temperature != 1:
        probs = (probs / probs.max(-1, keepdims=True)) ** (1 / temperature)
    if top_k or top_p < 1:
        order = np.argsort(-probs, kind="stable")
        ranked = np.take_along_axis(probs, order, -1)
        if top_k:
            ranked[:, top_k:] = 0
        ranked[ranked.cumsum(-1) - ranked >= top_p * ranked.sum(-1, keepdims=True)] = 0
        probs = np.empty_like(probs)
        np.put_along_axis(probs, order, ranked, -1)
    return probs / probs.sum(-1, keepdims=True)
