"""Hydra: composing a command's config, showing it, and sweeping over it."""

import contextlib
import importlib
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hydra import version
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_search_path import SearchPathQuery
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from namegen import runs
from namegen.bundled import CONF_DIR
from namegen.cli import overrides
from namegen.cli.arguments import Arguments
from namegen.cli.commands import COMMANDS, Command
from namegen.data.files import user_path
from namegen.errors import NamegenError, listing
from namegen.settings import flatten, from_flat

_KINDS = {int: "a whole number", float: "a number", bool: "true or false"}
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
    in_sweep_folder: bool = False

    def __call__(self, composed: DictConfig) -> Any:
        config = typed_config(COMMANDS[self.command], composed)
        module = importlib.import_module(f"namegen.cli.{self.command}")
        if self.command != "train":
            return module.run(config)
        if self.in_sweep_folder and config.resume is None:
            config.run_dir = os.path.relpath(HydraConfig.get().runtime.output_dir)
        return module.run(config, self.chosen)


def typed_config(command: Command, composed: DictConfig) -> Any:
    """The command's config dataclass, which checks its own values."""
    values: Any = OmegaConf.to_container(composed, resolve=True)
    flat = flatten(values)
    for key, spec in command.settings.items():
        if flat.get(key) == "" and spec.default is None:  # `prefix=` unsets a text key.
            flat[key] = None
    return from_flat(command.schema, flat)


def compose(arguments: Arguments) -> DictConfig:
    with _hydra(arguments) as hydra:
        composed = hydra.compose_config(arguments.config_name, arguments.overrides, RunMode.RUN)
    OmegaConf.set_struct(composed, False)
    del composed["hydra"]
    return composed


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
        composed = compose(arguments)
        with _explained(arguments):
            Task(arguments.command.name, arguments.chosen)(composed)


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
            with runs.writing(user_path(folder)):
                os.makedirs(folder, exist_ok=True)
            given = [f"hydra.sweep.dir={overrides.quote(folder)}", *given]
        task = Task(arguments.command.name, arguments.chosen, in_sweep_folder=not swept)
        hydra.multirun(name, task, [*_QUIET_SWEEP, "hydra.mode=MULTIRUN", *given], False)


@contextlib.contextmanager
def _hydra(arguments: Arguments) -> Iterator[Hydra]:
    """Hydra as `@hydra.main` sets it up, less its argument parser, output folder and logging."""
    command = arguments.command
    version.setbase("1.3")
    ConfigStore.instance().store(f"{command.name}_schema", command.schema)
    search_path = create_config_search_path(str(CONF_DIR))
    for folder in arguments.config_dirs:
        search_path.prepend("command-line", f"file://{folder}", SearchPathQuery(provider="schema"))
    try:
        with _explained(arguments):
            yield Hydra.create_main_hydra2("namegen", search_path)
    finally:
        GlobalHydra.instance().clear()


@contextlib.contextmanager
def _explained(arguments: Arguments) -> Iterator[None]:
    try:
        yield
    except MissingConfigException as error:
        group, _, option = str(error.missing_cfg_file).rpartition("/")
        if not error.options:
            raise NamegenError(f"no config is called {error.missing_cfg_file}; check it") from error
        extra = "; joblib and submitit are extras to install" * (group == "hydra/launcher")
        raise NamegenError(
            f"{group}={option} is not known; choose from {listing(error.options)}{extra}"
        ) from error
    except (HydraException, OmegaConfBaseException) as error:
        raise NamegenError(_explain(error, arguments)) from error


def _explain(error: Exception, arguments: Arguments) -> str:
    message = str(error).strip()
    if message.startswith("Ambiguous value"):
        return f"{message.splitlines()[0]}; give one value, or add --multirun to try each"
    culprit = getattr(error, "override", None) or message.partition("merging override ")[2]
    spec = arguments.command.settings.get(overrides.split(culprit)[1])
    for kind, words in _KINDS.items():
        if spec and spec.type in (kind, kind | None):
            return f"{culprit} is not valid; give {words}"
    cause = str(error.__cause__ or "").partition("\n")[0]
    details = " ".join(filter(None, [culprit, message.partition("\n")[0], cause]))
    return f"the settings cannot be read ({details}); see --help for the keys and their forms"
