"""The character-level decoder of *Deep Learning with PyTorch, Second Edition*, chapter 9."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

from namegen.model.attention import Context, SelfAttention, SparseMask
from namegen.model.dropout import Dropout
from namegen.model.extras import ExtraInputs
from namegen.model.positions import build_position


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

    def forward(self, x: Tensor, context: Context) -> Tensor:
        x = self.norm1(x + self.dropout(self.attention(x, context)))
        return self.norm2(x + self.dropout(self.mlp(x)))


class GPTBlock(TransformerBlock):
    """The same parts with each LayerNorm moved in front, and a projection after attention."""

    def __init__(self, n_embd: int, num_heads: int, mlp_ratio: int, dropout: float) -> None:
        super().__init__(n_embd, num_heads, mlp_ratio, dropout)
        self.projection = nn.Linear(n_embd, n_embd)

    def forward(self, x: Tensor, context: Context) -> Tensor:
        x = x + self.dropout(self.projection(self.attention(self.norm1(x), context)))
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
        mask: Tensor | SparseMask | None = None,  # Who may attend to whom; by default the past
        *,
        previous: Tensor | None = None,  # (B, T); by default each token's left neighbour
        categories: Tensor | None = None,  # (B, T); by default "any"
    ) -> Tensor:  # (B, T, vocab_size)
        """A prefix tree comes as one sequence (T,), with all of the optional arguments given."""
        if positions is None:
            positions = _in_order(tokens)
        if mask is None:
            mask = positions[:, :, None] >= positions[:, None]

        x = self.embed(tokens, positions)
        x = self.input_dropout(self.extras(x, tokens, previous, categories))
        context = Context(self.positional_embedding, positions, mask)
        for block in self.transformer_blocks:
            x = block(x, context)
        return self.output_proj(self.final_norm(x))


def _in_order(tokens: Tensor) -> Tensor:
    return torch.arange(tokens.shape[1], device=tokens.device)[None]
