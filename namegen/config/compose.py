"""Composing a command's config from `conf/` and overrides, leaving the caller's Hydra alone."""

import contextlib
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.core.config_search_path import ConfigSearchPath, SearchPathQuery
from hydra.core.config_store import ConfigStore
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from namegen.bundled import CONF_DIR
from namegen.config import overrides
from namegen.config.commands import Command
from namegen.errors import NamegenError, listing
from namegen.settings import KINDS, flatten, from_flat

_SINGLETONS = threading.RLock()


def compose(
    command: Command, given: list[str], name: str | None = None, folders: Sequence[Path] = ()
) -> DictConfig:
    """From prepared overrides, a primary config other than the command's own, and more folders."""
    with search_path(command, folders) as path:
        composed = ConfigLoaderImpl(path).load_configuration(
            name or command.name, given, RunMode.RUN
        )
    OmegaConf.set_struct(composed, False)
    del composed["hydra"]
    return composed


def typed_config(command: Command, composed: DictConfig) -> Any:
    """The command's config dataclass, which checks its own values."""
    with explained(command):
        values: Any = OmegaConf.to_container(composed, resolve=True)
    flat = flatten(values)
    for key, spec in command.settings.items():
        if flat.get(key) == "" and spec.default is None:  # `prefix=` unsets a text key.
            flat[key] = None
    return from_flat(command.schema, flat)


@contextlib.contextmanager
def search_path(command: Command, folders: Sequence[Path]) -> Iterator[ConfigSearchPath]:
    """Hydra keeps schemas and its version in singletons, which are ours only while this lasts."""
    with _SINGLETONS, explained(command):
        store, base = ConfigStore.instance(), version.VersionBase.instance()
        before = store.repo, base.version_base
        try:
            store.repo = dict(store.repo)
            store.store(f"{command.name}_schema", command.schema)
            version.setbase("1.3")
            path = create_config_search_path(str(CONF_DIR))
            for folder in folders:
                path.prepend("command-line", f"file://{folder}", SearchPathQuery(provider="schema"))
            yield path
        finally:
            store.repo, base.version_base = before


@contextlib.contextmanager
def explained(command: Command) -> Iterator[None]:
    """Turn Hydra's errors into messages."""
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
    cause = str(error.__cause__ or "").partition("\n")[0]
    details = " ".join(filter(None, [culprit, message.partition("\n")[0], cause]))
    return f"the settings cannot be read ({details}); see --help for the keys and their forms"
