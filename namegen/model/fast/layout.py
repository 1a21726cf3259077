"""Where each token stands, and how tokens become the rows that `attention` works on."""

from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from namegen.data.tree import Batch
from namegen.model.device import to_device
from namegen.model.fast.sparse_attention import Ancestry
from namegen.model.positions import Position


class Layout:
    """A padded batch, whose tokens are in rows already."""

    sparse = False

    def __init__(self, scheme: Position, positions: Tensor, mask: Tensor | None = None) -> None:
        self.scheme, self.positions = scheme, positions
        self.mask = None if mask is None else mask[:, None]  # The same for every head.

    def to_rows(self, qkv: Tensor) -> tuple[Tensor, ...]:
        """(B, T, 3, heads, size) to queries, keys and values of (B, heads, T, size) each."""
        return qkv.permute(2, 0, 3, 1, 4).unbind()

    def from_rows(self, y: Tensor) -> Tensor:
        """(B, heads, T, size) to (B, T, C)."""
        return y.transpose(1, 2).flatten(2)

    def distances(self) -> Tensor:
        """(B, T, T): each query's position less each key's."""
        return self.positions[:, :, None] - self.positions[:, None]

    @cached_property
    def bias(self) -> Tensor | None:
        """(B, heads, T, T): what the position scheme adds to the scores."""
        bias = self.scheme.bias(self.distances())
        return None if bias is None else bias.permute(0, 3, 1, 2)

    def attend_sparsely(self, qkv: Tensor) -> Tensor:
        """What `attention` would give, without making rows."""
        raise NotImplementedError


class TreeLayout(Layout):
    """The distinct prefixes of a batch. Each is copied into the row of every name that has it."""

    def __init__(self, scheme: Position, positions: Tensor, batch: Batch, sparse: bool) -> None:
        super().__init__(scheme, positions)
        self.sparse, self._batch = sparse, batch
        self._indices: tuple[Tensor, Tensor] | None = None

    def to_rows(self, qkv: Tensor) -> tuple[Tensor, ...]:
        if self._indices is None:
            self._indices = self._index(heads=qkv.shape[2])
        there, _ = self._indices
        return qkv.flatten(0, 2).index_select(0, there.flatten()).unflatten(0, there.shape).unbind()

    def from_rows(self, y: Tensor) -> Tensor:
        assert self._indices is not None
        _, back = self._indices
        return y.flatten(0, 2).index_select(0, back.flatten()).view(len(back), -1)

    def _index(self, heads: int) -> tuple[Tensor, Tensor]:
        """Which head's vector goes where, to (3, B, heads, T) and back to (nodes, heads)."""
        grid, cells = self._batch.padded()
        part, head = np.arange(3)[:, None, None, None], np.arange(heads)
        name, position = np.divmod(cells[:, None], grid.shape[1])
        there = (grid[:, None] * 3 + part) * heads + head[:, None]
        back = (name * heads + head) * grid.shape[1] + position
        return to_device(there, self.positions.device), to_device(back, self.positions.device)

    def distances(self) -> Tensor:
        positions = torch.arange(self._batch.positions.max() + 1, device=self.positions.device)
        return (positions[:, None] - positions)[None]

    @cached_property
    def _ancestry(self) -> Ancestry:
        return Ancestry(self._batch.positions, self._batch.paths(), self.scheme)

    def attend_sparsely(self, qkv: Tensor) -> Tensor:
        if not torch.is_autocast_enabled("cpu"):  # The context below costs 2% of a step.
            return self._ancestry.attend(qkv.float())
        with torch.autocast("cpu", enabled=False):  # The kernel has no half precision.
            return self._ancestry.attend(qkv.float())
