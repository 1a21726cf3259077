"""Attention in a prefix tree, where a node sees only its ancestors and itself.

A batch of 325 nodes has some 1,500 such pairs among its 100,000, so only those are computed, as
a sparse matrix with one row per head and node. The results equal those of the dense attention.
"""

import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.tree import ranges
from namegen.model.device import to_device

with warnings.catch_warnings():  # torch calls the layout beta, once, at its first use.
    warnings.simplefilter("ignore")
    torch.zeros(1, 1).to_sparse_csr()


class Ancestry:
    """The mask for nodes at `depths`, whose `paths` list the key rows from root to node."""

    def __init__(self, depths: np.ndarray, paths: np.ndarray, device: torch.device) -> None:
        self.depths, self.paths, self.device = depths, paths, device
        self.node, self.key_depth = ranges(np.zeros_like(depths), depths + 1)
        self.distance = to_device(depths[self.node] - self.key_depth, device)
        self._pairs: _Pairs | None = None

    def attend(
        self, layer: nn.Module, q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None
    ) -> Tensor:
        return self.attend_to(q, k[0].transpose(0, 1), v[0].transpose(0, 1), bias)

    def attend_to(self, q: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None) -> Tensor:
        """Attention over `keys` and `values` of (heads, rows, C / heads), which `paths` index."""
        heads, rows, size = keys.shape
        if self._pairs is None:  # Every block has the same pairs.
            self._pairs = _Pairs(self, heads, rows)
        flat = (part.reshape(-1, size) for part in (q[0].transpose(0, 1), keys, values))
        y = _Attend.apply(*flat, None if bias is None else bias.T.flatten(), self._pairs)
        return y.view(1, heads, -1, size).transpose(1, 2)


@dataclass
class _Sparse:
    """Where a sparse matrix has its entries, row by row."""

    offsets: Tensor
    columns: Tensor

    def times(self, entries: Tensor, dense: Tensor) -> Tensor:
        return nn.functional.embedding_bag(
            self.columns,
            dense,
            self.offsets,
            mode="sum",
            per_sample_weights=entries,
            include_last_offset=True,
        )


class _Pairs:
    """The visible (query, key) pairs of all heads, as the entries of one sparse matrix."""

    def __init__(self, tree: Ancestry, heads: int, key_rows: int) -> None:
        self._device, self._heads, self._key_rows = tree.device, heads, key_rows
        self._paths, self._node, nodes = tree.paths, tree.node, len(tree.depths)
        self.queries = self._per_head(tree.node, nodes)
        self.by_query = _Sparse(
            self._offsets(tree.depths + 1), self._per_head(tree.paths, key_rows)
        )
        self._grid = (int(tree.depths.max()) + 1, heads * nodes)
        self._cells = self._per_head(tree.key_depth * heads * nodes + tree.node, nodes)

    def _per_head(self, indices: np.ndarray, stride: int) -> Tensor:
        return to_device((indices + stride * np.arange(self._heads)[:, None]).ravel(), self._device)

    def _offsets(self, sizes: np.ndarray) -> Tensor:
        return to_device(np.append(0, np.tile(sizes, self._heads).cumsum()), self._device)

    @cached_property
    def transposed(self) -> tuple[_Sparse, Tensor]:
        """The same matrix with one row per key, and the order that puts entries in its rows."""
        order = np.argsort(self._paths, kind="stable")
        offsets = self._offsets(np.bincount(self._paths, minlength=self._key_rows))
        columns = self._per_head(self._node[order], self._grid[1] // self._heads)
        return _Sparse(offsets, columns), self._per_head(order, len(order))

    def dots(self, left: Tensor, right: Tensor, scale: float = 1.0) -> Tensor:
        """The dot product of each pair's row of `left` and its row of `right`."""
        if not left.is_cpu:
            return gathered_dots(left, self.queries, right, self.by_query.columns) * scale
        pattern = torch.sparse_csr_tensor(
            self.by_query.offsets,
            self.by_query.columns,
            left.new_zeros(len(self.queries)),
            (len(left), len(right)),
            check_invariants=False,
        )
        return torch.sparse.sampled_addmm(pattern, left, right.T, beta=0, alpha=scale).values()

    def softmax(self, scores: Tensor) -> Tensor:
        """A softmax over each query's entries, by way of a (depth, query) grid."""
        grid = scores.new_full(self._grid, -torch.inf)
        grid.view(-1).scatter_(0, self._cells, scores)
        return grid.softmax(0).view(-1).index_select(0, self._cells)


def gathered_dots(left: Tensor, left_rows: Tensor, right: Tensor, right_rows: Tensor) -> Tensor:
    """Row-wise dot products without sparse tensors, which not every accelerator has."""
    return (left.index_select(0, left_rows) * right.index_select(0, right_rows)).sum(1)


class _Attend(torch.autograd.Function):
    """softmax(q k^T / sqrt(size) + bias) v on the visible pairs, with its gradient by hand."""

    @staticmethod
    def forward(
        ctx: Any, q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None, pairs: _Pairs
    ) -> Tensor:
        q, k, v = q.detach(), k.detach(), v.detach()
        scores = pairs.dots(q, k, q.shape[1] ** -0.5)
        weights = pairs.softmax(scores if bias is None else scores + bias)
        y = pairs.by_query.times(weights, v)
        ctx.save_for_backward(q, k, v, weights, y)
        ctx.pairs = pairs
        return y

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor | None, ...]:
        q, k, v, weights, y = ctx.saved_tensors
        pairs: _Pairs = ctx.pairs
        by_key, order = pairs.transposed
        dy = grads[0].contiguous()
        # A softmax passes back each entry's gradient less the weighted mean of its row's.
        mean = (dy * y).sum(1).index_select(0, pairs.queries)
        dscores = (pairs.dots(dy, v) - mean) * weights
        scaled = dscores * q.shape[1] ** -0.5
        dq = pairs.by_query.times(scaled, k)
        dk = by_key.times(scaled.index_select(0, order), q)
        dv = by_key.times(weights.index_select(0, order), dy)
        return dq, dk, dv, dscores if ctx.needs_input_grad[3] else None, None
