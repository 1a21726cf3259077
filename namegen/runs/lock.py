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

    lock = filelock.FileLock(folder / LOCK, timeout=0.2)  # `namegen runs` tries it briefly.
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise NamegenError(
                f"{folder}: another process is training in it; wait for that one, or stop it"
            ) from None
        except (OSError, NotImplementedError) as error:
            if isinstance(error, OSError) and error.errno not in _NO_LOCKS:
                raise
            notify(f"{folder}: this file system has no locks, so start no second run in it")
    try:
        yield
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
