"""The errors a user can cause, and so mend. Anything else that is raised is a bug."""

import contextlib
from collections.abc import Iterable, Iterator


class NamegenError(Exception):
    """Bad input or usage. The message names the cause and the remedy."""


class TooFewNames(NamegenError):
    """Fewer names were found than were asked for. `names` holds those that were."""

    def __init__(self, message: str, names: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.names = list(names)


@contextlib.contextmanager
def about(subject: object, most: int | None = None) -> Iterator[None]:
    """Put a file's name or a setting in front of any error about it, cut short after `most`."""
    try:
        yield
    except NamegenError as error:
        label = str(subject)
        shown = label if most is None or len(label) <= most else label[: most - 3] + "..."
        raise NamegenError(f"{shown}: {error}") from error


def listing(items: Iterable[object], most: int = 30) -> str:
    """Items joined by commas for a message, cut short after `most`."""
    texts = [str(item) for item in items]
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + rest
