"""Between the `model` and `position` settings and the architecture that a checkpoint holds."""

from dataclasses import fields
from typing import Any

import torch

from namegen.errors import NamegenError, listing
from namegen.model import DECODERS
from namegen.model.building import arguments_of, is_a_target, new_network
from namegen.runs.checkpoint import Checkpoint
from namegen.settings import TARGET, flatten
from namegen.training.config import ModelConfig, TrainConfig

MAX_PARAMETERS = 1_000_000_000
_SETTINGS = ModelConfig.sizes()
# They apply to it without being its arguments.
_DECODERS_OWN = ("attention", "embedding_std", "reader_blocks")
_NOT_SHAPES = ("dropout", "input_dropout", *_DECODERS_OWN)
SHAPE_KEYS = ("name", TARGET, *(key for key in _SETTINGS if key not in _NOT_SHAPES))


def architecture_of(
    config: TrainConfig, vocab_size: int, block_size: int, categories: int
) -> dict[str, Any]:
    name = config.model.kind
    arguments = arguments_of(name)
    architecture: dict[str, Any] = {
        "style": name,
        **{key: getattr(config.model, key) for key in _SETTINGS if key in arguments},
        "vocab_size": vocab_size,
        "block_size": block_size,
        "num_categories": categories,
    }
    if name in DECODERS:
        architecture["position"] = dict(config.position)
    if config.model._target_ or config.model.arguments:
        architecture["arguments"] = dict(config.model.arguments)
    if bool(config.model.reader_blocks) != bool(config.train.row_length):
        raise NamegenError(
            "model.reader_blocks and train.row_length go together; set both or neither"
        )
    if config.model.reader_blocks:
        if name not in DECODERS or config.model.reader_blocks > architecture["num_blocks"]:
            raise NamegenError("model.reader_blocks is more than the model's blocks; lower it")
        architecture["reader_blocks"] = config.model.reader_blocks
    given = {*architecture, *(key.partition(".")[0] for key in config.model.arguments)}
    if missing := [key for key in arguments if arguments[key] and key not in given]:
        remedy = f"give +model.{missing[0]}=VALUE"
        raise NamegenError(
            f"model={name}: its constructor asks for {missing[0]}, which is no `model` setting; "
            f"give it a default, or {remedy}"
        )
    _check_size(architecture)
    return architecture


def architecture_settings(trained: Checkpoint) -> dict[str, Any]:
    """The dotted keys that fine-tuning takes from a checkpoint."""
    name = trained.model_name
    kind = {TARGET: name} if is_a_target(name) else {"name": name, TARGET: None}
    known = trained.architecture | kind
    shapes = {f"model.{key}": known[key] for key in SHAPE_KEYS if key in known}
    shapes |= flatten(trained.architecture.get("arguments", {}), "model.", levels=0)
    return shapes | flatten(trained.architecture.get("position", {}), "position.")


def applies(key: str, model: str) -> bool:
    """Whether a dotted key, or a group, has any effect on the model of that name."""
    group, _, setting = key.partition(".")
    if group == "position" or (group == "model" and setting in _DECODERS_OWN):
        return model in DECODERS
    return group != "model" or setting not in _SETTINGS or setting in arguments_of(model)


def require_applicable(keys: list[str], model: str) -> None:
    for key in keys:
        if not applies(key, model):
            own = [f"model.{key}" for key in _SETTINGS if applies(f"model.{key}", model)]
            raise NamegenError(
                f"{key.removesuffix('.name')} does not apply to model={model}, which takes "
                f"{listing(own) or 'no settings'}; leave it out, or choose another model"
            )


def settings_in_use(config: TrainConfig) -> dict[str, Any]:
    """The nested settings, without those that do not apply to the model."""
    name, settings = config.model.kind, config.nested()
    del settings["model"]["name" if config.model._target_ else TARGET]
    if config.optimizer.name is None:
        del settings["optimizer"]["name"]
    for section in ("model", "train") if config.experiment in (None, "book") else ():
        for spec in fields(getattr(config, section)):  # Those for the base, unless they are set.
            if (
                spec.metadata.get("omegaconf_ignore")
                and settings[section].get(spec.name) == spec.default
            ):
                del settings[section][spec.name]
    settings["model"] = {k: v for k, v in settings["model"].items() if applies(f"model.{k}", name)}
    return {key: value for key, value in settings.items() if applies(key, name)}


def _check_size(architecture: dict[str, Any]) -> None:
    tokens = architecture["vocab_size"] + architecture["num_categories"]
    if architecture["style"] in DECODERS:
        width = architecture["n_embd"]
        blocks = (4 + 2 * architecture["mlp_ratio"]) * width**2 * architecture["num_blocks"]
        parts = {
            "lower model.n_embd or model.num_blocks": blocks,
            "lower model.pair_slots": architecture["pair_slots"] * width,
            "lower model.n_embd": (2 * architecture["vocab_size"] + tokens) * width,
        }
    else:
        # Counting takes torch a second to set up, so it is left to sizes that could be too much.
        largest = max(tokens, architecture.get("n_embd", 0), architecture.get("n_hidden", 0))
        if largest**2 * architecture["block_size"] < MAX_PARAMETERS / 10:
            return
        with torch.device("meta"):  # Shapes without memory.
            count = sum(weight.numel() for weight in new_network(architecture).parameters())
        parts = {"lower its sizes, or choose another model": count}
    if sum(parts.values()) > MAX_PARAMETERS:
        remedy = max(parts, key=parts.__getitem__)
        raise NamegenError(f"the model would have over a billion parameters; {remedy}")
