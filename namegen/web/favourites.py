"""Starred names, kept in a plain text file beside the runs."""

import threading

from namegen.data.spelling import tidy
from namegen.errors import NamegenError
from namegen.files import atomic_write, writing
from namegen.runs import folders

FILE = folders.OUTPUTS / "favourites.txt"
MAX_FAVOURITES, MAX_LENGTH = 10_000, 1000
_CHANGING = threading.Lock()


def favourites() -> list[str]:
    text = FILE.read_text("utf-8-sig", errors="replace") if FILE.exists() else ""
    return [name for name in map(tidy, text.split("\n")) if name]


def star(name: object, starred: object) -> list[str]:
    if not (
        isinstance(name, str) and 0 < len(tidy(name)) <= MAX_LENGTH and isinstance(starred, bool)
    ):
        raise NamegenError(
            'give a name and whether it is starred: {"name": "Ada", "starred": true}'
        )
    with _CHANGING:
        names = [other for other in favourites() if other != tidy(name)] + [tidy(name)] * starred
        if starred and len(names) > MAX_FAVOURITES:
            raise NamegenError(f"there are {MAX_FAVOURITES:,} favourites already; remove some")
        with writing(FILE):
            FILE.parent.mkdir(exist_ok=True)
        atomic_write(FILE, "".join(f"{each}\n" for each in names).encode())
    return names
