"""A `--config` file may be somebody else's, such as the config.yaml of a run that was shared.

So the code that it names runs only if the user has named that too: with `trust=`, on the command
line, or in a file under `--config-dir`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from omegaconf import MISSING, Container, DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from namegen.bundled import CONF_DIR
from namegen.cli.arguments import Arguments
from namegen.errors import about
from namegen.settings import TARGET, flatten
from namegen.targets import is_built_in, require_trust, trusting

# The keys whose value is imported: by Hydra, by `logging`, by Optuna's sweeper, and by namegen.
_CLASS_KEYS = (TARGET, "()", "class", "custom_search_space", "trust")
_NAMED = re.compile(
    rf"""(?:{"|".join(map(re.escape, _CLASS_KEYS))})['"]?\s*[:=]\s*['"]?([\w.,]+)"""
)
# Those that Hydra's own config files name.
_HYDRAS = re.compile(r"logging\.(Stream|File|Null)Handler|optuna\.samplers\.[A-Za-z]+Sampler")
_PLUGINS = ("hydra.launcher", "hydra.sweeper")  # Hydra loads these only from its own packages.
# These run code without naming a class, so the key itself must be trusted.
_RISKY_KEYS = ("hydra.searchpath", "hydra.job.env_set", "hydra.launcher.setup")


@dataclass(frozen=True)
class ConfigTrust:
    file: Path
    typed: tuple[str, ...]  # The values of `trust=` on the command line.
    named: frozenset[str]  # The classes that the user has named in other ways.

    @classmethod
    def of(cls, arguments: Arguments) -> "ConfigTrust | None":
        """None if every setting is the user's own."""
        file, folders = arguments.file, [CONF_DIR, *arguments.own_folders]
        if file is None or file.path.resolve().parent in folders:
            return None
        groups = (*arguments.command.groups, "hydra")
        files = [path for folder in folders for path in _config_files(folder, groups)]
        texts = [*arguments.typed, *(path.read_text("utf-8", "replace") for path in files)]
        named = {name for found in _NAMED.findall("\n".join(texts)) for name in found.split(",")}
        typed = [word.partition("=")[2] for word in arguments.typed if word.startswith("trust=")]
        trust = cls(file.path, tuple(typed), frozenset(named))

        # Composing would already import what the search path names.
        keys = [*file.overrides, *flatten(file.hydra, "hydra.")]
        trust.require(risky for risky in _RISKY_KEYS if any(risky in key for key in keys))
        return trust

    def check(self, config: DictConfig) -> None:
        self.require(_classes_in(config, ""))

    def require(self, names: Iterable[str]) -> None:
        unknown = [
            name
            for name in names
            if name not in self.named and not _HYDRAS.fullmatch(name) and not is_built_in(name)
        ]
        with about(self.file), trusting(*self.typed):
            require_trust(unknown)


def _config_files(folder: Path, groups: Iterable[str]) -> list[Path]:
    """Not those in other subfolders, which may be runs."""
    in_groups = [path for group in groups for path in (folder / group).rglob("*.yaml")]
    return [*folder.glob("*.yaml"), *in_groups]


def _classes_in(node: Any, path: str) -> Iterator[str]:
    """At any depth, and with interpolations resolved."""
    written: Any = OmegaConf.to_container(node)
    for key, text in written.items() if isinstance(written, dict) else enumerate(written):
        is_a_class = str(key).rpartition(".")[2] in _CLASS_KEYS
        if text == MISSING or (key == TARGET and path in _PLUGINS):
            continue
        try:
            value = node[key]
        except OmegaConfBaseException:  # It may resolve later, to something that cannot be seen.
            if is_a_class or "oc." in str(text):
                yield str(text)
            continue
        if isinstance(value, dict | list):  # From a resolver.
            value = OmegaConf.create(value)
        is_a_reference = isinstance(text, str) and "oc." not in text  # It is seen where it stands.
        if isinstance(value, Container) and not is_a_reference:
            yield from _classes_in(value, f"{path}.{key}".lstrip("."))
        elif is_a_class and value:
            yield from (name.strip() for name in str(value).split(","))
