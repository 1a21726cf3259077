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
    """`auto` takes the first CUDA device that works, else the CPU. Any other name must be present.

    MPS must be asked for: it compiles and keeps a graph for each shape, and no two batches have
    the same one.
    """
    if name == "cpu":
        return torch.device("cpu")
    present = [f"cuda:{i}" for i in range(torch.cuda.device_count())]
    if name == "auto":
        return torch.device(next(filter(_works, present), "cpu"))
    if (full := f"{name}:0" if name == "cuda" else name) in present and _works(full):
        return torch.device(name)
    if name == "mps" and torch.backends.mps.is_available():
        return torch.device(name)
    present = [
        *filter(_works, present),
        "cpu",
        *(["mps"] if torch.backends.mps.is_available() else []),
    ]
    known = re.fullmatch(r"cuda(:\d+)?|mps", name)
    problem = "is not available on this machine" if known else "is not known"
    raise NamegenError(f"device={name} {problem}; choose from auto, {listing(present)}")


def _works(card: str) -> bool:
    """torch counts a card even if it is full, has too old a driver, or lacks kernels."""
    try:
        with quietly():
            return torch.cuda.is_available() and torch.ones(2, device=card).sum().item() == 2
    except (RuntimeError, AssertionError):
        return False


def to_device(array: np.ndarray, device: torch.device) -> Tensor:
    """Copy without waiting for a CUDA device to finish its queued work."""
    tensor = torch.from_numpy(array)
    if device.type == "cuda":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)
