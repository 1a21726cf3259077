"""Carrying out a command through Hydra: once, as a sweep, or only showing its config."""

import contextlib
import io
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast

from hydra.core.utils import run_job
from hydra.errors import HydraException
from hydra.types import HydraContext, RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from namegen.cli.arguments import Arguments
from namegen.cli.config_trust import ConfigTrust
from namegen.cli.output import is_first_process, notice
from namegen.cli.task import Task, with_own_files
from namegen.config import overrides
from namegen.config.compose import compose_whole, explained, folder_at, started_hydra, typed_config
from namegen.config.hydra_internals import Callbacks, Hydra
from namegen.errors import NamegenError
from namegen.files import made_for_now
from namegen.runs import folders
from namegen.settings import flatten
from namegen.targets import trusting

_FOR_SWEEPS = {"hydra.sweep.dir", "hydra.sweep.subdir", "hydra/launcher", "hydra/sweeper"}


def launch(arguments: Arguments) -> None:
    flags, name = arguments.flags, arguments.sources.primary
    _warn_if_the_file_hides_the_recipe(arguments)
    trust = ConfigTrust.of(arguments)
    with started_hydra(arguments.command, arguments.sources) as hydra:
        if trust:
            trust.check(_first_look(hydra, arguments))
        if flags.cfg or flags.info:
            given, _ = arguments.prepared(flags.multirun)
            if flags.cfg:
                given += _as_it_will_run(hydra, arguments)
                hydra.show_cfg(name, given, flags.cfg, flags.package, flags.resolve)
            else:
                hydra.show_info(flags.info, name, given)
            return
        config = _config_of_one_run(hydra, arguments)
        if config is None:
            from namegen.cli.sweep import sweep

            return sweep(hydra, arguments, trust)
        context = HydraContext(hydra.config_loader, Callbacks(config))
    # By now Hydra's singletons are free again, as `serve` needs them to train.
    with explained(arguments.command), _run_folder(arguments, config) as folder:
        _run_once(arguments, config, context, folder)


def _as_it_will_run(hydra: Hydra, arguments: Arguments) -> list[str]:
    """Overrides for what the optimizer's name and a class's own defaults change in the config."""
    command, (given, chosen) = arguments.command, arguments.prepared()
    if not command.groups:
        return []
    whole = compose_whole(hydra, arguments.sources.primary, given, RunMode.RUN)
    chosen = with_own_files(chosen, whole.hydra)
    composed = OmegaConf.masked_copy(whole, [str(key) for key in whole if key != "hydra"])
    composed.run_dir = None  # It may refer to a folder that Hydra has not made.
    config = typed_config(command, composed, chosen)
    has_arguments = config.model.arguments or config.optimizer.arguments
    if has_arguments or config.model._target_ or config.optimizer.name is None:
        from namegen.config.resolving import check_arguments, with_their_defaults  # It needs torch.

        with trusting(*config.targets):
            config = with_their_defaults(config, chosen)
            check_arguments(config, config.model.kind)
    keys = [k for k in command.settings if k.startswith(("model.", "optimizer."))]
    shown, final = flatten(cast(dict, OmegaConf.to_container(composed))), config.flat()
    changed = [key for key in keys if key in shown and shown[key] != final[key]]
    return [overrides.as_typed(key, final[key]) for key in changed if "${" not in str(shown[key])]


def _first_look(hydra: Hydra, arguments: Arguments) -> DictConfig:
    """The whole config, of a run or of a sweep. Loading it starts no callback and no logger."""
    name, load = arguments.sources.primary, hydra.config_loader.load_configuration
    try:
        return load(name, arguments.prepared()[0], RunMode.RUN)
    except HydraException:
        return load(name, arguments.prepared(sweep=True)[0], RunMode.MULTIRUN)


def _config_of_one_run(hydra: Hydra, arguments: Arguments) -> DictConfig | None:
    """None if it is a sweep, by `--multirun` or by `hydra.mode` in any of its configs."""
    name = arguments.sources.primary
    if arguments.flags.multirun:
        return None
    try:
        config = compose_whole(hydra, name, arguments.prepared()[0], RunMode.RUN)
    except Exception:  # The values of a sweep cannot be read as those of one run.
        if _is_set_to_sweep(hydra, arguments):
            return None
        raise
    if config.hydra.mode == RunMode.MULTIRUN:
        return None
    config.hydra.mode = RunMode.RUN
    if config.hydra.sweeper.get("params"):
        notice("hydra.sweeper.params is used only with --multirun, so this is one run")
    for key in sorted(arguments.typed_keys & _FOR_SWEEPS):
        notice(f"{key} is used only with --multirun")
    return config


def _is_set_to_sweep(hydra: Hydra, arguments: Arguments) -> bool:
    name, given = arguments.sources.primary, arguments.prepared(sweep=True)[0]
    try:
        return compose_whole(hydra, name, given, RunMode.MULTIRUN).hydra.mode == RunMode.MULTIRUN
    except (HydraException, OmegaConfBaseException, NamegenError):
        return False


@contextlib.contextmanager
def _run_folder(arguments: Arguments, config: DictConfig) -> Iterator[Path | None]:
    """Hydra's output folder, if there is to be one. One that stays empty is removed again."""
    ours, hydras = folder_at(config, "run_dir"), folder_at(config, "hydra.run.dir")
    if "hydra.run.dir" in arguments.typed_keys:
        if "run_dir" in arguments.typed_keys and ours not in (None, hydras):
            raise NamegenError("run_dir and hydra.run.dir both name the run's folder; give one")
        ours = hydras
    elif resume := folder_at(config, "resume"):
        resume = folders.folder_of(resume)
        yield resume if os.path.isdir(resume) and ours is None else None
        return
    folder = ours or hydras
    # Of several processes only the first writes, and it tells the others where.
    if folder is None and arguments.command.name == "train" and is_first_process():
        with folders.reserved(arguments.origin.label) as folder:
            yield folder
    else:
        with made_for_now(folder or Path()):
            yield folder


def _run_once(
    arguments: Arguments, config: DictConfig, context: HydraContext, folder: Path | None
) -> None:
    """`Hydra.run`, for a config that is composed already."""
    # Hydra would read a folder's own "${" as an interpolation.
    config.hydra.run.dir = "." if folder is None or "${" in str(folder) else str(folder)
    name, chosen = arguments.sources.primary, arguments.prepared()[1]
    task = Task(arguments.command.name, chosen, arguments.origin, str(folder) if folder else None)
    if arguments.command.name == "train":
        task = replace(task, hydra_folder=config.hydra.output_subdir)
        config.hydra.output_subdir = None
    logs = config.hydra.runtime.choices["hydra/job_logging"] != "none" or config.hydra.verbose

    context.callbacks.on_run_start(config=config, config_name=name)
    job = run_job(task, config, "hydra.run.dir", None, context, configure_logging=bool(logs))
    context.callbacks.on_run_end(config=config, config_name=name, job_return=job)
    with contextlib.redirect_stderr(io.StringIO()):  # Hydra would repeat the command line.
        _ = job.return_value  # This raises whatever the task did.


def _warn_if_the_file_hides_the_recipe(arguments: Arguments) -> None:
    """A run's own config.yaml sets every key, which leaves another recipe nothing to set."""
    file = arguments.file
    if file and "experiment" in arguments.typed_keys and not file.is_primary:
        own = [o for o in file.overrides if overrides.key_of(o) == "experiment"]
        if own and own[0] not in arguments.typed:
            notice(f"{file.path} is for another experiment, and the keys that it sets still win")
