"""A model's loss and log-probabilities on a prefix tree."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from namegen.data.examples import Examples
from namegen.data.tree import Batch, PrefixTree
from namegen.model.device import to_device
from namegen.model.interface import Mix, Model

MAX_ROWS = 4096  # More rows at once fall out of the processor's cache.
MAX_LOGITS = 4_000_000  # Keeps rows x vocabulary small for scripts with thousands of characters.


def rows_at_once(vocab_size: int) -> int:
    """How many prefixes to predict for in one call."""
    return max(16, min(MAX_ROWS, MAX_LOGITS // vocab_size))


def target_logprobs(model: Model, batch: Batch, mix: Mix | None = None) -> Tensor:
    """(predictions,): the log-probability that the model gives each target of the batch."""
    logits = model.logits(batch, mix)
    asked = to_device(batch.rows * logits.shape[-1] + batch.targets, logits.device)
    return logits.log_softmax(-1).flatten().gather(0, asked)


def batch_loss(model: Model, batch: Batch) -> Tensor:
    """The weighted cross-entropy of a batch."""
    logprobs = target_logprobs(model, batch)
    return -logprobs @ to_device(batch.weights, logprobs.device)


@torch.inference_mode()
def slot_logprobs(
    model: Model, tree: PrefixTree, mix: Mix | None = None, examples: Examples | None = None
) -> np.ndarray:
    """The log-probability of every slot's target. The model must be in evaluation mode."""
    pieces = tree.pieces(np.arange(len(tree)), rows_at_once(tree.vocab_size))
    batches = (replace(tree.pack(some, tree.weights[some]), examples=examples) for some in pieces)
    return torch.cat([target_logprobs(model, b, mix) for b in batches]).cpu().double().numpy()
