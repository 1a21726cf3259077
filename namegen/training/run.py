"""A training run from its config to its result."""

import contextlib
import os
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch._dynamo  # noqa: F401  torch.optim would import it later, on the run's clock.

from namegen.checkpoint import Checkpoint
from namegen.data.dataset import load_dataset
from namegen.data.files import user_path
from namegen.errors import NamegenError
from namegen.runs import BEST, claim_folder
from namegen.training.config import TrainConfig
from namegen.training.job import Job
from namegen.training.learner import Learner
from namegen.training.log import FolderLog, RunLog
from namegen.training.loop import Trainer
from namegen.training.observer import Observer, deferred_interrupts
from namegen.training.progress import Progress
from namegen.training.recipe import sized
from namegen.training.resume import open_run, resumed_config, resumed_dataset
from namegen.training.start import Start, adopt_architecture, fresh_start
from namegen.training.world import World, join_world


@dataclass(frozen=True)
class Result:
    folder: Path
    metrics: dict[str, Any]
    names: list[str]  # New names from the best checkpoint; none for a process that is not rank 0.

    @property
    def loss(self) -> float:
        """The held-out loss; with nothing held out, the last training loss."""
        held_out = self.metrics["val_loss"]
        return self.metrics["train_loss"][-1]["loss"] if held_out is None else held_out


class Interrupted(KeyboardInterrupt):
    """The run was stopped by a signal, and can be resumed from `folder`."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.folder = folder


def train(
    config: TrainConfig, observer: Observer | None = None, chosen: Collection[str] = ()
) -> Result:
    """Train, resume or fine-tune.

    `chosen` holds the dotted keys that the user set: a resumed or fine-tuned run takes its
    settings from a checkpoint, and must tell those keys from mere defaults.
    """
    world = join_world(config.device)
    with contextlib.ExitStack() as stack:
        observer = observer if observer and world.rank == 0 else Observer()
        prepare = _new_run if config.resume is None else _resumed_run
        job, learner, progress = prepare(config, chosen, world, observer)
        interrupt = stack.enter_context(deferred_interrupts())
        log = FolderLog(job.folder, job.config, progress.step) if world.rank == 0 else RunLog()
        stack.callback(log.close)
        trainer = Trainer(job, learner, progress, log, observer, interrupt)
        if not progress.step:
            trainer.save()
        observer.notice(
            f"{job.folder}: {job.metrics(progress)['parameters']:,} parameters on {world.device}"
            + f" in {world.size} processes" * (world.size > 1)
        )
        try:
            trainer.run()
            if job.refits:
                trainer.refit()
        except KeyboardInterrupt:
            raise Interrupted(job.folder) from None
        finally:
            observer.end()
        metrics = job.metrics(progress)
        log.write_metrics(metrics)
        return Result(job.folder, metrics, log.finish(job.folder / BEST, progress.step))


def _new_run(
    config: TrainConfig, chosen: Collection[str], world: World, observer: Observer
) -> tuple[Job, Learner, Progress]:
    base = None if config.init_from is None else Checkpoint.load(config.init_from)
    if base:
        config = adopt_architecture(config, base, chosen, observer.notice)
    dataset = load_dataset(config.data, observer.notice)
    held_out = len({name for name, _ in dataset.held_out})
    training = len({name for name, _ in dataset.train})
    observer.notice(f"training on {training:,} names, {held_out:,} held out")
    config = _with_absolute_paths(sized(config, len(dataset.train)))
    start = fresh_start(config, dataset, base)
    job = Job(config, dataset, start, world, _claim(config.run_dir, world))
    return job, Learner(start.build_model(), job.tree, config, world), Progress()


def _resumed_run(
    asked: TrainConfig, chosen: Collection[str], world: World, observer: Observer
) -> tuple[Job, Learner, Progress]:
    assert asked.resume is not None
    folder, last = open_run(asked.resume)
    state = last.training or {}
    progress = Progress.from_state_dict(state["progress"])
    config = resumed_config(state["config"], _with_absolute_paths(asked), chosen, folder, last.step)
    dataset = resumed_dataset(state, config, observer.notice)
    config = sized(config, len(dataset.train))
    start = Start(last.architecture, state["first_weights"] or last.weights, last.vocabulary)
    job = Job(config, dataset, start, world, folder, progress.seconds)
    if progress.stopped_early and (
        job.plan.steps > state["config"]["train.steps"] or "train.patience" in chosen
    ):
        progress.stopped_early, progress.waiting_since = False, progress.step
    if progress.stopped_early or progress.step == job.plan.steps:
        observer.notice(f"the run is finished; a train.steps above {job.plan.steps} extends it")
    else:
        observer.notice(f"resuming at step {progress.step:,} of {job.plan.steps:,}")
    learner = Learner(last.build_model(), job.tree, config, world)
    learner.load_state_dict(state["optimizers"])
    return job, learner, progress


def _with_absolute_paths(config: TrainConfig) -> TrainConfig:
    """So that the run finds its data again from any folder."""
    path, val_path = (
        None if text is None else os.path.abspath(user_path(text))
        for text in (config.data.path, config.data.val_path)
    )
    return replace(config, data=replace(config.data, path=path, val_path=val_path))


def _claim(run_dir: str | None, world: World) -> Path:
    """Rank 0 claims the folder and tells the others, or tells them why it could not."""
    outcome: Path | NamegenError | None = None
    if world.rank == 0:
        try:
            outcome = claim_folder(run_dir)
        except NamegenError as error:
            outcome = error
    agreed: Path | NamegenError = world.agree(outcome)
    if isinstance(agreed, NamegenError):
        raise agreed
    return agreed
