"""`model.attention=sparse`: a faster stand-in for `decoder.attention` on the CPU.

In a prefix tree a node sees only its ancestors and itself.
A batch of 325 nodes has some 1,500 such pairs among its 100,000, so only those are computed, as
the entries of a sparse matrix. At this size the number of torch calls matters more than the
arithmetic. So queries, keys and values are not split apart: they stay in one table with a row per
(node, part, head), and index arrays, built once for all blocks, pick the rows.
"""

from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor

from namegen.data.tree import ranges
from namegen.errors import quietly
from namegen.model.positions import Position

with quietly():  # torch warns of the layout, and 2.11 of unchecked ones, once, at the first use.
    torch.sparse_csr_tensor([0, 1], [0], [0.0], (1, 1), check_invariants=False)


class Ancestry:
    """Attention for nodes at `depths`, whose `paths` list the nodes from root to each in turn."""

    def __init__(self, depths: np.ndarray, paths: np.ndarray, scheme: Position) -> None:
        self.depths, self.paths, self._scheme = depths, paths, scheme
        self._pairs: Pairs | None = None

    def attend(self, qkv: Tensor) -> Tensor:
        """(nodes, 3, heads, size) to (nodes, C), among the nodes themselves."""
        return _Attend.apply(qkv, *self._pairs_and_bias(qkv))

    def attend_to(self, q: Tensor, cached: Tensor) -> Tensor:
        """The same, with no gradient, on keys and values in a cache of (rows, 2, heads, size)."""
        pairs, bias = self._pairs_and_bias(cached)
        y, _ = pairs.attend(q.flatten(0, 1), cached.flatten(0, 2), bias)
        return y.view(len(q), -1)

    def _pairs_and_bias(self, source: Tensor) -> tuple["Pairs", Tensor | None]:
        if self._pairs is None:
            self._pairs = Pairs(self, source.shape)
            bias = self._scheme.bias(torch.arange(self._pairs.longest))
            self._bias = None if bias is None else self._pairs.by_distance(bias)
        return self._pairs, self._bias


class Pairs:
    """A sparse matrix with a row per (node, head) and an entry for each key that it sees."""

    def __init__(self, tree: Ancestry, source: torch.Size) -> None:
        source_nodes, parts, self.heads, _ = source
        self._source_rows = source_nodes * parts * self.heads
        lengths = tree.depths + 1
        self.longest = int(lengths.max())
        self._sizes = np.repeat(lengths, self.heads)
        self._row, self._depth = ranges(np.zeros_like(self._sizes), self._sizes)
        self._head = np.tile(np.arange(self.heads), len(lengths))[self._row]
        path_start = np.repeat(lengths.cumsum() - lengths, self.heads)
        ancestor = tree.paths[path_start[self._row] + self._depth]
        self._key = (ancestor * parts + parts - 2) * self.heads + self._head

        self.rows, self.keys = torch.from_numpy(self._row), torch.from_numpy(self._key)
        self.values = self.keys + self.heads
        self.offsets = torch.from_numpy(np.append(0, self._sizes.cumsum()))
        self._cells = torch.from_numpy(self._depth * len(self._sizes) + self._row)
        self._grid = torch.full((self.longest, len(self._sizes)), -torch.inf)

    def by_distance(self, table: Tensor) -> Tensor:
        """Each entry's value in a (distance, head) table."""
        distance = self._sizes[self._row] - 1 - self._depth
        return table.flatten().index_select(0, torch.from_numpy(distance * self.heads + self._head))

    def attend(self, q: Tensor, source: Tensor, bias: Tensor | None) -> tuple[Tensor, Tensor]:
        """The attention's output, a row per row of `q`, and each entry's weight."""
        scores = self.dots(q, source, q.shape[1] ** -0.5)
        # The softmax runs down the columns of a (depth, row) grid that is -inf where unused.
        self._grid.view(-1).scatter_(0, self._cells, scores if bias is None else scores + bias)
        weights = self._grid.softmax(0).view(-1).index_select(0, self._cells)
        return _weighted_sums(source, self.values, self.offsets, weights), weights

    def dots(self, left: Tensor, source: Tensor, scale: float, of_values: bool = False) -> Tensor:
        """Per entry, the dot product of its row of `left` and its key, or else its value.

        The result is only good until the next call.
        """
        right = source[self.heads :] if of_values else source[: -self.heads]
        pattern, entries = self._pattern
        entries.zero_()
        torch.sparse.sampled_addmm(pattern, left, right.T, beta=0, alpha=scale, out=pattern)
        return entries

    @cached_property
    def _pattern(self) -> tuple[Tensor, Tensor]:
        shape = (len(self._sizes), self._source_rows - self.heads)
        zeros = torch.zeros(len(self._row))
        matrix = torch.sparse_csr_tensor(
            self.offsets, self.keys, zeros, shape, check_invariants=False
        )
        return matrix, matrix.values()

    @cached_property
    def backward(self) -> tuple[Tensor, Tensor, Tensor]:
        """The gradient of every row of qkv as one set of weighted sums: rows, offsets, weights.

        A query's sums keys and a key's sums queries, both by the scores' gradients. A value's sums
        the outputs' gradients, whose rows follow those of qkv, by the attention weights.
        """
        query = 3 * (self._row - self._head) + self._head
        entry = np.arange(len(query))
        into = np.concatenate([query, self._key, self._key + self.heads])
        rows = np.concatenate([self._key, query, self._source_rows + self._row])
        weights = np.concatenate([entry, entry, len(entry) + entry])
        order = np.argsort(into.astype(np.min_scalar_type(self._source_rows)), kind="stable")
        offsets = np.append(0, np.bincount(into).cumsum())
        return (
            torch.from_numpy(rows[order]),
            torch.from_numpy(offsets),
            torch.from_numpy(weights[order]),
        )


def _weighted_sums(table: Tensor, rows: Tensor, offsets: Tensor, weights: Tensor) -> Tensor:
    return torch.embedding_bag(table, rows, offsets, False, 0, False, weights, True)[0]


class _Attend(torch.autograd.Function):
    """softmax(q k^T / sqrt(size) + bias) v on the visible pairs, with its gradient by hand."""

    @staticmethod
    def forward(ctx: Any, qkv: Tensor, pairs: Pairs, bias: Tensor | None) -> Tensor:
        size = qkv.shape[-1]
        table = qkv.detach().reshape(-1, size)
        y, weights = pairs.attend(qkv[:, 0].reshape(-1, size), table, bias)
        ctx.pairs, ctx.shape = pairs, qkv.shape
        ctx.save_for_backward(table, weights, y)
        return y.view(len(qkv), -1)

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor | None, ...]:
        table, weights, y = ctx.saved_tensors
        pairs, dy, scale = ctx.pairs, grads[0].reshape(y.shape), y.shape[1] ** -0.5
        # A softmax passes back each entry's gradient less the weighted mean of its row's.
        mean = (dy * y).sum(1).index_select(0, pairs.rows)
        dscores = pairs.dots(dy, table, scale, of_values=True).sub_(mean, alpha=scale).mul_(weights)
        rows, offsets, order = pairs.backward
        factors = torch.cat([dscores, weights]).index_select(0, order)
        dqkv = _weighted_sums(torch.cat([table, dy]), rows, offsets, factors)
        return dqkv.view(ctx.shape), None, dscores / scale if ctx.needs_input_grad[2] else None
