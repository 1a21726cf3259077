"""The numbers in a count column, in whichever way the column writes them."""

import re
import unicodedata
from collections.abc import Callable, Iterable

MAX_COUNT = 1e15  # Sums and ratios of larger ones would overflow.


def count_parser(column: Iterable[str]) -> Callable[[str], float | None]:
    """A reader for cells like those of `column`. It gives None for what is not a count.

    "1.234" is a thousand and more, unless other cells show the point to be a decimal one.
    """
    cells = [_compact(cell) for cell in column]
    decimal = next((mark for mark in ".," if any(_is_decimal(mark, cell) for cell in cells)), "")

    def parse(cell: str) -> float | None:
        text = cell if cell.isdecimal() else _compact(cell)
        for mark in ".,":
            if mark in text:
                text = text.replace(mark, "." if mark == decimal or _is_decimal(mark, text) else "")
        try:
            count = float(text)
        except ValueError:
            return None
        return count if 0 <= count < MAX_COUNT else None

    return parse


def _compact(cell: str) -> str:
    return re.sub(r"[\s'’%]", "", unicodedata.normalize("NFKC", cell))


def _is_decimal(mark: str, text: str) -> bool:
    whole, found, fraction = text.rpartition(mark)
    if not found or mark in whole or not re.fullmatch(r"\d+([eE][-+]?\d+)?", fraction):
        return False
    return len(fraction) != 3 or not re.fullmatch(r"[1-9]\d{0,2}", whole)
