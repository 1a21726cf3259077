"""Where each token stands, and how tokens become the rows that `attention` works on."""

from functools import cached_property

import torch
from torch import Tensor

from namegen.data.tree import Batch
from namegen.model.ancestry import Ancestry
from namegen.model.device import to_device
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

    @cached_property
    def _rows(self) -> tuple[Tensor, Tensor]:
        grid, cells = self._batch.padded()
        return to_device(grid, self.positions.device), to_device(cells, self.positions.device)

    def to_rows(self, qkv: Tensor) -> tuple[Tensor, ...]:
        grid, _ = self._rows
        return super().to_rows(qkv.index_select(0, grid.flatten()).unflatten(0, grid.shape))

    def from_rows(self, y: Tensor) -> Tensor:
        _, cells = self._rows
        return super().from_rows(y).flatten(0, 1).index_select(0, cells)

    def distances(self) -> Tensor:
        grid, _ = self._rows
        positions = torch.arange(grid.shape[1], device=grid.device)
        return (positions[:, None] - positions)[None]

    @cached_property
    def _ancestry(self) -> Ancestry:
        return Ancestry(self._batch.positions, self._batch.paths(), self.scheme)

    def attend_sparsely(self, qkv: Tensor) -> Tensor:
        return self._ancestry.attend(qkv)
