"""The command line's flags, and a user's own config file."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import yaml

from namegen.config import overrides
from namegen.config.commands import Command
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.settings import flatten


@dataclass(frozen=True)
class Arguments:
    command: Command
    overrides: list[str]  # Ready for Hydra.
    chosen: frozenset[str]  # The dotted keys that the user set, on the line or in a file.
    config_name: str
    config_dirs: list[Path]
    flags: argparse.Namespace


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise NamegenError(f"{message}; keys are given as key=value, see `{self.prog} --help`")


def parse(command: Command, argv: list[str]) -> Arguments:
    # Hydra's own parser refuses flags between overrides, and crashes on Python 3.14.
    parser = _Parser(f"namegen {command.name}", add_help=False, allow_abbrev=False)
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--multirun", "-m", action="store_true")
    parser.add_argument("--cfg", "-c", choices=["job", "hydra", "all"])
    parser.add_argument("--package", "-p")
    parser.add_argument("--resolve", action="store_true")
    topics = ["all", "config", "defaults", "defaults-tree", "plugins", "searchpath"]
    parser.add_argument("--info", "-i", nargs="?", const="all", choices=topics)
    parser.add_argument("--config", "--config-name", "-cn")
    parser.add_argument("--config-dir", "-cd", "--config-path", "-cp")
    flags = parser.parse_intermixed_args(argv)

    name, typed = command.name, list(flags.overrides)
    folders = [] if flags.config_dir is None else [user_path(flags.config_dir).resolve()]
    if folders and not folders[0].is_dir():
        raise NamegenError(f"{flags.config_dir}: no such folder of configs; check the path")
    from_file: list[str] = []  # What a primary config sets, which Hydra reads for itself.
    if flags.config not in (None, name):
        file, settings = _read_config(flags.config, folders)
        own = {key: value for key, value in settings.items() if key not in ("defaults", "hydra")}
        from_file = overrides.from_mapping(own, command)
        if "defaults" in settings:  # A primary config in Hydra's own style.
            name, folders = file.stem, [file.parent, *folders]
        else:
            extra = flatten(settings.get("hydra", {}), "hydra.")
            kept = _not_replaced(from_file, typed)
            typed = [*kept, *(f"{key}={value}" for key, value in extra.items()), *typed]
            from_file = []

    from_file = _not_replaced(from_file, typed)
    implied, in_file = overrides.prepare_all(from_file, command)
    prepared, chosen = overrides.prepare_all(typed, command, flags.multirun)
    if "train.steps" not in chosen:
        prepared += implied[len(from_file) :]
    return Arguments(command, prepared, chosen | in_file, name, folders, flags)


def _not_replaced(from_file: list[str], typed: list[str]) -> list[str]:
    """A group on the line replaces that whole section of a file, and epochs replace steps."""
    keys = {overrides.split(override)[1] for override in typed}
    keys |= {"train.steps"} if "train.epochs" in keys else set()
    return [o for o in from_file if not {k := overrides.split(o)[1], k.split(".")[0]} & keys]


def _read_config(name: str, folders: list[Path]) -> tuple[Path, dict[str, Any]]:
    candidates = [
        folder / user_path(name + ending)
        for folder in (*folders, Path())
        for ending in ("", ".yaml")
    ]
    file = next((candidate for candidate in candidates if candidate.is_file()), None)
    if file is None:
        raise NamegenError(f"{name}: no such config file; check the path")
    try:
        # Values stay the text they were typed as; the schema then gives each its type.
        settings = yaml.load(file.read_bytes(), _TextLoader) or {}
    except (OSError, yaml.YAMLError) as error:
        raise NamegenError(
            f"{file}: is not readable YAML: {' '.join(str(error).split())}"
        ) from error
    if not isinstance(settings, dict):
        raise NamegenError(f"{file}: should hold `key: value` lines, such as `seed: 1`")
    return file.resolve(), settings


class _TextLoader(yaml.SafeLoader):
    """Reads `no` and `007` as text. Only null keeps its meaning."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }
