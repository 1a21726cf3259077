"""From an architecture, as a checkpoint holds it, to a model.

Its `style` is looked up among the classes that are defined already, unless it has a dot. Then it is
a `model._target_`, and `targets.py` decides whether it may be imported.
"""

import inspect
import threading
from collections.abc import Mapping
from typing import Any

import torch
from torch import nn

from namegen import targets
from namegen.errors import NamegenError, listing
from namegen.model import DECODERS
from namegen.model.decoder import Transformer
from namegen.model.fast.decoder_adapter import Decoder
from namegen.model.interface import Model
from namegen.model.ladder import CharModel
from namegen.model.ladder_adapter import LadderModel
from namegen.model.reading_adapter import ReadingDecoder
from namegen.model.reading_transformer import ReadingTransformer
from namegen.settings import TARGET

Architecture = Mapping[str, Any]
TARGET_KEY = f"model.{TARGET}"
_INITIALISING = threading.Lock()


def new_model(architecture: Architecture, attention: str = "plain", seed: int = 0) -> Model:
    network, longest = new_network(architecture, seed), architecture["block_size"] - 2
    if isinstance(network, ReadingTransformer):
        return ReadingDecoder(network, longest, attention)
    if isinstance(network, Transformer) and not is_a_target(architecture.get("style", "")):
        return Decoder(network, longest, attention)
    bounded = "block_size" in arguments_of(architecture["style"])
    return LadderModel(network, architecture["vocab_size"], longest, bounded)


def new_network(architecture: Architecture, seed: int = 0) -> nn.Module:
    """Seeded weights. torch draws them from its global generator, which is put back after."""
    name = architecture.get("style", DECODERS[0])
    with _INITIALISING, torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        own = architecture.get("arguments", {})  # Those that the user gave as +model.NAME=VALUE.
        if name in DECODERS:
            kind = ReadingTransformer if "reader_blocks" in architecture else Transformer
            return kind(**{k: v for k, v in architecture.items() if k != "arguments"} | own)
        tokens = architecture["vocab_size"] + architecture["num_categories"]
        known = {**architecture, "vocab_size": tokens}
        given = {key: known[key] for key in arguments_of(name) if key in known}
        if not is_a_target(name):
            return _class_of(name)(**given | own)
        for ours in ("style", "num_categories", "arguments"):  # They mean something else to it.
            given.pop(ours, None)
        return targets.instantiate(TARGET_KEY, given | own | {TARGET: name})


def is_a_target(name: str) -> bool:
    return "." in name


def arguments_of(name: str) -> dict[str, bool]:
    """What the constructor of the model called `name` takes, and whether each is required."""
    defaults = targets.defaults_of(_class_of(name))
    return {key: default is inspect.Parameter.empty for key, default in defaults.items()}


def _class_of(name: str) -> type[nn.Module]:
    if name in DECODERS:
        return Transformer
    if is_a_target(name):
        return targets.class_of(TARGET_KEY, name, nn.Module)
    if name not in CharModel.by_name:
        raise NamegenError(
            f"model={name:.60} has no class; the models are "
            f"{listing([*DECODERS, *CharModel.by_name])}. Define your own in "
            "namegen/model/ladder.py or in your script, or give model._target_=MODULE.CLASS"
        )
    return CharModel.by_name[name]
