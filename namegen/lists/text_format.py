"""Text files: a plain list of lines, or a table with delimiters."""

import contextlib
import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, dropwhile, islice

from namegen.data.spelling import tidy
from namegen.errors import hinted
from namegen.lists.choosing import NamedList, Under, one_list
from namegen.lists.data_config import DELIMITERS, MAX_BYTES, FormatConfig
from namegen.lists.header import find_header, header_notice
from namegen.lists.headings import (
    ends_in_a_group,
    fold,
    is_everyday,
    is_heading,
    is_name_heading,
    mentions_names,
)
from namegen.lists.name_columns import could_be_name
from namegen.lists.report import ReadReport
from namegen.lists.sections import LIST_MARK, Section, names_on, sections_of
from namegen.lists.table import (
    SAMPLE_ROWS,
    TITLE,
    TOP_ROWS,
    Row,
    Table,
    filled,
)

_COMMENT = re.compile(r"\s*(#+(\s|$)|//\s|```)")
_BEFORE_A_NUMBER = re.compile(r"\s+(?=\d[\d.,]*(?:\s|$))")
_MAX_TITLE_LINES = 6
HEADING = "a heading"
MOST_LOOSE_LINES = 100_000  # A longer file was written by a program.
_NAME_AND_COUNT = re.compile(r"\s*(.*[^\s\d]): *(\d[\d.,]*)\s*")
_TWO_SIDES = re.compile(r"\s*(\w[^:]{0,60}?)(?:: +| +[-–—] +)(\w.*?)(?: *\(.*| +-\d.*)?\s*$")
_SINGLE_QUOTED = re.compile(r"(^|(?<=[,;\t|(\[]))\s*'(.{0,1000}?)'\s*(?=$|[,;\t|)\]])")
_WIKI_TARGET = re.compile(r"\[\[[^\[\]|\n]*\|")  # The bar in [[page|name]] is no delimiter.
_NO_DELIMITER = "\uffff"  # A spreadsheet quotes the cells of a single column too.
csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))


def text_lists(text: str, config: FormatConfig, report: ReadReport) -> list[NamedList]:
    """Groups of names under headings; or else the whole is one list or table."""
    if "[[" in text and config.delimiter == "auto" and not config.insist:
        text = _WIKI_TARGET.sub("[[", text)
    lines = text.replace("\0", "").removesuffix("\n").split("\n")
    if config.delimiter == "auto" and config.header is None and len(lines) <= MOST_LOOSE_LINES:
        sections = sections_of(list(enumerate(lines, 1))[config.skip_lines :])
        if sections and not any(map(_is_a_table, sections)):
            report.formats.add("lists under headings")
            for section in filter(lambda one: one.line, sections):
                report.skip(
                    hinted(HEADING, " (data.header=false keeps it)", "header"), section.line
                )
            return [section_list(section, config) for section in sections]
    return one_list(_as_one_table(lines, config, report))


def section_list(section: Section, config: FormatConfig) -> NamedList:
    rows = [(number, [name]) for number, text in section.lines for name in _names_in(text)]

    def read(report: ReadReport) -> Table:
        return plain_list(_without_comments(((n, [*c]) for n, c in rows), report), config, report)

    return NamedList(section.heading, Under.HEADING, len(rows), read)


def _names_in(line: str) -> list[str]:
    names = names_on(LIST_MARK.sub("", line, 1)) or [line.strip().removesuffix(",")]
    return [re.sub('^"(.*)"$', r"\1", name) for name in names]


def _is_a_table(section: Section) -> bool:
    """Tables are stacked under titles too."""
    lines = [text for _, text in section.lines]
    kind = _detect_delimiter(lines, 0)
    if kind == "none":
        return False
    return not _are_all_names([cells for _, cells in _split(lines, 0, DELIMITERS[kind])])


def _are_all_names(rows: list[list[str]]) -> bool:
    """Rows of three or more different names, under no header, are a list and not a table."""
    rows = [cells for row in rows if (cells := [tidy(cell) for cell in row if cell.strip()])]
    rows = list(dropwhile(lambda cells: len(cells) == 1, rows))  # Titles.
    cells = [cell for row in rows for cell in row]
    if len(cells) <= 2.5 * len(rows) or any(map(is_heading, rows[0])):
        return False
    is_varied = len(set(filter(could_be_name, cells))) > 0.9 * len(cells)
    first, rest = (sum(map(is_everyday, some)) / len(some) for some in (rows[0], cells[:200]))
    return is_varied and (first <= 0.5 or rest > 0.5)


