"""The errors a user can cause, and so mend. Anything else that is raised is a bug."""

import contextlib
import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

OUT_OF_MEMORY = "out of memory; use a smaller model, batch or list"
_FILTERING = threading.RLock()


class NamegenError(Exception):
    """Bad input or usage. The message names the cause and the remedy, and `keys` the settings."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


class Ambiguous(NamegenError):
    """A file can be read in several ways. `columns` maps each `data.column` to some examples."""

    def __init__(self, message: str, columns: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.columns = dict(columns or {})


class UnknownFormat(NamegenError):
    """A text is not read as names. The reader adds the remedy, which depends on the text."""


class TooFewNames(NamegenError):
    """Fewer names were found than were asked for. `names` holds those that were."""

    def __init__(self, message: str, names: Iterable[str] = (), *keys: str) -> None:
        super().__init__(message, *keys)
        self.names = list(names)


class Cancelled(NamegenError):
    """Work was asked to stop, or ran out of time. A run can be resumed from its `folder`."""

    folder: Path | None = None


@contextlib.contextmanager
def about(subject: object, key: str | None = None) -> Iterator[None]:
    """Put a file's name, or a `key` and its value, in front of any error about it."""
    try:
        yield
    except NamegenError as error:
        label = str(subject) if key is None else f"{key}={subject}"
        if key is not None:
            error.keys = (key, *error.keys)
            label = label if len(label) <= 80 else label[:77] + "..."  # A pattern can run to pages.
        error.args = (f"{label}: {error}",)
        raise


@contextlib.contextmanager
def blaming(key: str) -> Iterator[None]:
    """Make `key` the one setting at fault in any error."""
    try:
        yield
    except NamegenError as error:
        error.keys = (key,)
        raise


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """Hide a library's warnings and undo its filters. Threads take turns, as filters are global."""
    with _FILTERING, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def listing(items: Iterable[object], most: int = 30) -> str:
    """Items joined by commas for a message, cut short after `most`."""
    texts = [str(item) for item in items]
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + rest
