"""The command line's flags, and what it and a config file come to as overrides."""

import argparse
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from namegen.cli.config_file import ConfigFile
from namegen.config import overrides
from namegen.config.commands import Command
from namegen.config.compose import Sources
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.runs.origin import Origin


@dataclass(frozen=True)
class Arguments:
    command: Command
    typed: list[str]  # The overrides on the line.
    file: ConfigFile | None
    sources: Sources
    flags: argparse.Namespace
    own_folders: list[Path]  # That of `--config-dir`, if it is given.

    @property
    def typed_keys(self) -> set[str]:
        return set(map(overrides.key_of, self.typed))

    @property
    def origin(self) -> Origin:
        return Origin(config=str(self.file.path) if self.file else None).changed(self.typed)

    def prepared(
        self, sweep: bool = False, swept: Collection[str] = ()
    ) -> tuple[list[str], frozenset[str]]:
        """The overrides ready for Hydra, and the keys that the user set, here or in the file.

        `swept` are the keys that a sweeper sets, which wins over the file as the line does.
        """
        from_file = [o for o in self.file.overrides if self._stays(o, swept)] if self.file else []
        prepared, chosen = overrides.prepare_all(from_file + self.typed, self.command, sweep, swept)
        return prepared[len(from_file) if self.file and self.file.is_primary else 0 :], chosen

    def _stays(self, from_file: str, swept: Collection[str]) -> bool:
        """A group on the line replaces that whole section of a file, and epochs replace steps."""
        key, keys = overrides.key_of(from_file), self.typed_keys | set(swept)
        if key == "train.steps" and "train.epochs" in keys:
            return False
        if from_file == "position=learned" and "model" in keys:  # That one may have no positions.
            return False
        return key not in keys and key.partition(".")[0] not in self.typed_keys


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise NamegenError(f"{message}; keys are given as key=value, see `{self.prog} --help`")


def parse(command: Command, argv: list[str]) -> Arguments:
    # Hydra's own parser refuses flags between overrides, and crashes on Python 3.14.
    parser = _Parser(f"namegen {command.name}", add_help=False, allow_abbrev=False)
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--multirun", "-m", action="store_true")
    parser.add_argument("--run", "-r", action="store_true")
    parser.add_argument("--cfg", "-c", choices=["job", "hydra", "all"])
    parser.add_argument("--package", "-p")
    parser.add_argument("--resolve", action="store_true")
    topics = ["all", "config", "defaults", "defaults-tree", "plugins", "searchpath"]
    parser.add_argument("--info", "-i", nargs="?", const="all", choices=topics)
    parser.add_argument("--config", "--config-name", "-cn")
    parser.add_argument("--config-dir", "-cd", "--config-path", "-cp")
    flags = parser.parse_intermixed_args(argv)
    if flags.run and flags.multirun:
        raise NamegenError("--run and --multirun contradict each other; leave one out")

    folders = [] if flags.config_dir is None else [user_path(flags.config_dir).resolve()]
    if folders and not folders[0].is_dir():
        raise NamegenError(f"{flags.config_dir}: no such folder of configs; check the path")
    file, sources = None, Sources(command.name, folders)
    if flags.config not in (None, command.name):
        file = ConfigFile.read(flags.config, folders, command)
        if file.is_primary:
            sources = Sources(file.path.stem, [file.path.resolve().parent, *folders])
        elif file.hydra:  # That section is Hydra's to read, so it gets a primary config of it.
            primary = {"defaults": [command.name, "_self_"], "hydra": file.hydra}
            sources = Sources("config_file", folders, {"config_file": primary})
    return Arguments(command, list(flags.overrides), file, sources, flags, folders)
