"""Multi-head self-attention over tokens that each know their position and whom they may see.

Shapes are given for a padded batch, (B, T, ...). A prefix tree is one sequence, (T, ...).
"""

from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor, nn

from namegen.model.positions import Position


class SparseMask(Protocol):
    """A mask that lists only the visible pairs, and so does the attending itself."""

    def attend(self, layer: nn.Module, qkv: Tensor, scheme: Position) -> Tensor:
        """(T, 3, heads, C / heads) to (T, C), as `SelfAttention` would with a dense mask."""


@dataclass(frozen=True)
class Context:
    """What every block needs to know about the tokens besides their embeddings."""

    scheme: Position
    positions: Tensor  # (B, T)
    mask: Tensor | SparseMask  # A tensor (B, T, T) is True where the row may see the column.


class SelfAttention(nn.Module):
    """Scaled dot-product attention. As in the book, it has no output projection of its own."""

    def __init__(self, n_embd: int, num_heads: int) -> None:
        super().__init__()
        self.num_heads = num_heads
        self.qkv = nn.Linear(n_embd, 3 * n_embd)  # The query, key and value projections in one.

    def forward(self, x: Tensor, context: Context) -> Tensor:  # (B, T, C) to (B, T, C)
        qkv = self.project(x, context)
        if not isinstance(context.mask, Tensor):
            return context.mask.attend(self, qkv, context.scheme)
        values = qkv[:, :, 2].transpose(1, 2)  # (B, heads, T, C / heads)
        return (attention_weights(qkv, context) @ values).transpose(1, 2).flatten(2)

    def project(self, x: Tensor, context: Context) -> Tensor:
        """(B, T, 3, heads, C / heads): each token's queries, keys and values."""
        qkv = self.qkv(x).view(*x.shape[:-1], 3, self.num_heads, -1)
        return context.scheme.rotate(qkv, context.positions)


def attention_weights(qkv: Tensor, context: Context) -> Tensor:
    """(B, heads, T, T): how much each token takes from each other one, under a dense mask."""
    assert isinstance(context.mask, Tensor)
    q, k, _ = qkv.permute(2, 0, 3, 1, 4)
    scores = q @ k.transpose(-1, -2) / q.shape[-1] ** 0.5
    bias = context.scheme.bias(context.positions[:, :, None] - context.positions[:, None])
    if bias is not None:
        scores = scores + bias.permute(0, 3, 1, 2)
    return scores.masked_fill(~context.mask[:, None], -torch.inf).softmax(-1)
