"""Tab completion. Hydra writes the shells' scripts, and these ask back here for the words."""

import contextlib
import glob
import os
import re
from collections.abc import Iterable

from namegen.cli.arguments import parse
from namegen.config import overrides
from namegen.config.commands import COMMANDS, Command
from namegen.config.compose import Sources, started_hydra
from namegen.errors import NamegenError
from namegen.naming.styles.stock import all_styles

_PLAIN = re.compile(r"[\w./=:+-]+")  # The shell would split any other word, or even run it.


def complete(argv: list[str]) -> None:
    words = [word for word in argv if word not in ("-sc", "--shell-completion", *COMMANDS)]
    request = re.fullmatch(r"(install|uninstall|query)=(bash|zsh|fish)", " ".join(words))
    if not request:
        raise NamegenError("-sc takes install=SHELL or uninstall=SHELL, for bash, zsh or fish")
    if request[1] != "query":
        with started_hydra(COMMANDS["train"], Sources("train")) as hydra:
            hydra.shell_completion("train", words)
        return
    with contextlib.suppress(NamegenError):  # A line that is half typed need not make sense.
        print("\n".join(suggestions(os.environ.get("COMP_LINE", ""))))


def suggestions(line: str) -> list[str]:
    """For the last word of a command line."""
    *before, word = re.split(r"\s+", line.lstrip())
    command = next((COMMANDS[name] for name in before if name in COMMANDS), None)
    if command is None:
        found: Iterable[str] = COMMANDS
    elif before[-1].startswith("--config") or before[-1] in ("-cd", "-cp", "-cn"):
        found = _paths(word)
    elif "=" in word:
        key, _, value = word.partition("=")
        flags = before[before.index(command.name) + 1 :]
        found = [f"{key}={each}" for each in _values(command, key.lstrip("+"), value, flags)]
    else:
        found = [f"{key}=" for key in (*command.groups, *command.plain_settings)]
    return sorted({each for each in found if each.startswith(word) and _PLAIN.fullmatch(each)})


def _values(command: Command, key: str, begun: str, flags: list[str]) -> Iterable[str]:
    if key in command.groups or key.startswith("hydra/"):
        with started_hydra(command, parse(command, flags).sources) as hydra:
            return hydra.config_loader.get_group_options(key)
    if key in overrides.PATH_KEYS:
        return _paths(begun)
    if key not in command.settings:
        return []
    if key == "style":
        return [style.id for style in all_styles()]
    spec = command.settings[key]
    return ["true", "false"] if spec.type in (bool, bool | None) else spec.metadata["choices"]


def _paths(begun: str) -> list[str]:
    return [
        f"{path}/" if os.path.isdir(path) else path for path in glob.glob(glob.escape(begun) + "*")
    ]
