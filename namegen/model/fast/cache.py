"""Keys and values of the prefixes being extended, one row per distinct prefix."""

import numpy as np
import torch
from torch import Tensor

from namegen.model.device import to_device
from namegen.model.fast.layout import Layout
from namegen.model.fast.sparse_attention import Ancestry
from namegen.model.positions import Position


class KeyValueCache:
    """Each depth has `rows` rows. Longer prefixes point at them, so none is ever moved."""

    def __init__(self, rows: int, depths: int) -> None:
        self.rows, self.depths = rows, depths
        self._layers: list[Tensor] = []

    def store(self, layer: int, depth: int, kv: Tensor) -> Tensor:
        """Write a depth's rows; returns the layer's (all rows, 2, heads, size) keys and values."""
        if layer == len(self._layers):  # Memory is only committed as rows are written.
            self._layers.append(kv.new_empty(self.rows * self.depths, *kv.shape[1:]))
        stored, start = self._layers[layer], depth * self.rows
        stored[start : start + len(kv)] = kv
        return stored


class CacheLayout(Layout):
    """For one pass, the last tokens of prefixes of one length. The others are in the cache."""

    def __init__(
        self,
        scheme: Position,
        positions: Tensor,
        cache: KeyValueCache,
        paths: np.ndarray,  # (prefixes, length) each token's row at its depth
        sparse: bool,
    ) -> None:
        super().__init__(scheme, positions)
        self.sparse, self._cache, self._layer = sparse, cache, -1
        count, self._length = paths.shape
        self._rows = (paths + cache.rows * np.arange(self._length)).ravel()
        self._ancestry = Ancestry(np.full(count, self._length - 1), self._rows, scheme)

    def _store(self, qkv: Tensor) -> Tensor:
        self._layer += 1
        return self._cache.store(self._layer, self._length - 1, qkv[:, 1:])

    def to_rows(self, qkv: Tensor) -> tuple[Tensor, ...]:
        rows = self._store(qkv).index_select(0, to_device(self._rows, qkv.device))
        k, v = super().to_rows(rows.unflatten(0, (-1, self._length)))
        return qkv[:, 0, :, None], k, v

    def from_rows(self, y: Tensor) -> Tensor:
        return y.flatten(1)

    def distances(self) -> Tensor:
        return torch.arange(self._length - 1, -1, -1, device=self.positions.device)[None, None]

    def attend_sparsely(self, qkv: Tensor) -> Tensor:
        return self._ancestry.attend_to(qkv[:, 0], self._store(qkv))
