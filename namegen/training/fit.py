"""`fit`: from a dataset and a config to a checkpoint, in memory, with the only training loop."""

import threading
from collections.abc import Callable
from dataclasses import replace

import torch
from torch import Tensor

from namegen.data.dataset import Dataset
from namegen.errors import Cancelled
from namegen.model.predict import batch_loss
from namegen.runs.checkpoint import Checkpoint
from namegen.settings import from_flat
from namegen.training.config import TrainConfig
from namegen.training.progress import RETRAINING, Progress, Report
from namegen.training.start import first_checkpoint
from namegen.training.trainer import Trainer
from namegen.training.world import World, borrowed


def fit(
    dataset: Dataset,
    config: TrainConfig,
    *,
    start: Checkpoint | None = None,
    best: Checkpoint | None = None,
    until: int | None = None,
    on_progress: Callable[[Report], object] = lambda report: None,
    cancel: threading.Event | None = None,
    world: World | None = None,
) -> Checkpoint:
    """Train to the last step, or until the held-out loss stops improving, and return the best.

    To go on with a run, give the `last` and `best` of one of its reports as `start` and `best`,
    and its settled config. `until` stops at that step, without shortening the schedule. Setting
    `cancel`, from any thread, raises `Cancelled` after a last report that has the checkpoints.
    """
    if start is None:
        start = first_checkpoint(dataset, config)
        config = settings_of(start)
    trainer = Trainer(dataset, config, start, best, until, world)

    with borrowed(trainer.world.device, trainer.threads):
        on_progress(trainer.report(keep=True))
        while not trainer.finished:
            loss = take_step(trainer, trainer.progress.step)
            if not trainer.count_step(loss, cancel):  # Most steps need no more than that.
                continue
            cancelled = trainer.read_losses(cancel)
            if trainer.evaluation_is_due:
                trainer.evaluate()
            on_progress(trainer.report(keep=cancelled))
            if cancelled:
                raise Cancelled(f"training was cancelled at step {trainer.progress.step:,}")

        if trainer.should_retrain:
            trainer.take_retrained(_retrain(dataset, start, trainer, on_progress, cancel))
        return trainer.result()


def take_step(trainer: Trainer, step: int) -> Tensor:
    """Batch, loss, gradient, update. The loss stays on the device, unwaited for."""
    model, optimizers, world = trainer.model, trainer.optimizers, trainer.world
    trainer.start_dropout(step)
    optimizers.zero_grad(step)
    losses = []
    for batch in trainer.batches.pieces(step, world.rank, world.size):  # Nearly always just one.
        with trainer.precision():
            loss = batch_loss(model, batch)
        loss.backward()
        losses.append(loss.detach())
    world.add_up_gradients(model.network)
    optimizers.step(step)
    return torch.stack(losses).sum()


def settings_of(checkpoint: Checkpoint) -> TrainConfig:
    """The config of the run that a first or last checkpoint belongs to."""
    assert checkpoint.training is not None
    return from_flat(TrainConfig, checkpoint.training.config)


def _retrain(
    dataset: Dataset,
    start: Checkpoint,
    trainer: Trainer,
    on_progress: Callable[[Report], object],
    cancel: threading.Event | None,
) -> Checkpoint:
    """Repeat the run up to its best step on every name, with each setting as it was at the time."""
    assert start.training and start.training.first_weights
    steps = trainer.progress.best_step
    state = replace(
        start.training, progress=Progress().state_dict(), optimizers=[], first_weights=None
    )
    latest = replace(start, weights=start.training.first_weights, training=state)

    def follow(report: Report) -> None:
        nonlocal latest
        latest = report.last or latest
        on_progress(Report(RETRAINING, report.step, steps, report.loss))

    for end, settings in [*trainer.progress.legs, [steps, trainer.config.flat()]]:
        fit(
            dataset.whole(),
            from_flat(TrainConfig, settings | {"threads": trainer.threads}),
            start=latest,
            until=min(end, steps),
            on_progress=follow,
            cancel=cancel,
            world=trainer.world,
        )
    return latest
