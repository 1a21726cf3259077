"""Rows of cells, whatever the file's format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from namegen.data.spelling import tidy
from namegen.errors import hinted
from namegen.lists.report import ReadReport

Row = tuple[int, list[str]]  # The line's number from 1, and its cells.

SAMPLE_ROWS, SAMPLE_CELLS, MAX_COLUMNS = 5000, 200_000, 2000
TOP_ROWS = 12  # Titles and the header are looked for in this many rows.
TITLE = hinted("a title or note, not a name", " (data.header=false keeps it)", kind="header")
_NUMBER = re.compile(r"[^\w]*\d[\d\W]*(?:[eET][\d\W]+Z?)?")


@dataclass
class Table:
    header: list[str] | None
    sample: list[list[str]]  # The first rows of data, tidied and padded to one width.
    rows: Iterator[Row]  # All rows of data, as they are in the file.
    column: str | None = None  # Replaces data.column, if that has served to choose this table.
    category: str = ""
    is_lines: bool = False  # Whether each whole line of its text might be a name instead.

    @classmethod
    def of(cls, header: list[str] | None, rows: Iterable[Row]) -> "Table":
        rows, first, width = iter(rows), [], min(len(header or ()), MAX_COLUMNS)
        for row in islice(rows, SAMPLE_ROWS):
            first.append(row)
            width = max(width, min(len(row[1]), MAX_COLUMNS))
            if len(first) * width > SAMPLE_CELLS:
                break
        sample = [[*map(tidy, cells[:width]), *[""] * (width - len(cells))] for _, cells in first]
        return cls(header and [tidy(label) for label in header], sample, chain(first, rows))

    @cached_property
    def width(self) -> int:
        return len(self.sample[0]) if self.sample else 0

    def heading(self, column: int) -> str:
        return self.header[column] if column < len(self.header or ()) and self.header else ""

    def is_header(self, cells: list[str]) -> bool:
        header = self.header or []
        alike = 0 < len(cells) == len(header) and cells[-1].strip() == header[-1]
        return alike and [*map(tidy, cells)] == header


def cell_text(value: object) -> str:
    """A typed cell as text. 1.125 gains a zero, so that nobody takes its point for thousands."""
    if isinstance(value, float):
        return re.sub(r"(\.\d{3})$", r"\g<1>0", repr(value).removesuffix(".0"))
    return "" if value is None or isinstance(value, list | dict) else str(value)


def is_number(cell: str) -> bool:
    """Whether a cell is a number, a date or a time, in any common way of writing one."""
    return _NUMBER.fullmatch(cell) is not None


def filled(rows: Iterable[Row], report: ReadReport) -> Iterator[Row]:
    """The rows that hold something, without the empty cells at their ends."""
    for line, cells in rows:
        while cells and not cells[-1].strip():
            cells.pop()
        text = "".join(cells)
        if text[:1].isalnum() or tidy(text).strip("-=_*+:|~` "):
            yield line, cells
        else:
            report.skip("blank", line)
