"""The network that reads examples, behind the model interface. Without any it is the decoder."""

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.examples import Examples, contexts_of
from namegen.data.tree import Batch
from namegen.model.device import to_device
from namegen.model.fast.cache import CacheLayout, KeyValueCache
from namegen.model.fast.decoder_adapter import Decoder
from namegen.model.fast.layout import Layout, TreeLayout
from namegen.model.interface import Mix, Prefixes
from namegen.model.reading_transformer import ReadingTransformer, RunBlock


class ReadingDecoder(Decoder):
    network: ReadingTransformer
    examples: Examples | None = None  # Those that `padded_logits` reads: the model's own list.

    def logits(self, batch: Batch, mix: Mix | None = None) -> Tensor:
        if batch.examples is None:
            return super().logits(batch, mix)
        if self.is_padded:
            run_block = self._in_rows(*batch.padded())
        else:
            scheme, positions = self.network.positional_embedding, batch.positions.copy()
            layout = TreeLayout(scheme, to_device(positions, self._device), batch, self._sparse)
            run_block = _laid_out(layout)
        return self.network.read(batch.examples, batch.contexts(), run_block)

    def padded_logits(self, tokens: Tensor) -> Tensor:
        if self.examples is None:
            return super().padded_logits(tokens)
        return self._read_rows(self.examples, tokens.numpy())

    def step(self, prefixes: Prefixes, cache: KeyValueCache, mix: Mix | None = None) -> Tensor:
        if prefixes.examples is None:
            return super().step(prefixes, cache, mix)
        if self.is_padded:
            return self._read_rows(prefixes.examples, prefixes.tokens)[:, -1]
        positions = torch.full((1,), prefixes.depth, device=self._device)
        scheme = self.network.positional_embedding
        layout = CacheLayout(scheme, positions, cache, prefixes.paths, self._sparse)
        return self.network.read(prefixes.examples, prefixes.contexts(), _laid_out(layout))

    def matrices(self) -> list[nn.Parameter]:
        weights = self.network.reader.named_parameters()
        hidden = ("slot", "gist", "recalls")
        return super().matrices() + [w for k, w in weights if k.startswith(hidden) and w.dim() == 2]

    def _read_rows(self, examples: Examples, tokens: np.ndarray) -> Tensor:
        cells, contexts = np.arange(tokens.size), contexts_of(tokens).reshape(-1, 4)
        run_block = self._in_rows(cells.reshape(tokens.shape), cells)
        return self.network.read(examples, contexts, run_block).unflatten(0, tokens.shape)

    def _in_rows(self, grid: np.ndarray, cells: np.ndarray) -> RunBlock:
        """The reader keeps its tokens on one axis, so each block gets a padded copy of them."""
        there, back = to_device(grid, self._device), to_device(cells, self._device)
        positions = torch.arange(grid.shape[1], device=self._device)[None]
        layout = Layout(self.network.positional_embedding, positions)
        return lambda block, x: block(x[there], layout).flatten(0, 1)[back]


def _laid_out(layout: Layout) -> RunBlock:
    return lambda block, x: block(x, layout)
