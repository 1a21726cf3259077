"""From a table's rows to names, each row accounted for."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from namegen.data.spelling import tidy
from namegen.errors import NamegenError, hinted
from namegen.lists.columns import column_choices, column_label, find_columns, name_columns
from namegen.lists.config import DataConfig
from namegen.lists.counts import count_parser
from namegen.lists.headings import is_heading
from namegen.lists.markdown_format import MARKED_UP, plain_text
from namegen.lists.report import ReadReport
from namegen.lists.table import Row, Table, is_number

_ERROR_CELL = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NULL!|NUM!)")
_WITHOUT_MARKS = hinted("without its Markdown or HTML", "; data.insist=true keeps that")
_TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt|insgesamt", re.I)


def name_rows(
    table: Table, config: DataConfig, report: ReadReport
) -> Iterator[tuple[str, str, float]]:
    """Each name with its category, or "" for none, and its count."""
    if not table.sample or not table.width:
        return
    categories = find_columns(table, "data.category_column", config.category_column)
    counts = find_columns(table, "data.count_column", config.count_column)
    wanted = config.column if table.column is None else table.column
    names = name_columns(table, wanted, {*categories, *counts})
    report.columns.update(column_label(table, at) for at in names if table.width > 1)
    for key in ("column", "category_column") if table.width > 1 else ():
        report.choices[key] |= column_choices(table)
    parse_count = count_parser(row[at] for row in table.sample for at in counts)
    if counts and not any(parse_count(row[at]) for row in table.sample for at in counts):
        raise NamegenError(f"data.count_column={config.count_column} holds no counts; check it")
    # Tables side by side each have their own count and category: the next ones to the right.
    parts = [(at, label, _next(categories, at), _next(counts, at)) for at, label in names.items()]
    merged = {at: "" for at in categories if _is_merged([row[at] for row in table.sample])}
    if merged:
        report.note("took an empty category for the one above it, as where cells are merged")
    needed, previous = max(*names, *categories, *counts, 0) + 1, 0

    for (line, cells), following in pairwise(chain(table.rows, [(0, [])])):
        why_not = _why_not_data(cells, line > previous + 1 > 1, following, table)
        row, previous = cells + [""] * (needed - len(cells)), previous if why_not else line
        for at in merged:
            row[at] = merged[at] = row[at].strip() or merged[at]
        if table.header and "".join(cells[len(table.header) :]).strip():
            report.doubt("more cells than the header has; look for an unquoted delimiter", line)
        for at, label, category_at, count_at in parts:
            name = tidy(row[at])
            if not name.isalpha() and not config.insist and MARKED_UP.search(name):
                report.doubt(_WITHOUT_MARKS, line)
                name = tidy(plain_text(name))
            if name[:2] in ("'=", "'+", "'-", "'@"):  # How a cell is kept from being a formula.
                name = name[1:]
            if reason := why_not or _why_not_a_name(name, config.max_length):
                if name or len(parts) == 1:  # One column may end before the other does.
                    report.skip(reason, line, "" if why_not or wanted else tidy(" ".join(cells)))
                continue
            if "\ufffd" in name:
                report.doubt("holds \ufffd, the mark of a character lost in an earlier save", line)
            count = 1.0 if count_at is None else parse_count(row[count_at])
            if count is None:
                report.doubt("the count is not a number, or absurd, so it is taken as 1", line)
            report.kept += 1
            report.tidied += name != row[at]
            category = label or table.category if category_at is None else tidy(row[category_at])
            yield name, category, 1.0 if count is None else count


def _is_merged(cells: list[str]) -> bool:
    """Whether a column has each label only once, at the top of its run of rows."""
    return bool(cells[0]) and "" in cells and not any(a and a == b for a, b in pairwise(cells))


def _next(columns: list[int], at: int) -> int | None:
    return min(columns, key=lambda column: (column < at, abs(column - at)), default=None)


def _why_not_a_name(name: str, longest: int) -> str:
    if not name:
        return "no name"
    if len(name) > longest or len(name.lower()) > longest:
        return hinted(f"longer than {longest} characters", " (data.max_length)")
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
            return "a title or note, not a row of the table"
    elif after_gap and all(map(is_heading, filter(None, cells))):
        return "the header of another table"
    if not following[0]:
        words = [cell for cell in map(tidy, cells) if cell and not is_number(cell)]
        if len(words) == 1 and _TOTAL.fullmatch(words[0]):
            return "a total"
    return ""
