"""From a step's gradients to new weights.

SGD, Adam and AdamW are torch's own, called as functions. Their classes would import torch's
compiler, which takes longer than learning a short list does. `optimizer._target_` builds a class.
"""

import copy
import functools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import torch
from torch import Tensor, nn
from torch.optim.adam import adam
from torch.optim.sgd import sgd

from namegen import targets
from namegen.model.interface import Model
from namegen.settings import TARGET
from namegen.training.config import OptimizerConfig, TrainConfig
from namegen.training.muon import orthogonalise
from namegen.training.scheduler import Scheduler
from namegen.training.sizing import rate_factor

VECTOR_RATE = 0.35  # In standard deviations of the base's category vectors.
VECTOR_MOMENTUM = 0.7


class Optimizers:
    """The recipe's optimizers under its schedule.

    With a `prior`, the first `train.vector_steps` steps move the category vectors alone.
    """

    def __init__(
        self, model: Model, config: TrainConfig, prior: Tensor | None, characters: int
    ) -> None:
        self._config, self._weights = config.train, list(model.network.parameters())
        if config.train.row_length:  # The decoder stays as it is, and so do the base's styles.
            model.network.requires_grad_(False)
            self._weights = list(model.network.get_submodule("reader").parameters())
        self.main = _build(model, config.optimizer)
        self._first: list[Optimizer] = []
        self._vector_steps, self._vectors = 0, model.category_vectors()
        if prior is not None and self._vectors is not None:
            self._vector_steps = config.train.vector_steps or 0
            self._first = [VectorAdam(self._vectors, prior, characters)]
        self.rate = 0.0  # Of the last step.
        self._norm: Tensor | None = None  # The last gradient's, if it was taken for clipping.
        self._scheduler = None
        if config.scheduler:
            self._scheduler = Scheduler(config.scheduler, self._scheduled)

    def zero_grad(self, step: int) -> None:
        for weight in self._weights:
            weight.grad = None
            weight.requires_grad = step >= self._vector_steps or weight is self._vectors

    @torch.no_grad()
    def step(self, step: int) -> None:
        """Take `step`, counted from 0."""
        assert self._config.steps
        if self._config.grad_clip:
            self._norm = nn.utils.clip_grad_norm_(self._weights, self._config.grad_clip)
        before = self._vector_steps
        if step < before:
            optimizers, factor = self._first, 1 - step / before
        else:
            optimizers = self.main
            factor = rate_factor(self._config, step - before, self._config.steps - before)
        is_scheduled = self._scheduler is not None and step >= before
        if is_scheduled:
            self._follow_scheduler()
        for optimizer in optimizers:
            optimizer.step(factor * optimizer.peak_rate)
        self.rate = factor * optimizers[0].peak_rate
        if self._scheduler and is_scheduled:
            self._scheduler.after_step()

    def after_evaluation(self, loss: float) -> None:
        if self._scheduler:
            self._scheduler.after_evaluation(loss)

    def gradient_norm(self) -> float:
        """Before any clipping."""
        if self._norm is not None:
            return self._norm.item()
        gradients = [weight.grad for weight in self._weights if weight.grad is not None]
        return nn.utils.get_total_norm(gradients).item()

    def state_dict(self) -> list[dict[int, Any]]:
        """The running averages. The settings come from the config."""
        return [each.state_dict() for each in self.main + self._first]

    def resume(self, states: list[dict[int, Any]], step: int, losses: Sequence[float]) -> None:
        """Go on from `step`. The `losses` are those that `after_evaluation` has been given."""
        if self._scheduler:
            self._scheduler.catch_up(step - self._vector_steps, losses)
        for optimizer, state in zip(self.main + self._first, states, strict=False):
            optimizer.load_state_dict(state)

    @functools.cached_property
    def _scheduled(self) -> torch.optim.Optimizer:
        """A scheduler needs one of torch's class. For ours it gets an empty one, to copy from."""
        if isinstance(self.main[0], Target):
            return self.main[0].optimizer
        groups = [{"params": [], "lr": o.peak_rate, "momentum": o.momentum} for o in self.main]
        return torch.optim.SGD(groups)

    def _follow_scheduler(self) -> None:
        if not isinstance(self.main[0], Target):
            self._scheduled.step()  # It has no weights, but a scheduler expects this.
        for optimizer, group in zip(self.main, self._scheduled.param_groups, strict=False):
            optimizer.peak_rate, optimizer.momentum = float(group["lr"]), group.get("momentum", 0)


