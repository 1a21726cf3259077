"""Looking inside a model: its positions, its attention and its characters."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.examples import Examples, contexts_of
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.model import decoder
from namegen.model.decoder import SelfAttention, Transformer
from namegen.model.device import to_device
from namegen.model.fast.layout import Layout
from namegen.model.interface import Model
from namegen.model.ladder import Attention
from namegen.model.ladder_adapter import LadderModel, opening_token
from namegen.model.reading_transformer import ReadingTransformer


@dataclass(frozen=True)
class ModelView:
    """A model's insides, for names as it spells them. "" stands for the boundary."""

    model: Model
    vocabulary: Vocabulary
    category: int = 0  # 0 is "any".
    examples: Examples | None = None  # For a model that reads them.

    @property
    def network(self) -> nn.Module:
        return self.model.network

    @torch.inference_mode()
    def next_letters(self, name: str) -> list[dict[str, float]]:
        """The network's probabilities after each prefix of the name, the empty one first."""
        tree = PrefixTree([name], self.vocabulary, [self.category if self.examples is None else 0])
        batch = replace(tree.pack(np.arange(1), tree.weights), examples=self.examples)
        rows = self.model.logits(batch).softmax(-1).tolist()
        return [dict(zip(["", *self.vocabulary.characters], row, strict=True)) for row in rows]

    def attention(self, name: str) -> np.ndarray:
        """(blocks, heads, T, T), for the start mark and then the name."""
        tokens, category = self.vocabulary.encode("\0" + name).astype(np.int64), self.category
        if isinstance(self.model, LadderModel):
            tokens[0], category = opening_token(category, len(self.vocabulary)), 0
        on_device = to_device(tokens, next(self.network.parameters()).device)
        maps = attention_maps(self.network, on_device, category, self.examples)
        return torch.stack(maps).cpu().numpy() if maps else np.zeros((0, 0, *tokens.shape * 2))

    def embeddings(self) -> dict[str, np.ndarray]:
        tokens = ["", *self.vocabulary.characters]
        table = character_vectors(self.network, len(tokens))
        return {} if table is None else dict(zip(tokens, table.cpu().numpy().copy(), strict=False))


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
