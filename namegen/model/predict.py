"""Running the decoder on a prefix tree."""

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.tree import Batch, PrefixTree
from namegen.model.ancestry import Ancestry
from namegen.model.device import to_device

MAX_ROWS = 4096  # More rows at once fall out of the processor's cache.
MAX_LOGITS = 4_000_000  # Keeps rows x vocabulary small for scripts with thousands of characters.


def rows_at_once(vocab_size: int) -> int:
    """How many prefixes to predict for in one call."""
    return max(16, min(MAX_ROWS, MAX_LOGITS // vocab_size))


def tree_logits(model: nn.Module, batch: Batch, device: torch.device) -> Tensor:
    """(nodes, vocabulary): the decoder's output, with the whole batch as one sequence."""
    tokens, previous, positions, categories = to_device(
        np.stack([batch.tokens, batch.previous, batch.positions, batch.categories]), device
    ).unbind()
    mask = Ancestry(batch.positions, batch.paths, device)
    return model(tokens, positions, mask, previous=previous, categories=categories)


def target_logprobs(model: nn.Module, batch: Batch, device: torch.device) -> Tensor:
    """(predictions,): the log-probability that the model gives each target of the batch."""
    logits = tree_logits(model, batch, device)
    asked = to_device(batch.rows * logits.shape[-1] + batch.targets, device)
    return logits.log_softmax(-1).flatten().gather(0, asked)


def batch_loss(model: nn.Module, batch: Batch, device: torch.device) -> Tensor:
    """The weighted cross-entropy of a batch."""
    return -target_logprobs(model, batch, device) @ to_device(batch.weights, device)


@torch.inference_mode()
def slot_logprobs(model: nn.Module, tree: PrefixTree) -> np.ndarray:
    """The log-probability of every slot's target. The model must be in evaluation mode."""
    device = next(model.parameters()).device
    cuts = np.flatnonzero(np.diff(tree.starts // rows_at_once(tree.vocab_size))) + 1
    parts = [
        target_logprobs(model, tree.pack(chosen, tree.weights[chosen]), device)
        for chosen in np.split(np.arange(len(tree)), cuts)
    ]
    return torch.cat(parts).cpu().double().numpy()
