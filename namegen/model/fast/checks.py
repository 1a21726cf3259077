"""Trying a model on a few made-up names, since its code may have been edited."""

import contextlib
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import BOUNDARY, Vocabulary
from namegen.model.interface import Model, Prefixes

TOLERANCE = 1e-3  # Of the largest value. Rounding stays a hundred times below it.
NOISE = 0.3  # Added to the weights for the trial before training.
LOOKS_AHEAD = "it sees later characters, so its loss will be far better than its names"


def trial_tokens(vocab_size: int, longest: int) -> np.ndarray:
    """(3, T): names as long as the list's longest. Two share their first letter."""
    length = longest + 1
    tokens = np.random.default_rng(0).integers(1, vocab_size, (3, length))
    tokens[:, 0], tokens[1, 1] = BOUNDARY, tokens[0, 1]
    return tokens


@torch.inference_mode()
def looks_ahead(network: nn.Module, tokens: Tensor) -> bool:
    """Whether its first predictions change when the rest of each name is cut off."""
    half = tokens.shape[1] // 2
    return not _are_close(network(tokens[:, :half]), network(tokens)[:, :half], TOLERANCE / 10)


def fast_paths_agree(model: Model, tokens: np.ndarray, for_training: bool) -> bool:
    """Whether the prefix tree and the cache give what a plain padded batch does."""
    with torch.inference_mode():
        plain = model.network(torch.from_numpy(tokens))  # An error here is the edit's own.
    try:
        if not for_training:
            return _outputs_agree(model, tokens, plain)
        with _as_in_training(model.network):
            fast = _with_gradients(model.network, _by_tree(model, tokens))
            padded = _with_gradients(model.network, model.network(torch.from_numpy(tokens)))
        with _with_larger_weights(model.network), torch.inference_mode():
            plain = model.network(torch.from_numpy(tokens))
            return all(map(_are_close, fast, padded)) and _outputs_agree(model, tokens, plain)
    except Exception:  # The edit relies on the shape (B, T, C).
        return False


@torch.inference_mode()
def _outputs_agree(model: Model, tokens: np.ndarray, plain: Tensor) -> bool:
    return all(_are_close(by(model, tokens), plain, TOLERANCE / 5) for by in (_by_cache, _by_tree))


@contextlib.contextmanager
def _with_larger_weights(network: nn.Module) -> Iterator[None]:
    """Fresh weights are small or zero, and hide an edit that would matter after training."""
    weights, random = list(network.parameters()), torch.Generator().manual_seed(0)
    before = [weight.data for weight in weights]
    try:
        for weight in weights:
            size = NOISE * (4 / weight.shape[-1] ** 0.5 if weight.dim() == 2 else 1)
            weight.data = weight.data + size * torch.randn(weight.shape, generator=random)
        yield
    finally:
        for weight, data in zip(weights, before, strict=True):
            weight.data = data


def _by_cache(model: Model, tokens: np.ndarray) -> Tensor:
    rows, length = tokens.shape
    cache, paths = model.new_cache(rows, length), np.arange(rows)[:, None].repeat(length, 1)
    prefixes = (Prefixes(tokens[:, :end], paths[:, :end]) for end in range(1, length + 1))
    return torch.stack([model.step(each, cache) for each in prefixes], dim=1)


def _by_tree(model: Model, tokens: np.ndarray) -> Tensor:
    # A tree is made from text, so each token is given a character to stand for it.
    vocabulary = Vocabulary("".join(chr(0xE000 + token) for token in range(tokens.max())))
    tree = PrefixTree(vocabulary.decode(tokens[:, 1:]), vocabulary)
    batch = tree.pack(np.arange(len(tree)), tree.weights)
    nodes = batch.padded()[0][np.argsort(tree.order)]
    return model.logits(batch)[torch.from_numpy(nodes)]


@contextlib.contextmanager
def _as_in_training(network: nn.Module) -> Iterator[None]:
    """Training mode, without the dropout that the decoder has of itself. Any other shows up."""
    buffers = [(buffer, buffer.clone()) for buffer in network.buffers()]
    for name, module in network.named_modules():
        is_ours = name == "input_dropout" or (name.endswith(".dropout") and name.count(".") == 2)
        module.training = not is_ours
    try:
        with torch.random.fork_rng(devices=[]), torch.enable_grad():
            yield
    finally:
        network.eval()
        for buffer, before in buffers:
            buffer.copy_(before)


def _with_gradients(network: nn.Module, logits: Tensor) -> tuple[Tensor, Tensor]:
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    gradients = torch.autograd.grad(logits.square().mean(), weights, materialize_grads=True)
    return logits.detach(), torch.cat([gradient.flatten() for gradient in gradients])


def _are_close(one: Tensor, other: Tensor, tolerance: float = TOLERANCE) -> bool:
    return (
        one.shape == other.shape and not (one - other).abs().max() > tolerance * other.abs().max()
    )
