"""What the book's decoder does not have: extra inputs, and dropout that is cheap on the CPU."""

import torch
from torch import Tensor, nn

from namegen.model.interface import PAIR_SPREAD


class ExtraInputs(nn.Module):
    """With all three off, this has no weights and changes nothing."""

    def __init__(
        self, n_embd: int, vocab_size: int, previous_char: bool, pair_slots: int, categories: int
    ) -> None:
        super().__init__()
        # Attention could fetch the previous character, but takes many steps to learn to.
        self.previous_embedding = nn.Embedding(vocab_size, n_embd) if previous_char else None
        self.pair_embedding = nn.Embedding(pair_slots, n_embd) if pair_slots else None
        if self.pair_embedding is not None:
            nn.init.zeros_(self.pair_embedding.weight)
        # Category 0 stands for "any".
        self.category_embedding = nn.Embedding(categories + 1, n_embd) if categories else None

    def forward(
        self, x: Tensor, tokens: Tensor, previous: Tensor | None, categories: Tensor | None
    ) -> Tensor:
        if previous is None:
            previous = nn.functional.pad(tokens, (1, -1))
        if self.previous_embedding is not None:
            x = x + self.previous_embedding(previous)
        if self.pair_embedding is not None:
            slots = (previous * PAIR_SPREAD + tokens) % self.pair_embedding.num_embeddings
            x = x + self.pair_embedding(slots)
        if self.category_embedding is not None:
            categories = torch.zeros_like(tokens) if categories is None else categories
            if categories.is_floating_point():  # The share of each category in a blend.
                x = x + categories @ self.category_embedding.weight
            else:
                x = x + self.category_embedding(categories)
        return x


class Dropout(nn.Dropout):
    """`nn.Dropout`, with each 64-bit random number serving four elements."""

    def forward(self, input: Tensor) -> Tensor:
        if not self.training or not self.p:
            return input
        if not input.is_cpu:
            return super().forward(input)
        bits = torch.empty((input.numel() + 3) // 4, dtype=torch.int64).random_(-(2**63), None)
        draws = bits.view(torch.int16)[: input.numel()].view(input.shape).to(input.dtype)
        return input * draws.ge_(self.p * 2**16 - 2**15).div_(1 - self.p)
