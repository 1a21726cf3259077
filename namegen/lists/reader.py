"""A file or folder to a clean list of names."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from namegen.bundled import US_NAMES
from namegen.data.dataset import NO_CATEGORY
from namegen.data.spelling import Casing, tidy
from namegen.errors import NamegenError, about
from namegen.files import user_path
from namegen.lists.columns import column_label, find_column, guess_name_column
from namegen.lists.config import MAX_BYTES, DataConfig
from namegen.lists.counts import count_parser
from namegen.lists.encoding import decode
from namegen.lists.files import folder_files, is_workbook, read_bytes
from namegen.lists.json_format import looks_like_json, read_json
from namegen.lists.names import NameList
from namegen.lists.report import ReadReport
from namegen.lists.table import Table, is_number
from namegen.lists.text_format import read_text
from namegen.lists.xlsx_format import read_workbook

_ERROR_CELL = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NULL!|NUM!)")
_TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt|insgesamt", re.I)


def read_names(config: DataConfig, *, beside: NameList | None = None) -> NameList:
    """The names at `config.path`.

    A list read `beside` another is lower-cased like it, and may be a plain one that has none of
    the columns in `config`.
    """
    names = NameList(US_NAMES if config.path is None else user_path(config.path))
    with about(names.path):
        files, others = folder_files(names.path) if names.path.is_dir() else ([names.path], [])
    for other in others:
        names.report.note(f"passed over {other.name}")
    room = MAX_BYTES
    for path in files:
        in_folder = path != names.path
        names.report.file = path.name if in_folder else ""
        with about(path):
            content = read_bytes(path, room)
            room -= len(content)
            table, settings = _read_table(content, path, config, names.report)
            del content
            if not table.sample:
                names.report.note("holds no names")
                continue
            if beside and len(table.sample[0]) == 1:
                settings = replace(settings, column=None, category_column=None, count_column=None)
            stem = Path(path.name.removesuffix(".gz").removesuffix(".zip")).stem
            _collect(table, settings, tidy(stem) if in_folder else NO_CATEGORY, names)
    if not names.counts:
        why = f" ({'; '.join(names.report.notices())})" if names.report.skipped.total() > 1 else ""
        raise NamegenError(f"{names.path}: is empty or has no names{why}; give one name a line")
    context = beside.casings[NO_CATEGORY] if beside else Casing.USUAL
    return NameList.of(names.path, names.counts, names.report, config, context)


def read_lines(text: str | os.PathLike[str], notify: object = None) -> list[str]:
    """The lines of a file that are not blank, taken as they are."""
    path = user_path(text)
    with about(path):
        return lines_of(read_bytes(path))


def lines_of(content: bytes) -> list[str]:
    return [line for line in map(tidy, decode(content).text.split("\n")) if line]


def _read_table(
    content: bytes, path: Path, config: DataConfig, report: ReadReport
) -> tuple[Table, DataConfig]:
    if is_workbook(content):
        return read_workbook(content, config, report), config
    text, encoding, guessed = decode(content, config.encoding)
    report.encodings.add(encoding + " (guessed)" * guessed)
    if guessed:
        example = re.search(r"\w{0,15}[^\x00-\x7f]\w{0,15}", text)
        shown = f' (it gives "{tidy(example[0])}")' if example else ""
        report.note(f"guessed the encoding {encoding}{shown}; if wrong, set data.encoding=")
    suffixes = [suffix.lower() for suffix in path.suffixes]
    body = text.split("\n", config.skip_lines)[-1]
    if config.delimiter == "auto" and looks_like_json(body, suffixes):
        return read_json(text, config, report)
    return read_text(text, config, report), config


def _collect(table: Table, config: DataConfig, category: str, names: NameList) -> None:
    """Add the table's rows to `names`, accounting for each in its report."""
    report, width = names.report, len(table.sample[0])
    name_at, category_at, count_at = _columns(table, config)
    if width > 1:
        report.columns.add(column_label(table, name_at))
    parse_count = count_parser(row[count_at] for row in table.sample if count_at is not None)
    if count_at is not None and not any(parse_count(row[count_at]) for row in table.sample):
        raise NamegenError(f"data.count_column={config.count_column} holds no counts; check it")
    # This walks every name read so far, which a folder of plain lists need not do for each file.
    labels = _Labels(() if category_at is None else (label for _, label in names.counts))

    for line, cells, is_last in _with_last(table):
        cells = cells + [""] * (width - len(cells))
        name = tidy(cells[name_at])
        if reason := _reason_to_skip(name, cells, is_last, table, config.max_length):
            report.skip(reason, line)
            continue
        if table.header and "".join(cells[len(table.header) :]).strip():
            report.doubt("more cells than the header has; look for an unquoted delimiter", line)
        if "\ufffd" in name:
            report.doubt("holds \ufffd, the mark of a character lost in an earlier save", line)
        count = 1.0 if count_at is None else parse_count(cells[count_at])
        if count is None:
            report.doubt("the count is not a number, so it is taken as 1", line)
        report.kept += 1
        report.tidied += name != cells[name_at]
        key = name, category if category_at is None else labels[cells[category_at]]
        report.merged += key in names.counts and config.merge_repeats
        names.counts[key] = names.counts.get(key, 0.0) + (1.0 if count is None else count)


def _columns(table: Table, config: DataConfig) -> tuple[int, int | None, int | None]:
    name, category, count = (
        None if wanted is None else find_column(table, f"data.{key}", wanted)
        for key in ("column", "category_column", "count_column")
        for wanted in [getattr(config, key)]
    )
    if name is None:
        name = guess_name_column(table, {i for i in (category, count) if i is not None})
    return name, category, count


def _with_last(table: Table) -> Iterator[tuple[int, list[str], bool]]:
    row = next(table.rows)
    for following in table.rows:
        yield *row, False
        row = following
    yield *row, True


def _reason_to_skip(name: str, cells: list[str], is_last: bool, table: Table, longest: int) -> str:
    if not name:
        return "no name"
    if len(name) > longest or len(name.lower()) > longest:
        return f"longer than data.max_length={longest}"
    if name[0] == "#" and _ERROR_CELL.fullmatch(name):
        return "a spreadsheet error"
    if table.header and name in table.header and [*map(tidy, cells)] == table.header:
        return "the header again"
    if ": " in name and all(table.sample[0][:2]) and len(cells) > 1 and not "".join(cells[1:]):
        return "a note, not a row of the table"
    if is_last and len(cells) > 1:
        words = [cell for cell in map(tidy, cells) if cell and not is_number(cell)]
        if len(words) == 1 and _TOTAL.fullmatch(words[0]):
            return "a total"
    return ""


class _Labels(dict[str, str]):
    """Each cell's category. Spellings that differ in case or spaces take the first one met."""

    def __init__(self, known: Iterable[str]) -> None:
        self._first = {label.casefold(): label for label in known}

    def __missing__(self, cell: str) -> str:
        label = tidy(cell)
        self[cell] = self._first.setdefault(label.casefold(), label)
        return self[cell]
