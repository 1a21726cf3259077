"""The decoder behind the model interface: it is given prefix trees and cached prefixes."""

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.tree import Batch
from namegen.model.cache import CacheLayout, KeyValueCache
from namegen.model.decoder import Transformer
from namegen.model.device import to_device
from namegen.model.interface import MAX_CACHE_BYTES, Mix, Prefixes
from namegen.model.layout import TreeLayout
from namegen.model.reader import ReadingTransformer


class Decoder:
    def __init__(self, network: Transformer, longest: int, attention: str) -> None:
        self.network = network
        self.longest = longest if network.positional_embedding.bounded else None
        self._attention = attention

    @property
    def _device(self) -> torch.device:
        return self.network.output_proj.weight.device

    @property
    def _sparse(self) -> bool:
        return self._attention == "sparse" and self._device.type == "cpu"

    def logits(self, batch: Batch, mix: Mix | None = None) -> Tensor:
        tokens, previous, positions, categories = to_device(
            np.stack([batch.tokens, batch.previous, batch.positions, batch.categories]),
            self._device,
        ).unbind()
        if mix is not None:
            categories = self._shares(mix)
        layout = TreeLayout(self.network.positional_embedding, positions, batch, self._sparse)
        if batch.examples is not None:
            assert isinstance(self.network, ReadingTransformer)
            return self.network.read(batch.examples, batch.contexts(), layout)
        return self.network(tokens, previous=previous, categories=categories, layout=layout)

    def new_cache(self, rows: int, max_length: int) -> KeyValueCache:
        width = self.network.char_embedding.weight[0].nbytes
        row_bytes = 2 * len(self.network.transformer_blocks) * width * (max_length + 1)
        return KeyValueCache(min(rows, max(16, MAX_CACHE_BYTES // row_bytes)), max_length + 1)

    def step(self, prefixes: Prefixes, cache: KeyValueCache, mix: Mix | None = None) -> Tensor:
        last_two = prefixes.tokens[:, [-1, max(prefixes.depth - 1, 0)]]
        tokens, previous = to_device(last_two.T, self._device).contiguous()
        positions = torch.full_like(tokens[:1], prefixes.depth)
        scheme = self.network.positional_embedding
        layout = CacheLayout(scheme, positions, cache, prefixes.paths, self._sparse)
        if prefixes.examples is not None:
            assert isinstance(self.network, ReadingTransformer)
            return self.network.read(prefixes.examples, prefixes.contexts(), layout)
        categories = None if mix is None else self._shares(mix)
        return self.network(tokens, previous=previous, categories=categories, layout=layout)

    def matrices(self) -> list[nn.Parameter]:
        weights = self.network.named_parameters()
        hidden = ("transformer_blocks.", "reader.slot", "reader.gist", "reader.recalls")
        return [weight for key, weight in weights if key.startswith(hidden) and weight.dim() == 2]

    def category_vectors(self) -> nn.Parameter | None:
        table = self.network.extras.category_embedding
        return None if table is None else table.get_parameter("weight")

    def _shares(self, mix: Mix) -> Tensor:
        return to_device(mix.astype(np.float32), self._device)
