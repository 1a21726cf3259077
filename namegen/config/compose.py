"""Composing a command's config from `conf/` and overrides, leaving the caller's Hydra alone."""

import contextlib
import copy
import functools
import threading
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hydra import __version__ as hydra_version
from hydra import version
from hydra.conf import HydraConf, JobConf, SweepDir
from hydra.core.config_search_path import ConfigSearchPath, SearchPathQuery
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import MISSING, DictConfig, OmegaConf
from omegaconf.errors import ConfigAttributeError, ConfigKeyError, OmegaConfBaseException

from namegen.bundled import CONF_DIR
from namegen.config import overrides
from namegen.config.commands import Command
from namegen.config.hydra_internals import ConfigLoaderImpl, Hydra, create_config_search_path
from namegen.errors import NamegenError, listing
from namegen.files import user_path
from namegen.runs.folders import HYDRA
from namegen.settings import KINDS, TARGET, conf_file, flatten, from_flat
from namegen.training.config import OPEN_SECTIONS, OPTIMIZERS

NUMBERED = "${hydra.job.num}"
_EXTRAS = {
    "hydra/launcher": "; joblib and submitit are extras to install",
    "hydra/sweeper": "; optuna is an extra to install",
}
_SINGLETONS = threading.RLock()


@dataclass(frozen=True)
class Sources:
    """Where configs come from, apart from `conf/`."""

    primary: str
    folders: Sequence[Path] = ()
    in_memory: dict[str, Any] = field(default_factory=dict)  # By name, such as "model/mine".


def compose(command: Command, given: list[str], sources: Sources | None = None) -> DictConfig:
    """A command's settings, from prepared overrides."""
    sources = sources or Sources(command.name)
    with _search_path(command, sources) as path:
        composed = ConfigLoaderImpl(path).load_configuration(sources.primary, given, RunMode.RUN)
    OmegaConf.set_struct(composed, False)
    del composed["hydra"]
    return composed


def compose_whole(hydra: Hydra, primary: str, given: list[str], mode: RunMode) -> DictConfig:
    """With Hydra's own settings."""
    try:
        return hydra.compose_config(primary, given, mode)
    except KeyError as error:
        raise NamegenError(f"hydra.job.env_copy: {error} is not set; set it first") from error


def typed_config(command: Command, composed: DictConfig, chosen: Collection[str] = ()) -> Any:
    """The command's config dataclass, which checks its own values. The user set `chosen`."""
    with explained(command):
        values: Any = OmegaConf.to_container(composed, resolve=True)
    flat = flatten(values, levels=1)
    overrides.check_keys(flat, str(composed), command)
    for key, spec in command.settings.items():
        if flat.get(key) == "" and spec.default is None:  # `prefix=` unsets a text key.
            flat[key] = None
    if target := f"optimizer.{TARGET}" in chosen and flat.get(f"optimizer.{TARGET}"):
        # A class that the user names wins over the optimizer of the model or the recipe.
        name = flat.get("optimizer.name") if "optimizer.name" in chosen else None
        is_its_own = name in OPTIMIZERS and conf_file(f"optimizer/{name}")[TARGET] == target
        flat["optimizer.name"] = name if is_its_own else None
    return from_flat(command.schema, flat)


def unresolved(config: Any, key: str) -> Any:
    """A value with its interpolations as they were written; None if it is missing."""
    group, _, name = key.rpartition(".")
    values: Any = OmegaConf.to_container(OmegaConf.select(config, group), resolve=False)
    return None if values.get(name) == MISSING else values.get(name)


def folder_at(config: DictConfig, key: str) -> Path | None:
    """A path that must be known before Hydra starts the job, and with it sets up `${hydra:}`."""
    written = unresolved(config, key)
    if not written or "runtime.output_dir}" in written:
        return None
    if "${" not in written:
        return user_path(written)
    running = HydraConfig.instance()
    before = running.cfg
    try:
        running.set_config(config)
        path = OmegaConf.select(config, key)
    finally:
        running.cfg = before
        OmegaConf.set_readonly(config.hydra, False)
    return user_path(str(path)) if path else None


@contextlib.contextmanager
def started_hydra(command: Command, sources: Sources) -> Iterator[Hydra]:
    """Hydra as `@hydra.main` sets it up. Only the command line may, as it takes over the global."""
    try:
        with _search_path(command, sources) as path:
            yield Hydra.create_main_hydra2("namegen", path)
    finally:
        GlobalHydra.instance().clear()


