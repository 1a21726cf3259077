"""From a dataset and a first checkpoint to the best one, in memory: a recipe's fits in turn."""

from dataclasses import replace

from torch import nn

from namegen.data.dataset import Dataset
from namegen.model.interface import Model
from namegen.runs.checkpoint import Checkpoint
from namegen.settings import from_flat
from namegen.training.config import TrainConfig
from namegen.training.loop import StepSettings, fit
from namegen.training.monitor import Monitor
from namegen.training.optimizers import catch_up, restore_optimizer
from namegen.training.processes import memory_explained, threads_for, torch_state_restored
from namegen.training.recipe import Recipe, Stage, stage_at
from namegen.training.reports import RETRAINING, Hooks, Progress, Report
from namegen.training.sizing import Plan


def train_model(
    dataset: Dataset,
    config: TrainConfig,
    start: Checkpoint,
    recipe: Recipe,
    hooks: Hooks,
    best: Checkpoint | None = None,
) -> Checkpoint:
    """Train to the last step, or until the held-out loss stops improving, and return the best.

    To go on with a run, give the `last` and `best` of one of its reports as `start` and `best`.
    Setting `hooks.cancel` raises `Cancelled`, after a last report that has the checkpoints.
    """
    monitor, threads = _fit_stages(dataset, config, start, recipe, hooks, best)
    if monitor.should_retrain:
        again = _retrain(
            dataset, config.changed({"threads": threads}), start, recipe, hooks, monitor.progress
        )
        monitor.take_retrained(again)
    return monitor.result()


def _fit_stages(
    dataset: Dataset,
    config: TrainConfig,
    start: Checkpoint,
    recipe: Recipe,
    hooks: Hooks,
    best: Checkpoint | None = None,
    until: int | None = None,
) -> tuple[Monitor, int]:
    """Also returns how many threads it took. `until` stops early, with the schedule as it is."""
    train, processes = config.train, hooks.processes
    evaluator = recipe.evaluator(dataset, config, start)
    start = replace(start, attention=config.model.attention)
    with memory_explained():
        model = start.build_model(processes.device, hooks.notify, for_training=True)
    stages = recipe.stages(model, dataset, evaluator.train, config, start)
    last_step = until or train.steps or 0
    stages = [replace(s, steps=range(s.steps.start, min(s.steps.stop, last_step))) for s in stages]

    plan = Plan.of(train, len(dataset.train))
    monitor = Monitor(model, stages, evaluator, config, start, best, plan, hooks)
    _resume(stages, start, monitor.progress)
    settings = StepSettings(processes, config.seed, train.grad_clip, train.precision == 16)
    threads = config.threads or _threads(model, stages[-1])
    trainable = [weight for weight in model.network.parameters() if weight.requires_grad]

    with torch_state_restored(processes.device, threads):
        monitor.report()
        for stage in stages:
            _freeze_the_rest(trainable, stage)
            left = range(max(stage.steps.start, monitor.progress.step), stage.steps.stop)
            fit(model, stage.batches, stage.optimizer, stage.scheduler, left, settings, monitor)
    return monitor, threads


def _resume(stages: list[Stage], start: Checkpoint, progress: Progress) -> None:
    assert start.training is not None
    for stage in stages:
        taken = len(range(stage.steps.start, min(progress.step, stage.steps.stop)))
        catch_up(stage.scheduler, taken, progress.evaluated)
    if latest := stage_at(stages, progress.step):
        restore_optimizer(latest.optimizer, start.training.optimizer)


def _freeze_the_rest(trainable: list[nn.Parameter], stage: Stage) -> None:
    """A weight that the model itself has frozen is not among `trainable`, and stays frozen."""
    moving = set(map(id, stage.weights))
    for weight in trainable:
        weight.requires_grad, weight.grad = id(weight) in moving, None


def _threads(model: Model, stage: Stage) -> int:
    nodes = len(stage.batches.pieces(0)[0].tokens)
    return threads_for(nodes * sum(matrix.numel() for matrix in model.matrices()))


def _retrain(
    dataset: Dataset,
    config: TrainConfig,
    start: Checkpoint,
    recipe: Recipe,
    hooks: Hooks,
    progress: Progress,
) -> Checkpoint:
    """Once the held-out names have shown where to stop, a short list is learned again with them.

    The run is repeated up to its best step, with each setting as it was at the time.
    """
    assert start.training and start.training.first_weights
    steps, first_weights = progress.best_step, start.training.first_weights
    state = replace(
        start.training, progress=Progress().state_dict(), optimizer=[], first_weights=None
    )
    latest = replace(start, weights=first_weights, outputs=None, training=state)

    def follow(report: Report) -> None:
        nonlocal latest
        latest = report.last or latest
        hooks.on_progress(Report(RETRAINING, report.step, steps, report.loss))

    own_hooks = Hooks(hooks.processes, follow, cancel=hooks.cancel)
    for end, settings in [*progress.earlier_settings, [steps, config.flat()]]:
        then = from_flat(TrainConfig, settings | {"threads": config.threads})
        _fit_stages(dataset.whole(), then, latest, recipe, own_hooks, until=min(end, steps))
    return latest
