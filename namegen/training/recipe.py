"""A recipe says where a run starts, which fits it is made of, and which names it ends with."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from namegen.data.batches import Batches, BatchSource
from namegen.data.dataset import Dataset
from namegen.data.tree import PrefixTree
from namegen.model.interface import Model
from namegen.runs.checkpoint import Checkpoint
from namegen.training.config import TrainConfig
from namegen.training.evaluation import Evaluator
from namegen.training.optimizers import Scheduler, new_optimizer, new_scheduler
from namegen.training.samples import new_names
from namegen.training.sizing import sized
from namegen.training.start import first_checkpoint, for_fine_tuning

Notify = Callable[[str], None]


@dataclass(frozen=True)
class Stage:
    """One plain fit."""

    steps: range  # Counted through the whole run.
    weights: Sequence[Tensor]  # Those that it may move.
    batches: BatchSource
    optimizer: torch.optim.Optimizer
    scheduler: Scheduler


def stage_at(stages: list[Stage], steps_taken: int) -> Stage | None:
    """The one that took the latest step."""
    return next((stage for stage in stages if steps_taken - 1 in stage.steps), None)


class Recipe:
    """One fit of all the weights. `naming/base/recipes.py` has those that use the base."""

    def first_checkpoint(self, dataset: Dataset, config: TrainConfig, notify: Notify) -> Checkpoint:
        trained = Checkpoint.load(config.init_from or "") if config.fine_tunes else None
        if trained:
            config = for_fine_tuning(config, trained, notify)
        return first_checkpoint(dataset, sized(config, len(dataset.train)), trained)

    def has_learned(self, start: Checkpoint, names: list[str]) -> list[str]:
        """Those of the names that the run's first weights had been trained on."""
        learned = start.learned_before
        return list(itertools.compress(names, learned.holds(names))) if learned else []

    def evaluator(self, dataset: Dataset, config: TrainConfig, start: Checkpoint) -> Evaluator:
        seen = self.has_learned(start, dataset.held_out_names)
        return Evaluator(dataset, start.vocabulary, start.categories, config.train, seen)

    def stages(
        self,
        model: Model,
        dataset: Dataset,
        tree: PrefixTree,
        config: TrainConfig,
        start: Checkpoint,
    ) -> list[Stage]:
        """`tree` holds the dataset's training names."""
        return [main_stage(model, list_batches(tree, config), config)]

    def closing_names(self, checkpoint: Checkpoint, count: int, seed: int) -> list[str]:
        """Raises `Cancelled` if it runs out of time before it has any."""
        return new_names(checkpoint, count, seed)


def list_batches(tree: PrefixTree, config: TrainConfig) -> Batches:
    train = config.train
    assert train.batch_size and train.neighbours is not None
    return Batches(tree, train.batch_size, train.neighbours, config.seed, train.balance)


def main_stage(
    model: Model, batches: BatchSource, config: TrainConfig, first_step: int = 0
) -> Stage:
    """From `first_step` to the end, with the optimizer and the schedule of the config."""
    steps, weights = range(first_step, config.train.steps or 0), list(model.network.parameters())
    optimizer = new_optimizer(config.optimizer, weights, model.matrices())
    scheduler = new_scheduler(config.scheduler, config.train, optimizer, len(steps))
    return Stage(steps, weights, batches, optimizer, scheduler)
