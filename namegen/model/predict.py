"""A model's predictions: for sampling, and its loss on a prefix tree."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from namegen.data.examples import Examples
from namegen.data.tree import Batch, PrefixTree
from namegen.model.device import to_device
from namegen.model.interface import Cache, Mix, Model, Prefixes, rows_at_once


@dataclass(frozen=True)
class TorchSpeller:
    model: Model
    mix: Mix | None = None
    examples: Examples | None = None

    def new_cache(self, rows: int, max_length: int) -> Cache:
        return self.model.new_cache(rows, max_length)

    @torch.inference_mode()
    def step(self, prefixes: Prefixes, cache: Cache) -> np.ndarray:
        return (
            self.model.step(replace(prefixes, examples=self.examples), cache, self.mix)
            .cpu()
            .numpy()
        )


def target_logprobs(model: Model, batch: Batch, mix: Mix | None = None) -> Tensor:
    """(predictions,): the log-probability that the model gives each target of the batch."""
    batch = batch.unshared() if model.is_padded else batch
    logits = model.logits(batch, mix)
    asked = to_device(batch.rows * logits.shape[-1] + batch.targets, logits.device)
    return logits.float().log_softmax(-1).flatten().gather(0, asked)


def batch_loss(model: Model, batch: Batch) -> Tensor:
    """The weighted cross-entropy of a batch."""
    logprobs = target_logprobs(model, batch)
    return -(logprobs * to_device(batch.weights, logprobs.device)).sum()


@torch.inference_mode()
def slot_logprobs(
    model: Model, tree: PrefixTree, mix: Mix | None = None, examples: Examples | None = None
) -> np.ndarray:
    """The log-probability of every slot's target. The model must be in evaluation mode."""
    pieces = tree.pieces(np.arange(len(tree)), rows_at_once(tree.vocab_size))
    batches = (replace(tree.pack(some, tree.weights[some]), examples=examples) for some in pieces)
    return torch.cat([target_logprobs(model, b, mix) for b in batches]).cpu().double().numpy()
