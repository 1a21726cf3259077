"""The benchmark's sections on the speed of a step, and of a run on a busy machine."""

import itertools
import statistics
from collections.abc import Callable
from functools import partial

import torch
from torch import nn

from namegen.config.commands import COMMANDS
from namegen.config.compose import compose, typed_config
from namegen.data.dataset import Dataset
from namegen.model.extras import Dropout
from namegen.training.loop import take_step
from namegen.training.start import first_checkpoint, settings_of
from namegen.training.trainer import Trainer

from benchmarks import baselines
from benchmarks.measuring import Bench, seconds_of, table

STEPS_IN_A_TURN, ROUNDS = 10, 11


def _trainer(bench: Bench, *overrides: str) -> Trainer:
    given = [*overrides, "device=cpu", "train.steps=1000000"]
    config = typed_config(COMMANDS["train"], compose(COMMANDS["train"], given))
    dataset = Dataset({(n, ""): 1.0 for n in bench.train if len(n) <= config.data.max_length}, {})
    start = first_checkpoint(dataset, config)
    return Trainer(dataset, settings_of(start), start)


def _stepper(trainer: Trainer) -> Callable[[], object]:
    steps = itertools.count()
    return lambda: take_step(trainer, next(steps))


def _with_torchs_dropout(trainer: Trainer) -> Trainer:
    for module in trainer.model.network.modules():
        if isinstance(module, Dropout):
            module.__class__ = nn.Dropout  # type: ignore[assignment]
    return trainer


def _with_torchs_muon(trainer: Trainer) -> Trainer:
    ours = trainer.optimizers.main[0]
    theirs = torch.optim.Muon(ours.weights, ours.peak_rate, ours.weight_decay, ours.momentum)
    ours.step = lambda rate: theirs.step()  # type: ignore[method-assign]
    return trainer


def step_speed(bench: Bench) -> None:
    short = [name for name in bench.train if len(name) < 10]
    best = partial(_trainer, bench, "experiment=best")
    steppers = {
        "plain padded book loop": baselines.PaddedLoop(short, bench.characters, 11, False).step,
        "`book`": _stepper(_trainer(bench, "experiment=book")),
        "`book` with `model.attention=sparse`": _stepper(
            _trainer(bench, "experiment=book", "model.attention=sparse")
        ),
        "`fast`": _stepper(_trainer(bench, "experiment=fast")),
        "`best`": _stepper(best()),
        "`best` with `model.attention=plain`": _stepper(best("model.attention=plain")),
        "`best` with torch's dropout": _stepper(_with_torchs_dropout(best())),
        "`best` with torch's Muon": _stepper(_with_torchs_muon(best())),
    }
    counts, columns = sorted({1, torch.get_num_threads()}), []
    for threads in counts:
        torch.set_num_threads(threads)
        # Taking turns lets a change in the machine's speed hit all alike.
        rounds = [
            [seconds_of(step, STEPS_IN_A_TURN) for step in steppers.values()] for _ in range(ROUNDS)
        ]
        medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
        ratio = statistics.median(times[0] / times[1] for times in rounds)
        columns.append([*(f"{1000 * s / STEPS_IN_A_TURN:.1f} ms" for s in medians), f"{ratio:.2f}"])
    table(
        "One step",
        ["", *(f"{threads} thread(s)" for threads in counts)],
        zip([*steppers, "`book`, times as fast as the plain loop"], *columns, strict=True),
    )