def _as_one_table(lines: list[str], config: FormatConfig, report: ReadReport) -> Table:
    """A text without headings: a plain list, rows that are all names, or a table."""
    start = _first_line(lines, config, report)
    top = list(islice(filter(str.strip, islice(lines, start, None)), 1000))
    if config.delimiter != "none" and _mostly(_SINGLE_QUOTED.search, top):
        lines = [_double_quoted(line) for line in lines]
    delimiter = config.delimiter
    if delimiter == "auto":
        has_counts = _mostly(_NAME_AND_COUNT.fullmatch, top)
        delimiter = "colon" if has_counts else _detect_delimiter(lines, start)
    rows = _without_comments(_cells(lines, start, delimiter), report)
    if delimiter == "none":
        report.formats.add("plain list")
        return plain_list(rows, config, report)

    if _has_rows_of_names(top, delimiter, config):
        rows = _without_titles(rows, report)
        if len(top) > 1:
            hint = "; data.column=1 takes the first column alone"
            report.note(hinted("took all the names of each row", hint))
    elif not _is_a_run_of_names(top, delimiter, config):
        report.formats.add(f"table, {delimiter}-separated")
        table = find_header(rows, config, report)
        is_plain = not table.header and not re.search("[\"'{}|]", "".join(top))
        return replace(table, is_lines=is_plain)
    report.formats.add(f"names, {delimiter}-separated")
    return plain_list(((n, [cell]) for n, cells in rows for cell in cells), config, report)


def _first_line(lines: list[str], config: FormatConfig, report: ReadReport) -> int:
    """The index of the first line that is to be read."""
    start = min(config.skip_lines, len(lines))
    for line in range(1, start + 1):
        report.skip("passed over by data.skip_lines", line)
    if start < len(lines) and re.fullmatch(r'"?sep=."?\s*', lines[start], re.I):
        start += 1
        report.skip("a spreadsheet's note of its delimiter", start)
    return start


def _mostly(test: Callable[[str], object], lines: list[str]) -> bool:
    return sum(1 for line in lines if test(line)) > 0.8 * len(lines)


def _cells(lines: list[str], start: int, delimiter: str) -> Iterator[Row]:
    numbered = islice(enumerate(lines, 1), start, None)
    if delimiter == "colon":
        return ((number, line.rsplit(":", 1)) for number, line in numbered)
    if delimiter == "numbers":
        return ((number, _BEFORE_A_NUMBER.split(line)) for number, line in numbered)
    if delimiter == "space":
        return ((number, line.split()) for number, line in numbered)
    return _split(lines, start, DELIMITERS.get(delimiter, _NO_DELIMITER))


def _has_rows_of_names(top: list[str], delimiter: str, config: FormatConfig) -> bool:
    """Whether every cell is a name, and the user has not asked for it to be read as a table."""
    keys = ("column", "category_column", "count_column")
    if config.header is not None or any(getattr(config, key, None) for key in keys):
        return False
    if delimiter not in DELIMITERS:
        return False
    return _are_all_names([cells for _, cells in _split(top, 0, DELIMITERS[delimiter])])


def _is_a_run_of_names(top: list[str], delimiter: str, config: FormatConfig) -> bool:
    """Whether it is words with spaces between them, or a single line that is no header."""
    if delimiter == "space" and not config.column and not _mostly(_BEFORE_A_NUMBER.search, top):
        return True
    return len(top) == 1 and not any(map(is_name_heading, re.split("[,;|\t]", top[0], maxsplit=99)))


def _without_titles(rows: Iterator[Row], report: ReadReport) -> Iterator[Row]:
    for line, cells in filled(rows, report):
        if len(cells) > 1:
            yield line, cells
            break
        report.skip(TITLE, line)
    yield from rows


def _double_quoted(line: str) -> str:
    """A row as Python or SQL writes it, (1, 'Ann'), in the form of CSV."""

    def requote(cell: re.Match[str]) -> str:
        return '"' + re.sub(r"['\\]'", "'", cell[2]).replace('"', '""') + '"'

    return re.sub(r"^\s*[(\[](.*)[)\]][,;]?\s*$", r"\1", _SINGLE_QUOTED.sub(requote, line))


