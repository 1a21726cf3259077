"""Finding a table's header among its first rows, which may also be titles or data."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice

from namegen.errors import hinted
from namegen.lists.data_config import FormatConfig
from namegen.lists.headings import ends_in_a_group, fold, is_everyday, is_heading, is_name_heading
from namegen.lists.report import ReadReport
from namegen.lists.table import SAMPLE_ROWS, TITLE, TOP_ROWS, Row, Table, filled, is_number

MOST_ROWS_ABOVE = 5  # Under more full rows than this, a row is data however it looks.
_YEAR = re.compile(r"(1[89]|20)\d\d")
_MISSING = re.compile(r"\W*|na|n/a|nan|null|none|#.*|-?inf(inity)?", re.I)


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
    asked += [label for labels in asked for label in (labels or "").split(",")]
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
    table = _Profile(sample, labels)
    top: list[list[str]] = []
    for row in sample[:TOP_ROWS]:
        if table.is_data(row):
            break
        top.append(row)

    candidates, full_rows_above = [], 0
    for index, row in enumerate(top):
        if full_rows_above <= MOST_ROWS_ABOVE and table.could_be_header(row, full_rows_above):
            candidates.append((table.rank(row), index))
        full_rows_above += table.is_full(row)
    if candidates:
        _, index = max(candidates)
        return index, index + 1

    start = 0
    while start < len(top) and table.usual_width > 1 and _is_title(top[start]):
        start += 1
    return None, start


class _Profile:
    """What a table's columns hold below its first rows, so that those can be compared with it."""

    def __init__(self, sample: list[list[str]], labels: set[str]) -> None:
        self._labels = labels  # The headings that the user has named.
        self._first_row = sample[0]
        self._body = sample[min(TOP_ROWS, len(sample) // 2) :]
        self._columns = [
            [cell for cell in column if cell.strip("-–—.:")]
            for column in zip(*self._body, strict=True)
        ]
        self._uses = [Counter(map(str.casefold, column)) for column in zip(*sample, strict=True)]
        widths = Counter(sum(map(bool, row)) for row in self._body)
        self.usual_width = widths.most_common(1)[0][0]

        self._numeric, self._repetitive, self._prose, self._single_words = [], [], [], []
        for index, cells in enumerate(self._columns):
            if cells and sum(map(is_number, cells)) > 0.8 * len(cells):
                self._numeric.append(index)
            if len(cells) >= 8 and len(set(cells)) <= len(cells) / 8:
                self._repetitive.append(index)
            if cells and all(cell.count(" ") > 4 for cell in cells):
                self._prose.append(index)
            if sum(" " in cell for cell in cells) <= 0.05 * len(cells):
                self._single_words.append(index)

    def is_full(self, row: list[str]) -> bool:
        return sum(map(bool, row)) >= self.usual_width

    def is_data(self, row: list[str]) -> bool:
        """A name can be a heading too, as Nomi is, but not beside cells like those below."""
        if not self.is_full(row) or any(fold(cell) in {"name", *self._labels} for cell in row):
            return False
        number = row[self._numeric[0]] if len(self._numeric) == 1 else ""
        if is_number(number) and not _YEAR.fullmatch(number):
            return True
        has_a_usual_value = any(row[i] and self._count(row, i) > 2 for i in self._repetitive)
        is_a_repeated_header = any(
            is_name_heading(cell) and self._count(row, i) > 1 for i, cell in enumerate(row)
        )
        return has_a_usual_value and not (self._has_words_over_numbers(row) or is_a_repeated_header)

    def could_be_header(self, row: list[str], full_rows_above: int) -> bool:
        cells = [cell for cell in row if cell]
        if any(fold(cell) in self._labels for cell in cells):
            return True
        # A data frame's export leaves the heading of its index column empty.
        has_empty_index = not row[0] and any(map(is_name_heading, cells))
        if len(cells) + has_empty_index <= self.usual_width / 2:
            return False
        return (
            self._differs_from_the_data(row)
            or self._reads_as_headings(row, full_rows_above)
            or self._has_years_over_numbers(row)
        )

    def rank(self, row: list[str]) -> tuple[int, ...]:
        """Of several rows that could be the header, the one with the largest rank is."""
        cells = [cell for cell in row if cell]
        return (
            sum(fold(cell) in self._labels for cell in cells),
            min(len(cells), self.usual_width),
            self._known_headings(row),
            not any(map(is_number, cells)),
        )

    def _count(self, row: list[str], column: int) -> int:
        """How often the row's cell stands in its column."""
        return self._uses[column][row[column].casefold()]

    def _known_headings(self, row: list[str]) -> int:
        return sum(
            (is_heading(cell) or (i in self._single_words and ends_in_a_group(cell)))
            and self._count(row, i) < 3
            for i, cell in enumerate(row)
        )

    def _differs_from_the_data(self, row: list[str]) -> bool:
        if self._has_words_over_numbers(row):
            return True
        if row is not self._first_row or any(map(is_number, row)):
            return False
        is_unique = all(self._count(row, i) == 1 for i in self._repetitive)
        is_short_over_prose = any(0 < len(row[i].split()) < 3 for i in self._prose)
        return (bool(self._repetitive) and is_unique) or is_short_over_prose

    def _reads_as_headings(self, row: list[str], full_rows_above: int) -> bool:
        cells, known = [cell for cell in row if cell], self._known_headings(row)
        if full_rows_above and known < len(cells):
            return False
        if any(map(is_name_heading, cells)) or known >= len(cells) / 2:
            return True
        is_first = row is self._first_row
        return is_first and _are_labels(cells) and not any(map(_are_labels, self._body[1:9]))

    def _has_words_over_numbers(self, row: list[str]) -> bool:
        cells = [row[i] for i in self._numeric]
        words = sum(not is_number(cell) and not _MISSING.fullmatch(cell) for cell in cells)
        return words > sum(map(is_number, cells))

    def _has_years_over_numbers(self, row: list[str]) -> bool:
        under_years = [
            cells
            for i, cells in enumerate(self._columns)
            if _YEAR.fullmatch(row[i]) and (i in self._numeric or not cells)
        ]
        hold_years = any(_YEAR.fullmatch(cells[-1]) for cells in under_years if cells)
        return len(under_years) > 1 and not hold_years


def _are_labels(row: list[str]) -> bool:
    """F and M, or Elves and Orcs."""
    return len(row) > 1 and all(len(cell) == 1 or is_everyday(cell) for cell in row)


def _is_title(row: list[str]) -> bool:
    cells = [cell for cell in row if cell]
    return len(cells) == 1 and (" " in cells[0] or is_number(cells[0]))
