"""A sweep: Hydra's sweeper and launcher run its jobs, and this names and then ranks them."""

import contextlib
import os
import tempfile
import traceback
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.types import HydraContext, RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from namegen.cli.arguments import Arguments
from namegen.cli.config_trust import ConfigTrust
from namegen.cli.output import notice
from namegen.cli.runs import groups_of, table
from namegen.cli.task import Task
from namegen.config import overrides
from namegen.config.commands import COMMANDS
from namegen.config.compose import NUMBERED, compose_whole, folder_at, unresolved
from namegen.config.hydra_internals import Callbacks, Hydra
from namegen.config.inferred import inferred_overrides
from namegen.errors import NamegenError
from namegen.files import made_for_now, shell_command, writing
from namegen.runs import folders
from namegen.runs.best import best_first, best_job, grouped
from namegen.runs.comparison import summarise
from namegen.runs.origin import Origin, label_of
from namegen.targets import targets_in, trust_for


@dataclass(frozen=True)
class Job:
    """The task, as each job of a sweep has it. Launchers pickle this for other processes."""

    task: Task
    fixed: frozenset[str]  # The keys whose overrides all jobs share.
    own_folder: bool  # Whether `run_dir` differs from job to job.
    # Whether namegen named the folders. A script that names them expects the events right in them.
    in_new_folder: bool
    roster: str  # A folder in which each job notes where its run is.

    def __call__(self, composed: DictConfig) -> Any:
        hydra, task = HydraConfig.get(), self.task
        varied = {
            override.key_or_group: overrides.as_typed(override.key_or_group, override.value())
            for override in OverridesParser.create().parse_overrides(list(hydra.overrides.task))
            if override.key_or_group not in self.fixed
        }
        origin = task.origin.changed(varied.values())
        chosen = task.chosen | overrides.with_names(set(varied), COMMANDS[task.command])
        folder = composed.get("resume") or (self.own_folder and composed.get("run_dir"))
        if not folder:
            folder = hydra.runtime.output_dir.removeprefix(hydra.runtime.cwd + os.sep)
            task = replace(task, run_dir=folder)
            asked = OmegaConf.select(composed, "train.name_curves")
            if self.in_new_folder if asked is None else asked:
                origin = replace(origin, legend=label_of(varied.values()))
        with contextlib.suppress(OSError):  # On a cluster, a job may outlive the command.
            Path(self.roster, str(hydra.job.num)).write_bytes(os.fsencode(folder))
        return replace(task, origin=origin, chosen=chosen)(composed)


def sweep(hydra: Hydra, arguments: Arguments, trust: ConfigTrust | None) -> None:
    if "hydra.run.dir" in arguments.typed_keys:
        raise NamegenError("hydra.run.dir is for one run; give a sweep hydra.sweep.dir or run_dir")
    name, command = arguments.sources.primary, arguments.command
    first_look = compose_whole(hydra, name, arguments.prepared(sweep=True)[0], RunMode.MULTIRUN)
    params = _params(first_look, arguments)
    given, chosen = arguments.prepared(sweep=True, swept=params)
    parsed = OverridesParser.create().parse_overrides(given)
    fixed = frozenset(o.key_or_group for o in parsed if not o.is_sweep_override())
    own_folder = "run_dir" in {*params, *(o.key_or_group for o in parsed)} - fixed
    origin = Origin().changed(f"{key}={value}" for key, value in params.items())
    origin = replace(arguments.origin, overrides=origin.changed(arguments.typed).overrides)

    with _sweep_dir(arguments, first_look, own_folder, origin) as (placed, is_new):
        config = compose_whole(hydra, name, [*given, *placed], RunMode.MULTIRUN)
        folder = folder_at(config, "hydra.sweep.dir") or Path()
        with made_for_now(folder), _roster(folder) as roster:
            task = Task(command.name, chosen, replace(origin, sweep=uuid.uuid4().hex), trust=trust)
            try:
                _multirun(hydra, config, Job(task, fixed, own_folder, is_new, roster))
            finally:
                if command.name == "train":
                    _rank(Path(roster), folder, task.origin)


def _params(config: DictConfig, arguments: Arguments) -> dict[str, Any]:
    """What the sweeper's own settings vary. Optuna's used to be called `search_space`."""
    sweeper = config.hydra.sweeper
    params = sweeper.get("params") or sweeper.get("search_space") or {}
    params = {overrides.key_of(str(key)): value for key, value in params.items()}
    for key in params:
        if not overrides.is_unchecked(key, arguments.command):
            overrides.check_key(key, arguments.command)
    return params


