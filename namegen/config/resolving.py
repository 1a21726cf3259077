"""From the composed config to the one that a run trains with.

Here it matters whether the user chose a setting or left it at its default. A resumed or fine-tuned
run takes the others from a checkpoint, and a class of the user's own has its own defaults.
"""

import os
from collections.abc import Collection
from typing import Any

import torch

from namegen import targets
from namegen.config.commands import COMMANDS
from namegen.config.overrides import check_key
from namegen.errors import NamegenError, about
from namegen.files import user_path
from namegen.model.building import arguments_of, is_a_target
from namegen.settings import TARGET
from namegen.targets import needing_trust, require_trust
from namegen.training import resume
from namegen.training.architecture import SHAPE_KEYS, architecture_settings, require_applicable
from namegen.training.config import BUNDLED_LIST, LoopConfig, ModelConfig, TrainConfig
from namegen.training.recipe import Recipe
from namegen.training.sizing import sized

_ARCHITECTURE = ("position.", *(f"model.{key}" for key in SHAPE_KEYS))


def resolved_config(
    config: TrainConfig, chosen: Collection[str], in_file: Collection[str] = ()
) -> TrainConfig:
    """`config`, of which the user set the dotted keys in `chosen`, ready to train with.

    Those also `in_file` may repeat a default that does not apply, as saved `--cfg job` output does.
    """
    is_typed = "data.path" in chosen and "data.path" not in in_file
    if config.data.path == BUNDLED_LIST and not is_typed:
        config = config.changed({"data.path": None})
    paths = {"data.path": config.data.path, "data.val_path": config.data.val_path}
    # So that the run finds its data again from any folder.
    config = config.changed({k: os.path.abspath(user_path(v)) for k, v in paths.items() if v})
    own = {key: value for key, value in config.flat().items() if key in chosen}
    if config.position["name"] != "learned":  # A recipe's choice is not dropped in silence either.
        own["position.name"] = config.position["name"]
    if config.train.epochs and "train.steps" not in own and config.train.steps == LoopConfig.steps:
        config = config.changed({"train.steps": None})  # A recipe's epochs beat the default steps.
    config = with_their_defaults(config, chosen)
    model = config.model.kind
    if config.resume is not None:
        config = _resumed(config, config.resume, own)
        model = config.model.kind
    elif config.init_from is not None and config.fine_tunes:
        model = _fine_tuned_model(config.init_from, own)
    elif config.model.arguments or any(key.startswith(_ARCHITECTURE) for key in own):
        config = config.changed({"train.base_below": 0})
    check_arguments(config, model)
    defaults = TrainConfig().flat()
    require_applicable([k for k in own if k not in in_file or own[k] != defaults.get(k)], model)
    return config


def _fine_tuned_model(path: str, own: dict[str, object]) -> str:
    from namegen.naming.base.checkpoints import open_checkpoint  # It may be the base.

    trained = open_checkpoint(path)
    trained.require_trust()
    for key, value in architecture_settings(trained).items():
        if own.get(key, value) != value:
            raise NamegenError(
                f"{key.removesuffix('.name')}={own[key]} differs from init_from's {value}; "
                "leave it out, as fine-tuning keeps the architecture, or give init_from=none"
            )
    return trained.model_name


def _resumed(asked: TrainConfig, path: str, own: dict[str, object]) -> TrainConfig:
    folder = resume.run_folder(path)
    if asked.run_dir is not None and user_path(asked.run_dir).resolve() != folder.resolve():
        raise NamegenError("resume continues in the run's own folder; leave out run_dir")
    _, saved = resume.load_last(folder)
    with about(path):
        require_trust(needing_trust(saved.targets))
    own.pop("init_from", None)
    if own.get("optimizer.name", "") is None:
        del own["optimizer.name"]
    check_arguments(saved.changed(own), saved.model.kind)
    here = {
        "resume": path,
        "run_dir": str(folder),
        "device": asked.device,
        "threads": asked.threads,
        "allow_changed_model": asked.allow_changed_model,
    }
    return sized(saved.changed(own | here), names=1)  # This only refuses keys that were unset.


_OPTIMIZERS = {"lr": 0.001, "momentum": 0.0, "weight_decay": 0.0, "nesterov": False}


def with_their_defaults(config: TrainConfig, chosen: Collection[str]) -> TrainConfig:
    """A setting that the user has not given takes the class's default, and not the recipe's.

    The book's rate of 0.1, for one, would ruin a run with RMSprop.
    """
    changes: dict[str, Any] = {}
    if (name := config.optimizer._target_) and config.optimizer.name is None:
        theirs = _defaults("optimizer", name, torch.optim.Optimizer)
        changes["optimizer.second_beta"] = None
        changes |= {f"optimizer.{key}": theirs.get(key, ours) for key, ours in _OPTIMIZERS.items()}
    if name := config.model._target_:
        theirs = _defaults("model", name, torch.nn.Module)
        changes |= {f"model.{key}": theirs[key] for key in ModelConfig.sizes() if key in theirs}
    return config.changed({key: value for key, value in changes.items() if key not in chosen})


def check_arguments(config: TrainConfig, model: str) -> None:
    """Refuse a key that is neither a setting nor an argument of the model or a named optimizer."""
    keys = (
        []
        if is_a_target(model)
        else [f"model.{key}" for key in config.model.arguments if key not in arguments_of(model)]
    )
    if config.optimizer.name and config.optimizer.arguments:
        kind = targets.class_of(
            f"optimizer.{TARGET}", config.optimizer._target_ or "", torch.optim.Optimizer
        )
        keys += [
            f"optimizer.{key}"
            for key in config.optimizer.arguments.keys() - targets.defaults_of(kind)
        ]
    for key in keys:
        check_key(key, COMMANDS["train"])


def recipe_for(config: TrainConfig) -> Recipe:
    if not config.needs_the_generator:
        return Recipe()
    from namegen.naming.base.recipes import BaseRecipe

    return BaseRecipe()


def _defaults(section: str, name: str, kind: type) -> dict[str, Any]:
    found = targets.defaults_of(targets.class_of(f"{section}.{TARGET}", name, kind))
    return {key: value for key, value in found.items() if isinstance(value, int | float)}
