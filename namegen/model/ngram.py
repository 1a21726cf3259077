"""An interpolated Kneser-Ney character n-gram, stored sparsely and queried many rows at a time.

Level k holds the contexts of k tokens. Each gives part of its probability to the tokens seen after
it and passes the rest down to level k - 1; below level 0 lies the uniform distribution. The
longest contexts, and those that reach the start of a name, use plain counts. The others count how
many different tokens came before.
"""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from namegen.data.tree import PrefixTree, ranges
from namegen.data.vocabulary import BOUNDARY

MAX_ORDER = 7
DISCOUNTS = (0.5, 0.65, 0.75, 0.85, 0.92, 0.97)
UNTUNED = (5, 0.85)  # The order and discount when no names are held out to choose them on.
CATEGORY_TRUST = 50  # A category of this many names counts as much as the whole list does.


@dataclass(frozen=True)
class Level:
    """The contexts of one length, and what follows them."""

    contexts: np.ndarray  # Sorted: shorter context's index x vocabulary + the token further back.
    grams: np.ndarray  # Sorted: context's index x vocabulary + the next token.
    shares: np.ndarray  # Per gram, its discounted probability.
    backoff: np.ndarray  # Per context, the probability passed down.


class NGram:
    """Next-token probabilities. Level 0 has one context per category, 0 being "any"."""

    def __init__(self, levels: Sequence[Level], vocab_size: int, trust: np.ndarray) -> None:
        self.levels, self.vocab_size = list(levels), vocab_size
        self.trust = trust  # Per category, the share of its own counts against the whole list's.

    @property
    def order(self) -> int:
        return len(self.levels)

    def next_probs(self, history: np.ndarray, mix: np.ndarray | None = None) -> np.ndarray:
        """(rows, vocabulary) after each row of `history`: tokens from the opening boundary on."""
        return self._mixed(lambda category: self._next_probs(history, category), mix)

    def slot_probs(self, tree: PrefixTree, mix: np.ndarray | None = None) -> np.ndarray:
        """The probability of every slot's target, under its own category or else under `mix`."""
        categories = np.repeat(tree.categories, tree.lengths)
        probs = self._mixed(lambda one: self._slot_probs(tree, np.full_like(categories, one)), mix)
        if mix is None and categories.any():
            probs += self.trust[categories] * (self._slot_probs(tree, categories) - probs)
        return probs

    def _mixed(self, under: Callable[[int], np.ndarray], mix: np.ndarray | None) -> np.ndarray:
        """The whole list's probabilities, moved towards each category's by its share in `mix`."""
        probs = of_any = under(0)
        for category, share in enumerate(() if mix is None else mix * self.trust):
            if category and share:
                probs = probs + share * (under(category) - of_any)
        return probs

    def _next_probs(self, history: np.ndarray, category: int) -> np.ndarray:
        count, length = history.shape
        ends = np.arange(count) * length + length - 1
        matches = self._matches(history.ravel(), ends, np.full(count, category))
        probs, left = np.zeros(count * self.vocab_size), np.ones(count)
        for level, rows, contexts in reversed(list(matches)):
            # Rows often share a context, so each distinct one is looked up once.
            distinct, which = np.unique(contexts, return_inverse=True)
            starts = np.searchsorted(level.grams, distinct * self.vocab_size)
            sizes = np.searchsorted(level.grams, (distinct + 1) * self.vocab_size) - starts
            owner, grams = ranges(starts[which], sizes[which])
            cells = ((rows - contexts) * self.vocab_size)[owner] + level.grams[grams]
            probs[cells] += left[rows][owner] * level.shares[grams]
            left[rows] *= level.backoff[contexts]
        return probs.reshape(count, -1) + left[:, None] / self.vocab_size

    def _slot_probs(self, tree: PrefixTree, categories: np.ndarray) -> np.ndarray:
        probs = np.full(len(tree.targets), 1 / self.vocab_size)
        for level, rows, contexts in self._matches(tree.tokens, np.arange(len(probs)), categories):
            grams, seen = _find(level.grams, contexts * self.vocab_size + tree.targets[rows])
            probs[rows] = probs[rows] * level.backoff[contexts] + level.shares[grams] * seen
        return probs

    def _matches(
        self, tokens: np.ndarray, ends: np.ndarray, keys: np.ndarray
    ) -> Iterator[tuple[Level, np.ndarray, np.ndarray]]:
        """Level by level: which of the histories ending at `ends` it knows, and as what context."""
        rows = np.arange(len(ends))
        for back, level in enumerate(self.levels):
            contexts, seen = _find(level.contexts, keys)
            rows, contexts = rows[seen], contexts[seen]
            yield level, rows, contexts
            if back:  # A context cannot reach back past the start of its name.
                inside = tokens[ends[rows] - back + 1] != BOUNDARY
                rows, contexts = rows[inside], contexts[inside]
            keys = contexts * self.vocab_size + tokens[ends[rows] - back]


