"""The function that Hydra calls with each composed config."""

import importlib
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig, OmegaConf

from namegen.cli.config_trust import ConfigTrust
from namegen.cli.output_file import check_output
from namegen.config.commands import COMMANDS, Command
from namegen.config.compose import typed_config
from namegen.config.overrides import PATH_KEYS
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.runs.origin import Origin
from namegen.settings import TARGET, conf_file, flatten
from namegen.targets import allowing_changed_model, needing_trust, trusting
from namegen.training.config import BUNDLED_LIST, OPTIMIZERS, TrainConfig


@dataclass(frozen=True)
class Task:
    command: str
    chosen: frozenset[str]
    origin: Origin
    run_dir: str | None = None  # Where to train, in place of the config's own.
    trust: ConfigTrust | None = None  # For a sweep, whose jobs may each name other classes.
    # `hydra.output_subdir`. The run writes it, as Hydra would even in a folder that is refused.
    hydra_folder: str | None = None

    def __call__(self, composed: DictConfig) -> Any:
        command, hydra = COMMANDS[self.command], HydraConfig.get()
        if self.trust:
            self.trust.check(composed)
        require_position_name(command, composed, hydra.runtime.choices)
        module = importlib.import_module(f"namegen.cli.{self.command}")
        if self.command == "train":
            return self._train(module.run, composed, hydra)
        config = typed_config(command, composed)
        os.chdir(hydra.runtime.cwd)  # Their paths mean what they did where they were typed.
        check_output(config, self.origin.config)
        allowed = getattr(config, "allow_changed_model", False)
        with trusting(getattr(config, "trust", None)), allowing_changed_model(allowed):
            return module.run(config)

    def _train(self, run: Callable[..., float], composed: DictConfig, hydra: Any) -> float:
        chosen = with_own_files(self.chosen, hydra)
        config = typed_config(COMMANDS["train"], composed, chosen)
        config.run_dir = self.run_dir or config.run_dir
        if os.getcwd() != hydra.runtime.cwd:
            config = _as_seen_from(hydra.runtime.cwd, config)
            if needing_trust(config.targets) or config.trust:
                sys.path.append(hydra.runtime.cwd)
        with (
            trusting(config.trust, *config.targets),
            allowing_changed_model(config.allow_changed_model),
        ):
            return run(config, chosen, self.origin, self._hydra_files(composed, hydra))

    def _hydra_files(self, composed: DictConfig, hydra: Any) -> dict[str, str]:
        if self.hydra_folder is None:
            return {}
        own = {"hydra": OmegaConf.to_container(hydra)}
        files = {"config": composed, "hydra": own, "overrides": hydra.overrides.task}
        return {f"{self.hydra_folder}/{k}.yaml": OmegaConf.to_yaml(v) for k, v in files.items()}


def with_own_files(chosen: frozenset[str], hydra: Any) -> frozenset[str]:
    """What a user's own group file gives a class counts as chosen, and wins over its defaults."""
    keys = set(keys_in_own_files(hydra.runtime))
    sections = [name for name in ("model", "optimizer") if f"{name}.{TARGET}" in keys | chosen]
    return chosen | {key for key in keys if key.partition(".")[0] in sections}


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
        if flat[key] == BUNDLED_LIST:
            continue
        if path and (key == "run_dir" or os.path.exists(path)):
            paths[key] = path
    return config.changed(paths)


def keys_in_own_files(runtime: Any) -> Iterator[str]:
    """The dotted keys in the group files that Hydra took from the user's folders."""
    folders = [Path(s.path) for s in runtime.config_sources if s.provider == "command-line"]
    if runtime.choices.get("optimizer") not in (*OPTIMIZERS, "default", "muon_sized"):
        yield from (
            f"optimizer.{key}" for key in conf_file(f"optimizer/{runtime.choices['optimizer']}")
        )
    for group, option in runtime.choices.items():
        for file in filter(Path.is_file, (f / group / f"{option}.yaml" for f in folders)):
            for key in flatten(yaml.safe_load(file.read_bytes()) or {}):
                yield from (key, f"{group}.{key}")  # Whichever package the file has.
