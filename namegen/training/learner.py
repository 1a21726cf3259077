"""One training step: batch, loss, gradient, update."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from namegen.data.batches import Batches
from namegen.data.tree import PrefixTree
from namegen.model.decoder import Transformer
from namegen.model.predict import batch_loss
from namegen.training.config import OptimizerConfig, TrainConfig
from namegen.training.muon import Muon
from namegen.training.recipe import rate_factor
from namegen.training.world import World


class Learner:
    """A model with its optimizers and its batches."""

    def __init__(
        self, model: Transformer, tree: PrefixTree, config: TrainConfig, world: World
    ) -> None:
        assert config.train.batch_size and config.train.neighbours is not None
        self.model = model.to(world.device).train()
        self._config, self._world = config, world
        self._shared_model = world.wrap(self.model)
        self._parameters = list(model.parameters())
        self._batches = Batches(
            tree,
            config.train.batch_size,
            config.train.neighbours,
            config.seed,
            config.train.balance,
        )
        self._optimizers = build_optimizers(model, config.optimizer)
        self._peaks = [group["lr"] for group in self._groups]

    @property
    def _groups(self) -> list[dict[str, Any]]:
        return [group for each in self._optimizers for group in each.param_groups]

    @property
    def rate(self) -> float:
        """The learning rate of the last step."""
        return self._groups[0]["lr"]

    def step(self, step: int, steps: int) -> Tensor:
        """Take `step`, counted from 0, of `steps`. The loss stays on the device, unwaited for."""
        config, world = self._config, self._world
        if config.model.dropout or config.model.input_dropout:
            _seed_dropout(world.device, [config.seed, step, world.rank])
        for parameter in self._parameters:
            parameter.grad = None
        batch = self._batches.batch(step, world.rank, world.size)
        loss = batch_loss(self._shared_model, batch, world.device)
        loss.backward()

        factor = rate_factor(config.train, step, steps)
        for group, peak in zip(self._groups, self._peaks, strict=True):
            group["lr"] = factor * peak
        for optimizer in self._optimizers:
            optimizer.step()
        return loss.detach()

    def gradient_norm(self) -> float:
        """Of the last step."""
        gradients = [p.grad for p in self._parameters if p.grad is not None]
        return torch.nn.utils.get_total_norm(gradients).item()

    def state_dict(self) -> list[dict[int, Any]]:
        """The optimizers' running averages. Their settings come from the config."""
        return [optimizer.state_dict()["state"] for optimizer in self._optimizers]

    def load_state_dict(self, states: list[dict[int, Any]]) -> None:
        for optimizer, state in zip(self._optimizers, states, strict=True):
            optimizer.load_state_dict(optimizer.state_dict() | {"state": state})


def build_optimizers(model: Transformer, config: OptimizerConfig) -> list[torch.optim.Optimizer]:
    """Muon suits only the blocks' matrices, so AdamW then takes the rest."""
    assert config.lr
    everything, decay = list(model.parameters()), config.weight_decay or 0.0
    betas = (config.momentum, 0.99)
    if config.name == "sgd":
        return [torch.optim.SGD(everything, config.lr, config.momentum, 0, decay, fused=True)]
    if config.name == "adamw":
        return [torch.optim.AdamW(everything, config.lr, betas, weight_decay=decay, fused=True)]
    matrices = [p for p in model.transformer_blocks.parameters() if p.dim() == 2]
    rest = [p for p in everything if all(p is not matrix for matrix in matrices)]
    rate = config.lr * config.adamw_ratio
    return [
        Muon(matrices, config.lr, config.momentum, decay),
        torch.optim.AdamW(rest, rate, betas, weight_decay=decay, fused=True),
    ]


def _seed_dropout(device: torch.device, entropy: list[int]) -> None:
    """Dropout too depends on the step's number alone, so a resumed run repeats an unbroken one."""
    seed = int(np.random.SeedSequence(entropy).generate_state(1)[0])
    if device.type == "cpu":
        torch.default_generator.manual_seed(seed)
    else:
        torch.manual_seed(seed)
