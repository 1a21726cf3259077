"""JSON and YAML: lists of names or of records, at the top or inside an object."""

import ast
import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any

import pyjson5
import yaml

from namegen.errors import NamegenError, UnknownFormat
from namegen.lists.choosing import NamedList, Under
from namegen.lists.data_config import MAX_DEPTH, FormatConfig
from namegen.lists.header import find_header
from namegen.lists.headings import fold, mentions_names
from namegen.lists.report import ReadReport
from namegen.lists.table import MAX_COLUMNS, SAMPLE_ROWS, Table, cell_text, is_number

_JSON = re.compile(r'(//.*\n|\s)*(\[\s*(["\'\]{]|\[(?![A-Z])|//|null|-?\d+\s*,)|\{\s*(["\'}]|//))')
_YAML = re.compile(r"(#.*\n|---\n|\n|\w[\w ]*: .*\n)*(\w[\w ]*: *\n+ *(- |\w+:)|- \w+: .*\n  \w+:)")
_STRING_OR_COMMENT = re.compile(
    r"""(?s)"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|//[^\n]*|/\*.*?\*/"""
)
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep; give a flatter list"
SEXES, NAMES_IN_A_RECORD, MOST_GROUPS = ("male", "female"), 5, 30
MAX_KEYS = 1_000_000  # YAML's aliases can stand for far more than the file holds.


class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """To it all is text, No and Null as well, but for a bare null and the merge key."""

    def construct_scalar(self, node: yaml.ScalarNode) -> str:
        return "" if not node.style and node.value in ("null", "~") else str(node.value)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[str, Any]:
        own = _object_of([(str(key), value) for key, value in self.construct_pairs(node, deep)])
        merged: dict[str, Any] = {}
        others = own.pop("<<", [])
        for other in reversed(others if isinstance(others, list) else [others]):
            merged |= other if isinstance(other, dict) else {}
        return merged | own


def _object_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key that is repeated keeps all its lists, objects or texts."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        before = found.get(key)
        if isinstance(before, dict) and isinstance(value, dict):
            value = _object_of([*before.items(), *value.items()])
        elif _holds_names(before) and _holds_names(value) and before != value:
            value = [*_as_list(before), *_as_list(value)]
        elif before and not value:
            value = before
        found[key] = value
    return found


def _holds_names(value: Any) -> bool:
    return isinstance(value, list) or (isinstance(value, str) and not is_number(value or "0"))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _with_repeated_keys(text: str, values: Any) -> Any:
    """pyjson5 keeps only the last value of a repeated key. If it has lost any, read them again."""
    if ":" not in text or _count_keys(text) == _count_keys(json.dumps(values)):
        return values
    try:
        return json.loads(text, object_pairs_hook=_object_of)
    except ValueError:
        raise NamegenError(
            "has one key twice in an object; rename one of the two, or join their lists"
        ) from None


def _count_keys(text: str) -> int:
    return _STRING_OR_COMMENT.sub("", text).count(":")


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
            raise UnknownFormat(f"is not valid JSON at line {line}; mend it there") from error
        values = _with_repeated_keys(f"[{lines}\n]", values)
        return values[0] if len(values) == 1 else values
    if not (is_yaml or _YAML.match(text)):
        return None
    try:
        depth = 0
        for event in yaml.parse(text, _Loader):  # Loading has no limit, and would overflow.
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise NamegenError(_TOO_DEEP)
        values = [v for v in yaml.load_all(text, _Loader) if isinstance(v, list | dict)]
    except yaml.YAMLError as error:
        if not is_yaml:
            return None
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else 1
        raise UnknownFormat(f"is not valid YAML at line {line}; mend it there") from error
    if values:
        report.formats.add("YAML")
    return values[0] if len(values) == 1 else values or None


