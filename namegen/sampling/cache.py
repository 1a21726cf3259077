"""Keys and values of the prefixes being extended, one row per distinct prefix."""

import numpy as np
import torch
from torch import Tensor, nn

from namegen.model.ancestry import Ancestry
from namegen.model.positions import Position


class KeyValueCache:
    """Each depth has `rows` rows. Longer prefixes point at them, so nothing is ever copied."""

    def __init__(self, rows: int, depths: int, device: torch.device) -> None:
        self.rows, self.depths, self.device = rows, depths, device
        self._layers: dict[nn.Module, Tensor] = {}

    def mask(self, paths: np.ndarray) -> "CachedAncestry":
        """The mask for new nodes, whose `paths` (nodes, depth + 1) give their row at each depth."""
        count, length = paths.shape
        rows = paths + self.rows * np.arange(length)
        return CachedAncestry(self, np.full(count, length - 1), rows.ravel())

    def store(self, layer: nn.Module, depth: int, kv: Tensor) -> Tensor:
        """Write a depth's rows; returns the layer's (all rows, 2, heads, size) keys and values."""
        if layer not in self._layers:  # Memory is only committed as rows are written.
            self._layers[layer] = kv.new_empty(self.rows * self.depths, *kv.shape[1:])
        stored, start = self._layers[layer], depth * self.rows
        stored[start : start + len(kv)] = kv
        return stored


class CachedAncestry(Ancestry):
    """The mask for nodes of one depth, whose ancestors are in the cache."""

    def __init__(self, cache: KeyValueCache, depths: np.ndarray, paths: np.ndarray) -> None:
        super().__init__(depths, paths, cache.device)
        self._cache = cache

    def attend(self, layer: nn.Module, qkv: Tensor, scheme: Position) -> Tensor:
        stored, size = self._cache.store(layer, int(self.depths[0]), qkv[:, 1:]), qkv.shape[-1]
        pairs, bias = self.pairs_and_bias(stored, scheme)
        y, _ = pairs.attend(qkv[:, 0].reshape(-1, size), stored.view(-1, size), bias)
        return y.view(len(qkv), -1)