@contextlib.contextmanager
def _search_path(command: Command, sources: Sources) -> Iterator[ConfigSearchPath]:
    """Hydra keeps schemas and its version in singletons, which are ours only while this lasts."""
    with _SINGLETONS, explained(command):
        store, base = ConfigStore.instance(), version.VersionBase.instance()
        path = create_config_search_path(str(CONF_DIR))  # Plugins add to the store as it runs.
        for folder in sources.folders:
            path.prepend("command-line", f"file://{folder}", SearchPathQuery(provider="schema"))
        before = store.repo, base.version_base
        try:
            store.repo = {group: copy.copy(configs) for group, configs in store.repo.items()}
            _store(f"{command.name}_schema", _schema(command.schema, tuple(command.groups)))
            _store("hydra/config", _hydras_defaults(command), provider="hydra")
            for full_name, node in sources.in_memory.items():
                _store(full_name, node)
            if hydra_version.startswith("1.3."):  # By default, Hydra 1.3 behaves as 1.1 did.
                version.setbase("1.3")
            yield path
        finally:
            store.repo, base.version_base = before


def _store(full_name: str, node: Any, provider: str | None = None) -> None:
    """Any config of that name is removed first, as Hydra 1.4 warns if one is replaced."""
    store, (group, _, name) = ConfigStore.instance(), full_name.rpartition("/")
    configs = store.repo.get(group, {}) if group else store.repo
    configs.pop(f"{name}.yaml", None)
    store.store(name, node, group=group or None, provider=provider)


@functools.cache
def _schema(fields: type, groups: tuple[str, ...]) -> DictConfig:
    """It is safe to cache, because Hydra's store copies what it is given."""
    schema = OmegaConf.structured(fields)
    for section in set(groups) & set(OPEN_SECTIONS):
        OmegaConf.set_struct(schema[section], False)
    if groups:  # For the keys that the schema leaves out. `check_keys` refuses mistyped ones.
        OmegaConf.set_struct(schema, False)
        OmegaConf.set_struct(schema.train, False)
    return schema


def _hydras_defaults(command: Command) -> HydraConf:
    """Until a user says otherwise, Hydra names no folder, keeps no log and prints to stderr."""
    ours = {"output": None, "job_logging": "none", "hydra_logging": "stderr"}
    return HydraConf(
        defaults=[{g: ours.get(g, entry[g]) for g in entry} for entry in HydraConf().defaults],
        sweep=SweepDir(subdir=NUMBERED),
        job=JobConf(chdir=False),
        output_subdir=HYDRA if command.name == "train" else None,
    )


@contextlib.contextmanager
def explained(command: Command) -> Iterator[None]:
    """Turn Hydra's errors into messages."""
    try:
        yield
    except MissingConfigException as error:
        group, _, option = str(error.missing_cfg_file).rpartition("/")
        if not error.options:
            raise NamegenError(f"no config is called {error.missing_cfg_file}; check it") from error
        raise NamegenError(
            f"{group}={option} is not known; choose from {listing(error.options)}"
            + _EXTRAS.get(group, "")
        ) from error
    except (HydraException, OmegaConfBaseException) as error:
        raise NamegenError(_explain(error, command)) from error


def _explain(error: Exception, command: Command) -> str:
    message = str(error).strip()
    if message.startswith("Ambiguous value"):
        return f"{message.splitlines()[0]}; give one value, or add --multirun to try each"
    culprit = getattr(error, "override", None) or message.partition("merging override ")[2]
    spec = command.settings.get(overrides.split(culprit)[1])
    for kind in (int, float, bool):
        if spec and spec.type in (kind, kind | None):
            return f"{culprit} is not valid; give {KINDS[kind]}"
    for cause_of_it in (error, error.__cause__, error.__context__):
        if isinstance(cause_of_it, OmegaConfBaseException) and cause_of_it.full_key:
            return _explain_key(cause_of_it, command)
    cause = str(error.__cause__ or "").partition("\n")[0]
    details = " ".join(filter(None, [culprit, message.partition("\n")[0], cause]))
    return f"the settings cannot be read ({details}); see --help for the keys and their forms"


def _explain_key(error: OmegaConfBaseException, command: Command) -> str:
    key = str(error.full_key)
    if isinstance(error, ConfigKeyError | ConfigAttributeError):
        overrides.check_key(key, command)
    cause = str(error.msg).partition("\n")[0]
    return f"{key} cannot be read ({cause}); see --help for the keys and their forms"
