"""Paths as typed, files written whole or not at all, and commands to paste."""

import contextlib
import csv
import errno
import io
import itertools
import json
import os
import re
import shlex
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from namegen.errors import NamegenError

PARTIAL = ".partial"
RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8)
WINDOWS = os.name == "nt"


def user_path(text: str | os.PathLike[str]) -> Path:
    """A path as typed, with a leading `~` expanded."""
    if not isinstance(text, str | os.PathLike):
        raise NamegenError(f"{text!r:.60} is not a path; give a str or a Path")
    return Path(os.path.expanduser(text))


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """A spreadsheet would run a text that starts with =, +, - or @, so that gets an apostrophe."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [re.sub("^(?=[=+@-])", "'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return text.getvalue()


def numbered(name: str) -> Iterator[str]:
    """name, name-2, name-3 and so on, for finding one that is not in use."""
    return itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))


def read_json_object(path: Path) -> dict[str, Any]:
    """Empty if the file is missing or damaged."""
    with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
        return dict(json.loads(path.read_bytes()))
    return {}


def atomic_write(path: Path, content: bytes | memoryview) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one intact."""
    write_together({path: content})


def write_new(path: Path, content: bytes) -> bool:
    """Like `atomic_write`, but False if there is such a file, even one made a moment ago."""
    with writing(path):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            return False
    try:
        atomic_write(path, content)
    except BaseException:
        path.unlink()
        raise
    return True


def write_together(contents: dict[Path, bytes | memoryview]) -> None:
    """Replace the first file and those that describe it, which never stand beside another one."""
    writer = f"{os.getpid()}-{threading.get_native_id()}"
    partials = {path: path.with_name(f".{path.name}.{writer}{PARTIAL}") for path in contents}
    first, *descriptions = contents
    with writing(first):
        try:
            for path, partial in partials.items():
                with partial.open("wb") as file:
                    file.write(contents[path])
                    file.flush()
                    os.fsync(file.fileno())
            for path in filter(Path.exists, descriptions):
                _patiently(os.remove, path)
            for path, partial in partials.items():
                _patiently(os.replace, partial, path)
        finally:
            for partial in partials.values():
                partial.unlink(missing_ok=True)


def _patiently(action: Callable[..., None], *paths: Path) -> None:
    """On Windows a virus scanner or an indexer may hold a new file open for a moment."""
    for seconds in RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            return action(*paths)
        time.sleep(seconds)
    return action(*paths)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write into a message."""
    try:
        yield
    except OSError as error:
        raise NamegenError(
            f"{path}: cannot be written ({error.strerror}); {remedy_for(error)}; nothing saved "
            "before is lost"
        ) from error


def remedy_for(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "free some space, or choose another folder"
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "change its permissions, or choose a folder that you may write to"
    return "check the path, or choose another folder"


@contextlib.contextmanager
def made_for_now(folder: Path) -> Iterator[None]:
    """Make a folder and its parents, and afterwards remove those of them that stayed empty."""
    made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        remove_if_empty(made)


def remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()


def shell_word(text: str) -> str:
    """One argument, quoted for a POSIX shell or, on Windows, for both cmd and PowerShell."""
    if not WINDOWS:
        return shlex.quote(text)
    if re.fullmatch(r"[\w\\/:.=+-]+", text):
        return text
    return '"' + re.sub(r"(\\+)$", r"\1\1", text).replace('"', '""') + '"'


def shell_command(program: str, *arguments: str, anywhere: bool = False) -> str:
    """A line to paste, here or `anywhere`.

    It names the program by its path if its environment is not activated.
    """
    beside = shutil.which(program, path=os.path.dirname(sys.executable))
    if beside and beside != shutil.which(program):
        nearby = beside.startswith(os.getcwd() + os.sep)
        program = os.path.relpath(beside) if nearby and not anywhere else beside
    return " ".join([_program_word(program), *map(shell_word, arguments)])


def _program_word(program: str) -> str:
    if not WINDOWS:
        return shell_word(program)
    # PowerShell takes a line that opens with a quote for text, so only single folders are quoted.
    word = "\\".join(part and shell_word(part) for part in program.split("\\"))
    return ".\\" + word if word.startswith('"') else word
