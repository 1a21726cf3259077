"""A file or folder to a clean list of names."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from namegen.bundled import US_NAMES
from namegen.data.dataset import NO_CATEGORY, Entries
from namegen.data.spelling import Casing, tidy
from namegen.errors import NamegenError, about
from namegen.files import user_path
from namegen.lists.config import DataConfig, FormatConfig
from namegen.lists.encoding import decode
from namegen.lists.files import read_lists
from namegen.lists.markdown_format import TABLE_RULE, read_markdown
from namegen.lists.names import NameList
from namegen.lists.nested_format import parse_nested, read_nested
from namegen.lists.report import ReadReport
from namegen.lists.rows import name_rows
from namegen.lists.suspects import check_names, check_text
from namegen.lists.table import Table
from namegen.lists.text_format import read_text
from namegen.lists.workbook_format import WORKBOOK_STARTS, read_workbook


def read_names(
    config: DataConfig, *, beside: NameList | None = None, content: bytes | None = None
) -> NameList:
    """The names at `config.path`, or in `content` if that has been read already.

    A list read `beside` another is lower-cased like it, and may be a plain one that has none of
    the columns in `config`.
    """
    path, report = US_NAMES if config.path is None else user_path(config.path), ReadReport()
    with about(path):
        files = read_lists(path, report.note) if content is None else [(path.name, content)]
    in_folder = len(files) > 1 or path.is_dir()
    counts: Entries = {}
    labels: dict[str, str] = {}  # Categories that differ in case alone take the first spelling.
    for file, data in files:
        report.file, before = file * in_folder, len(counts)
        stem = tidy(Path(file).stem) if in_folder else NO_CATEGORY
        with about(path / report.file):
            for table in _tables(data, Path(file).suffix.lower(), config, report):
                plain = {"column": None, "category_column": None, "count_column": None}
                settings = replace(config, **plain) if beside and table.width == 1 else config  # type: ignore[arg-type]
                for name, label, count in name_rows(table, settings, report):
                    key = name, labels.setdefault((label or stem).casefold(), label or stem)
                    report.merged += key in counts and config.merge_repeats
                    counts[key] = counts.get(key, 0.0) + count
            if in_folder and len(counts) == before:
                report.note("holds no names")
    report.file = ""
    with about(path):
        if not counts:
            why = "".join(f"; {notice}" for notice in report.notices() if "blank" not in notice)
            raise NamegenError(f"is empty or has no names{why or '; give one name a line'}")
        if not config.insist:
            check_names([name for name, _ in counts], report)
    return NameList.of(path, counts, report, config, beside.casings[""] if beside else Casing.USUAL)


def read_lines(file: str | os.PathLike[str], notify: Callable[[str], None]) -> list[str]:
    """The lines of a file that are not blank, taken as they are."""
    path, notes = user_path(file), ReadReport(file=str(file))
    with about(path):
        texts = [
            decode(data, None, notes.note, "save it as UTF-8")[0]
            for _, data in read_lists(path, notes.note)
        ]
        lines = lines_of("\n".join(texts))
    for note in notes.notices():
        notify(note)
    return lines


def lines_of(text: str) -> list[str]:
    check_text(text)
    return [line for line in map(tidy, text.split("\n")) if line]


def _tables(content: bytes, suffix: str, config: FormatConfig, report: ReadReport) -> list[Table]:
    if content.startswith(WORKBOOK_STARTS):
        return [read_workbook(content, config, report)]
    text, encoding = decode(content, config.encoding, report.note)
    report.encodings.add(encoding)
    check_text(text)
    if config.delimiter == "auto":
        skip = min(config.skip_lines, len(text))
        body = "\n" * skip + text.split("\n", skip)[-1]
        if (root := parse_nested(body, suffix, report)) is not None:
            return read_nested(root, config, report)
        is_markdown = suffix in (".md", ".markdown") or TABLE_RULE.search(body)
        if is_markdown and (tables := read_markdown(body, config, report)):
            return tables
    return [read_text(text, config, report)]
