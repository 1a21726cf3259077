"""One writer at a time. The system lets go of the lock however the process ends."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from namegen.errors import NamegenError
from namegen.files import writing

LOCK = ".lock"


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    import filelock  # Slow to import, and sampling takes no lock.

    with contextlib.ExitStack() as stack:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            try:  # `namegen runs` tries the lock briefly.
                stack.enter_context(filelock.FileLock(folder / LOCK, timeout=0.2))
            except filelock.Timeout:
                raise NamegenError(
                    f"{folder}: another process is training in it; wait for that one, or stop it"
                ) from None
        yield


def is_locked(folder: Path) -> bool:
    """Whether a process is training in it. If there is no telling, it is taken to be."""
    import filelock

    if not (folder / LOCK).exists():
        return False
    try:
        with filelock.FileLock(folder / LOCK, blocking=False):
            return False
    except (OSError, NotImplementedError):
        return True
