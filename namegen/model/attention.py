"""Multi-head self-attention over tokens that each know their position and whom they may see."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import torch
from torch import Tensor, nn

from namegen.model.positions import Position


class SparseMask(Protocol):
    """A mask that lists only the visible pairs, and so does the attending itself."""

    distance: Tensor  # (pairs,) the query's position minus the key's

    def attend(
        self, layer: nn.Module, q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None
    ) -> Tensor:
        """Attention on (1, T, heads, C / heads) tensors, with a bias of (pairs, heads)."""


@dataclass
class Context:
    """What every block needs to know about the tokens besides their embeddings."""

    scheme: Position
    positions: Tensor  # (B, T)
    mask: Tensor | SparseMask  # A tensor (B, T, T) is True where the row may see the column.

    @cached_property
    def bias(self) -> Tensor | None:
        """What is added to the scores; for a tensor mask (B, heads, T, T), with -inf to hide."""
        if not isinstance(self.mask, Tensor):
            return self.scheme.bias(self.mask.distance)
        bias = self.scheme.bias(self.positions[:, :, None] - self.positions[:, None])
        visible = 0.0 if bias is None else bias.permute(0, 3, 1, 2)
        return torch.where(self.mask[:, None], visible, -torch.inf)


class SelfAttention(nn.Module):
    """Scaled dot-product attention. As in the book, it has no output projection of its own."""

    def __init__(self, n_embd: int, num_heads: int) -> None:
        super().__init__()
        self.num_heads = num_heads
        self.qkv = nn.Linear(n_embd, 3 * n_embd)  # The query, key and value projections in one.

    def forward(self, x: Tensor, context: Context) -> Tensor:  # (B, T, C) to (B, T, C)
        q, k, v = self.split_heads(x, context)
        if isinstance(context.mask, Tensor):
            y = (attention_weights(q, k, context.bias) @ v.transpose(1, 2)).transpose(1, 2)
        else:
            y = context.mask.attend(self, q, k, v, context.bias)
        return y.flatten(2)

    def split_heads(self, x: Tensor, context: Context) -> tuple[Tensor, Tensor, Tensor]:
        """Queries, keys and values, each (B, T, heads, C / heads)."""
        q, k, v = self.qkv(x).view(*x.shape[:2], 3, self.num_heads, -1).unbind(2)
        rotate = context.scheme.rotate
        return rotate(q, context.positions), rotate(k, context.positions), v


def attention_weights(q: Tensor, k: Tensor, bias: Tensor | None) -> Tensor:
    """(B, heads, T, T): how much each token takes from each other one."""
    scores = q.transpose(1, 2) @ k.permute(0, 2, 3, 1) / q.shape[-1] ** 0.5
    return (scores if bias is None else scores + bias).softmax(-1)
