"""The function that Hydra calls with each composed config."""

import importlib
import os
import sys
from dataclasses import dataclass
from typing import Any

from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig

from namegen.cli.config_trust import ConfigTrust
from namegen.cli.output_file import check_output
from namegen.config.commands import COMMANDS, Command
from namegen.config.compose import typed_config
from namegen.config.overrides import PATH_KEYS
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.runs.origin import Origin
from namegen.targets import trusting
from namegen.training.config import TrainConfig


@dataclass(frozen=True)
class Task:
    command: str
    chosen: frozenset[str]
    origin: Origin
    run_dir: str | None = None  # Where to train, in place of the config's own.
    trust: ConfigTrust | None = None  # For a sweep, whose jobs may each name other classes.

    def __call__(self, composed: DictConfig) -> Any:
        command, hydra = COMMANDS[self.command], HydraConfig.get()
        if self.trust:
            self.trust.check(composed)
        require_position_name(command, composed, hydra.runtime.choices)
        config = typed_config(command, composed)
        module = importlib.import_module(f"namegen.cli.{self.command}")
        if self.command != "train":
            os.chdir(hydra.runtime.cwd)  # Their paths mean what they did where they were typed.
            check_output(config, self.origin.config)
            with trusting(getattr(config, "trust", None)):
                return module.run(config)
        config.run_dir = self.run_dir or config.run_dir
        if os.getcwd() != hydra.runtime.cwd:
            config = _as_seen_from(hydra.runtime.cwd, config)
            if config.targets or config.trust:
                sys.path.append(hydra.runtime.cwd)
        with trusting(config.trust, *config.targets):
            return module.run(config, self.chosen | _set_for_targets(config, hydra), self.origin)


def _set_for_targets(config: TrainConfig, hydra: Any) -> set[str]:
    """What a user's own group file gives a class wins over that class's defaults."""
    from namegen.config.resolving import keys_in_own_files  # It needs torch.

    sections = tuple(f"{name}." for name in ("model", "optimizer") if vars(config)[name]._target_)
    return {key for key in keys_in_own_files(hydra.runtime) if key.startswith(sections)}


def require_position_name(command: Command, composed: DictConfig, choices: Any) -> None:
    if "position" in command.groups and choices.get("position") and "name" not in composed.position:
        raise NamegenError(
            f"position/{choices['position']}.yaml has no `name`; add a line such as `name: rope` "
            "to say which scheme it sets up"
        )


def _as_seen_from(start: str, config: TrainConfig) -> TrainConfig:
    """Under `hydra.job.chdir`, paths still mean what they did where the command was typed."""
    flat, paths = config.flat(), {}
    for key in flat.keys() & PATH_KEYS:
        path = flat[key] and os.path.join(start, user_path(flat[key]))
        if path and (key == "run_dir" or os.path.exists(path)):
            paths[key] = path
    return config.changed(paths)
