"""Held-out losses, in nats per predicted character, and the n-gram to measure them beside."""

import itertools
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from namegen.data.dataset import Dataset, Entries, build_tree, by_category
from namegen.data.examples import Examples, in_groups
from namegen.data.split import shuffled
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.model.interface import Model
from namegen.model.ngram import UNTUNED, Counts, NGram, best_settings, blend_logprobs, choose_weight
from namegen.model.predict import slot_logprobs
from namegen.training.config import LoopConfig

FEW_NAMES, FOLDS = 1000, 6
SAMPLE_NAMES = 2000
MOST_TRIALS = 500  # Categories that a reader is measured on.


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


class Evaluator:
    """A dataset as trees, with its n-gram. The models that it is given must not be training."""

    def __init__(
        self, dataset: Dataset, vocabulary: Vocabulary, categories: list[str], config: LoopConfig
    ) -> None:
        self._dataset, self._vocabulary, self._config = dataset, vocabulary, config
        self._categories = categories
        self.train = self._tree(dataset.train, also_any=True)
        self._held_out = self._tree(dataset.held_out) if dataset.held_out else None
        counts = self._counts(self.train)
        self._ngram_settings = UNTUNED if self._held_out is None else self._choose_ngram(counts)
        self.ngram = counts.ngram(*self._ngram_settings)

    def held_out(self, model: Model) -> Losses | None:
        if self._held_out is None:
            return None
        network = np.concatenate([slot_logprobs(model, t, None, e) for t, e in self._trials])
        ngram = np.concatenate([self.ngram.slot_probs(tree) for tree, _ in self._trials])
        losses = float(-network.mean()), float(-np.log(ngram).mean())
        if not self._config.blend or not np.isfinite(losses[0]):
            return Losses(*losses)
        weight = choose_weight(network, ngram, self._config.ngram_prior)
        return Losses(*losses, float(-blend_logprobs(network, ngram, weight).mean()), weight)

    def training_loss(self, model: Model, most: int = SAMPLE_NAMES) -> float:
        """On a fixed sample of the training names."""
        train = self._dataset.train
        some = itertools.islice(train.items(), 0, None, 1 + len(train) // most)
        return float(-slot_logprobs(model, self._tree(dict(some))).mean())

    def ngram_of_all_names(self) -> NGram:
        tree = self._tree(self._dataset.whole().train, also_any=True)
        return self._counts(tree).ngram(*self._ngram_settings)

    @cached_property
    def _trials(self) -> list[tuple[PrefixTree, Examples | None]]:
        """The held-out names. A reader is shown the training names of each one's category."""
        assert self._held_out is not None
        if not self._config.row_length:
            return [(self._held_out, None)]
        shown, unseen = by_category(self._dataset.train), by_category(self._dataset.held_out)
        everything = [name for name, _ in self._dataset.train]
        return [
            (
                self._tree({(name, label): 1.0 for name in unseen[label]}),
                Examples.of(in_groups(shown.get(label, everything))[0], self._vocabulary),
            )
            for label in shuffled(unseen)[:MOST_TRIALS]
        ]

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
