"""One writer at a time. The system lets go of the lock however the process ends."""

import contextlib
import errno
from collections.abc import Callable, Iterator
from pathlib import Path

from namegen.errors import NamegenError
from namegen.files import writing

LOCK = ".lock"
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


@contextlib.contextmanager
def locked(folder: Path, notify: Callable[[str], None] = lambda text: None) -> Iterator[None]:
    import filelock  # Slow to import, and sampling takes no lock.

    with contextlib.ExitStack() as stack:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            try:  # `namegen runs` tries the lock briefly.
                has_locks = stack.enter_context(file_lock(folder / LOCK, seconds=0.2))
            except filelock.Timeout:
                raise NamegenError(
                    f"{folder}: another process is training in it; wait for that one, or stop it"
                ) from None
        if not has_locks:
            notify(f"{folder}: this file system has no locks, so start no second run in it")
        yield


@contextlib.contextmanager
def file_lock(path: Path, seconds: float) -> Iterator[bool]:
    """Yields False, and goes on without, where the file system has no locks."""
    import filelock

    lock = filelock.FileLock(path, timeout=seconds)
    try:
        lock.acquire()
    except (OSError, NotImplementedError) as error:
        if isinstance(error, OSError) and error.errno not in _NO_LOCKS:
            raise
    try:
        yield lock.is_locked
    finally:
        lock.release()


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
