"""Rows of cells, whatever the file's format, and finding the header among them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from namegen.data.spelling import tidy
from namegen.errors import hinted
from namegen.lists.config import FormatConfig
from namegen.lists.headings import fold, is_everyday, is_heading, is_name_heading
from namegen.lists.report import ReadReport

Row = tuple[int, list[str]]  # The line's number from 1, and its cells.

SAMPLE_ROWS, SAMPLE_CELLS, MAX_COLUMNS = 5000, 200_000, 2000
TOP_ROWS = 12  # Titles and the header are looked for in this many rows.
TITLE = hinted("a title or note, not a name", " (data.header=false keeps it)", kind="header")
_NUMBER = re.compile(r"[^\w]*\d[\d\W]*(?:[eET][\d\W]+Z?)?")
_YEAR = re.compile(r"(1[89]|20)\d\d")
_MISSING = re.compile(r"\W*|na|n/a|nan|null|none|#.*|-?inf(inity)?", re.I)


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


def find_header(
    rows: Iterable[Row], config: FormatConfig, report: ReadReport, headed: bool = False
) -> Table:
    """A table from rows that may begin with titles and may or may not have a header."""
    rows = filled(rows, report)
    first = list(islice(rows, SAMPLE_ROWS))
    if not first or config.header is False:
        return Table.of(None, chain(first, rows))
    sample = Table.of(None, first).sample
    asked = [getattr(config, key, None) for key in ("column", "category_column", "count_column")]
    asked += (config.column or "").split(",")
    labels = {fold(label) for label in asked if label and not label.isdecimal()}
    at, start = (0, 1) if config.header or headed else _locate(sample, labels)
    for i, (line, _) in enumerate(first[:start]):
        if i != at:
            report.skip(TITLE, line)
        elif not config.header and not any(is_heading(c) or fold(c) in labels for c in sample[i]):
            report.note(header_notice(", ".join(sample[i]), line))
    return Table.of(None if at is None else first[at][1], chain(first[start:], rows))


def header_notice(text: str, line: int) -> str:
    return hinted(
        f'took "{text[:60]}" on line {line} as a header', "; data.header=false keeps it", "header"
    )


def _locate(sample: list[list[str]], labels: set[str]) -> tuple[int | None, int]:
    """The index of the header, if there is one, and of the first row of data."""
    body = sample[min(TOP_ROWS, len(sample) // 2) :]
    columns = [
        [cell for cell in column if cell.strip("-–—.:")] for column in zip(*body, strict=True)
    ]
    numeric = [i for i, c in enumerate(columns) if c and sum(map(is_number, c)) > 0.8 * len(c)]
    usual = Counter(sum(map(bool, row)) for row in body).most_common(1)[0][0]
    seen = [Counter(map(str.casefold, column)) for column in zip(*sample, strict=True)]
    repetitive = [i for i, c in enumerate(columns) if len(c) >= 8 and len(set(c)) <= len(c) / 8]
    prose = [i for i, c in enumerate(columns) if c and all(cell.count(" ") > 4 for cell in c)]

    def has_words_for_numbers(row: list[str]) -> bool:
        words = sum(not is_number(row[i]) and not _MISSING.fullmatch(row[i]) for i in numeric)
        return words > sum(is_number(row[i]) for i in numeric)

    def has_years(row: list[str]) -> bool:
        over = [
            i for i, c in enumerate(columns) if _YEAR.fullmatch(row[i]) and (i in numeric or not c)
        ]
        return len(over) > 1 and not any(_YEAR.fullmatch(c) for i in over for c in columns[i][-1:])

    def is_data(row: list[str]) -> bool:
        """A name can be a heading too, as Nomi is, but not beside cells like those below."""
        if sum(map(bool, row)) < usual or any(fold(cell) in {"name", *labels} for cell in row):
            return False
        number = row[numeric[0]] if len(numeric) == 1 else ""
        if is_number(number) and not _YEAR.fullmatch(number):
            return True
        familiar = any(seen[i][row[i].casefold()] > 2 and row[i] for i in repetitive)
        repeated = any(is_name_heading(c) and seen[i][c.casefold()] > 1 for i, c in enumerate(row))
        return familiar and not has_words_for_numbers(row) and not repeated

    def strength(row: list[str], rows_above: int) -> tuple[int, ...]:
        """How much a row looks like the header: nothing at all, or a tuple to rank it by."""
        cells = [cell for cell in row if cell]
        named = sum(fold(cell) in labels for cell in cells)
        known = sum(is_heading(cell) and seen[i][cell.casefold()] < 3 for i, cell in enumerate(row))
        unlike = bool(repetitive) and all(seen[i][row[i].casefold()] == 1 for i in repetitive)
        unlike |= any(0 < len(row[i].split()) < 3 for i in prose)
        by_content = has_words_for_numbers(row) or (
            row is sample[0] and unlike and not any(map(is_number, cells))
        )
        by_words = any(map(is_name_heading, cells)) or known >= len(cells) / 2
        by_words |= row is sample[0] and _are_labels(cells) and not any(map(_are_labels, body[1:9]))
        by_words &= not rows_above or known == len(cells)
        # A data frame's export leaves the heading of its index column empty.
        filled_in = len(cells) + (not row[0] and any(map(is_name_heading, cells)))
        if named or (filled_in > usual / 2 and (by_content or by_words or has_years(row))):
            return named, min(len(cells), usual), known, not any(map(is_number, cells))
        return ()

    top = sample[:TOP_ROWS]
    top = top[: next((i for i, row in enumerate(top) if is_data(row)), len(top))]
    # Further down, a row is the header only if what lies above it is not a run of data.
    above = [sum(sum(map(bool, row)) >= usual for row in top[:i]) for i in range(len(top))]
    strengths = [strength(row, n) if n <= 5 else () for row, n in zip(top, above, strict=True)]
    if any(strengths):
        at = max(range(len(top)), key=lambda i: (strengths[i], i))
        return at, at + 1
    start = 0
    while start < len(top) and usual > 1 and _is_title(top[start]):
        start += 1
    return None, start


def _are_labels(row: list[str]) -> bool:
    """F and M, or Elves and Orcs."""
    return len(row) > 1 and all(len(cell) == 1 or is_everyday(cell) for cell in row)


def _is_title(row: list[str]) -> bool:
    cells = [cell for cell in row if cell]
    return len(cells) == 1 and (" " in cells[0] or is_number(cells[0]))
