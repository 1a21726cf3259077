"""How the base reads examples: the decoder as it is, with a reader working between its blocks.

The examples reach a prediction in three ways. Their *gist* is added to the input, where a style's
vector would be. *Recall* attends to their characters after each block. And *counts* of what follows
like contexts in them are added to the logits. None of the three knows the examples' order.

Shapes: R rows of examples, each with S slots and Q predictions that draw on them.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.examples import ALIKE, HEADS, Examples
from namegen.model.decoder import Transformer
from namegen.model.device import to_device

HEAD_SIZE, GATE_SIZE = 32, 64
RunBlock = Callable[[nn.Module, Tensor], Tensor]  # Puts (R x Q, C) through one of the blocks.


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    """It gives zeros at first, so that an untrained reader leaves the decoder as it was."""
    last = nn.Linear(hidden, outputs)
    nn.init.zeros_(last.weight)
    nn.init.zeros_(last.bias)
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(True), last)


def _normed(x: Tensor) -> Tensor:
    return nn.functional.layer_norm(x, x.shape[-1:])


class Recall(nn.Module):
    """Attention from a name's characters to the examples', and then an MLP."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, HEADS * HEAD_SIZE)
        self.key_value = nn.Linear(width, 2 * HEADS * HEAD_SIZE)
        self.projection = nn.Linear(HEADS * HEAD_SIZE, width, bias=False)
        nn.init.zeros_(self.projection.weight)
        self.mlp = _mlp(width, 2 * width, width)

    def forward(self, x: Tensor, memory: Tensor, hidden: Tensor | float) -> Tensor:  # (R, Q, C)
        """`hidden` is added to the scores: -inf for a slot that a prediction may not draw on."""
        q = self.query(_normed(x)).unflatten(-1, (HEADS, -1)).transpose(1, 2)
        k, v = self.key_value(memory).unflatten(-1, (2, HEADS, -1)).permute(2, 0, 3, 1, 4)
        recalled = (q * HEAD_SIZE**-0.5 @ k.transpose(-1, -2) + hidden).softmax(-1) @ v
        x = x + self.projection(recalled.transpose(1, 2).flatten(2))
        return x + self.mlp(_normed(x))


class Reader(nn.Module):
    def __init__(self, width: int, blocks: int) -> None:
        super().__init__()
        self.slot = nn.Linear(3 * width, width)
        self.slot_mlp = _mlp(width, 2 * width, width)
        self.blank = nn.Parameter(torch.randn(width))  # A slot to attend to when none fits.
        self.gist = _mlp(width + 1, 2 * width, width)
        self.recalls = nn.ModuleList(Recall(width) for _ in range(blocks))
        self.gate = _mlp(width + len(ALIKE), GATE_SIZE, 2 * len(ALIKE))


class ReadingTransformer(Transformer):
    """Without examples it is the decoder exactly."""

    def __init__(self, *, reader_blocks: int, **decoder: Any) -> None:
        super().__init__(**decoder)
        self.reader = Reader(self.char_embedding.embedding_dim, reader_blocks)

    def read(self, examples: Examples, contexts: np.ndarray, run_block: RunBlock) -> Tensor:
        """(R x Q, vocabulary): the logits after `contexts` (R x Q, 4)."""
        device, rows = self.output_proj.weight.device, len(examples.following)
        memory = self._memory(examples)  # (R, S, C)
        visible = None if examples.visible is None else to_device(examples.visible, device)
        x = self._inputs(to_device(contexts, device)).unflatten(0, (rows, -1))  # (R, Q, C)
        x = self.input_dropout(x + examples.emphasis * self._gist(memory, visible))

        memory = torch.cat([self.reader.blank.expand(rows, 1, -1), memory], 1)
        hidden: Tensor | float = 0.0
        if visible is not None:  # In half precision, which holds both values and keeps to either.
            hidden = nn.functional.pad(visible.bfloat16().log(), (1, 0))[:, None]
        plain = len(self.transformer_blocks) - len(self.reader.recalls)  # The first have no recall.
        for i, block in enumerate(self.transformer_blocks):
            x = run_block(block, x.flatten(0, 1)).view_as(x)
            if i >= plain:
                x = self.reader.recalls[i - plain](x, memory, hidden)

        x = self.final_norm(x)
        counts = to_device(examples.counts(contexts.reshape(rows, -1, 4)), device)
        bonus = examples.emphasis * self._bonus(x, counts)  # (R, Q, letters)
        letters = to_device(examples.letters.clip(0), device)[:, None].expand_as(bonus)
        return self.output_proj(x).float().scatter_add(2, letters, bonus).flatten(0, 1)

    def _inputs(self, contexts: Tensor) -> Tensor:
        tokens, previous, _, positions = contexts.unbind(-1)
        return self.extras(self.embed(tokens, positions), tokens, previous, None)

    def _memory(self, examples: Examples) -> Tensor:
        """Each slot, in the decoder's own terms: its context, and the character that came next."""
        device = self.output_proj.weight.device
        contexts = to_device(examples.contexts, device)
        following = self.output_proj.weight[to_device(examples.following, device)]
        parts = self._inputs(contexts), self.char_embedding(contexts[..., 2]), following
        slots = self.reader.slot(torch.cat([_normed(part) for part in parts], -1))
        return _normed(slots + self.reader.slot_mlp(_normed(slots)))

    def _gist(self, memory: Tensor, visible: Tensor | None) -> Tensor:
        """From the mean of the slots, and how many they are."""
        seen = torch.ones_like(memory[:, None, :, 0]) if visible is None else visible.to(memory)
        count = seen.sum(-1, keepdim=True, dtype=torch.float32)
        mean = seen @ memory / count.clamp_min(1)
        return self.reader.gist(torch.cat([3 * mean, count.log1p() - 4], -1))

    def _bonus(self, x: Tensor, counts: Tensor) -> Tensor:
        """A gate decides how much each kind of count is worth here."""
        worth = self.reader.gate(torch.cat([x, counts.sum(-1).log1p()], -1)).float()
        evidence = torch.cat([counts.log1p(), counts.clamp_max(1)], 2)  # (R, Q, 2 x kinds, letters)
        return (worth[..., None] * evidence).sum(2)
