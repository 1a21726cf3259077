"""Carrying out a command through Hydra: once, as a sweep, or only showing its config."""

import contextlib
import importlib
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hydra._internal.hydra import Hydra
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.utils import setup_globals
from hydra.types import RunMode
from omegaconf import DictConfig

from namegen import runs
from namegen.cli.arguments import Arguments
from namegen.config import overrides
from namegen.config.commands import COMMANDS
from namegen.config.compose import compose, search_path, typed_config
from namegen.files import user_path, writing

_QUIET_SWEEP = [
    "hydra.output_subdir=null",
    "hydra/job_logging=none",
    "++hydra.hydra_logging.handlers.console.stream='ext://sys.stderr'",
]


@dataclass(frozen=True)
class Task:
    """What Hydra calls with each composed config. Launchers pickle it for other processes."""

    command: str
    chosen: frozenset[str]
    in_sweep: bool = False
    in_sweep_folder: bool = False

    def __call__(self, composed: DictConfig) -> Any:
        config = typed_config(COMMANDS[self.command], composed)
        module = importlib.import_module(f"namegen.cli.{self.command}")
        if self.command != "train":
            return module.run(config)
        if self.in_sweep_folder and config.resume is None:
            config.run_dir = os.path.relpath(HydraConfig.get().runtime.output_dir)
        return module.run(config, self.chosen, self.in_sweep)


def composed_config(arguments: Arguments) -> DictConfig:
    setup_globals()  # Hydra's resolvers, such as ${now:...}.
    command, name = arguments.command, arguments.config_name
    return compose(command, arguments.overrides, name, arguments.config_dirs)


def launch(arguments: Arguments) -> None:
    flags, name, given = arguments.flags, arguments.config_name, arguments.overrides
    if flags.cfg or flags.info:
        with _hydra(arguments) as hydra:
            if flags.cfg:
                hydra.show_cfg(name, given, flags.cfg, flags.package, flags.resolve)
            else:
                hydra.show_info(flags.info, name, given)
    elif flags.multirun:
        _sweep(arguments)
    else:
        Task(arguments.command.name, arguments.chosen)(composed_config(arguments))


def _sweep(arguments: Arguments) -> None:
    """Jobs go in numbered folders under one new folder, or under `run_dir` if that is given."""
    given, name = arguments.overrides, arguments.config_name
    with _hydra(arguments) as hydra, contextlib.ExitStack() as stack:
        composed = hydra.compose_config(name, given, RunMode.MULTIRUN)
        run_dir = composed.get("run_dir")
        swept = "run_dir" in arguments.chosen and not run_dir
        if "hydra.sweep.dir" not in arguments.chosen:
            if arguments.command.name != "train":
                folder = stack.enter_context(tempfile.TemporaryDirectory())
            else:
                folder = str(user_path(run_dir) if run_dir else runs.new_folder("_sweep"))
            with writing(user_path(folder)):
                os.makedirs(folder, exist_ok=True)
            given = [f"hydra.sweep.dir={overrides.quote(folder)}", *given]
        task = Task(
            arguments.command.name, arguments.chosen, in_sweep=True, in_sweep_folder=not swept
        )
        hydra.multirun(name, task, [*_QUIET_SWEEP, "hydra.mode=MULTIRUN", *given], False)


@contextlib.contextmanager
def _hydra(arguments: Arguments) -> Iterator[Hydra]:
    """Hydra as `@hydra.main` sets it up, less its argument parser, output folder and logging."""
    try:
        with search_path(arguments.command, arguments.config_dirs) as path:
            yield Hydra.create_main_hydra2("namegen", path)
    finally:
        GlobalHydra.instance().clear()
