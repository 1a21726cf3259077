"""Choosing a device and moving arrays to it."""

import os
import re

import numpy as np
import torch
from torch import Tensor

from namegen.errors import NamegenError, listing, quietly

if hasattr(os, "register_at_fork"):
    # A forked child has none of its parent's OpenMP threads, and would wait for them for ever.
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


def choose_device(name: str) -> torch.device:
    """`auto` takes CUDA if it works, else the CPU. Any other name must be present.

    MPS must be asked for: it compiles and keeps a graph for each shape, and no two batches have
    the same one.
    """
    if name == "cpu":
        return torch.device("cpu")
    present = [f"cuda:{i}" for i in range(torch.cuda.device_count())] if _cuda_works() else []
    present += ["cpu"] + ["mps"] * torch.backends.mps.is_available()
    if name == "auto":
        return torch.device(present[0])
    if name in present or f"{name}:0" in present:
        return torch.device(name)
    known = re.fullmatch(r"cuda(:\d+)?|mps", name)
    problem = "is not available on this machine" if known else "is not known"
    raise NamegenError(f"device={name} {problem}; choose from auto, {listing(present)}")


def _cuda_works() -> bool:
    """A card is counted even if the driver is too old, or torch has no kernels for it."""
    try:
        with quietly():
            return torch.cuda.is_available() and torch.ones(2, device="cuda").sum().item() == 2
    except (RuntimeError, AssertionError):
        return False


def to_device(array: np.ndarray, device: torch.device) -> Tensor:
    """Copy without waiting for a CUDA device to finish its queued work."""
    tensor = torch.from_numpy(array)
    if device.type == "cuda":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)
