"""The base's step with examples to read, in NumPy. A test holds it to `reader.py`."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from namegen.data.examples import HEADS, Examples
from namegen.naming.base.numpy_decoder import BaseSpeller, normed, softmax


@dataclass(frozen=True)
class ReadingSpeller(BaseSpeller):
    """`vector` is that of the average list, as the reader was taught with."""

    examples: Examples

    def embed(self, contexts: np.ndarray) -> np.ndarray:
        return super().embed(contexts) + self.examples.emphasis * self._gist

    def block(self, block: int, x: np.ndarray, paths: np.ndarray, stored: np.ndarray) -> np.ndarray:
        x = super().block(block, x, paths, stored)
        recall = block + self.architecture["reader_blocks"] - self.architecture["num_blocks"]
        if recall < 0:
            return x
        name, (k, v) = f"reader.recalls.{recall}", self._keys_and_values[recall]
        q = self.linear(f"{name}.query", normed(x)).reshape(len(x), HEADS, -1).swapaxes(0, 1)
        recalled = softmax(q * q.shape[-1] ** -0.5 @ k.swapaxes(1, 2)) @ v  # (heads, rows, size)
        x += self.linear(f"{name}.projection", recalled.swapaxes(0, 1).reshape(len(x), -1))
        x += self.mlp(f"{name}.mlp", normed(x))
        return x

    def output(self, x: np.ndarray, contexts: np.ndarray) -> np.ndarray:
        logits, (counts,) = super().output(x, contexts), self.examples.counts(contexts[None])
        worth = self.mlp("reader.gate", np.hstack([x, np.log1p(counts.sum(-1))]))
        evidence = np.concatenate([np.log1p(counts), np.minimum(counts, 1)], 1)
        logits[:, self.examples.letters[0]] += (
            self.examples.emphasis * (worth[:, None] @ evidence)[:, 0]
        )
        return logits

    @cached_property
    def _memory(self) -> np.ndarray:
        (contexts,), (following,) = self.examples.contexts, self.examples.following
        parts = (
            super().embed(contexts) + self.vector,
            self.weights["char_embedding.weight"][contexts[:, 2]] + self.vector,
            self.weights["output_proj.weight"][following],
        )
        slots = self.linear("reader.slot", np.hstack([normed(part) for part in parts]))
        return normed(slots + self.mlp("reader.slot_mlp", normed(slots)))

    @cached_property
    def _gist(self) -> np.ndarray:
        summary = np.append(3 * self._memory.mean(0), np.log1p(len(self._memory)) - 4).astype(
            np.float32
        )
        return self.mlp("reader.gist", summary)

    @cached_property
    def _keys_and_values(self) -> list[np.ndarray]:
        """For each recall, (2, heads, slots, size)."""
        memory = np.vstack([self.weights["reader.blank"], self._memory])
        tables = (
            self.linear(f"reader.recalls.{recall}.key_value", memory)
            for recall in range(self.architecture["reader_blocks"])
        )
        return [t.reshape(len(t), 2, HEADS, -1).transpose(1, 2, 0, 3).copy() for t in tables]
