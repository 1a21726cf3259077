"""The base's sampling step in NumPy, so that its styles need no torch.

This is `model=gpt` as the base has it, and a test holds it to `decoder.py`. A user's own model
never comes here, so that edits to the decoder count.
"""

import math
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np

from namegen.model.interface import MAX_CACHE_BYTES, PAIR_SPREAD, Prefixes

ROWS_AT_ONCE = 256  # More fall out of the processor's cache.


@dataclass(frozen=True)
class KeysAndValues:
    rows: int
    stored: np.ndarray  # (blocks, depths, rows, 2, heads, size); memory is taken as it is written


@dataclass(frozen=True)
class BaseSpeller:
    architecture: Mapping[str, Any]
    weights: Mapping[str, np.ndarray]
    vector: np.ndarray  # (width,) which list to spell like

    def new_cache(self, rows: int, max_length: int) -> KeysAndValues:
        blocks, heads = self.architecture["num_blocks"], self.architecture["num_heads"]
        row_bytes = 2 * blocks * self.vector.nbytes * (max_length + 1)
        rows = min(rows, max(16, MAX_CACHE_BYTES // row_bytes))
        shape = blocks, max_length + 1, rows, 2, heads, len(self.vector) // heads
        return KeysAndValues(rows, np.empty(shape, np.float32))

    def step(self, prefixes: Prefixes, cache: KeysAndValues) -> np.ndarray:
        def logits(some: np.ndarray) -> np.ndarray:
            x = self.embed(contexts[some]) + self.vector
            for block, stored in enumerate(cache.stored):
                x = self.block(block, x, prefixes.paths[some], stored)
            return self.output(self.norm("final_norm", x), contexts[some])

        contexts = prefixes.contexts()
        parts = np.array_split(np.arange(len(contexts)), math.ceil(len(contexts) / ROWS_AT_ONCE))
        if (threads := min(len(parts), _threads())) == 1:
            return np.concatenate(list(map(logits, parts)))
        with ThreadPoolExecutor(threads) as pool:
            return np.concatenate(list(pool.map(logits, parts)))

    def embed(self, contexts: np.ndarray) -> np.ndarray:
        tokens, previous, _, positions = contexts.T
        pairs = (previous * PAIR_SPREAD + tokens) % self.architecture["pair_slots"]
        return (
            self.weights["char_embedding.weight"][tokens]
            + self.weights["positional_embedding.weight"][positions]
            + self.weights["extras.previous_embedding.weight"][previous]
            + self.weights["extras.pair_embedding.weight"][pairs]
        )

    def block(self, block: int, x: np.ndarray, paths: np.ndarray, stored: np.ndarray) -> np.ndarray:
        name = f"transformer_blocks.{block}"
        qkv = self.linear(f"{name}.attention.qkv", self.norm(f"{name}.norm1", x))
        x += self.linear(f"{name}.projection", _attention(qkv, paths, stored))
        x += self.mlp(f"{name}.mlp", self.norm(f"{name}.norm2", x))
        return x

    def output(self, x: np.ndarray, contexts: np.ndarray) -> np.ndarray:
        return self.linear("output_proj", x)

    def linear(self, name: str, x: np.ndarray) -> np.ndarray:
        y = x @ self.weights[f"{name}.weight"].T
        y += self.weights.get(f"{name}.bias", 0)
        return y

    def mlp(self, name: str, x: np.ndarray) -> np.ndarray:
        hidden = self.linear(f"{name}.0", x)
        return self.linear(f"{name}.2", np.maximum(hidden, 0, out=hidden))

    def norm(self, name: str, x: np.ndarray) -> np.ndarray:
        y = normed(x)
        y *= self.weights[f"{name}.weight"]
        y += self.weights[f"{name}.bias"]
        return y


def _threads() -> int:
    """OpenBLAS's own threads wait for each other so often that a busy core slows them sevenfold.

    Where they are off, as the `namegen` command has them, ours each take a part of a step instead.
    """
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1" or os.environ.get("OMP_NUM_THREADS") == "1":
        return 1
    return os.cpu_count() or 1


def normed(x: np.ndarray) -> np.ndarray:
    y = x - x.sum(-1, keepdims=True) / x.shape[1]
    y *= (np.einsum("rc,rc->r", y, y)[:, None] / x.shape[1] + 1e-5) ** -0.5
    return y


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


def _attention(qkv: np.ndarray, paths: np.ndarray, stored: np.ndarray) -> np.ndarray:
    """Store each prefix's last key and value, and attend along its path through those stored."""
    qkv = qkv.reshape(len(qkv), 3, *stored.shape[-2:])  # (rows, 3, heads, size)
    depths = np.arange(paths.shape[1])
    stored[depths[-1], paths[:, -1]] = qkv[:, 1:]
    keys, values = stored[depths, paths].transpose(2, 0, 3, 1, 4)  # (rows, heads, depths, size)
    scores = (keys @ qkv[:, 0, :, :, None])[..., 0] * qkv.shape[-1] ** -0.5
    return (softmax(scores)[:, :, None] @ values).reshape(len(qkv), -1)
