"""Text files: a plain list of lines, or a table with delimiters."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from namegen.data.spelling import tidy
from namegen.errors import NamegenError
from namegen.lists.config import DELIMITERS, DataConfig
from namegen.lists.headings import fold, is_name_heading, mentions_names
from namegen.lists.report import ReadReport
from namegen.lists.table import (
    SAMPLE_ROWS,
    TITLE,
    TOP_ROWS,
    Row,
    Table,
    filled,
    find_header,
    header_notice,
)

_COMMENT = re.compile(r"\s*(#+(\s|$)|//\s|```)")
_LIST_MARK = re.compile(r"\s*([-*•]|\d+[.)])\s+(?=\S)")
_BEFORE_A_NUMBER = re.compile(r"\s+(?=\d[\d.,]*(?:\s|$))")
_MAX_TITLE_LINES = 6
_MAX_LINES_IN_A_CELL = 50


def read_text(text: str, config: DataConfig, report: ReadReport) -> Table:
    if re.match(r"\s*(<\?xml|<!doctype|<html|\{\\rtf)", text, re.I):
        raise NamegenError("is markup (HTML, XML or RTF); save the names as plain text or CSV")
    lines = text.removesuffix("\n").split("\n")
    start = min(config.skip_lines, len(lines))
    for line in range(1, start + 1):
        report.skip(f"data.skip_lines={config.skip_lines}", line)
    if start < len(lines) and re.fullmatch(r'"?sep=."?\s*', lines[start], re.I):
        start += 1
        report.skip("a spreadsheet's note of its delimiter", start)

    kind = config.delimiter if config.delimiter != "auto" else _detect_delimiter(lines, start)
    if kind == "numbers":
        report.formats.add("table, with numbers after spaces")
        spaced = ((i + 1, _BEFORE_A_NUMBER.split(lines[i])) for i in range(start, len(lines)))
        return find_header(_without_comments(spaced, report), config, report)
    if kind == "none":
        report.formats.add("plain list")
        numbered = ((i + 1, [_unquoted(lines[i])]) for i in range(start, len(lines)))
        return plain_list(_without_comments(numbered, report), config, report)
    rows = _without_comments(_split(lines, start, DELIMITERS[kind]), report)
    top = list(islice(filter(str.strip, islice(lines, start, None)), 2))
    if len(top) == 1 and not any(map(is_name_heading, top[0].split(DELIMITERS[kind], 100))):
        report.formats.add(f"one line, {kind}-separated")
        return plain_list(((n, [cell]) for n, cells in rows for cell in cells), config, report)
    report.formats.add(f"table, {kind}-separated")
    return find_header(rows, config, report)


def _detect_delimiter(lines: list[str], start: int) -> str:
    """The delimiter that splits most lines alike. A few commas do not make a table."""
    sample = [
        line[:10_000].strip()  # A tab before or after a name is only a stray space.
        for line in islice(lines, start, start + 1000)
        if line.strip() and not _COMMENT.match(line)
    ]
    best, best_share = "none", 0.0
    for kind, delimiter in DELIMITERS.items():
        rows = [cells for _, cells in _split(sample, 0, delimiter)]
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        headed = bool(rows) and len(rows[0]) > 1 and any(map(is_name_heading, rows[0]))
        if widths and (widths.total() > 0.6 * len(rows) or headed):
            share = widths.most_common(1)[0][1] / len(rows)
            if share > best_share + 0.1 or best == "none":  # Earlier kinds are rarer in names.
                best, best_share = kind, share
    return best


def _split(lines: list[str], start: int, delimiter: str) -> Iterator[Row]:
    while start < len(lines):
        line = lines[start]
        cells, used = line.split(delimiter), 1
        if '"' in line:
            ahead = (lines[i] + "\n" for i in range(start, len(lines)))
            reader = csv.reader(
                (text.replace("\0", "") for text in islice(ahead, _MAX_LINES_IN_A_CELL)),
                delimiter=delimiter,
                skipinitialspace=True,
                strict=True,
            )
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:  # A stray quote must not swallow the lines after it.
                padded = re.sub(r'" +(?=' + re.escape(delimiter) + "|$)", '"', line)
                if padded != line:
                    cells = next(_split([padded], 0, delimiter))[1]
        yield start + 1, cells
        start += used


def _unquoted(line: str) -> str:
    """A spreadsheet quotes the cells of a single column too."""
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)",?\s*', line) if '"' in line else None
    return quoted[1].replace('""', '"') if quoted else line


def _without_comments(rows: Iterator[Row], report: ReadReport) -> Iterator[Row]:
    for line, cells in rows:
        if cells and _COMMENT.match(cells[0]) and not (cells[0].strip() == "#" and cells[1:]):
            report.skip("a comment", line)
        else:
            yield line, cells


def plain_list(rows: Iterator[Row], config: DataConfig, report: ReadReport) -> Table:
    """A table from rows of one cell. The first is a name unless it is clearly something else."""
    rows = filled(rows, report)
    first = list(islice(rows, SAMPLE_ROWS))
    texts = [tidy(cells[0]) for _, cells in first]
    at, start = _heading([line for line, _ in first], texts, config, report)
    for i, (line, _) in enumerate(first[:start]):
        if i == at:
            report.note(header_notice(texts[i], line))
        else:
            report.skip(TITLE, line)

    marked = sum(bool(_LIST_MARK.match(text)) for text in texts[start:]) > 0.8 * len(texts[start:])
    if marked:
        report.note("removed the bullet or number before each name")
    if sum(bool(_BEFORE_A_NUMBER.search(text)) for text in texts) > 0.8 * len(texts):
        report.note("most names hold a number; if it is a count, give data.delimiter=numbers")

    def names() -> Iterator[Row]:
        for part in (first[start:], rows):
            for line, cells in part:
                mark = _LIST_MARK.match(cells[0]) if marked else None
                yield line, [cells[0][mark.end() :]] if mark else cells

    return Table.of(None if at is None else [texts[at]], names())


def _heading(
    lines: list[int], texts: list[str], config: DataConfig, report: ReadReport
) -> tuple[int | None, int]:
    """The index of a plain list's header, if it has one, and of its first name."""
    if config.header is not None or len(texts) < 2:
        return (0, 1) if config.header and texts else (None, 0)
    rest = texts[min(TOP_ROWS, len(texts) // 2) :]
    longest, usual = max(map(len, rest)), set("".join(rest))
    has_digits, has_spaces = any(map(str.isdigit, usual)), " " in usual

    def stands_out(text: str) -> bool:
        return (
            len(text) > 2 * longest
            or any(mark in text and mark not in usual for mark in ":@=©")
            or (not has_digits and re.search(r"\d{4}", text) is not None)
            or (" " in text and mentions_names(text))
            or (not has_spaces and text.count(" ") > 2)
        )

    # Titles end at a blank line, and do not look like the names after it.
    start = 0
    for end in range(1, min(_MAX_TITLE_LINES + 1, len(texts))):
        if lines[end] > lines[end - 1] + 1:
            block = texts[start:end]
            if 2 * sum(map(stands_out, block)) < len(block):
                break
            start = end
    for at in range(start, min(start + _MAX_TITLE_LINES, len(texts))):
        asked = config.column is not None and fold(texts[at]) == fold(config.column)
        if is_name_heading(texts[at]) or (asked and not texts[at].isdecimal()):
            return at, at + 1
        if not stands_out(texts[at]):
            break
        report.note(
            f'line {lines[at]}, "{texts[at][:40]}", does not look like the other names; '
            f"if it is a title, pass over it with data.skip_lines={lines[at]}"
        )
    return None, start
