"""Looking inside a model: its positions, its attention and its characters."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from namegen.data.examples import Examples, contexts_of
from namegen.model import decoder
from namegen.model.decoder import SelfAttention, Transformer
from namegen.model.fast.layout import Layout
from namegen.model.ladder import Attention
from namegen.model.reading_transformer import ReadingTransformer


@torch.no_grad()
def position_similarity(model: nn.Module, count: int) -> tuple[Tensor, str]:
    """(count, count) values from -1 to 1, by whichever route the scheme lets order in."""
    assert isinstance(model, Transformer)
    scheme, positions = model.positional_embedding, torch.arange(count)[None]
    bias = scheme.bias(positions.T - positions)
    if bias is not None:
        mean = bias.mean(-1).tril()  # A key after its query is never seen, so never trained.
        return mean / mean.abs().max().clamp_min(1e-9), "bias, mean of heads"
    width = model.char_embedding.embedding_dim
    vectors = scheme(torch.zeros(1, count, width), positions)[0]
    if not vectors.any():
        size = width // next(_attention_layers(model)).num_heads
        vectors = scheme.rotate(torch.ones(1, count, 3, 1, size), positions)[0, :, 0, 0]
    unit = nn.functional.normalize(vectors, dim=1)
    return unit @ unit.T, "cosine similarity"


@torch.no_grad()
def attention_maps(
    model: nn.Module, tokens: Tensor, category: int = 0, examples: Examples | None = None
) -> list[Tensor]:
    """Per block, (heads, T, T): how much each row's token takes from each column's."""
    if isinstance(model, Attention):
        x = model.char_embedding(tokens[None])
        return [model.weights(model.query(x), model.key(x))]
    if not isinstance(model, Transformer):
        return []
    positions = torch.arange(len(tokens), device=tokens.device)[None]
    layout = _Recording(model.positional_embedding, positions)
    layout.maps = []
    if examples is not None and isinstance(model, ReadingTransformer):
        contexts = contexts_of(tokens.cpu().numpy())
        model.read(examples, contexts, lambda block, x: block(x[None], layout)[0])
    else:
        model(tokens[None], categories=torch.full_like(positions, category), layout=layout)
    return layout.maps


def character_vectors(model: nn.Module, vocab_size: int) -> Tensor | None:
    """The first embedding that has a row for each token."""
    tables = (module.weight for module in model.modules() if isinstance(module, nn.Embedding))
    return next((table.detach() for table in tables if len(table) >= vocab_size), None)


class _Recording(Layout):
    maps: list[Tensor]

    def to_rows(self, qkv: Tensor) -> tuple[Tensor, ...]:
        q, k, v = super().to_rows(qkv)
        # Averaging the rows of an identity matrix gives the weights of the average themselves.
        identity = torch.eye(k.shape[-2], device=k.device).expand(*k.shape[:-1], -1)
        self.maps.append(decoder.attention(q, k, identity, self.bias, self.mask)[0])
        return q, k, v


def _attention_layers(model: nn.Module) -> Iterator[SelfAttention]:
    return (module for module in model.modules() if isinstance(module, SelfAttention))