@contextlib.contextmanager
def _sweep_dir(
    arguments: Arguments, config: DictConfig, own_folder: bool, origin: Origin
) -> Iterator[tuple[list[str], bool]]:
    """The overrides that make it a sweep and say where; and whether namegen names its folders."""
    run_dir, is_new = None if own_folder else folder_at(config, "run_dir"), False
    with contextlib.ExitStack() as stack:
        if "hydra.sweep.dir" in arguments.typed_keys:
            place = None
        elif run_dir and "${" in str(unresolved(config, "run_dir")):
            place = "${run_dir}"  # It may come out differently for each job.
        elif run_dir:
            place = overrides.quote(str(run_dir))
        elif unresolved(config, "hydra.sweep.dir") is not None:
            place = None
        elif arguments.command.name == "train":
            folder = stack.enter_context(folders.reserved(origin.label, "sweep"))
            place = overrides.quote(str(folder))
            is_new = unresolved(config, "hydra.sweep.subdir") == NUMBERED
        else:
            place = overrides.quote(stack.enter_context(tempfile.TemporaryDirectory()))
        yield ["hydra.mode=MULTIRUN"] + [f"hydra.sweep.dir={place}"] * (place is not None), is_new


def _roster(folder: Path) -> tempfile.TemporaryDirectory[str]:
    with writing(folder):
        return tempfile.TemporaryDirectory(prefix=".jobs-", dir=folder.absolute())


def _multirun(hydra: Hydra, config: DictConfig, job: Job) -> None:
    """`Hydra.multirun`, for a config that is composed already, so that `${now:}` stays as it is."""
    name, callbacks = config.hydra.job.config_name, Callbacks(config)
    callbacks.on_multirun_start(config=config, config_name=name)
    context = HydraContext(hydra.config_loader, callbacks)
    with _plugins_explained(config):
        sweeper = Plugins.instance().instantiate_sweeper(
            config=config, hydra_context=context, task_function=job
        )
        sweeper.sweep(arguments=unresolved(config, "hydra.overrides.task"))
    callbacks.on_multirun_end(config=config, config_name=name)


@contextlib.contextmanager
def _plugins_explained(config: DictConfig) -> Iterator[None]:
    """Plugins refuse settings with any kind of error. A job's own error passes as it is."""
    try:
        yield
    except (NamegenError, HydraException, OmegaConfBaseException, OSError):
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        if any(frame.name == "return_value" for frame in frames):  # Where Hydra raises a job's.
            raise
        choices = config.hydra.runtime.choices
        plugins = (f"{group}={choices[group]}" for group in ("hydra/sweeper", "hydra/launcher"))
        cause = " ".join(str(error).split()) or type(error).__name__
        raise NamegenError(f"{cause} (from {' or '.join(plugins)}); check its settings") from error


def _rank(roster: Path, folder: Path, origin: Origin) -> None:
    """On standard error, as standard output has the jobs' names."""
    noted = [folders.folder_of(os.fsdecode(file.read_bytes())) for file in sorted(roster.iterdir())]
    # A job that was refused its folder leaves another sweep's run there.
    ours = [path for path in noted if (Origin.load(path) or origin).sweep == origin.sweep]
    ranked = best_first([path for path in ours if (path / folders.LAST).exists()])
    if not ranked:
        return
    inside = all(run.resolve().parent == folder.resolve() for run in ranked)
    summaries = [
        replace(summarise(run, inferred_overrides), run=run.name if inside else str(run))
        for run in ranked
    ]
    notice(f"\nthe jobs{f' in {folder}' * inside}, best first:\n{table(summaries)}")
    finished = [run for run in ranked if folders.state_of(run) == folders.FINISHED]
    if len(grouped(finished, "seed")) < len(finished):
        settings = table(groups_of(finished, "seed", by_loss=True))
        notice(f"\nthe settings, by their mean ± standard deviation over seeds:\n{settings}")
    best = best_job(ranked)
    trust = trust_for(targets_in(folders.saved_settings(best)))
    notice(f"\nthe best: {shell_command('namegen', 'sample', f'checkpoint={best}', *trust)}")
