"""Once the held-out names have shown where to stop, a short list is learned again with them."""

from collections.abc import Callable
from dataclasses import replace

from namegen.data.dataset import Dataset
from namegen.runs.checkpoint import Checkpoint
from namegen.settings import from_flat
from namegen.training.config import TrainConfig
from namegen.training.reports import RETRAINING, Progress, Report
from namegen.training.trainer import Trainer


def retrained(
    fit: Callable[..., Checkpoint],
    dataset: Dataset,
    start: Checkpoint,
    trainer: Trainer,
    on_progress: Callable[[Report], object],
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
            world=trainer.world,
        )
    return latest
