"""Names from a checkpoint's own model, for TensorBoard and for the end of a run."""

import time
from typing import Any

import torch

from namegen.data.rudeness import is_hateful, is_rude
from namegen.data.seen import Known
from namegen.data.spelling import tidy
from namegen.errors import Cancelled
from namegen.model.generate import generate
from namegen.model.interface import Model
from namegen.runs.checkpoint import Checkpoint

DRAWS_AT_ONCE, MOST_DRAWS, SECONDS = 100, 2000, 10
LONGEST_DRAW = 60  # For a model that has no limit of its own.


def plain_draws(
    checkpoint: Checkpoint, model: Model, count: int, random: torch.Generator
) -> list[str]:
    """At temperature 1, with nothing left out. `model` is the checkpoint's."""
    longest = model.longest or max(LONGEST_DRAW, 2 * checkpoint.shapes[0].longest)
    blend: dict[str, Any] = {"ngram": checkpoint.ngram, "ngram_weight": checkpoint.ngram_weight}
    return generate(model, checkpoint.vocabulary, count, longest, random, **blend)


def new_names(checkpoint: Checkpoint, count: int, seed: int) -> list[str]:
    """Up to `count` plain draws, less those that are known, repeated or rude."""
    model, random = checkpoint.build_model(), torch.Generator().manual_seed(seed)
    known, deadline = Known(checkpoint.names, checkpoint.known_before), time.monotonic() + SECONDS
    found: dict[str, None] = {}
    for _ in range(MOST_DRAWS // DRAWS_AT_ONCE):
        names = plain_draws(checkpoint, model, DRAWS_AT_ONCE, random)
        for name, is_known in zip(names, known.holds(names), strict=True):
            if name == tidy(name) and not (is_known or is_rude(name) or is_hateful(name)):
                found[name] = None
        is_late = time.monotonic() > deadline
        if is_late and not found:
            raise Cancelled("the search for names has run out of time")
        if is_late or len(found) >= count:
            break
    return list(map(checkpoint.shapes[0].capitalise, list(found)[:count]))
