"""From a step's gradients to new weights."""

import copy
from typing import Any

import torch
from torch import Tensor, nn

from namegen.model.interface import Model
from namegen.training.config import OptimizerConfig, TrainConfig
from namegen.training.muon import Muon
from namegen.training.recipe import rate_factor

VECTOR_RATE = 0.35  # In standard deviations of the base's category vectors.
VECTOR_BETAS = (0.7, 0.95)


class Optimizers:
    """The recipe's optimizers under its schedule.

    With a `prior`, the first `train.vector_steps` steps move the category vectors alone.
    """

    def __init__(
        self, model: Model, config: TrainConfig, prior: Tensor | None, characters: int
    ) -> None:
        self._config, self._weights = config.train, list(model.network.parameters())
        self._optimizers = _build(model, config.optimizer)
        self._peaks = [each.defaults["lr"] for each in self._optimizers]
        self._vector_steps, self._vectors = 0, model.category_vectors()
        if prior is not None and self._vectors is not None:
            self._vector_steps = config.train.vector_steps or 0
            self._optimizers.append(VectorAdam(self._vectors, prior, characters))
        self.rate = 0.0  # Of the last step.

    def zero_grad(self, step: int) -> None:
        for weight in self._weights:
            weight.grad = None
            weight.requires_grad = step >= self._vector_steps or weight is self._vectors

    def step(self, step: int) -> None:
        """Take `step`, counted from 0."""
        assert self._config.steps
        if step < self._vector_steps:
            self.rate = VECTOR_RATE * (1 - step / self._vector_steps)
            self._optimizers[-1].param_groups[0]["lr"] = self.rate
            self._optimizers[-1].step()
            return
        before = self._vector_steps
        factor = rate_factor(self._config, step - before, self._config.steps - before)
        self.rate = factor * self._peaks[0]
        for optimizer, peak in zip(self._optimizers, self._peaks, strict=False):
            optimizer.param_groups[0]["lr"] = factor * peak
            optimizer.step()

    def gradient_norm(self) -> float:
        gradients = [weight.grad for weight in self._weights if weight.grad is not None]
        return nn.utils.get_total_norm(gradients).item()

    def state_dict(self) -> list[dict[int, Any]]:
        """The running averages. The settings come from the config."""
        return [copy.deepcopy(each.state_dict()["state"]) for each in self._optimizers]

    def load_state_dict(self, states: list[dict[int, Any]]) -> None:
        for optimizer, state in zip(self._optimizers, copy.deepcopy(states), strict=False):
            optimizer.load_state_dict(optimizer.state_dict() | {"state": state})


class VectorAdam(torch.optim.Adam):
    """Finds where a list lies among those that the base knows.

    It works in coordinates in which the base's own category vectors are standard normal, and takes
    that for its prior, so that a handful of names cannot pull a vector anywhere strange.
    """

    def __init__(self, vectors: nn.Parameter, spread: Tensor, characters: int) -> None:
        self._vectors, self._spread = vectors, spread.to(vectors.device)
        self._characters = characters
        self._coordinates = vectors.new_zeros(len(vectors), len(spread))
        super().__init__([self._coordinates], VECTOR_RATE, VECTOR_BETAS)

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        assert self._vectors.grad is not None
        coordinates, state = self._coordinates, self.state[self._coordinates]
        coordinates.copy_(state.get("at", coordinates))
        # Row 0 is "any", and each category is kept as its difference from that.
        gradient = self._characters * self._vectors.grad @ self._spread.T
        gradient[0] = gradient.sum(0)
        coordinates.grad = gradient + coordinates
        before = coordinates.clone()
        super().step()
        moves = (coordinates - before) @ self._spread
        moves[1:] += moves[0]
        self._vectors.add_(moves)
        state["at"] = coordinates.clone()


def _build(model: Model, config: OptimizerConfig) -> list[torch.optim.Optimizer]:
    """Muon suits only the blocks' matrices, so AdamW then takes the rest."""
    assert config.lr
    everything, decay = list(model.network.parameters()), config.weight_decay or 0.0
    betas = (config.momentum, 0.99)
    if config.name == "sgd":
        return [torch.optim.SGD(everything, config.lr, config.momentum, 0, decay, fused=True)]
    if config.name == "adamw":
        return [torch.optim.AdamW(everything, config.lr, betas, weight_decay=decay, fused=True)]
    matrices = model.matrices()
    rest = [p for p in everything if all(p is not matrix for matrix in matrices)]
    rate = config.lr * config.adamw_ratio
    return [
        Muon(matrices, config.lr, config.momentum, decay),
        torch.optim.AdamW(rest, rate, betas, weight_decay=decay, fused=True),
    ]
