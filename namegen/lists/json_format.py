"""JSON and JSON Lines: a list of names or of records, at the top or inside an object."""

import ast
import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from namegen.errors import NamegenError, listing
from namegen.lists.config import MAX_JSON_DEPTH, DataConfig
from namegen.lists.headings import fold, is_name_heading
from namegen.lists.report import ReadReport
from namegen.lists.table import SAMPLE_ROWS, Table, find_header, is_number

_START = re.compile(r'\s*((//.*|```.*)\n\s*)*(\[\s*(["\'\[\]{]|//|null|-?\d+\s*,)|\{\s*("|\}|//))')
_GAP = re.compile(r"(\s+|//.*|```.*)*")
_STRING = r'("[^"\\]*(?:\\.[^"\\]*)*")'
_TOO_DEEP = f"is nested more than {MAX_JSON_DEPTH} levels deep; give a flatter list"


def looks_like_json(text: str, suffixes: list[str]) -> bool:
    named = {".json", ".jsonl", ".ndjson"} & set(suffixes)
    return bool(_START.match(text) or (named and re.match(r"\s*[\[{]", text)))


def read_json(text: str, config: DataConfig, report: ReadReport) -> tuple[Table, DataConfig]:
    """The table, and the settings left to apply to it. Its "lines" are the list's items."""
    values = _parse("\n" * config.skip_lines + text.split("\n", config.skip_lines)[-1])
    report.formats.add("JSON" if len(values) == 1 else "JSON Lines")
    _check_depth(values)
    items = values[0] if len(values) == 1 else values
    if isinstance(items, dict):
        items, config = _items_of_object(items, config, report)
    if not isinstance(items, list):
        raise NamegenError('holds no list; give an array such as ["Ada", "Bo"]')

    if any(isinstance(item, dict) for item in items[:SAMPLE_ROWS]):
        return _records(items), config
    rows = ((i, _cells(item)) for i, item in enumerate(items, 1))
    if any(isinstance(item, list) for item in items[:SAMPLE_ROWS]):
        return find_header(rows, config, report), config
    return Table.of(None, rows), config


def _parse(text: str) -> list[Any]:
    if re.match(r"\s*\[\s*'", text):  # A list as Python prints it. Nothing in it is run.
        with contextlib.suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            return [ast.literal_eval(text.strip())]
    try:
        return _values(text)
    except json.JSONDecodeError:
        # Files edited by hand gain comments and trailing commas.
        text = re.sub(_STRING + r"|//.*", lambda match: match[1] or "", text)
        text = re.sub(_STRING + r"|,(?=\s*[\]}])", lambda match: match[1] or "", text)
    try:
        return _values(text)
    except json.JSONDecodeError as error:
        raise NamegenError(
            f"is not valid JSON at line {error.lineno}, column {error.colno} ({error.msg}); mend "
            "it there, or read it as plain lines with data.delimiter=none"
        ) from error


def _values(text: str) -> list[Any]:
    # Numbers stay as they were written: a name may be 007 or 1.10.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    values, at = [], 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, gap.end())
        except RecursionError as error:
            raise NamegenError(_TOO_DEEP) from error
        values.append(value)
    return values


def _check_depth(level: list[Any]) -> None:
    for _ in range(MAX_JSON_DEPTH + 1):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise NamegenError(_TOO_DEEP)


def _items_of_object(
    root: dict[str, Any], config: DataConfig, report: ReadReport
) -> tuple[list[Any], DataConfig]:
    leaves = dict(_leaves(root))
    lists = {key: value for key, value in leaves.items() if isinstance(value, list) and value}
    keyed_records = len(root) > 5 and all(isinstance(value, dict) for value in root.values())
    if keyed_records or not lists:  # {"Ada": 12, ...} or {"Ada": {...}, ...}
        if len(root) == 1 and isinstance(inner := next(iter(root.values())), dict):
            return _items_of_object(inner, config, report)
        records = [
            {"key": key, **(value if isinstance(value, dict) else {"value": value})}
            for key, value in root.items()
        ]
        return records, config

    def is_called(key: str, label: str) -> bool:
        return fold(label) in (fold(key), fold(key.rpartition(".")[2]))

    chosen = [key for key in lists if config.column and is_called(key, config.column)]
    if chosen:
        config = replace(config, column=None)
    else:
        worded = [k for k, v in lists.items() if not all(is_number(_cell(x)) for x in v[:100])]
        longest = max(map(len, lists.values()))
        sizeable = [key for key in worded if len(lists[key]) > min(5, longest / 10)] or list(lists)
        chosen = [key for key in sizeable if is_name_heading(key.rpartition(".")[2])] or sizeable
    if len(chosen) > 1:
        examples = (f'"{key}" ({listing(map(_cell, lists[key][:2]))})' for key in chosen)
        raise NamegenError(
            f"the lists {listing(examples, 12)} could each hold the names; "
            f'choose one with "data.column={chosen[0]}"'
        )
    key = chosen[0]
    if len(lists) > 1:
        report.note(f'read the list "{key}"; choose another with data.column=')
    if all(isinstance(item, dict | list) for item in lists[key][:10]):
        return lists[key], config
    # Lists of one length side by side are the columns of a table.
    columns = {k: v for k, v in lists.items() if len(v) == len(lists[key])}
    records = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    return records, replace(config, column=config.column or key)


def _leaves(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _records(items: list[Any]) -> Table:
    """Records as rows. Nested keys are dotted, and keys that differ only in case are one."""
    records = (dict(_leaves(x)) if isinstance(x, dict) else {"name": x} for x in items)
    first = list(islice(records, SAMPLE_ROWS))
    spellings = list(dict.fromkeys(key for record in first for key in record))[:500]
    labels = {fold(key): key for key in reversed(spellings)}
    header = [key for key in spellings if labels[fold(key)] == key]
    column = {key: header.index(labels[fold(key)]) for key in spellings}

    def cells(record: dict[str, Any]) -> list[str]:
        row = [""] * len(header)
        for key, value in record.items():
            if key in column:
                row[column[key]] = _cell(value)
        return row

    rows = (cells(record) for part in (first, records) for record in part)
    return Table.of(header, enumerate(rows, 1))


def _cells(item: Any) -> list[str]:
    return [_cell(value) for value in item] if isinstance(item, list) else [_cell(item)]


def _cell(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""
