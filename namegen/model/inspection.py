"""Looking inside a model: its positions, its attention and its characters."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from namegen.model import decoder
from namegen.model.decoder import SelfAttention, Transformer
from namegen.model.ladder import Attention
from namegen.model.layout import Layout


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
def attention_maps(model: nn.Module, tokens: Tensor) -> list[Tensor]:
    """Per block, (heads, T, T): how much each row's token takes from each column's."""
    if isinstance(model, Attention):
        x = model.char_embedding(tokens[None])
        return [model.weights(model.query(x), model.key(x))]
    if not isinstance(model, Transformer):
        return []
    layout = _Recording(model.positional_embedding, torch.arange(len(tokens))[None])
    layout.maps = []
    model(tokens[None], layout=layout)
    return layout.maps


def character_vectors(model: nn.Module) -> Tensor | None:
    table = getattr(model, "char_embedding", None)
    return table.weight.detach() if isinstance(table, nn.Embedding) else None


class _Recording(Layout):
    maps: list[Tensor]

    def to_rows(self, qkv: Tensor) -> tuple[Tensor, ...]:
        q, k, v = super().to_rows(qkv)
        # Averaging the rows of an identity matrix gives the weights of the average themselves.
        identity = torch.eye(k.shape[-2]).expand(*k.shape[:-1], -1)
        self.maps.append(decoder.attention(q, k, identity, self.bias, self.mask)[0])
        return q, k, v


def _attention_layers(model: nn.Module) -> Iterator[SelfAttention]:
    return (module for module in model.modules() if isinstance(module, SelfAttention))
