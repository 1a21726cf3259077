"""Names as examples: what the base reads, and what can simply be counted in them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from namegen.data.split import shuffled
from namegen.data.vocabulary import BOUNDARY, Vocabulary

# A *context* is the last token, the two before it and the position, in that order. For each of
# these sets of its parts, the examples are asked what follows a context that has them alike.
ALIKE = ((), (0,), (0, 1), (0, 1, 2), (1,), (3,))
HEADS = 4  # Of the attention from a name to its examples.
MOST_SLOTS = 400  # Read at once. The reader was taught on up to 512.


def in_groups(names: Sequence[str]) -> list[list[str]]:
    """All the names, in groups that can be read at once, whatever order they came in."""
    count = math.ceil((sum(map(len, names)) + len(names)) / MOST_SLOTS)
    mixed = shuffled(names)
    return [mixed[first::count] for first in range(min(count, len(mixed)))]


def contexts_of(tokens: np.ndarray) -> np.ndarray:
    """(..., slots, 4) for rows of names end to end, each name opened by the boundary."""
    index = np.arange(tokens.shape[-1])
    positions = index - np.maximum.accumulate(np.where(tokens == BOUNDARY, index, 0), -1)
    back = [np.where(positions >= n, np.roll(tokens, n, -1), BOUNDARY) for n in range(3)]
    return np.stack([*back, positions], -1).astype(np.int64)


@dataclass(frozen=True)
class Examples:
    """Rows of names end to end, as a slot for each character and each end."""

    following: np.ndarray  # (rows, slots) the token that comes next
    # (rows, queries, slots) the slots that each prediction may draw on; None if it is all of them.
    visible: np.ndarray | None = None
    emphasis: float = 1.0  # Above 1, their gist and their counts weigh more than was learned.

    @classmethod
    def of(cls, names: Sequence[str], vocabulary: Vocabulary, emphasis: float = 1.0) -> "Examples":
        return cls(vocabulary.encode_names(names)[None].astype(np.int64), None, emphasis)

    @cached_property
    def contexts(self) -> np.ndarray:
        tokens = np.roll(self.following, 1, -1)
        tokens[:, 0] = BOUNDARY
        return contexts_of(tokens)

    @cached_property
    def letters(self) -> np.ndarray:
        """(rows, letters): each row's distinct tokens, padded with -1."""
        distinct = [np.unique(row) for row in self.following]
        most = max(map(len, distinct))
        return np.array([np.pad(row, (0, most - len(row)), constant_values=-1) for row in distinct])

    def counts(self, queries: np.ndarray) -> np.ndarray:
        """(rows, queries, kinds, letters): how often each letter follows contexts like these."""
        follows = (self.following[:, :, None] == self.letters[:, None]).astype(np.float32)
        ours, theirs = queries.astype(np.int32), self.contexts.astype(np.int32)
        same = [ours[:, :, None, i] == theirs[:, None, :, i].copy() for i in range(4)]
        anything = np.ones_like(same[0]) if self.visible is None else self.visible
        counts = []
        for parts in ALIKE:
            alike = anything
            for part in parts:
                alike = alike & same[part]
            counts.append(alike.astype(np.float32) @ follows)
        return np.stack(counts, 2)
