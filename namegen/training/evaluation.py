"""Held-out losses, in nats per predicted character."""

from dataclasses import dataclass

import numpy as np

from namegen.data.tree import PrefixTree
from namegen.model.blend import blend_logprobs, choose_weight
from namegen.model.decoder import Transformer
from namegen.model.ngram import NGram
from namegen.model.predict import slot_logprobs


@dataclass(frozen=True)
class Losses:
    network: float
    ngram: float
    blend: float | None = None
    ngram_weight: float = 0.0

    @property
    def model(self) -> float:
        """The loss of the model as it samples and scores."""
        return self.network if self.blend is None else self.blend


class Evaluator:
    def __init__(self, held_out: PrefixTree, ngram: NGram, blend: bool) -> None:
        self._tree, self._blend = held_out, blend
        self._ngram_probs = ngram.slot_probs(held_out)

    def __call__(self, model: Transformer) -> Losses:
        network, ngram = slot_logprobs(model.eval(), self._tree), self._ngram_probs
        model.train()
        losses = float(-network.mean()), float(-np.log(ngram).mean())
        if not self._blend or not np.isfinite(losses[0]):
            return Losses(*losses)
        weight = choose_weight(network, ngram)
        return Losses(*losses, float(-blend_logprobs(network, ngram, weight).mean()), weight)