@dataclass
class Optimizer:
    weights: Sequence[Tensor]
    peak_rate: float
    momentum: float
    weight_decay: float = 0.0
    state: dict[int, dict[str, Tensor]] = field(default_factory=lambda: defaultdict(dict))

    def step(self, rate: float) -> None:
        raise NotImplementedError

    def state_dict(self) -> dict[int, Any]:
        return copy.deepcopy(dict(self.state))

    def load_state_dict(self, state: dict[int, Any]) -> None:
        for index, averages in state.items():
            for key, average in averages.items():
                self.state[index][key] = average.to(self.weights[index].device, copy=True)

    def _active(self) -> tuple[list[Tensor], list[Tensor]]:
        """The weights that took part in the step, and their gradients."""
        pairs = [(weight, weight.grad) for weight in self.weights if weight.grad is not None]
        return [weight for weight, _ in pairs], [gradient for _, gradient in pairs]

    def _averages(self, key: str, scalar: bool = False) -> list[Any]:
        """For each active weight, a tensor that starts at zero and lasts from step to step."""
        active = [(self.state[i], w) for i, w in enumerate(self.weights) if w.grad is not None]
        for state, weight in active:
            if key not in state:
                state[key] = weight.new_zeros(() if scalar else weight.shape)
        return [state[key] for state, _ in active]


@dataclass
class SGD(Optimizer):
    """The book's: each weight moves by the rate times its gradient."""

    nesterov: bool = False

    def step(self, rate: float) -> None:
        velocities = self._averages("momentum_buffer") if self.momentum else []
        sgd(
            *self._active(),
            velocities,
            lr=rate,
            momentum=self.momentum,
            weight_decay=self.weight_decay,
            dampening=0,
            nesterov=self.nesterov,
            maximize=False,
            fused=True,
        )


class Adam(Optimizer):
    second_beta: ClassVar[float] = 0.999
    decays_apart: ClassVar[bool] = False  # Whether the decay is kept out of the averages.

    def step(self, rate: float) -> None:
        adam(
            *self._active(),
            self._averages("exp_avg"),
            self._averages("exp_avg_sq"),
            [],
            self._averages("step", scalar=True),
            lr=rate,
            beta1=self.momentum,
            beta2=self.second_beta,
            decoupled_weight_decay=self.decays_apart,
            weight_decay=self.weight_decay,
            eps=1e-8,
            amsgrad=False,
            maximize=False,
            fused=True,
        )


class AdamW(Adam):
    second_beta, decays_apart = 0.99, True