def nested_lists(root: Any, config: FormatConfig) -> list[NamedList]:
    """A table's "lines" are the items of its list."""
    if not isinstance(root, list | dict):
        raise NamegenError('holds no list; give an array such as ["Ada", "Bo"]')
    root = _from_pandas(root) if isinstance(root, dict) else root
    if isinstance(root, list):
        lists = _spread("", root)
    elif len(root) == 1 and isinstance(inner := next(iter(root.values())), dict) and len(inner) > 5:
        return nested_lists(inner, config)
    else:
        leaves = _leaves(root, True).items()
        found = {key: value for key, value in leaves if value and isinstance(value, list)}
        is_keyed = len(root) > 5 and all(isinstance(value, dict) for value in root.values())
        if not found or (is_keyed and not _hold_names(list(root.values()))):
            found = {"": _keyed(root)}
        lists = {k: v for key, items in found.items() for k, v in _spread(key, items).items()}
    return [
        NamedList(key, Under.KEY, len(items), partial(_table, key, lists, config))
        for key, items in lists.items()
    ]


def _spread(key: str, items: list[Any]) -> dict[str, list[Any]]:
    """Records that each hold lists of names, as [{"race": "elf", "names": [...]}], are those."""
    if not _hold_names(items):
        return {key: items}
    lists: dict[str, list[Any]] = {}
    for number, record in enumerate(items, 1):
        leaves = _leaves(record) if isinstance(record, dict) else {}
        title = next((v for v in leaves.values() if v and isinstance(v, str)), str(number))
        lists |= {f"{title}.{k}": v for k, v in leaves.items() if v and isinstance(v, list)}
    return lists


def _hold_names(records: list[Any]) -> bool:
    some = [_leaves(record) for record in records[:50] if isinstance(record, dict)]
    lists = [(k, v) for record in some for k, v in record.items() if isinstance(v, list)]
    are_groups = len(records) <= MOST_GROUPS and not any(fold(k) == "name" for r in some for k in r)
    named = [v for k, v in lists if mentions_names(k) or fold(k) in SEXES or are_groups]
    return sum(map(len, named)) > NAMES_IN_A_RECORD * len(some)


def _table(
    key: str, lists: dict[str, list[Any]], config: FormatConfig, report: ReadReport
) -> Table:
    items = lists[key]
    if any(isinstance(item, dict) for item in items[:SAMPLE_ROWS]):
        return _records(items)
    rows = ((i, _cells(item)) for i, item in enumerate(items, 1))
    if any(isinstance(item, list) for item in items[:SAMPLE_ROWS]):
        return find_header(rows, config, report)
    if key and (getattr(config, "category_column", None) or getattr(config, "count_column", None)):
        # Lists of one length side by side are the columns of a table.
        beside = {k: v for k, v in lists.items() if len(v) == len(items)}
        records = [dict(zip(beside, r, strict=True)) for r in zip(*beside.values(), strict=True)]
        return replace(_records(records), column=key)
    return Table.of(None, rows)


def _from_pandas(root: dict[str, Any]) -> Any:
    """The records of the layouts of `to_json()` that are objects; any other object as it is."""
    data, columns = root.get("data"), list(root.values())
    if isinstance(data, list) and "schema" in root:
        return data
    is_split = isinstance(data, list) and isinstance(root.get("columns"), list)
    if is_split and all(isinstance(row, list) for row in root["data"]):
        return [_cells(root["columns"]), *root["data"]]
    if columns and all(isinstance(column, dict) for column in columns):
        rows = dict.fromkeys(row for column in columns for row in column)
        cells = [cell for column in columns for cell in column.values()]
        full = len(cells) > 0.6 * len(rows) * len(columns)
        # Objects of counts with different keys are different lists.
        full &= len(cells) > 0.9 * len(rows) * len(columns) or not _are_counts(cells)
        if full and len(rows) > len(columns) and not any(isinstance(c, dict | list) for c in cells):
            return [{"key": row} | {label: root[label].get(row) for label in root} for row in rows]
    return root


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
        elif keyed_lists and path and _are_counts(list(value.values())):
            yield ".".join(path), _keyed(value)
        else:
            for key, inner in value.items():
                yield from walk(inner, (*path, key))

    return dict(islice(walk(record, ()), MAX_KEYS if keyed_lists else MAX_COLUMNS))


def _are_counts(values: list[Any]) -> bool:
    return len(values) > 8 and all(map(is_number, _cells(values)))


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
