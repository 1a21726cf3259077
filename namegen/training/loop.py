"""`fit`: from a dataset and a config to a checkpoint, in memory, with the only training loop."""

import threading
from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor

from namegen.data.dataset import Dataset
from namegen.errors import Cancelled
from namegen.model.predict import batch_loss
from namegen.runs.checkpoint import Checkpoint
from namegen.training.config import TrainConfig
from namegen.training.processes import World, borrowed
from namegen.training.reports import Report
from namegen.training.retraining import retrained
from namegen.training.start import first_checkpoint, settings_of
from namegen.training.trainer import Trainer


def fit(
    dataset: Dataset,
    config: TrainConfig,
    *,
    start: Checkpoint | None = None,
    best: Checkpoint | None = None,
    until: int | None = None,
    on_progress: Callable[[Report], object] = lambda report: None,
    notify: Callable[[str], None] = lambda text: None,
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
    trainer = Trainer(dataset, config, start, best, until, world, notify)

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
            again = retrained(partial(fit, cancel=cancel), dataset, start, trainer, on_progress)
            trainer.take_retrained(again)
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
