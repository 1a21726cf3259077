"""Starred names, in a plain text file beside the runs. Another file says where each came from."""

import contextlib
import json
import threading
from collections.abc import Iterator
from typing import Any

from namegen.data.spelling import tidy
from namegen.errors import NamegenError, about
from namegen.files import PARTIAL, atomic_write, numbered, read_json_object, write_new, writing
from namegen.lists.unpacking import decode
from namegen.runs import folders
from namegen.runs.lock import file_lock

FILE = folders.OUTPUTS / "favourites.txt"
SOURCES = folders.OUTPUTS / "favourites.sources.json"
MAX_FAVOURITES = 10_000
_THREADS = threading.Lock()


def favourites() -> list[str]:
    return _read()[0]


def sources() -> dict[str, Any]:
    """By name, the keys of the request that gave it. Empty if the file is damaged."""
    return read_json_object(SOURCES)


def star(name: str, starred: bool, source: dict[str, Any] | None = None) -> list[str]:
    with _changing():
        before, is_a_guess = _read()
        names = [other for other in before if other != name] + ([name] if starred else [])
        if starred and len(names) > MAX_FAVOURITES:
            raise NamegenError(f"there are {MAX_FAVOURITES:,} favourites already; remove some")
        if is_a_guess:  # It may be wrong, and the file is about to be saved in UTF-8.
            for suffix in numbered(".before-utf-8"):
                if write_new(FILE.with_suffix(f"{suffix}.txt"), FILE.read_bytes()):
                    break
        if starred and source:  # Kept after unstarring too, as the name may be starred again.
            latest = list((sources() | {name: source}).items())[-2 * MAX_FAVOURITES :]
            atomic_write(SOURCES, json.dumps(dict(latest)).encode())
        atomic_write(FILE, "".join(f"{each}\n" for each in names).encode())
    return names


def _read() -> tuple[list[str], bool]:
    """The names, and whether an encoding had to be guessed."""
    guesses: list[str] = []
    with about(FILE):
        try:
            content = FILE.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            content = b""
        except OSError as error:
            raise NamegenError(f"cannot be read ({error.strerror}); check it") from error
        # We write UTF-8, so an encoding is guessed only for lines that another program added.
        lines = [content] if b"\0" in content else content.splitlines()
        others = [
            line for line in lines if b"\0" in line or line.decode(errors="ignore").encode() != line
        ]
        text, _ = decode(b"\n".join(others), None, guesses.append, "save it as UTF-8")
    guessed = dict(zip(others, text.split("\n") if lines[1:] else [text], strict=False))
    text = "\n".join(guessed[line] if line in guessed else line.decode() for line in lines)
    return [name for name in map(tidy, text.split("\n")) if name], bool(guesses)


@contextlib.contextmanager
def _changing() -> Iterator[None]:
    """Threads and other servers wait. So any half-written file is from one that was killed."""
    with _THREADS, writing(FILE):
        FILE.parent.mkdir(exist_ok=True)
        with file_lock(FILE.with_name(f".{FILE.name}.lock"), seconds=-1):
            for left in FILE.parent.glob(f".{FILE.stem}.*{PARTIAL}"):
                left.unlink()
            yield
