"""Starred names, in a plain text file beside the runs. Another file says where each came from."""

import codecs
import contextlib
import json
import threading
from collections.abc import Iterator
from typing import Any

from filelock import FileLock

from namegen.data.spelling import tidy
from namegen.errors import NamegenError
from namegen.files import PARTIAL, atomic_write, read_json_object, writing
from namegen.runs import folders

FILE = folders.OUTPUTS / "favourites.txt"
SOURCES = folders.OUTPUTS / "favourites.sources.json"
MAX_FAVOURITES = 10_000
_THREADS = threading.Lock()


def favourites() -> list[str]:
    """We write UTF-8. An editor may save UTF-16, and another program add lines in Latin-1."""
    try:
        content = FILE.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise NamegenError(f"{FILE}: cannot be read ({error.strerror}); check it") from error
    text = content.decode(json.detect_encoding(content), errors="namegen-latin-1")
    return [name for name in map(tidy, text.splitlines()) if name]


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    """An error handler that keeps every byte, as the character that it is in Latin-1."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error("namegen-latin-1", _as_latin_1)


def sources() -> dict[str, Any]:
    """By name, the keys of the request that gave it. Empty if the file is damaged."""
    return read_json_object(SOURCES)


def star(name: str, starred: bool, source: dict[str, Any] | None = None) -> list[str]:
    with _changing():
        before = favourites()
        names = [other for other in before if other != name] + ([name] if starred else [])
        if starred and len(names) > MAX_FAVOURITES:
            raise NamegenError(f"there are {MAX_FAVOURITES:,} favourites already; remove some")
        if starred and source:  # Kept after unstarring too, as the name may be starred again.
            latest = list((sources() | {name: source}).items())[-2 * MAX_FAVOURITES :]
            atomic_write(SOURCES, json.dumps(dict(latest)).encode())
        atomic_write(FILE, "".join(f"{each}\n" for each in names).encode())
    return names


@contextlib.contextmanager
def _changing() -> Iterator[None]:
    """Threads and other servers wait. So any half-written file is from one that was killed."""
    with _THREADS, writing(FILE):
        FILE.parent.mkdir(exist_ok=True)
        with FileLock(FILE.with_name(f".{FILE.name}.lock")):
            for left in FILE.parent.glob(f".{FILE.stem}.*{PARTIAL}"):
                left.unlink()
            yield
