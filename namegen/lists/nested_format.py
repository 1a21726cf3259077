"""JSON and YAML: lists of names or of records, at the top or inside an object."""

import ast
import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import pyjson5
import yaml

from namegen.errors import Ambiguous, NamegenError, listing
from namegen.files import shell_word
from namegen.lists.columns import TOGETHER
from namegen.lists.config import MAX_DEPTH, FormatConfig
from namegen.lists.headings import fold, is_name_heading
from namegen.lists.report import ReadReport
from namegen.lists.table import MAX_COLUMNS, SAMPLE_ROWS, Table, cell_text, find_header, is_number

_JSON = re.compile(r'(//.*\n|\s)*(\[\s*(["\'\[\]{]|//|null|-?\d+\s*,)|\{\s*(["\'}]|//))')
_YAML = re.compile(r"(#.*\n|---\n|\n|\w[\w ]*: .*\n)*(\w[\w ]*: *\n+ *(- |\w+:)|- \w+: .*\n  \w+:)")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # To it all is text, No and Null as well.
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep; give a flatter list"
_AS_LINES = "mend it there, or read it as plain lines with data.delimiter=none"
MAX_KEYS = 1_000_000  # YAML's aliases can stand for far more than the file holds.


def parse_nested(text: str, suffix: str, report: ReadReport) -> Any:
    """A list or a dict; None if the text is neither JSON nor YAML."""
    is_yaml, text = suffix in (".yaml", ".yml"), re.sub("(?m)^```.*", "", text)
    if re.match(r"\s*\[\s*['(]", text):  # A list as Python prints it. Nothing in it is run.
        with contextlib.suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            text = json.dumps(ast.literal_eval(text.strip()))
    named = suffix in (".json", ".jsonl", ".ndjson") and re.match(r"\s*[\[{]", text)
    if named or (_JSON.match(text) and not is_yaml):
        report.formats.add("JSON")
        try:  # JSON Lines are an array without its commas and brackets.
            lines = re.sub(r'(?m)(?<=[}\]"])(?=[ \t]*\n+[{\["])', ",", text)
            values = pyjson5.decode(f"[{lines}\n]", maxdepth=MAX_DEPTH + 1)
        except pyjson5.Json5NestingTooDeep as error:
            raise NamegenError(_TOO_DEEP) from error
        except pyjson5.Json5Exception as error:
            place = re.search(r"near (\d+)", str(error))
            line = lines.count("\n", 0, int(place[1]) - 1 if place else len(lines)) + 1
            raise NamegenError(f"is not valid JSON at line {line}; {_AS_LINES}") from error
        return values[0] if len(values) == 1 else values
    if not (is_yaml or _YAML.match(text)):
        return None
    try:
        depth = 0
        for event in yaml.parse(
            text, _LOADER
        ):  # Loading has no limit, and would overflow the stack.
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise NamegenError(_TOO_DEEP)
        values = [v for v in yaml.load_all(text, _LOADER) if isinstance(v, list | dict)]
    except yaml.YAMLError as error:
        if not is_yaml:
            return None
        mark = getattr(error, "problem_mark", None)
        raise NamegenError(
            f"is not valid YAML at line {mark.line + 1 if mark else 1}; {_AS_LINES}"
        ) from error
    report.formats.update(["YAML"] * bool(values))
    return values[0] if len(values) == 1 else values or None


def read_nested(root: Any, config: FormatConfig, report: ReadReport) -> list[Table]:
    """A table's "lines" are the items of its list."""
    if isinstance(root, list):
        if any(isinstance(item, dict) for item in root[:SAMPLE_ROWS]):
            return [_records(root)]
        rows = ((i, _cells(item)) for i, item in enumerate(root, 1))
        nested = any(isinstance(item, list) for item in root[:SAMPLE_ROWS])
        return [find_header(rows, config, report) if nested else Table.of(None, rows)]
    if not isinstance(root, dict):
        raise NamegenError('holds no list; give an array such as ["Ada", "Bo"]')
    root = _from_pandas(root)
    if isinstance(root, list):
        return read_nested(root, config, report)
    if len(root) == 1 and isinstance(inner := next(iter(root.values())), dict) and len(inner) > 5:
        return read_nested(inner, config, report)
    lists = {
        key: value
        for key, value in _leaves(root, True).items()
        if value and isinstance(value, list)
    }
    if not lists or (len(root) > 5 and all(isinstance(value, dict) for value in root.values())):
        return [_records(_keyed(root))]
    return _chosen_lists(lists, config, report)


