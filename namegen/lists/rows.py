"""From a table's rows to names, each row accounted for."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from namegen.data.spelling import tidy
from namegen.errors import NamegenError, hinted
from namegen.lists.counts import count_labels, count_parser, pair_counts
from namegen.lists.data_config import DataConfig
from namegen.lists.headings import is_heading
from namegen.lists.markdown_format import MARKED_UP, marked_name
from namegen.lists.name_columns import (
    column_choices,
    column_label,
    find_columns,
    labels_in,
    name_columns,
)
from namegen.lists.report import ReadReport
from namegen.lists.table import Row, Table, is_number

_ERROR_CELL = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NULL!|NUM!)")
_WITHOUT_MARKS = hinted("without its Markdown or HTML", "; data.insist=true keeps that")
NOTE = "a title or note, not a row of the table"
_NOTE = re.compile(r"\W*((foot)?notes?|sources?|n\.?b\.?|quelle|fuente|hinweis) ?\d*:", re.I)
_TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt|insgesamt", re.I)


class Column(NamedTuple):
    """A column of names, and what goes with it."""

    names: int
    label: str  # Its category, unless a column has those.
    categories: int | None
    counts: int | None
    has_short_names: bool


def name_rows(
    table: Table, config: DataConfig, report: ReadReport
) -> Iterator[tuple[str, str, float]]:
    """Each name with its category, or "" for none, and its count."""
    if not table.sample or not table.width:
        return
    wanted = config.column if table.column is None else table.column
    columns = _columns(table, wanted, config, report)
    parse_count = _count_parser(table, columns, config)
    last_name_on = dict.fromkeys(columns, 0)

    for line, row, why_not in _padded_rows(table, columns, report):
        for column in columns:
            name = _name_in(row[column.names], config, report, line)
            after_gap = line - 1 > last_name_on[column] > 0
            reason = why_not or _why_not_a_name(name, config.max_length)
            if not reason and after_gap and column.has_short_names and _is_a_remark(name):
                reason = NOTE
            if reason:
                if name or len(columns) == 1:  # One column may end before the other does.
                    report.skip(reason, line, "" if why_not or wanted else tidy(" ".join(row)))
                continue
            last_name_on[column] = line
            if "\ufffd" in name:
                report.doubt("holds \ufffd, the mark of a character lost in an earlier save", line)
            count = 1.0 if column.counts is None else parse_count(row[column.counts])
            if count is None:
                report.doubt("the count is not a number, or absurd, so it is taken as 1", line)
            report.kept += 1
            report.tidied += name != row[column.names]
            category = column.label if column.categories is None else tidy(row[column.categories])
            yield name, category, 1.0 if count is None else count


def _columns(
    table: Table, wanted: str | None, config: DataConfig, report: ReadReport
) -> list[Column]:
    categories = find_columns(table, "data.category_column", config.category_column)
    labels = count_labels(table, config)
    counts = [at for label in labels for at in find_columns(table, "data.count_column", label)]
    names = name_columns(table, wanted, {*categories, *counts})
    name_labels = labels_in(wanted or "", table.header or ())
    paired = pair_counts(table, list(names), name_labels, labels) if labels else {}
    if table.width > 1:
        report.columns.update(column_label(table, at) for at in names)
        for key in ("column", "category_column"):
            report.choices[key] |= column_choices(table)

    columns = []
    for at, label in names.items():
        cells = [row[at] for row in table.sample if row[at]]
        is_short = sum(cell.count(" ") < 2 for cell in cells) > 0.75 * len(cells)
        own_categories = _nearest_on_the_right(categories, at)
        columns.append(
            Column(at, label or table.category, own_categories, paired.get(at), is_short)
        )
    return columns


def _count_parser(
    table: Table, columns: list[Column], config: DataConfig
) -> Callable[[str], float | None]:
    counts = [column.counts for column in columns if column.counts is not None]
    parse = count_parser(row[at] for row in table.sample for at in counts)
    if not all(any(parse(row[at]) for row in table.sample) for at in counts):
        raise NamegenError(f"data.count_column={config.count_column} holds no counts; check it")
    return parse


def _padded_rows(
    table: Table, columns: list[Column], report: ReadReport
) -> Iterator[tuple[int, list[str], str]]:
    """Each row's line, its cells with merged categories filled in, and why it is no data if so."""
    categories = {column.categories for column in columns if column.categories is not None}
    merged = {at: "" for at in categories if _is_merged([row[at] for row in table.sample])}
    if merged:
        report.note("took an empty category for the one above it, as where cells are merged")
    width = 1 + max(*categories, *(max(c.names, c.counts or 0) for c in columns), 0)

    last_data_on = 0
    for (line, cells), following in pairwise(chain(table.rows, [(0, [])])):
        why_not = _why_not_data(cells, line - 1 > last_data_on > 0, following, table)
        if not why_not:
            last_data_on = line
        row = cells + [""] * (width - len(cells))
        for at in merged:
            row[at] = merged[at] = row[at].strip() or merged[at]
        if table.header and "".join(cells[len(table.header) :]).strip():
            report.doubt("more cells than the header has; look for an unquoted delimiter", line)
        yield line, row, why_not


def _name_in(cell: str, config: DataConfig, report: ReadReport, line: int) -> str:
    name = tidy(cell)
    if name.isalpha():
        return name
    if not config.insist and MARKED_UP.search(name):
        report.doubt(_WITHOUT_MARKS, line)
        name = tidy(marked_name(name))
    is_escaped_formula = name[:2] in ("'=", "'+", "'-", "'@")
    return name[1:] if is_escaped_formula else name


def _is_a_remark(cell: str) -> bool:
    """Three words or more, with no capital but the first: "Counted at midwinter"."""
    _, *rest = cell.split()
    return len(rest) > 1 and not any(word[0].isupper() for word in rest)


def _is_merged(cells: list[str]) -> bool:
    """Whether a column has each label only once, at the top of its run of rows."""
    return bool(cells[0]) and "" in cells and not any(a and a == b for a, b in pairwise(cells))


def _nearest_on_the_right(columns: list[int], at: int) -> int | None:
    """Or else the nearest on the left. Tables side by side each have their own categories."""
    return min(columns, key=lambda column: (column < at, abs(column - at)), default=None)


def _why_not_a_name(name: str, longest: int) -> str:
    if not name:
        return "no name"
    if len(name) > longest or len(name.lower()) > longest:
        return hinted(f"longer than {longest} characters", " (data.max_length)")
    if ":" in name and _NOTE.match(name):
        return NOTE
    return "a spreadsheet error" if name[0] == "#" and _ERROR_CELL.fullmatch(name) else ""


def _why_not_data(cells: list[str], after_gap: bool, following: Row, table: Table) -> str:
    """Tables are stacked, with titles and headers between them, and end in totals and notes."""
    if table.is_header(cells):
        return "the header again"
    if table.width == 1:
        return ""
    if len(cells) == 1 and all(table.sample[0][:2]):
        is_a_note = ":" in cells[0] or (after_gap and cells[0].count(" ") > 1)
        if is_a_note or table.is_header(following[1]):
            return NOTE
    elif after_gap and all(map(is_heading, filter(None, cells))):
        return "the header of another table"
    elif after_gap and _NOTE.match(next(filter(None, cells))):
        return NOTE
    if not following[0]:
        words = [cell for cell in map(tidy, cells) if cell and not is_number(cell)]
        if len(words) == 1 and _TOTAL.fullmatch(words[0]):
            return "a total"
    return ""
