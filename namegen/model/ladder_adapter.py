"""A `CharModel`, or any other module from tokens to logits, behind the model interface.

It knows nothing of categories. Each is a token of its own after the characters, and opens a name
in place of the boundary. A blend averages the logits under each of its categories.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.tree import Batch
from namegen.data.vocabulary import BOUNDARY
from namegen.errors import NamegenError
from namegen.model.device import to_device
from namegen.model.fast import checks
from namegen.model.interface import MAX_CACHE_BYTES, Mix, Prefixes


@dataclass
class States:
    """What `CharModel.step` returned for the prefixes last seen, by their depth and category."""

    rows: int
    kept: dict[tuple[int, int], Tensor | None] = field(default_factory=dict)


class LadderModel:
    def __init__(self, network: nn.Module, vocab_size: int, longest: int, bounded: bool) -> None:
        self.network, self.longest = network, longest if bounded else None
        self.is_padded = False  # It pads its batches itself.
        self._vocab_size, self._trial_tokens = vocab_size, checks.trial_tokens(vocab_size, longest)
        self._step: Any = getattr(network, "step", None)

    @property
    def _device(self) -> torch.device:
        return next(self.network.parameters()).device

    def logits(self, batch: Batch, mix: Mix | None = None) -> Tensor:
        grid, cells = batch.padded()

        def under(categories: np.ndarray | int) -> Tensor:
            rows = self.network(self._opened(batch.tokens[grid], categories)).flatten(0, 1)
            return rows.index_select(0, to_device(cells, self._device))[:, : self._vocab_size]

        if mix is None:
            return under(batch.categories[grid[:, 0]])
        return torch.stack([share * under(c) for c, share in _shares(mix).items()]).sum(0)

    def padded_logits(self, tokens: Tensor) -> Tensor:
        return self.network(tokens.to(self._device))[..., : self._vocab_size]

    def new_cache(self, rows: int, max_length: int) -> States:
        length, sizes = max_length + 1, self._state_sizes
        largest_state = sizes[0] + (sizes[1] - sizes[0]) * length if sizes else 0
        row_bytes = length * (largest_state + 4 * (self._vocab_size + length))
        return States(min(rows, max(16, MAX_CACHE_BYTES // row_bytes)))

    def step(self, prefixes: Prefixes, cache: States, mix: Mix | None = None) -> Tensor:
        blended = []
        for category, share in _shares(mix).items():
            tokens = self._opened(prefixes.tokens, category)
            if self.can_step:
                state = cache.kept.get((prefixes.depth - 1, category))
                if state is not None:
                    state = state[to_device(prefixes.paths[:, -2].copy(), self._device)]
                logits, cache.kept[prefixes.depth, category] = self._step(tokens, state)
            else:
                logits = self.network(tokens)[:, -1]
            blended.append(share * logits[:, : self._vocab_size])
        return torch.stack(blended).sum(0)

    def matrices(self) -> list[nn.Parameter]:
        """All but the embeddings and the last, which is taken for the output layer."""
        tables = [m.weight for m in self.network.modules() if isinstance(m, nn.Embedding)]
        matrices = [p for p in self.network.parameters() if p.dim() == 2]
        return [p for p in matrices if all(p is not table for table in tables)][:-1]

    @torch.inference_mode()
    def check(self, for_training: bool = False) -> list[str]:
        if not for_training:  # Sampling finds out by itself whether it can use `step`.
            return []
        tokens = self._opened(self._trial_tokens, 0)
        logits = self.network(tokens)
        if (
            not isinstance(logits, Tensor)
            or logits.shape[:-1] != tokens.shape
            or logits.shape[-1] < self._vocab_size
        ):
            raise NamegenError("its forward must return logits of shape (B, T, vocab_size)")
        found = [checks.LOOKS_AHEAD] if checks.looks_ahead(self.network, tokens) else []
        if self._step is not None and not self.can_step:
            found.append("its step differs from its forward, so sampling will use forward alone")
        return found

    @property
    def can_step(self) -> bool:
        """Whether the network's `step` still gives what its `forward` does."""
        return self._state_sizes is not None

    @cached_property
    @torch.inference_mode()
    def _state_sizes(self) -> list[int] | None:
        """The bytes of one name's state after each token; None if `step` and `forward` differ."""
        tokens, state, sizes = self._opened(self._trial_tokens, 0), None, []
        whole = self.network(tokens)
        for length in range(1, tokens.shape[1] + 1):
            try:
                logits, state = self._step(tokens[:, :length], state)
                agrees = torch.allclose(logits, whole[:, length - 1], atol=1e-3)
            except Exception:  # An edit may have changed any shape or part that it relies on.
                agrees = False
            if not agrees:
                return None
            sizes.append(0 if state is None else state[0].nbytes)
        return sizes

    def _opened(self, tokens: np.ndarray, categories: np.ndarray | int) -> Tensor:
        tokens = tokens.astype(np.int64)
        tokens[:, 0] = opening_token(categories, self._vocab_size)
        return to_device(tokens, self._device)


def opening_token(categories: np.ndarray | int, vocab_size: int) -> np.ndarray:
    """Category 0, "any", has the boundary."""
    return np.where(categories, vocab_size + categories - 1, BOUNDARY)


def _shares(mix: Mix | None) -> dict[int, float]:
    return {0: 1.0} if mix is None else {int(c): float(mix[c]) for c in np.flatnonzero(mix)}
