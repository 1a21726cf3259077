"""Keys and values of the prefixes being extended, one row per distinct prefix."""

import numpy as np
import torch
from torch import Tensor, nn

from namegen.model.ancestry import Ancestry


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

    def store(self, layer: nn.Module, depth: int, k: Tensor, v: Tensor) -> Tensor:
        """Write a depth's rows; returns the layer's (2, heads, all rows, size) keys and values."""
        _, count, heads, size = k.shape
        if layer not in self._layers:  # Memory is only committed as rows are written.
            self._layers[layer] = k.new_empty(2, heads, self.rows * self.depths, size)
        stored, start = self._layers[layer], depth * self.rows
        stored[0, :, start : start + count] = k[0].transpose(0, 1)
        stored[1, :, start : start + count] = v[0].transpose(0, 1)
        return stored


class CachedAncestry(Ancestry):
    """The mask for nodes of one depth, whose ancestors are in the cache."""

    def __init__(self, cache: KeyValueCache, depths: np.ndarray, paths: np.ndarray) -> None:
        super().__init__(depths, paths, cache.device)
        self._cache = cache

    def attend(
        self, layer: nn.Module, q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None
    ) -> Tensor:
        keys, values = self._cache.store(layer, int(self.depths[0]), k, v)
        return self.attend_to(q, keys, values, bias)
