"""What stays fixed while a run trains: its settings, names, n-gram and starting point."""

import itertools
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from namegen.checkpoint import Checkpoint
from namegen.data.dataset import Dataset, Entries, build_tree, shuffled
from namegen.data.tree import PrefixTree
from namegen.model.decoder import Transformer
from namegen.model.ngram import UNTUNED, Counts, NGram, best_settings
from namegen.model.predict import slot_logprobs
from namegen.training.config import TrainConfig
from namegen.training.evaluation import Evaluator
from namegen.training.learner import Learner
from namegen.training.progress import Progress
from namegen.training.recipe import Plan
from namegen.training.resume import pack_dataset
from namegen.training.start import Start
from namegen.training.world import World

UNTUNED_NGRAM_WEIGHT = 0.5  # For blending when no names are held out to choose it on.
FEW_NAMES, FOLDS = 1000, 6


class Job:
    def __init__(
        self,
        config: TrainConfig,
        dataset: Dataset,
        start: Start,
        world: World,
        folder: Path,
        seconds_before: float = 0.0,
    ) -> None:
        self._began = time.perf_counter() - seconds_before
        self.config, self.start, self.world, self.folder = config, start, world, folder
        self._dataset, self._packed = dataset, pack_dataset(dataset)
        self._names, self._categories = dataset.names, dataset.categories
        self.plan = Plan.of(config.train, len(dataset.train))
        self.refits = (
            bool(dataset.held_out)
            and config.data.val_path is None
            and len(self._names) < config.train.refit_below
        )

        self.tree = self._tree(dataset.train, also_any=True)
        self._probe = self._tree(dict(itertools.islice(dataset.train.items(), 16)))
        held_out = self._tree(dataset.held_out) if dataset.held_out else None
        counts = Counts(self.tree, len(self._categories), config.train.max_order)
        self._ngram_settings = self._choose_ngram(counts, held_out) if held_out else UNTUNED
        self.ngram = counts.ngram(*self._ngram_settings)
        self.evaluate = Evaluator(held_out, self.ngram, config.train.blend) if held_out else None

    def _tree(self, entries: Entries, also_any: bool = False) -> PrefixTree:
        return build_tree(entries, self.start.vocabulary, self._categories, also_any=also_any)

    def _choose_ngram(self, counts: Counts, held_out: PrefixTree) -> tuple[int, float]:
        """A short list holds out too few names to go by, so it is cross-validated as well."""
        trials, train = [(counts, held_out)], self._dataset.train
        if len(train) < FEW_NAMES:
            names = shuffled({name for name, _ in train})
            for fold in range(FOLDS if len(names) >= FOLDS else 0):
                unseen = set(names[fold::FOLDS])
                seen = {key: weight for key, weight in train.items() if key[0] not in unseen}
                rest = {key: weight for key, weight in train.items() if key[0] in unseen}
                fitted = Counts(self._tree(seen, also_any=True), len(self._categories))
                trials.append((fitted, self._tree(rest)))
        return best_settings(trials)

    def seconds(self) -> float:
        return time.perf_counter() - self._began

    def predicts_finitely(self, model: Transformer) -> bool:
        logprobs = slot_logprobs(model.eval(), self._probe)
        model.train()
        weights = all(weight.isfinite().all() for weight in model.parameters())
        return weights and bool(np.isfinite(logprobs).all())

    def on_all_names(self) -> tuple[Learner, NGram]:
        """A learner back at the start, and an n-gram, that have the held-out names too."""
        tree = self._tree(self._dataset.train | self._dataset.held_out, also_any=True)
        ngram = Counts(tree, len(self._categories)).ngram(*self._ngram_settings)
        return Learner(self.start.build_model(), tree, self.config, self.world), ngram

    def checkpoint(
        self, learner: Learner, progress: Progress, resumable: bool = False
    ) -> Checkpoint:
        untuned = UNTUNED_NGRAM_WEIGHT * self.config.train.blend
        checkpoint = Checkpoint(
            architecture=self.start.architecture,
            weights=learner.model.state_dict(),
            vocabulary=self.start.vocabulary,
            categories=self._categories,
            names=self._names,
            lowercase=self.config.data.lowercase,
            ngram=self.ngram,
            ngram_weight=progress.best.ngram_weight if progress.best else untuned,
            step=progress.step,
        )
        if resumable:
            checkpoint.training = {
                "config": self.config.flat(),
                "dataset": self._packed,
                "progress": progress.state_dict(),
                "optimizers": learner.state_dict(),
                "first_weights": self.start.weights if self.refits else None,
            }
        return checkpoint

    def metrics(self, progress: Progress) -> dict[str, Any]:
        """The content of `metrics.json`."""
        best = asdict(progress.best) if progress.best else {}
        return {
            "parameters": sum(weight.numel() for weight in self.start.weights.values()),
            "train_loss": progress.train_loss,
            "val_loss": progress.best.model if progress.best else None,
            **{f"val_loss_{part}": best.get(part) for part in ("network", "ngram", "blend")},
            "ngram_order": self.ngram.order,
            "ngram_weight": best.get("ngram_weight"),
            "best_step": progress.best_step,
            "steps": progress.step,
            "planned_steps": self.plan.steps,
            "stopped_early": progress.stopped_early,
            "refit": self.refits,
            "train_seconds": self.seconds(),
        }
