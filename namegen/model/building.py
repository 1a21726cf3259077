"""From an architecture, as a checkpoint holds it, to a model.

Its `style` is only ever looked up among the classes that are defined already. Nothing is imported.
"""

import inspect
import threading
from collections.abc import Mapping
from typing import Any

import torch
from torch import nn

from namegen.errors import NamegenError, listing
from namegen.model import DECODERS
from namegen.model.adapter import Decoder
from namegen.model.decoder import Transformer
from namegen.model.interface import Model
from namegen.model.ladder import CharModel
from namegen.model.ladder_adapter import LadderModel
from namegen.model.reader import ReadingTransformer

Architecture = Mapping[str, Any]
_INITIALISING = threading.Lock()


def new_model(architecture: Architecture, attention: str = "plain", seed: int = 0) -> Model:
    network, longest = new_network(architecture, seed), architecture["block_size"] - 2
    if isinstance(network, Transformer):
        return Decoder(network, longest, attention)
    assert isinstance(network, CharModel)
    bounded = "block_size" in arguments_of(architecture["style"])
    return LadderModel(network, architecture["vocab_size"], longest, bounded)


def new_network(architecture: Architecture, seed: int = 0) -> nn.Module:
    """Seeded weights. torch draws them from its global generator, which is put back after."""
    name = architecture.get("style", DECODERS[0])
    with _INITIALISING, torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        if "reader_blocks" in architecture:
            return ReadingTransformer(**architecture)
        if name in DECODERS:
            return Transformer(**architecture)
        tokens = architecture["vocab_size"] + architecture["num_categories"]
        known, taken = {**architecture, "vocab_size": tokens}, arguments_of(name)
        return _class_of(name)(**{key: known[key] for key in taken if key in known})


def arguments_of(name: str) -> dict[str, bool]:
    """What the constructor of the model called `name` takes, and whether each is required."""
    return {
        argument.name: argument.default is argument.empty
        for argument in inspect.signature(_class_of(name)).parameters.values()
        if argument.kind not in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD)
    }


def _class_of(name: str) -> type[nn.Module]:
    if name in DECODERS:
        return Transformer
    if name not in CharModel.by_name:
        raise NamegenError(
            f"model={name:.60} has no class; the models are "
            f"{listing([*DECODERS, *CharModel.by_name])}. Define your own in "
            "namegen/model/ladder.py, or in your script before you use it"
        )
    return CharModel.by_name[name]
