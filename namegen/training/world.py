"""The processes that train together under torchrun. Outside it there is just the one."""

import atexit
import os
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, distributed, nn

from namegen.model.device import choose_device


@dataclass(frozen=True)
class World:
    device: torch.device
    rank: int = 0  # Only rank 0 writes.
    size: int = 1

    def wrap(self, model: nn.Module) -> nn.Module:
        """The model with its gradients averaged over the processes."""
        return nn.parallel.DistributedDataParallel(model) if self.size > 1 else model

    def mean(self, values: Tensor) -> Tensor:
        if self.size > 1:
            distributed.all_reduce(values)
        return values / self.size

    def agree(self, value: Any) -> Any:
        """Rank 0's value, so that all processes take the same branch."""
        values = [value]
        if self.size > 1:
            distributed.broadcast_object_list(values)
        return values[0]


def join_world(device_name: str) -> World:
    device, size = choose_device(device_name), int(os.environ.get("WORLD_SIZE", "1"))
    if size == 1:
        return World(device)
    if device.type == "cuda":
        device = choose_device(f"cuda:{os.environ.get('LOCAL_RANK', '0')}")
        torch.cuda.set_device(device)
    elif device.type == "mps":  # torch has no collectives for it.
        device = torch.device("cpu")
    if not distributed.is_initialized():
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
        # The group must outlive the wrapped model. If the model drops the last reference, torch
        # waits for gloo's threads while holding the interpreter lock that they need.
        atexit.register(distributed.destroy_process_group)
    return World(device, distributed.get_rank(), size)
