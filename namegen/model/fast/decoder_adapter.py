"""The decoder behind the model interface.

It is given prefix trees and cached prefixes, unless `check` finds that an edit needs padding.
"""

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.tree import Batch
from namegen.model.decoder import Transformer
from namegen.model.device import to_device
from namegen.model.fast import checks
from namegen.model.fast.cache import CacheLayout, KeyValueCache
from namegen.model.fast.layout import TreeLayout
from namegen.model.interface import MAX_CACHE_BYTES, Mix, Prefixes

PADDED = (
    "the fast paths do not compute what the decoder's code says, as can happen after an edit, "
    "so it runs on plain padded batches"
)


class Decoder:
    def __init__(self, network: Transformer, longest: int, attention: str) -> None:
        self.network = network
        self.longest = longest if network.positional_embedding.bounded else None
        self.is_padded = False
        self._attention = attention
        self._trial_tokens = checks.trial_tokens(network.char_embedding.num_embeddings, longest)

    def check(self, for_training: bool = False) -> list[str]:
        self.is_padded = False
        if checks.fast_paths_agree(self, self._trial_tokens, for_training):
            return []  # The cache holds no later characters, so it cannot have looked ahead.
        self.is_padded = True
        looks_ahead = checks.looks_ahead(self.network, torch.from_numpy(self._trial_tokens))
        return [PADDED, checks.LOOKS_AHEAD] if looks_ahead else [PADDED]

    @property
    def _device(self) -> torch.device:
        return self.network.output_proj.weight.device

    @property
    def _sparse(self) -> bool:
        return self._attention == "sparse" and self._device.type == "cpu"

    def logits(self, batch: Batch, mix: Mix | None = None) -> Tensor:
        if self.is_padded:
            return self._padded_logits(batch, mix)
        tokens, previous, positions, categories = to_device(
            np.stack([batch.tokens, batch.previous, batch.positions, batch.categories]),
            self._device,
        ).unbind()
        if mix is not None:
            categories = self._shares(mix)
        layout = TreeLayout(self.network.positional_embedding, positions, batch, self._sparse)
        return self.network(tokens, previous=previous, categories=categories, layout=layout)

    def padded_logits(self, tokens: Tensor) -> Tensor:
        return self.network(tokens.to(self._device))

    def new_cache(self, rows: int, max_length: int) -> KeyValueCache:
        width = self.network.char_embedding.weight[0].nbytes
        row_bytes = 2 * len(self.network.transformer_blocks) * width * (max_length + 1)
        return KeyValueCache(min(rows, max(16, MAX_CACHE_BYTES // row_bytes)), max_length + 1)

    def step(self, prefixes: Prefixes, cache: KeyValueCache, mix: Mix | None = None) -> Tensor:
        if self.is_padded:
            return self._padded_step(prefixes, mix)
        last_two = prefixes.tokens[:, [-1, max(prefixes.depth - 1, 0)]]
        tokens, previous = to_device(last_two.T, self._device).contiguous()
        positions = torch.full_like(tokens[:1], prefixes.depth)
        scheme = self.network.positional_embedding
        layout = CacheLayout(scheme, positions, cache, prefixes.paths, self._sparse)
        categories = None if mix is None else self._shares(mix)
        return self.network(tokens, previous=previous, categories=categories, layout=layout)

    def matrices(self) -> list[nn.Parameter]:
        return [
            weight for weight in self.network.transformer_blocks.parameters() if weight.dim() == 2
        ]

    def _shares(self, mix: Mix) -> Tensor:
        return to_device(mix.astype(np.float32), self._device)

    def _padded_logits(self, batch: Batch, mix: Mix | None) -> Tensor:
        grid, cells = batch.padded()
        own = to_device(batch.categories[grid], self._device)
        categories = own if mix is None else self._shares(mix)
        logits = self.network(to_device(batch.tokens[grid], self._device), categories=categories)
        return logits.flatten(0, 1)[to_device(cells, self._device)]

    def _padded_step(self, prefixes: Prefixes, mix: Mix | None) -> Tensor:
        tokens = prefixes.tokens.astype(np.int64)
        categories = None if mix is None else self._shares(mix)
        return self.network(to_device(tokens, self._device), categories=categories)[:, -1]
