"""Choosing a device and moving arrays to it."""

import re

import numpy as np
import torch
from torch import Tensor

from namegen.errors import NamegenError, listing


def choose_device(name: str) -> torch.device:
    """`auto` takes CUDA, then MPS, then the CPU. Any other name must be present."""
    present = [f"cuda:{i}" for i in range(torch.cuda.device_count())]
    present += ["mps"] * torch.backends.mps.is_available() + ["cpu"]
    if name == "auto":
        return torch.device(present[0])
    if name in present or f"{name}:0" in present:
        return torch.device(name)
    known = re.fullmatch(r"cuda(:\d+)?|mps", name)
    problem = "is not available on this machine" if known else "is not known"
    raise NamegenError(f"device={name} {problem}; choose from auto, {listing(present)}")


def to_device(array: np.ndarray, device: torch.device) -> Tensor:
    """Copy without waiting for a CUDA device to finish its queued work."""
    tensor = torch.from_numpy(array)
    if device.type == "cuda":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)