class Target(Optimizer):
    """The class that `optimizer._target_` names."""

    KEY = f"optimizer.{TARGET}"
    _GROUPS = -1  # Where its parameter groups are saved, beside the weights' own states.

    def __init__(self, weights: Sequence[Tensor], config: OptimizerConfig) -> None:
        assert config._target_ and config.lr
        super().__init__(weights, config.lr, config.momentum)
        self._name = config._target_
        named = targets.defaults_of(targets.class_of(self.KEY, self._name, torch.optim.Optimizer))
        ours = {key: vars(config)[key] for key in ("lr", "momentum", "weight_decay", "nesterov")}
        given = {key: value for key, value in ours.items() if value or key in named}
        settings = given | config.arguments | {TARGET: self._name}
        self.optimizer: torch.optim.Optimizer = targets.instantiate(self.KEY, settings, weights)

    def step(self, rate: float) -> None:
        """A scheduler works from the rates in the groups, so those are put back afterwards."""
        groups = self.optimizer.param_groups
        rates = [group["lr"] for group in groups]
        for group in groups:
            group["lr"] = group["lr"] * (rate / self.peak_rate if self.peak_rate else 1)
        with targets.blamed_on(self.KEY, self._name):
            self.optimizer.step()
        for group, before in zip(groups, rates, strict=True):
            group["lr"] = before

    def state_dict(self) -> dict[int, Any]:
        state = copy.deepcopy(self.optimizer.state_dict())
        return state["state"] | {self._GROUPS: state["param_groups"]}

    def load_state_dict(self, state: dict[int, Any]) -> None:
        """The rate and the decay may have been changed on resuming, so they are not loaded."""
        state, now = copy.deepcopy(state), self.optimizer.param_groups
        groups = [
            saved
            | {key: group[key] for key in ("lr", "initial_lr", "weight_decay") if key in group}
            for saved, group in zip(state.pop(self._GROUPS), now, strict=True)
        ]
        self.optimizer.load_state_dict({"state": state, "param_groups": groups})


class Muon(Optimizer):
    """Nesterov momentum whose update to each weight matrix is made nearly orthogonal."""

    def step(self, rate: float) -> None:
        weights, gradients = self._active()
        updates = []
        for velocity, gradient in zip(self._averages("velocity"), gradients, strict=True):
            velocity.lerp_(gradient, 1 - self.momentum)
            updates.append(gradient.lerp(velocity, self.momentum))
        for weight, update in zip(weights, orthogonalise(updates), strict=True):
            scale = max(1.0, weight.shape[0] / weight.shape[1]) ** 0.5
            weight.mul_(1 - rate * self.weight_decay).add_(update, alpha=-rate * scale)


class VectorAdam(AdamW):
    """Finds where a list lies among those that the base knows.

    It works in coordinates in which the base's own category vectors are standard normal, and takes
    that for its prior, so that a handful of names cannot pull a vector anywhere strange.
    """

    def __init__(self, vectors: Tensor, spread: Tensor, characters: int) -> None:
        super().__init__(
            [vectors.new_zeros(len(vectors), len(spread))], VECTOR_RATE, VECTOR_MOMENTUM
        )
        self._vectors, self._spread = vectors, spread.to(vectors.device)
        self._characters = characters

    def step(self, rate: float) -> None:
        assert self._vectors.grad is not None
        # Row 0 is "any", and each category is kept as its difference from that.
        (move,), gradient = self.weights, self._characters * self._vectors.grad @ self._spread.T
        gradient[0] = gradient.sum(0)
        move.zero_().grad = gradient
        (coordinates,) = self._averages("coordinates")
        gradient += coordinates  # The prior's pull.
        super().step(rate)
        coordinates += move
        move[1:] += move[0]
        self._vectors.add_(move @ self._spread)


def _build(model: Model, config: OptimizerConfig) -> list[Optimizer]:
    """Muon suits only the blocks' matrices, so AdamW then takes the rest."""
    assert config.lr
    everything, decay = list(model.network.parameters()), config.weight_decay or 0.0
    if config._target_:
        return [Target(everything, config)]
    if config.name == "sgd":
        return [SGD(everything, config.lr, config.momentum, decay, nesterov=config.nesterov)]
    if config.name != "muon":
        kind = Adam if config.name == "adam" else AdamW
        return [kind(everything, config.lr, config.momentum, decay)]
    matrices = model.matrices()
    rest = [p for p in everything if all(p is not matrix for matrix in matrices)]
    return [
        Muon(matrices, config.lr, config.momentum, decay),
        AdamW(rest, config.lr * config.adamw_ratio, config.momentum, decay),
    ]
