"""A user's own config file: plain `key: value` lines, or a primary config in Hydra's style."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from namegen.config import overrides
from namegen.config.commands import Command
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.settings import NumberLoader


@dataclass(frozen=True)
class ConfigFile:
    path: Path
    overrides: list[str]  # What it sets, as a user would type that.
    is_primary: bool  # It has a defaults list, and Hydra reads it for itself.
    hydra: dict[str, Any]  # Its `hydra` section.

    @classmethod
    def read(cls, name: str, folders: list[Path], command: Command) -> "ConfigFile":
        path = _find(name, folders)
        try:
            content = path.read_bytes()
            # Values stay the text they were typed as; the schema then gives each its type.
            settings = yaml.load(content, _TextLoader) or {}
            typed = (
                yaml.load(content, NumberLoader) if command.groups or "hydra" in settings else {}
            )
            typed = typed or {}
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise NamegenError(
                f"{path}: is not readable YAML: {' '.join(str(error).split())}"
            ) from error
        if not isinstance(settings, dict) or not isinstance(typed.get("hydra") or {}, dict):
            raise NamegenError(f"{path}: should hold `key: value` lines, such as `seed: 1`")
        own = {key: value for key, value in settings.items() if key not in ("defaults", "hydra")}
        own = _groups(settings.get("defaults"), command) | own
        as_typed = overrides.from_mapping(own, typed, command)
        return cls(path, as_typed, "defaults" in settings, typed.get("hydra") or {})


def _groups(defaults: object, command: Command) -> dict[str, Any]:
    """The groups that a defaults list overrides, under the key that each one's name has."""
    entries = defaults if isinstance(defaults, list) else []
    return {
        f"{group}.name": entry[key]
        for entry in entries
        if isinstance(entry, dict)
        for key in entry
        if (group := str(key).removeprefix("override ").lstrip("/")) != key
        and group in command.groups
    }


def _find(name: str, folders: list[Path]) -> Path:
    for folder in (*folders, Path()):
        for ending in ("", ".yaml"):
            if (file := folder / user_path(name + ending)).is_file():
                return file
    raise NamegenError(f"{name}: no such config file; check the path")


class _TextLoader(yaml.SafeLoader):
    """Reads `no` and `007` as text. Only null keeps its meaning, outside a list of names."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_sequence(self, node: yaml.SequenceNode, deep: bool = False) -> list[Any]:
        items = zip(node.value, super().construct_sequence(node, deep), strict=True)
        return [item.value if value is None else value for item, value in items]
