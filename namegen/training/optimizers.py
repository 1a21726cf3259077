"""From the settings to a `torch.optim` optimizer and a scheduler, and their state for resuming."""

import copy
import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim import Optimizer
from torch.optim.lr_scheduler import LambdaLR, LRScheduler, OneCycleLR, ReduceLROnPlateau

from namegen import targets
from namegen.errors import NamegenError, quietly
from namegen.settings import TARGET
from namegen.training.config import LoopConfig, OptimizerConfig
from namegen.training.muon import Muon

OPTIMIZER, SCHEDULER = f"optimizer.{TARGET}", f"scheduler.{TARGET}"
_FUSED = (torch.optim.SGD, torch.optim.Adam, torch.optim.AdamW)  # One call moves all the weights.
_NOT_RESTORED = ("params", "lr", "initial_lr", "weight_decay", "fused", "foreach")


def new_optimizer(
    config: OptimizerConfig, weights: Sequence[Tensor], matrices: Sequence[Tensor]
) -> Optimizer:
    """`matrices` are those of the weights that Muon suits."""
    assert config._target_
    kind = targets.class_of(OPTIMIZER, config._target_, Optimizer)
    settings = {TARGET: config._target_} | _arguments(config, kind)
    if issubclass(kind, Muon):
        return targets.instantiate(OPTIMIZER, settings, weights, matrices)
    optimizer: Optimizer = targets.instantiate(OPTIMIZER, settings, weights)
    if config.name is None:  # Some classes fail only at their first step.
        trial = nn.Parameter(torch.ones(2, 2, device=weights[0].device))
        trial.grad = torch.ones_like(trial)
        other = targets.instantiate(OPTIMIZER, settings, [trial])
        with targets.blamed_on(OPTIMIZER, config._target_):
            other.step()
    if kind is torch.optim.SGD and config.momentum and not config.arguments.get("dampening"):
        for weight in weights:  # The fused form fails if some weights have this and others not.
            optimizer.state[weight]["momentum_buffer"] = torch.zeros_like(weight)
    return optimizer


def _arguments(config: OptimizerConfig, kind: type) -> dict[str, Any]:
    takes = targets.defaults_of(kind)
    ours: dict[str, Any] = {
        key: vars(config)[key] for key in ("lr", "momentum", "weight_decay", "nesterov")
    }
    if config.second_beta is not None and "betas" in takes:
        ours["betas"] = [ours.pop("momentum"), config.second_beta]
    # A setting that the class lacks is passed on if the user has set it, so that it is refused.
    arguments = {key: value for key, value in ours.items() if value or key in takes}
    for key in takes.keys() & {"second_beta", "adamw_ratio"}:
        arguments |= {} if vars(config)[key] is None else {key: vars(config)[key]}
    if kind in _FUSED and config.arguments.keys().isdisjoint({"foreach", "differentiable"}):
        arguments["fused"] = True
    return arguments | config.arguments


def optimizer_state(optimizer: Optimizer) -> list[dict[str, Any]]:
    """For each parameter group, its settings, and its weights' states by their places in it."""
    saved = copy.deepcopy(optimizer.state_dict())
    groups = []
    for settings in saved["param_groups"]:
        numbers = enumerate(settings.pop("params"))
        state = {place: saved["state"][n] for place, n in numbers if n in saved["state"]}
        groups.append({"settings": settings, "state": state})
    return groups


def restore_optimizer(optimizer: Optimizer, groups: list[dict[str, Any]]) -> None:
    """The rate and the decay may have been changed on resuming, so they stay as they are."""
    now = optimizer.state_dict()
    for settings, saved in zip(now["param_groups"], copy.deepcopy(groups), strict=True):
        settings |= {k: v for k, v in saved["settings"].items() if k not in _NOT_RESTORED}
        now["state"] |= {settings["params"][place]: own for place, own in saved["state"].items()}
    optimizer.load_state_dict(now)


