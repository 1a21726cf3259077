"""The settings that depend on the list's size, so that nobody has to tune."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from namegen.errors import NamegenError
from namegen.settings import from_flat
from namegen.training.config import LoopConfig, TrainConfig

_WHOLE = (
    *("model.n_embd", "model.num_blocks", "model.pair_slots", "model.reader_blocks"),
    *("train.batch_size", "train.neighbours", "train.row_length", "train.precision"),
)
_OPTIONAL_WHOLE = ("train.steps", "train.vector_steps", "train.eval_every")
# The other sized keys, and their factors for fine-tuning: a trained model has more to lose.
_FRACTIONAL = {
    "model.dropout": 0.4,
    "model.input_dropout": 0.5,
    "optimizer.lr": 0.25,
    "optimizer.weight_decay": 0.8,
}
CURVE_POINTS = 8
SAMPLES = 10  # TensorBoard shows this many texts of a run, and drops the rest at random.
_ROUND_INTERVALS = (10, 20, 50, 100, 200, 500)


def sized(config: TrainConfig, names: int, tables: Sequence[str] = ()) -> TrainConfig:
    """`config` with its unset keys read off its tables, between their columns on a log scale.

    The `tables` are read first, and then `sizing`.
    """
    flat = config.flat()
    if flat["train.curve_points"] is None:
        flat["train.curve_points"] = 0 if flat["train.eval_every"] else CURVE_POINTS
    for title in tables:
        _fill(flat, title, getattr(config, title), names, {})
    _fill(flat, "sizing", config.sizing, names, _FRACTIONAL if config.fine_tunes else {})
    for key in (*_WHOLE, *_FRACTIONAL):
        if flat[key] is None:
            raise NamegenError(f"{key} is unset; give it a value")
    if flat["train.steps"] is None:
        if flat["train.epochs"] is None:
            raise NamegenError("train.steps and train.epochs are both unset; give one a value")
        per_epoch = math.ceil(names / flat["train.batch_size"])
        flat["train.steps"] = math.ceil(flat["train.epochs"] * per_epoch)
    return from_flat(TrainConfig, flat)


def _fill(
    flat: dict[str, Any], title: str, table: dict[str, Any], names: int, factors: dict[str, float]
) -> None:
    rows = dict(table)
    sizes = np.log(rows.pop("names", [1]))
    for key, row in rows.items():
        if key not in flat or len(row) != len(sizes):
            raise NamegenError(f"{title}.{key} needs a known key and one value per {title}.names")
        if flat[key] is None and not (key == "train.steps" and flat["train.epochs"]):
            value = float(np.interp(math.log(names), sizes, row)) * factors.get(key, 1)
            unit = 2 * flat["model.num_heads"] if key == "model.n_embd" else 1
            flat[key] = (
                unit * round(value / unit) if key in _WHOLE + _OPTIONAL_WHOLE else round(value, 4)
            )


@dataclass(frozen=True)
class Plan:
    """When the loop evaluates and stops."""

    steps: int
    eval_every: int
    patience: int
    curve_every: int  # The held-out loss is logged this often too, but nothing is decided by it.
    early_samples: frozenset[int]  # Steps at which names are logged, before `sample_every` is due.

    @classmethod
    def of(cls, config: LoopConfig, names: int) -> "Plan":
        assert config.steps and config.batch_size
        epoch = names / config.batch_size
        interval = next((n for n in _ROUND_INTERVALS if n >= epoch), _ROUND_INTERVALS[-1])
        patience = max(300, 10 * interval)
        if config.schedule != "constant":  # The gains come late, as the rate falls.
            interval = max(interval, math.ceil(config.steps / 8))
            patience = max(3 * interval, config.steps // 2)
        interval = config.eval_every or interval
        return cls(
            config.steps,
            interval,
            patience if config.patience is None else config.patience,
            min(interval, math.ceil(config.steps / (config.curve_points or 1))),
            _early_samples(config.steps, config.sample_every),
        )


def _early_samples(steps: int, every: int) -> frozenset[int]:
    """They are spaced by a factor, as most of the change from gibberish to names comes early."""
    count, first = SAMPLES - 1 - math.ceil(steps / every), min(steps, every)
    return frozenset(round(first ** (i / (count + 1))) for i in range(1, count + 1)) - {first}


def log_interval(step: int, report_every: int) -> int:
    """Steps between TensorBoard's points of training loss. A run may stop at any step, so they
    are close together early on: every step up to 100, then every tenth up to 1,000, and so on.
    """
    return min(report_every, 10 ** max(0, len(str(step)) - 2))