def _detect_delimiter(lines: list[str], start: int) -> str:
    """The delimiter that splits most lines alike. A few commas do not make a table."""
    best, best_share = "none", 0.0
    for kind, delimiter in DELIMITERS.items():
        rows = [
            # A tab before or after a name is only a stray space.
            [cell for cell in cells if cell.strip()] if kind == "tab" else cells
            for _, cells in islice(_split(lines, start, delimiter), 1000)
            if "".join(cells).strip() and not _COMMENT.match(cells[0])
        ]
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        headed = bool(rows) and len(rows[0]) > 1 and any(map(is_name_heading, rows[0][:99]))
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
            # Spaces after a closing quote are passed over, as those before an opening one are.
            ahead = (
                re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', lines[i]) + "\n"
                for i in range(start, len(lines))
            )
            reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
            with contextlib.suppress(csv.Error):  # A stray quote must not swallow later lines.
                cells, used = next(reader), reader.line_num
        yield start + 1, cells
        start += used


def _without_comments(rows: Iterator[Row], report: ReadReport) -> Iterator[Row]:
    for line, cells in rows:
        if cells and _COMMENT.match(cells[0]) and not (cells[0].strip() == "#" and cells[1:]):
            report.skip("a comment", line)
        else:
            yield line, cells


def plain_list(rows: Iterator[Row], config: FormatConfig, report: ReadReport) -> Table:
    """A table from rows of one cell. The first is a name unless it is clearly something else."""
    rows = filled(rows, report)
    first = list(islice(rows, SAMPLE_ROWS))
    texts = [tidy(cells[0]) for _, cells in first]
    at, start = _heading([line for line, _ in first], texts, config)
    for i, (line, _) in enumerate(first[:start]):
        if i == at:
            report.note(header_notice(texts[i], line))
        else:
            report.skip(TITLE, line)

    marked = sum(bool(LIST_MARK.match(text)) for text in texts[start:]) > 0.8 * len(texts[start:])
    if marked:
        report.note("removed the bullet or number before each name")
    if sum(bool(_BEFORE_A_NUMBER.search(text)) for text in texts) > 0.8 * len(texts):
        hint = "; if it is a count, give data.delimiter=numbers"
        report.note(hinted("most names hold a number", hint, delimiter="numbers"))
    side = _side_of_names(texts[start:], marked) if config.delimiter == "auto" else 0
    if side:
        cause = f"took the names {'before' if side == 1 else 'after'} the colon or dash"
        report.note(hinted(cause, "; data.delimiter=none takes whole lines", delimiter="none"))

    def names() -> Iterator[Row]:
        for line, (text, *_) in chain(first[start:], rows):
            bare = LIST_MARK.sub("", text) if marked else text
            if side and (sides := _TWO_SIDES.match(tidy(bare))):
                yield from ((line, [name]) for name in without_note(sides[side]).split(","))
            else:
                yield line, [without_note(bare) if bare != text else text]

    return Table.of(None if at is None else [texts[at]], names())


def _side_of_names(texts: list[str], are_bullets: bool) -> int:
    """1 for lines like "Odrin - the mentor", 2 for "Mentor: Odrin", and 0 for any others."""
    found = (_TWO_SIDES.match(LIST_MARK.sub("", text)) for text in texts[:200])
    if len(pairs := [sides.groups() for sides in found if sides]) <= 0.6 * len(texts[:200]):
        return 0
    left, right = (  # How many are ordinary words.
        sum(is_everyday(text.lower()) or text.split()[-1].islower() for text in side)
        for side in zip(*pairs, strict=True)
    )
    return 2 if left > right or (left == right and not are_bullets) else 1


def without_note(item: str) -> str:
    """Of a bullet such as "Tessaly - met twice", the name."""
    return re.split(r" +[-–—]+ +|—(?=[^\W\d])", item, maxsplit=1)[0]


def _heading(lines: list[int], texts: list[str], config: FormatConfig) -> tuple[int | None, int]:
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

    # Titles end at a blank line, and stand over "Name" or do not look like the names after them.
    start = 0
    for end in range(1, min(_MAX_TITLE_LINES + 1, len(texts))):
        if lines[end] > lines[end - 1] + 1:
            block, is_over_header = texts[start:end], fold(texts[end]) in ("name", "names")
            if 2 * sum(map(stands_out, block)) < len(block) and not is_over_header:
                break
            start = end
    for at in range(start, min(start + _MAX_TITLE_LINES, len(texts))):
        asked = config.column is not None and fold(texts[at]) == fold(config.column)
        is_described = " " in texts[at] and not has_spaces and _is_a_group_heading(texts[at])
        if is_name_heading(texts[at]) or is_described or (asked and not texts[at].isdecimal()):
            return at, at + 1
        if not stands_out(texts[at]):
            break
    return None, start


def _is_a_group_heading(text: str) -> bool:
    """ "Girls 2022" or "Elven girls". A title such as "Names of the north" is not."""
    return ends_in_a_group(text) or (is_heading(text) and not mentions_names(text))
