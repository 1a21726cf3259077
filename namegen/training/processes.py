"""Where a run computes: its software, device and threads, and other processes under torchrun."""

import atexit
import contextlib
import functools
import importlib.metadata
import os
import platform
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, distributed, nn

from namegen.errors import OUT_OF_MEMORY, NamegenError
from namegen.model.device import choose_device

WORK_PER_THREAD = 60_000_000


@dataclass(frozen=True)
class Processes:
    """This process among those that torchrun has started. Mostly it is alone."""

    device: torch.device
    rank: int = 0  # Only rank 0 writes.
    size: int = 1

    def all_reduce(self, values: Tensor) -> Tensor:
        """The sum over the processes."""
        if self.size > 1:
            distributed.all_reduce(values)
        return values

    def synchronise(self, network: nn.Module) -> None:
        """Add up the gradients, and give every process rank 0's buffers, such as BatchNorm's.

        A model may skip a layer in some processes. Its weights then get the others' gradients.
        """
        if self.size == 1:
            return
        weights = [weight for weight in network.parameters() if weight.requires_grad]
        gradients = [torch.zeros_like(w) if w.grad is None else w.grad for w in weights]
        used = torch.tensor([float(w.grad is not None) for w in weights], device=self.device)
        total = self.all_reduce(nn.utils.parameters_to_vector([*gradients, used]))
        nn.utils.vector_to_parameters(total, [*gradients, used])
        for weight, gradient, users in zip(weights, gradients, used.tolist(), strict=True):
            weight.grad = gradient if users else None
        for buffer in network.buffers():
            distributed.broadcast(buffer, 0)

    def broadcast(self, value: Any) -> Any:
        """Rank 0's value, so that all processes take the same branch."""
        values = [value]
        if self.size > 1:
            distributed.broadcast_object_list(values)
        return values[0]


@functools.cache
def versions() -> dict[str, str]:
    ours = [found.version for found in importlib.metadata.distributions(name="namegen")]
    return {
        "namegen": ours[0] if ours else "not installed",
        "torch": str(torch.__version__),
        "python": platform.python_version(),
    }


def join_processes(device_name: str) -> Processes:
    device, size = choose_device(device_name), int(os.environ.get("WORLD_SIZE", "1"))
    if size == 1:
        return Processes(device)
    if device.type == "cuda":
        device = choose_device(f"cuda:{os.environ.get('LOCAL_RANK', '0')}")
        torch.cuda.set_device(device)
    elif device.type == "mps":  # torch has no collectives for it.
        device = torch.device("cpu")
    if not distributed.is_initialized():
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
        atexit.register(distributed.destroy_process_group)
    return Processes(device, distributed.get_rank(), size)


@contextlib.contextmanager
def torch_state_restored(device: torch.device, threads: int) -> Iterator[None]:
    """Use that many threads and torch's global generator, and leave both as they were."""
    before = torch.get_num_threads()
    with torch.random.fork_rng(
        devices=[] if device.type == "cpu" else [device], device_type=device.type
    ):
        torch.set_num_threads(threads)
        try:
            with torch.enable_grad(), memory_explained():
                yield
        finally:
            torch.set_num_threads(before)


@contextlib.contextmanager
def memory_explained() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if re.search("can't allocate memory|out of memory", str(error)):
            raise NamegenError(OUT_OF_MEMORY) from error
        raise


def threads_for(work: int) -> int:
    """For a step of that many multiplications. A thread with too little to do only delays it."""
    available = torch.get_num_threads()
    if os.environ.get("OMP_NUM_THREADS") or os.environ.get("MKL_NUM_THREADS"):
        return available
    return max(1, min(available, work // WORK_PER_THREAD))
