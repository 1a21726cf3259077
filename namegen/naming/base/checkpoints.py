"""The base as a checkpoint: to fine-tune, to look inside, or to save a copy of."""

import os

import numpy as np
import torch
from torch import Tensor

from namegen.bundled import BASE_FOLDER, is_base
from namegen.model.fast.checks import trial_tokens
from namegen.model.fingerprint import Outputs
from namegen.model.interface import Prefixes
from namegen.naming.base.numpy_decoder import BaseSpeller
from namegen.naming.base.pretrained import VECTORS, WEIGHTS, Base
from namegen.runs.checkpoint import Checkpoint


def open_checkpoint(path: str | os.PathLike[str]) -> Checkpoint:
    """Like `Checkpoint.load`, but it also takes "base"."""
    return checkpoint_of(Base.bundled()) if is_base(path) else Checkpoint.load(path)


def checkpoint_of(base: Base) -> Checkpoint:
    return Checkpoint(
        base.architecture,
        _tensors(base.weights),
        base.vocabulary,
        list(base.yardsticks),
        names=[],
        lowercase=True,
        step=base.step,
        attention="sparse",
        shapes=base.shapes,
        curated=True,
        seen=base.seen,
        styles=base.yardsticks,
        reader=_tensors(base.reader_weights),
        file=BASE_FOLDER / WEIGHTS,
    )


def base_in(checkpoint: Checkpoint) -> Base | None:
    """None unless it is a copy of one."""
    if checkpoint.seen is None:
        return None
    return Base(
        checkpoint.architecture,
        _arrays(checkpoint.weights),
        checkpoint.vocabulary,
        checkpoint.shapes,
        checkpoint.styles,
        checkpoint.seen,
        checkpoint.step,
        own_reader=_arrays(checkpoint.reader),
    )


def learned_outputs(base: Base) -> Outputs:
    """What the base computed when it was trained. Its NumPy step has that, whatever is edited."""
    tokens = trial_tokens(len(base.vocabulary), base.architecture["block_size"] - 2)
    speller = BaseSpeller(base.architecture, base.weights, base.weights[VECTORS][0])
    rows, length = tokens.shape
    cache, paths = speller.new_cache(rows, length), np.arange(rows)[:, None].repeat(length, 1)
    steps = [
        speller.step(Prefixes(tokens[:, :n], paths[:, :n]), cache) for n in range(1, length + 1)
    ]
    return Outputs.of_logits(torch.from_numpy(tokens), torch.from_numpy(np.stack(steps, 1)))


def _tensors(weights: dict[str, np.ndarray]) -> dict[str, Tensor]:
    return {key: torch.tensor(weight).contiguous() for key, weight in weights.items()}


def _arrays(weights: dict[str, Tensor]) -> dict[str, np.ndarray]:
    return {key: weight.float().numpy() for key, weight in weights.items()}
