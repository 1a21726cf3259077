"""The errors a user can cause, and so mend. Anything else that is raised is a bug."""

import contextlib
import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

OUT_OF_MEMORY = "out of memory; use a smaller model, batch or list"
_FILTERING = threading.RLock()


class Message(str):
    """The text of an error or a notice for the command line, with fields for a page to use."""

    plain: str  # The same without keys and commands.
    kind: str  # Set for those that a program may want to tell from the rest.
    remedies: dict[str, str]  # Settings that are worth trying, by key.

    def __new__(cls, text: str, plain: str = "", kind: str = "", **remedies: str) -> "Message":
        message = super().__new__(cls, text)
        message.plain, message.kind, message.remedies = plain or str(text), kind, remedies
        return message

    @classmethod
    def of(cls, text: str) -> "Message":
        return text if isinstance(text, Message) else cls(text)

    def after(self, start: str, in_plain_too: bool = True) -> "Message":
        plain = start + self.plain if in_plain_too else self.plain
        return Message(start + self, plain, self.kind, **self.remedies)


def hinted(cause: str, hint: str, kind: str = "", **remedies: str) -> Message:
    """A message that ends in a hint for the command line."""
    return Message(cause + hint, cause, kind, **remedies)


def joined(messages: Iterable[str], between: str = "; ") -> Message:
    each = list(map(Message.of, messages))
    remedies = {key: value for message in each for key, value in message.remedies.items()}
    return Message(between.join(each), between.join(m.plain for m in each), "", **remedies)


class NamegenError(Exception):
    """Bad input or usage. The message names the cause and the remedy, and `keys` the settings."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys

    @property
    def message(self) -> Message:
        return Message.of(self.args[0])

    @property
    def remedies(self) -> dict[str, str]:
        return self.message.remedies


class Ambiguous(NamegenError):
    """A file can be read in several ways. `columns` maps each `data.column` to some examples."""

    def __init__(self, message: str, columns: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.columns = dict(columns or {})


class UnknownFormat(NamegenError):
    """A text is not read as names. The reader adds the remedy, which depends on the text."""


class ChangedModel(NamegenError):
    """A checkpoint was trained with other code than the model has now."""


class Diverged(NamegenError):
    """The loss of a run is no longer finite."""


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
        error.args = (error.message.after(f"{label}: ", in_plain_too=key is None),)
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
