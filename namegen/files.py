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
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from namegen.errors import NamegenError

PARTIAL = ".partial"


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
    with writing(path), _partial_file(path, content) as (partial, target):
        with contextlib.suppress(OSError):  # Unlike a rename, a link never replaces a file.
            os.link(partial, target)
            return True
        if target.exists() and target.stat().st_size:
            return False
        os.replace(partial, target)  # Over an empty file, or where there are no hard links.
    return True


def write_together(contents: dict[Path, bytes | memoryview]) -> None:
    """Replace the first file and those that describe it, which never stand beside another one."""
    with writing(next(iter(contents))), contextlib.ExitStack() as stack:
        moves = [stack.enter_context(_partial_file(*item)) for item in contents.items()]
        for _, description in moves[1:]:
            description.unlink(missing_ok=True)
        for partial, target in moves:
            os.replace(partial, target)


@contextlib.contextmanager
def _partial_file(path: Path, content: bytes | memoryview) -> Iterator[tuple[Path, Path]]:
    """A temporary file with the content, and the file that it is to replace.

    If `path` is a symbolic link, that is the file that it leads to. The file's mode is kept.
    """
    target = Path(os.path.realpath(path))
    writer = f"{os.getpid()}-{threading.get_native_id()}"
    partial = target.with_name(f".{target.name:.100}.{writer}{PARTIAL}")
    try:
        with partial.open("wb") as file:
            if target.exists():
                shutil.copymode(target, partial)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield partial, target
    finally:
        partial.unlink(missing_ok=True)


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


def shell_command(program: str, *arguments: str, anywhere: bool = False) -> str:
    """A line to paste, here or `anywhere`.

    It names the program by its path if its environment is not activated.
    """
    beside = shutil.which(program, path=os.path.dirname(sys.executable))
    if beside and beside != shutil.which(program):
        nearby = beside.startswith(os.getcwd() + os.sep)
        program = os.path.relpath(beside) if nearby and not anywhere else beside
    return shlex.join([program, *arguments])
