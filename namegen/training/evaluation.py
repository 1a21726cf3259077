"""Held-out losses, in nats per predicted character, and the n-gram to measure them beside."""

import itertools
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namegen.data.dataset import Dataset, Entries, build_tree
from namegen.data.examples import Examples
from namegen.data.split import name_hash, shuffled
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.model.interface import Model
from namegen.model.ngram import UNTUNED, Counts, NGram, best_settings, blend_logprobs, choose_weight
from namegen.model.predict import slot_logprobs
from namegen.training.config import LoopConfig

FEW_NAMES, FOLDS = 1000, 6
SAMPLE_NAMES = 2000
FEWEST_UNSEEN = 5  # A loss on fewer names, after others were left out, is not reported.


@dataclass(frozen=True)
class Losses:
    network: float
    ngram: float
    blend: float | None = None
    ngram_weight: float = 0.0

    @property
    def model(self) -> float:
        """The loss of the model as it samples and scores."""
        return self.network if self.blend is None else self.blend


@dataclass(frozen=True)
class HeldOut:
    """The losses on the held-out names."""

    all: Losses  # These choose the best step and the blend.
    unseen: Losses | None  # These are reported: on the names that the first weights never learned.


class Trial(NamedTuple):
    """Some held-out names."""

    tree: PrefixTree
    is_unseen: np.ndarray  # For each slot.
    examples: Examples | None  # For a model that reads them.


class Evaluator:
    """A dataset as trees, with its n-gram. The models that it is given must not be training."""

    def __init__(
        self,
        dataset: Dataset,
        vocabulary: Vocabulary,
        categories: list[str],
        config: LoopConfig,
        seen: Collection[str] = (),  # The held-out names that the first weights had learned.
    ) -> None:
        self._dataset, self._vocabulary, self._config = dataset, vocabulary, config
        self.seen = frozenset(seen)
        self._categories = categories
        self.train = self._tree(dataset.train, also_any=True)
        self._held_out = self._tree(dataset.held_out) if dataset.held_out else None
        self.has_held_out = bool(dataset.held_out)
        scored = "\n".join(dataset.held_out_names or dataset.names)
        self.names_hash = name_hash(scored).hex()[:12]  # Losses on the same names are comparable.
        counts = self._counts(self.train)
        self._ngram_settings = UNTUNED if self._held_out is None else self._choose_ngram(counts)
        self.ngram = counts.ngram(*self._ngram_settings)

    def held_out(self, model: Model) -> HeldOut | None:
        if self._held_out is None:
            return None
        trials = self._trials
        network = np.concatenate([slot_logprobs(model, t.tree, None, t.examples) for t in trials])
        ngram = np.concatenate([self.ngram.slot_probs(trial.tree) for trial in trials])
        weight = None
        if self._config.blend and np.isfinite(network).all():
            weight = choose_weight(network, ngram, self._config.ngram_prior)
        unseen = np.concatenate([trial.is_unseen for trial in trials])
        is_enough = (
            not self.seen or len(self._dataset.held_out_names) - len(self.seen) >= FEWEST_UNSEEN
        )
        return HeldOut(
            _losses(network, ngram, weight),
            _losses(network[unseen], ngram[unseen], weight) if is_enough and unseen.any() else None,
        )

    def training_loss(self, model: Model, most: int = SAMPLE_NAMES) -> float:
        """On a fixed sample of the training names."""
        train = self._dataset.train
        some = itertools.islice(train.items(), 0, None, 1 + len(train) // most)
        return float(-slot_logprobs(model, self._tree(dict(some))).mean())

    def ngram_of_all_names(self) -> NGram:
        tree = self._tree(self._dataset.whole().train, also_any=True)
        return self._counts(tree).ngram(*self._ngram_settings)

    @cached_property
    def _trials(self) -> list[Trial]:
        return [self._trial(self._dataset.held_out)]

    def _trial(self, entries: Entries, examples: Examples | None = None) -> Trial:
        tree = self._tree(entries)
        is_unseen = np.array([name not in self.seen for name, _ in entries])[tree.order]
        return Trial(tree, np.repeat(is_unseen, tree.lengths), examples)

    def _tree(self, entries: Entries, also_any: bool = False) -> PrefixTree:
        return build_tree(entries, self._vocabulary, self._categories, also_any=also_any)

    def _counts(self, tree: PrefixTree) -> Counts:
        return Counts(tree, len(self._categories), self._config.max_order)

    def _choose_ngram(self, counts: Counts) -> tuple[int, float]:
        """A short list holds out too few names to go by, so it is cross-validated as well."""
        assert self._held_out is not None
        trials, train = [(counts, self._held_out)], self._dataset.train
        if len(train) < FEW_NAMES:
            names = shuffled({name for name, _ in train})
            for fold in range(FOLDS if len(names) >= FOLDS else 0):
                unseen = set(names[fold::FOLDS])
                seen = {key: weight for key, weight in train.items() if key[0] not in unseen}
                rest = {key: weight for key, weight in train.items() if key[0] in unseen}
                trials.append((self._counts(self._tree(seen, also_any=True)), self._tree(rest)))
        return best_settings(trials)


def _losses(network: np.ndarray, ngram: np.ndarray, weight: float | None) -> Losses:
    """From the network's log-probabilities and the n-gram's plain ones."""
    alone = float(-network.mean()), float(-np.log(ngram).mean())
    if weight is None:
        return Losses(*alone)
    return Losses(*alone, float(-blend_logprobs(network, ngram, weight).mean()), weight)
