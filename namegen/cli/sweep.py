"""A sweep: Hydra's sweeper and launcher run its jobs, and this gives each its folder."""

import contextlib
import json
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
from namegen.cli.sweep_report import JobNote, report_sweep
from namegen.cli.task import Task
from namegen.config import overrides
from namegen.config.commands import COMMANDS
from namegen.config.compose import NUMBERED, compose_whole, folder_at, unresolved
from namegen.config.hydra_internals import Callbacks, Hydra
from namegen.errors import NamegenError
from namegen.files import made_for_now, writing
from namegen.runs import folders
from namegen.runs.origin import Origin, label_of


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
        entry = JobNote(str(folder), origin.overrides)
        self._note(hydra.job.num, entry)
        try:
            return replace(task, origin=origin, chosen=chosen)(composed)
        except Exception as error:
            text = (
                str(error)
                if isinstance(error, NamegenError)
                else f"{type(error).__name__}: {error}"
            )
            notice(f"job {hydra.job.num} failed: {text}")
            self._note(hydra.job.num, entry._replace(error=text))
            raise

    def _note(self, number: int, entry: JobNote) -> None:
        with contextlib.suppress(OSError):  # On a cluster, a job may outlive the command.
            Path(self.roster, f"{number:06}").write_text(json.dumps(entry))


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
        hydra_folder = first_look.hydra.output_subdir if command.name == "train" else None
        if hydra_folder:
            placed.append("hydra.output_subdir=null")  # See `Task.hydra_folder`.
        config = compose_whole(hydra, name, [*given, *placed], RunMode.MULTIRUN)
        folder = folder_at(config, "hydra.sweep.dir") or Path()
        with made_for_now(folder), _roster(folder) as roster:
            origin = replace(origin, sweep=uuid.uuid4().hex)
            task = Task(command.name, chosen, origin, trust=trust, hydra_folder=hydra_folder)
            try:
                _multirun(hydra, config, Job(task, fixed, own_folder, is_new, roster))
            except NamegenError as error:
                notes = _notes_in(roster)
                if "trust" in error.remedies or not any(note.error for note in notes):
                    raise
                failed = sum(bool(note.error) for note in notes)
                raise type(error)(f"{failed} of {len(notes)} jobs failed, as told above") from error
            finally:
                if command.name == "train":
                    report_sweep(_notes_in(roster), folder, origin)


def _notes_in(roster: str) -> list[JobNote]:
    return [JobNote(*json.loads(file.read_text())) for file in sorted(Path(roster).iterdir())]


def _params(config: DictConfig, arguments: Arguments) -> dict[str, Any]:
    """What the sweeper's own settings vary."""
    params = config.hydra.sweeper.get("params") or {}
    for typed in map(str, params):
        key = overrides.key_of(typed)
        is_added = typed.startswith("+") and overrides.is_an_extra(key, arguments.command)
        if not (is_added or overrides.is_unchecked(key, arguments.command)):
            overrides.check_key(key, arguments.command)
    return {overrides.key_of(str(key)): value for key, value in params.items()}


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
        yield (
            ["hydra.mode=MULTIRUN", *([] if place is None else [f"hydra.sweep.dir={place}"])],
            is_new,
        )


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