def rate_factor(config: LoopConfig, steps: int, step: int) -> float:
    """The share of the peak rate for `step`, counted from 0: it rises, holds, and then falls."""
    rising = (step + 1) / max(1.0, config.warmup * steps)
    falling_steps = (1 - max(config.warmup, config.hold)) * steps
    left = min(1.0, (steps - step) / falling_steps) if falling_steps else 1.0
    falling = {"constant": 1.0, "linear": left, "cosine": (1 - math.cos(math.pi * left)) / 2}
    return min(rising, falling[config.schedule])


class CombinedSchedule:
    """The rates of the user's scheduler, multiplied by those of `train.schedule`.

    torch's `ChainedScheduler` cannot do this, as some schedulers set the rate outright, and
    `ReduceLROnPlateau` steps after an evaluation and not after a step.
    """

    def __init__(self, scheduler: LRScheduler, factor: Callable[[int], float]) -> None:
        self._scheduler, self._factor, self._step = scheduler, factor, 0
        self._apply_factor()

    def step(self) -> None:
        self._step += 1
        self._remove_factor()
        if not isinstance(self._scheduler, ReduceLROnPlateau):
            self._scheduler.step()
        self._apply_factor()

    def after_evaluation(self, loss: float) -> None:
        if isinstance(self._scheduler, ReduceLROnPlateau):
            self._remove_factor()
            self._scheduler.step(loss)
            self._apply_factor()

    def _apply_factor(self) -> None:
        groups = self._scheduler.optimizer.param_groups
        self._rates = [group["lr"] for group in groups]
        for group in groups:
            group["lr"] = group["lr"] * self._factor(self._step)

    def _remove_factor(self) -> None:
        for group, rate in zip(self._scheduler.optimizer.param_groups, self._rates, strict=True):
            group["lr"] = rate


Scheduler = LRScheduler | CombinedSchedule


def new_scheduler(
    settings: Mapping[str, Any], config: LoopConfig, optimizer: Optimizer, steps: int
) -> Scheduler:
    """`settings` are those of the `scheduler` section, which is mostly empty."""
    factor = functools.partial(rate_factor, config, steps)
    if not settings:
        return LambdaLR(optimizer, factor)
    scheduler = _build_scheduler(settings, optimizer)
    if isinstance(scheduler, OneCycleLR) and scheduler.total_steps < steps:
        raise NamegenError(
            f"OneCycleLR ends after {scheduler.total_steps:,} steps, and the run has {steps:,}; "
            f"give scheduler.total_steps={steps}, which stretches its cycle"
        )
    is_constant = config.schedule == "constant" and not config.warmup
    if is_constant and not isinstance(scheduler, ReduceLROnPlateau):
        return scheduler
    return CombinedSchedule(scheduler, factor)


def _build_scheduler(settings: Mapping[str, Any], optimizer: Optimizer) -> LRScheduler:
    """`SequentialLR` and `ChainedScheduler` take `schedulers`, which need the optimizer too."""
    if not isinstance(settings, Mapping) or TARGET not in settings:
        raise NamegenError(f"each of scheduler.schedulers needs a {TARGET}; add one")
    targets.class_of(SCHEDULER, settings[TARGET], LRScheduler)
    if not isinstance(settings.get("schedulers"), list):
        return targets.instantiate(SCHEDULER, settings, optimizer)
    inner = [_build_scheduler(each, optimizer) for each in settings["schedulers"]]
    own = {key: value for key, value in settings.items() if key != "schedulers"}
    return targets.instantiate(SCHEDULER, own, optimizer=optimizer, schedulers=inner)


def after_evaluation(scheduler: Scheduler, loss: float) -> None:
    if isinstance(scheduler, CombinedSchedule):
        scheduler.after_evaluation(loss)


def catch_up(scheduler: Scheduler, steps: int, losses: Sequence[float]) -> None:
    """Nothing of a scheduler is saved. A resumed run takes it through the same steps again."""
    with quietly():  # torch warns that the optimizer has not stepped.
        for _ in range(steps):
            scheduler.step()
    for loss in losses:
        after_evaluation(scheduler, loss)
