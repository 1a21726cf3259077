"""The benchmark's sections on the speed of a step, and of a run on a busy machine."""

import itertools
import statistics
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import nn

from namegen.config.commands import COMMANDS
from namegen.config.compose import compose, typed_config
from namegen.data.dataset import Dataset, build_tree
from namegen.model.extras import Dropout
from namegen.training.loop import StepSettings, take_step
from namegen.training.processes import Processes
from namegen.training.recipe import Recipe
from namegen.training.start import settings_of

from benchmarks import baselines
from benchmarks.measuring import Bench, seconds_of, table

STEPS_IN_A_TURN, ROUNDS = 10, 11


class Stepper:
    """Takes the steps of a recipe, with nothing between them."""

    def __init__(self, bench: Bench, *overrides: str) -> None:
        given = [*overrides, "device=cpu", "train.steps=1000000"]
        config = typed_config(COMMANDS["train"], compose(COMMANDS["train"], given))
        names = [name for name in bench.train if len(name) <= config.data.max_length]
        dataset = Dataset({(name, ""): 1.0 for name in names}, {})
        start = Recipe().first_checkpoint(dataset, config, print)
        self.model, config = start.build_model(for_training=True), settings_of(start)
        tree = build_tree(dataset.train, start.vocabulary, [])
        (self.stage,) = Recipe().stages(self.model, dataset, tree, config, start)
        self._steps, self._settings = (
            itertools.count(),
            StepSettings(Processes(torch.device("cpu"))),
        )

    def __call__(self) -> None:
        stage = self.stage
        take_step(self.model, stage.batches, stage.optimizer, next(self._steps), self._settings)
        stage.scheduler.step()


def _with_torchs_dropout(stepper: Stepper) -> Stepper:
    for module in stepper.model.network.modules():
        if isinstance(module, Dropout):
            module.__class__ = nn.Dropout  # type: ignore[assignment]
    return stepper


def _with_torchs_muon(stepper: Stepper) -> Stepper:
    ours: Any = stepper.stage.optimizer
    group = ours.param_groups[0]
    theirs = torch.optim.Muon(
        group["params"], group["lr"], group["weight_decay"], group["momentum"]
    )
    ours._step_matrices = lambda group: theirs.step()
    return stepper


def step_speed(bench: Bench) -> None:
    short = [name for name in bench.train if len(name) < 10]
    book, best = (partial(Stepper, bench, f"experiment={name}") for name in ("book", "best"))
    steppers: dict[str, Callable[[], object]] = {
        "plain padded book loop": baselines.PaddedLoop(short, bench.characters, 11, False).step,
        "`book`": book(),
        "`book` with `model.attention=plain`": book("model.attention=plain"),
        "`fast`": Stepper(bench, "experiment=fast"),
        "`best`": best(),
        "`best` with `model.attention=plain`": best("model.attention=plain"),
        "`best` with torch's dropout": _with_torchs_dropout(best()),
        "`best` with torch's Muon": _with_torchs_muon(best()),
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