def _from_pandas(root: dict[str, Any]) -> Any:
    """The records of the layouts of `to_json()` that are objects; any other object as it is."""
    data, columns = root.get("data"), list(root.values())
    if isinstance(data, list) and "schema" in root:
        return data
    if (
        isinstance(data, list)
        and isinstance(root.get("columns"), list)
        and all(isinstance(row, list) for row in data)
    ):
        return [dict(zip(_cells(root["columns"]), _cells(row), strict=False)) for row in data]
    if columns and all(isinstance(column, dict) for column in columns):
        rows = dict.fromkeys(row for column in columns for row in column)
        cells = [cell for column in columns for cell in column.values()]
        full = len(cells) > 0.6 * len(rows) * len(columns)
        if full and len(rows) > len(columns) and not any(isinstance(c, dict | list) for c in cells):
            return [{"key": row} | {label: root[label].get(row) for label in root} for row in rows]
    return root


def _chosen_lists(
    lists: dict[str, list[Any]], config: FormatConfig, report: ReadReport
) -> list[Table]:
    def called(label: str) -> list[str]:
        return [key for key in lists if fold(label) in (fold(key), fold(key.rpartition(".")[2]))]

    labels = (
        [config.column or ""] if called(config.column or "") else (config.column or "").split(",")
    )
    asked = bool(config.column) and all(map(called, labels))
    chosen = [key for label in labels for key in called(label)]
    if not asked:
        worded = [k for k, v in lists.items() if not all(map(is_number, _cells(v[:100])))]
        longest = max(map(len, lists.values()))
        sizeable = [key for key in worded if len(lists[key]) > min(5, longest / 10)] or list(lists)
        chosen = [key for key in sizeable if is_name_heading(key.rpartition(".")[2])] or sizeable
        if len(chosen) > 1:
            choices = {key: listing(_cells(lists[key][:2])) for key in chosen[:30]}
            examples = (f'"{key}" ({names})' for key, names in choices.items())
            raise Ambiguous(
                f"the lists {listing(examples, 12)} could each hold the names; choose one with "
                f"{shell_word(f'data.column={chosen[0]}')}, or read them together as categories "
                f"with {shell_word('data.column=' + ','.join(choices))}",
                choices | {",".join(choices): TOGETHER},
            )
        if len(lists) > 1:
            report.note(f'read the list "{chosen[0]}"; choose another with data.column=')

    tables = []
    for key in chosen:
        items, column = lists[key], "" if asked else None
        if len(chosen) == 1 and not any(isinstance(item, dict | list) for item in items[:10]):
            # Lists of one length side by side are the columns of a table.
            beside = {k: v for k, v in lists.items() if len(v) == len(items)}
            items = [
                dict(zip(beside, row, strict=True)) for row in zip(*beside.values(), strict=True)
            ]
            column = key if asked or not config.column else None
        (table,) = read_nested(items, config, report)
        tables.append(replace(table, column=column, category=key * (len(chosen) > 1)))
    return tables


def _keyed(root: dict[str, Any]) -> list[Any]:
    """The records of {"Ada": 12, ...} or {"Ada": {...}, ...}."""
    return [{"key": k} | (v if isinstance(v, dict) else {"value": v}) for k, v in root.items()]


def _leaves(record: dict[str, Any], keyed_lists: bool = False) -> dict[str, Any]:
    """Nested values under dotted keys. With `keyed_lists`, an object of many counts is a list."""

    def walk(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
        if len(path) > MAX_DEPTH:
            raise NamegenError(_TOO_DEEP)
        if not isinstance(value, dict):
            yield ".".join(path), value
        elif (
            keyed_lists
            and path
            and len(value) > 8
            and all(map(is_number, _cells([*value.values()])))
        ):
            yield ".".join(path), _keyed(value)
        else:
            for key, inner in value.items():
                yield from walk(inner, (*path, key))

    return dict(islice(walk(record, ()), MAX_KEYS if keyed_lists else MAX_COLUMNS))


def _records(items: list[Any]) -> Table:
    """Records as rows. Nested keys are dotted, and keys that differ only in case are one."""
    records = (_leaves(x) if isinstance(x, dict) else {"name": x} for x in items)
    first = list(islice(records, SAMPLE_ROWS))
    spellings = list(dict.fromkeys(key for record in first for key in record))[:500]
    labels = {fold(key): key for key in reversed(spellings)}
    header = [key for key in spellings if labels[fold(key)] == key]
    column = {key: header.index(labels[fold(key)]) for key in spellings}

    def cells(record: dict[str, Any]) -> list[str]:
        row = [""] * len(header)
        for key in record.keys() & column.keys():
            row[column[key]] = cell_text(record[key])
        return row

    return Table.of(header, enumerate(map(cells, chain(first, records)), 1))


def _cells(item: Any) -> list[str]:
    return [cell_text(value) for value in (item if isinstance(item, list) else [item])]