class Counts:
    """A list's grams of every length, from which an n-gram of any order and discount is made."""

    def __init__(self, tree: PrefixTree, num_categories: int = 0, longest: int = MAX_ORDER) -> None:
        self.vocab_size = size = tree.vocab_size
        names = np.bincount(tree.categories, minlength=num_categories + 1)
        self.trust = names / (names + CATEGORY_TRUST)
        self._contexts: list[np.ndarray] = []
        self._grams: list[np.ndarray] = []
        self._plain: list[np.ndarray] = []
        self._continued: list[np.ndarray] = []

        weights = np.repeat(tree.weights / tree.weights.min(), tree.lengths)
        slots, keys = np.arange(len(weights)), np.repeat(tree.categories, tree.lengths)
        shorter = slots[:0]
        for back in range(min(longest, tree.lengths.max() + 1)):
            contexts, context = np.unique(keys, return_inverse=True)
            grams, gram = np.unique(context * size + tree.targets[slots], return_inverse=True)
            if back:
                parents = np.empty(len(grams), dtype=np.int64)
                parents[gram] = shorter
                before = np.bincount(parents, minlength=len(self._grams[-1]))
                self._continued.append(np.where(before > 0, before, self._plain[-1]))
            self._contexts.append(contexts)
            self._grams.append(grams)
            self._plain.append(np.bincount(gram, weights[slots]))
            inside = tree.depths[slots] >= back
            slots, shorter = slots[inside], gram[inside]
            keys = context[inside] * size + tree.tokens[slots - back]

    def ngram(self, order: int, discount: float) -> NGram:
        order = min(order, len(self._grams))
        levels = []
        for k, counts in enumerate([*self._continued[: order - 1], self._plain[order - 1]]):
            context = self._grams[k] // self.vocab_size
            totals = np.bincount(context, counts)
            shares = ((counts - discount) / totals[context]).astype(np.float32)
            backoff = (discount * np.bincount(context) / totals).astype(np.float32)
            levels.append(Level(self._contexts[k], self._grams[k], shares, backoff))
        return NGram(levels, self.vocab_size, self.trust)


def best_settings(trials: Sequence[tuple[Counts, PrefixTree]]) -> tuple[int, float]:
    """The order and discount with which each trial's counts best predict its unseen names."""

    @functools.cache
    def loss(settings: tuple[int, float]) -> float:
        return -sum(np.log(c.ngram(*settings).slot_probs(unseen)).sum() for c, unseen in trials)

    best, before = UNTUNED, None
    while best != before:
        before = best
        best = min(((order, best[1]) for order in range(2, MAX_ORDER + 1)), key=loss)
        best = min(((best[0], discount) for discount in DISCOUNTS), key=loss)
    return best


def _find(table: np.ndarray, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each key's index in the sorted table, and whether it is really there."""
    indices = np.minimum(np.searchsorted(table, keys), len(table) - 1)
    return indices, table[indices] == keys


WEIGHTS = np.linspace(0, 1, 51)
WEAK_PRIOR, FIRM_PRIOR = 8.0, 200.0  # In characters' worth of evidence.


def blend_logprobs(network: np.ndarray, ngram: np.ndarray, weight: float) -> np.ndarray:
    """The log of the mixture, from the network's log-probabilities and the n-gram's plain ones."""
    with np.errstate(divide="ignore"):
        return np.logaddexp(network + np.log1p(-weight), np.log(weight * ngram))


def choose_weight(network: np.ndarray, ngram: np.ndarray, expected: float | None = None) -> float:
    """The n-gram's weight that suits these held-out predictions best.

    A prior keeps a handful of held-out names from driving it to 0 or 1, or far from `expected`.
    """
    weights, probs = WEIGHTS[1:-1], np.exp(network)
    fit = [np.log(probs + weight * (ngram - probs)).sum() for weight in weights]
    strength, middle = (WEAK_PRIOR, 0.5) if expected is None else (FIRM_PRIOR, expected)
    prior = strength * (middle * np.log(weights) + (1 - middle) * np.log(1 - weights))
    return round(float(weights[np.argmax(fit + prior)]), 2)
