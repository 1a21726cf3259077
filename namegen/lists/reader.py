"""A file or folder to a clean list of names."""

import contextlib
import itertools
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from namegen.bundled import US_NAMES
from namegen.data.dataset import NO_CATEGORY
from namegen.data.spelling import Casing, tidy
from namegen.errors import Message, NamegenError, UnknownFormat, about, joined
from namegen.files import user_path
from namegen.lists.choosing import NamedList, Under, choose, listed, one_list
from namegen.lists.code_format import code_lists, is_code
from namegen.lists.data_config import DataConfig, FormatConfig
from namegen.lists.markdown_format import TABLE_RULE, markdown_lists, without_front_matter
from namegen.lists.names import NameList, Rows
from namegen.lists.nested_format import nested_lists, parse_nested
from namegen.lists.pattern_format import matches, way_out
from namegen.lists.report import ReadReport
from namegen.lists.rows import name_rows
from namegen.lists.suspects import check_markup, check_text, doubt_about
from namegen.lists.table import Table
from namegen.lists.text_format import text_lists
from namegen.lists.unpacking import decode, read_lists
from namegen.lists.workbook_format import WORKBOOK_STARTS, read_workbook
from namegen.lists.xml_format import is_xml, parse_xml

MOST_CHECKED, TRIED_BYTES = 50_000, 100_000
File = tuple[str, bytes]  # Its name and its content.


def read_names(
    config: DataConfig, *, beside: NameList | None = None, content: bytes | None = None
) -> NameList:
    """The names at `config.path`, or in `content` if that has been read already.

    A list read `beside` another is lower-cased like it, and may be a plain one that has none of
    the columns in `config`.
    """
    path, report = US_NAMES if config.path is None else user_path(config.path), ReadReport()
    report.is_as_asked = bool(config.column) or config.delimiter != "auto"
    with about(path):
        files = read_lists(path, report.note) if content is None else [(path.name, content)]

    def read_with(settings: dict[str, Any]) -> list[str]:
        """Try the settings on the start of the files. No names if any entry is odd."""
        starts = [(name, d[: d.find(b"\n", TRIED_BYTES) + 1 or None]) for name, d in files[:20]]
        other, own = replace(replace(config, pattern=None, column=None), **settings), ReadReport()
        with contextlib.suppress(NamegenError):
            names = _sample_of(_rows(path, starts, other, own, beside))
            return [] if doubt_about(names, own, share=0) else names
        return []

    try:
        rows = _rows(path, files, config, report, beside)
        with about(path):
            doubt = "" if config.insist else doubt_about(_sample_of(rows), report)
    except UnknownFormat as error:
        raise NamegenError(joined([error.message, way_out(read_with)])) from error
    if doubt:
        report.notes.insert(0, joined([doubt, way_out(read_with, min(1 + len(rows) // 5, 100))]))
    return NameList.of(path, rows, report, config, beside.casings[""] if beside else Casing.USUAL)


def _sample_of(rows: Rows) -> list[str]:
    some = itertools.islice(rows, 0, None, 1 + len(rows) // MOST_CHECKED)
    return list(dict.fromkeys(name for name, _, _ in some))


def _rows(
    path: Path, files: list[File], config: DataConfig, report: ReadReport, beside: NameList | None
) -> Rows:
    in_folder, rows = len(files) > 1 or path.is_dir(), Rows()
    labels: dict[str, str] = {}  # Categories that differ in case alone take the first spelling.
    for file, data in files:
        report.file, before = file if in_folder else "", len(rows)
        stem = tidy(Path(file).stem) if in_folder else NO_CATEGORY
        with about(path / report.file):
            lists = _lists(data, Path(file).suffix.lower(), config, report)
            for table in choose(lists, config, report):
                plain = {"column": None, "category_column": None, "count_column": None}
                settings = replace(config, **plain) if beside and table.width == 1 else config  # type: ignore[arg-type]
                if in_folder and not (config.column or config.sheet):
                    table.category = ""  # The file's name counts for more than its headings.
                for name, label, count in name_rows(table, settings, report):
                    label = label or stem
                    rows.append(name, labels.setdefault(label.casefold(), label), count)
            if in_folder and len(rows) == before:
                report.note("holds no names")
    report.file = ""
    if not rows:
        del report.skipped["blank"]  # Neither this nor keeping a header is a remedy.
        why = [n.plain if n.kind == "header" else n for n in report.notices()]
        raise UnknownFormat(joined(["is empty or has no names", *why]).after(f"{path}: "))
    return rows


def read_lines(file: str | os.PathLike[str], notify: Callable[[str], None]) -> list[str]:
    """The lines of a file that are not blank, taken as they are."""

    def note(text: str) -> None:
        notify(Message.of(text).after(f"{file}: "))

    with about(path := user_path(file)):
        files = read_lists(path, note)
        return lines_of("\n".join(decode(d, None, note, "save it as UTF-8")[0] for _, d in files))


def lines_of(text: str) -> list[str]:
    check_text(text)
    check_markup(text)
    return [line for line in map(tidy, text.split("\n")) if line]


def _lists(
    content: bytes, suffix: str, config: FormatConfig, report: ReadReport
) -> list[NamedList]:
    if content.startswith(WORKBOOK_STARTS):
        if config.pattern:
            raise NamegenError("is a workbook, and data.pattern is for text; leave it out")
        return read_workbook(content, config, report)
    text, encoding = decode(content, config.encoding, report.note)
    report.encodings.add(encoding)
    check_text(text)
    skip = min(config.skip_lines, len(text))
    body = "\n" * skip + text.split("\n", skip)[-1]
    if config.pattern:
        report.formats.add("matches of a pattern")
        return one_list(Table.of(None, matches(config.pattern, body)))
    if config.delimiter != "auto":
        check_markup(text)
        return text_lists(text, config, report)
    if is_xml(body):
        report.formats.add("XML")
        return nested_lists(parse_xml(body), config)
    check_markup(text)
    is_markdown = suffix in (".md", ".markdown") or bool(TABLE_RULE.search(body))
    if is_markdown:
        text, body = without_front_matter(text), without_front_matter(body)
    if (root := parse_nested(body, suffix, report)) is not None:
        return nested_lists(root, config)
    if is_markdown and (lists := markdown_lists(body, config, report)):
        return lists
    if is_code(body, suffix) and (arrays := code_lists(body, suffix, report.note)):
        report.formats.add("source code")
        return [listed(name, Under.KEY, lines) for name, lines in arrays.items()]
    return text_lists(text, config, report)
