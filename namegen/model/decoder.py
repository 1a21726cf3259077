"""The character-level decoder of *Deep Learning with PyTorch, Second Edition*, chapter 9.

Read it from the top: attention, a block, the decoder. This is the code that trains and samples,
so an edit here shows in the loss and in the names.

Shapes are given for a padded batch: B names of T tokens, each a vector of C numbers. Write your
edits for those shapes. namegen saves work by handing over each distinct prefix once, which is what
a `Layout` is for, but only after checking that this gives what a padded batch does.
"""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

from namegen.model.extras import Dropout, ExtraInputs
from namegen.model.fast.layout import Layout
from namegen.model.positions import build_position


def attention(
    q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None = None, mask: Tensor | None = None
) -> Tensor:
    """Each token's average of the values, weighted by how well their keys match its query.

    All three are (B, heads, T, C / heads). In sampling, `q` has only the last of the T tokens.
    """
    scores = q @ k.transpose(-1, -2) / q.shape[-1] ** 0.5  # (B, heads, T, T)
    if bias is not None:  # Only position=relative has one.
        scores = scores + bias
    if mask is None:  # The causal mask: a token sees itself and those before it.
        queries, keys = scores.shape[-2:]
        mask = torch.ones(queries, keys, dtype=torch.bool, device=q.device).tril(keys - queries)
    weights = torch.where(mask, scores, -torch.inf).softmax(-1)
    return weights @ v


class SelfAttention(nn.Module):
    """Several heads side by side. As in the book, it has no output projection of its own."""

    def __init__(self, n_embd: int, num_heads: int) -> None:
        super().__init__()
        self.num_heads = num_heads
        self.qkv = nn.Linear(n_embd, 3 * n_embd)  # The query, key and value projections in one.

    def forward(self, x: Tensor, layout: Layout) -> Tensor:  # (B, T, C) to (B, T, C)
        qkv = self.qkv(x).unflatten(-1, (3, self.num_heads, -1))
        qkv = layout.scheme.rotate(qkv, layout.positions)  # Only position=rope turns them.
        if layout.sparse:  # A faster kernel, used only as long as it agrees with `attention`.
            return layout.attend_sparsely(qkv)
        q, k, v = layout.to_rows(qkv)
        return layout.from_rows(attention(q, k, v, layout.bias, layout.mask))


class TransformerBlock(nn.Module):
    """The book's block: attention, then an MLP, each followed by a residual and a LayerNorm."""

    def __init__(self, n_embd: int, num_heads: int, mlp_ratio: int, dropout: float) -> None:
        super().__init__()
        hidden = mlp_ratio * n_embd
        self.attention = SelfAttention(n_embd, num_heads)
        self.norm1 = nn.LayerNorm(n_embd)
        self.mlp = nn.Sequential(
            nn.Linear(n_embd, hidden), nn.ReLU(True), nn.Linear(hidden, n_embd)
        )
        self.norm2 = nn.LayerNorm(n_embd)
        self.dropout = Dropout(dropout)

    def forward(self, x: Tensor, layout: Layout) -> Tensor:
        x = self.norm1(x + self.dropout(self.attention(x, layout)))
        return self.norm2(x + self.dropout(self.mlp(x)))


class GPTBlock(TransformerBlock):
    """The same parts with each LayerNorm moved in front, and a projection after attention."""

    def __init__(self, n_embd: int, num_heads: int, mlp_ratio: int, dropout: float) -> None:
        super().__init__(n_embd, num_heads, mlp_ratio, dropout)
        self.projection = nn.Linear(n_embd, n_embd)

    def forward(self, x: Tensor, layout: Layout) -> Tensor:
        x = x + self.dropout(self.projection(self.attention(self.norm1(x), layout)))
        return x + self.dropout(self.mlp(self.norm2(x)))


class Transformer(nn.Module):
    """Tokens in, next-token logits out. With the defaults it is the book's model exactly."""

    def __init__(
        self,
        n_embd: int,
        vocab_size: int,
        block_size: int,
        num_blocks: int = 6,
        *,
        style: str = "book",
        num_heads: int = 4,
        mlp_ratio: int = 1,
        dropout: float = 0.0,
        input_dropout: float = 0.0,
        position: Mapping[str, Any] | None = None,
        previous_char: bool = False,
        pair_slots: int = 0,
        num_categories: int = 0,
    ) -> None:
        super().__init__()
        self.block_size = block_size
        block = GPTBlock if style == "gpt" else TransformerBlock
        self.char_embedding = nn.Embedding(vocab_size, n_embd)
        self.positional_embedding = build_position(
            position or {"name": "learned"}, n_embd, block_size, num_heads
        )
        self.transformer_blocks = nn.ModuleList(
            block(n_embd, num_heads, mlp_ratio, dropout) for _ in range(num_blocks)
        )
        self.output_proj = nn.Linear(n_embd, vocab_size)

        # With the defaults, none of these does anything.
        self.extras = ExtraInputs(n_embd, vocab_size, previous_char, pair_slots, num_categories)
        self.input_dropout = Dropout(input_dropout)
        self.final_norm = nn.LayerNorm(n_embd) if style == "gpt" else nn.Identity()

    def embed(self, tokens: Tensor, positions: Tensor | None = None) -> Tensor:
        """(B, T) tokens to (B, T, C): what each token is, plus where it is."""
        positions = _in_order(tokens) if positions is None else positions
        return self.positional_embedding(self.char_embedding(tokens), positions)

    def forward(
        self,
        tokens: Tensor,  # (B, T)
        positions: Tensor | None = None,  # (B, T); by default 0, 1, 2, ...
        mask: Tensor | None = None,  # (B, T, T) who may attend to whom; by default the past
        *,
        previous: Tensor | None = None,  # (B, T); by default each token's left neighbour
        categories: Tensor | None = None,  # (B, T); by default "any"
        layout: Layout | None = None,  # By default a padded batch.
    ) -> Tensor:  # (B, T, vocab_size)
        if layout is None:
            positions = _in_order(tokens) if positions is None else positions
            layout = Layout(self.positional_embedding, positions, mask)

        x = self.embed(tokens, layout.positions)
        x = self.input_dropout(self.extras(x, tokens, previous, categories))
        for block in self.transformer_blocks:
            x = block(x, layout)
        return self.output_proj(self.final_norm(x))


def _in_order(tokens: Tensor) -> Tensor:
    return torch.arange(tokens.shape[1], device=tokens.device)[None]
