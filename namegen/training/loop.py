"""The training loop: batch, loss, step, report, evaluate, save."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from namegen.data.batches import BatchSource
from namegen.data.tree import Batch
from namegen.model.interface import Model
from namegen.model.predict import batch_loss
from namegen.training.monitor import Monitor
from namegen.training.optimizers import Scheduler
from namegen.training.processes import Processes


class StepSettings(NamedTuple):
    processes: Processes
    seed: int = 0
    grad_clip: float | None = None
    bfloat16: bool = False


def fit(
    model: Model,
    batches: BatchSource,
    optimizer: torch.optim.Optimizer,
    scheduler: Scheduler,
    steps: range,
    settings: StepSettings,
    monitor: Monitor,
) -> None:
    """Take the steps, unless the held-out loss stops improving first."""
    for step in steps:
        if monitor.stopped_early:
            break
        loss, gradient_norm = take_step(model, batches, optimizer, step, settings)
        rate = optimizer.param_groups[0]["lr"]
        scheduler.step()

        if monitor.record_step(loss, rate, gradient_norm):  # Most steps need no more than that.
            monitor.read_losses()
            if monitor.evaluation_is_due:
                monitor.evaluate()
            monitor.report()  # To the progress bar and TensorBoard, with any checkpoints to save.


def take_step(
    model: Model,
    batches: BatchSource,
    optimizer: torch.optim.Optimizer,
    step: int,
    settings: StepSettings,
) -> tuple[Tensor, Tensor | None]:
    """Returns the loss, still on the device, and if it was clipped the gradient's norm."""
    processes, network = settings.processes, model.network
    _seed_dropout(settings, step)
    if not network.training:
        network.train()

    optimizer.zero_grad()
    pieces = batches.pieces(step, processes.rank, processes.size)  # Nearly always just one.
    loss = torch.stack([_backward(model, batch, settings) for batch in pieces]).sum()
    processes.synchronise(network)
    norm = None
    if settings.grad_clip:
        norm = nn.utils.clip_grad_norm_(network.parameters(), settings.grad_clip)
    optimizer.step()
    return loss, norm


def _backward(model: Model, batch: Batch, settings: StepSettings) -> Tensor:
    with torch.autocast(settings.processes.device.type, torch.bfloat16, enabled=settings.bfloat16):
        loss = batch_loss(model, batch)
    loss.backward()
    return loss.detach()


def _seed_dropout(settings: StepSettings, step: int) -> None:
    """It depends on the step's number alone, so that a resumed run repeats an unbroken one."""
    processes = settings.processes
    seed = int(np.random.SeedSequence([settings.seed, step, processes.rank]).generate_state(1)[0])
    (torch.default_generator if processes.device.type == "cpu" else torch).manual_seed(seed)
