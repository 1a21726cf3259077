"""Counts: which column has those of a column of names, and how its numbers are written."""

import re
import shlex
import unicodedata
from collections.abc import Callable, Iterable
from itertools import pairwise

from namegen.errors import NamegenError
from namegen.lists.data_config import DataConfig
from namegen.lists.headings import fold
from namegen.lists.name_columns import (
    column_choices,
    column_label,
    find_columns,
    is_wordy,
    labels_in,
    offer,
)
from namegen.lists.table import Table, is_number

KEY = "data.count_column"
MAX_COUNT = 1e15  # Sums and ratios of larger ones would overflow.


def count_labels(table: Table, config: DataConfig) -> list[str]:
    """The labels in `data.count_column` that are for this table, which may be one of several."""
    if not config.count_column:
        return []
    counts = labels_in(config.count_column, table.header or ())
    names = labels_in(config.column or "", table.header or ())
    if table.column is None or len(counts) != len(names) or len(counts) == 1:
        return counts
    by_name = dict(zip(map(fold, names), counts, strict=True))
    own = labels_in(table.column or table.category, table.header or ())
    return [by_name[fold(label)] for label in own if fold(label) in by_name] or counts


def pair_counts(
    table: Table, names: list[int], name_labels: list[str], labels: list[str]
) -> dict[int, int]:
    """For each column of names, its column of counts. An empty label stands for none.

    The labels go in order with those of `data.column`, or with the columns that those stand for.
    """
    if len(labels) == len(name_labels) > 1:
        groups = [find_columns(table, "data.column", label) for label in name_labels]
    elif len(labels) == len(names):
        groups = [[column] for column in names]
    elif len(labels) == 1:
        groups = [names]
    else:
        raise _unsure(table, names)
    pairs: dict[int, int] = {}
    for group, label in zip(groups, labels, strict=True):
        counts = find_columns(table, KEY, label)
        if len(counts) == len(group) == 1:
            pairs[group[0]] = counts[0]
        elif counts and (found := _by_position(table, group, counts)):
            pairs |= found
        elif counts:
            raise _unsure(table, names)
    return pairs


def _by_position(table: Table, names: list[int], counts: list[int]) -> dict[int, int] | None:
    """For tables side by side, which each end with their counts or each start with them.

    None unless just one of the two layouts fits.
    """
    wordy = {i for i, cells in enumerate(_columns(table)) if is_wordy(cells)}
    counts_last = [range(a + 1, b) for a, b in zip([-1, *counts], counts, strict=False)]
    counts_first = [range(a + 1, b) for a, b in pairwise([*counts, table.width])]
    fitting = []
    for blocks in (counts_last, counts_first):
        pairs = {n: c for block, c in zip(blocks, counts, strict=True) for n in names if n in block}
        has_own_counts = len(set(pairs.values())) == len(names)
        if has_own_counts and all(wordy.intersection(block) for block in blocks):
            fitting.append(pairs)
    return fitting[0] if len(fitting) == 1 else None


def _unsure(table: Table, names: list[int]) -> NamegenError:
    """The error that offers, for each column of names, the likeliest column of counts."""
    columns = _columns(table)
    numeric = [i for i, cells in enumerate(columns) if 2 * sum(map(is_number, cells)) > len(cells)]
    cause = f"cannot tell which counts belong to which names from {KEY}"
    if len(names) == 1:
        choices = column_choices(table)
        labels = [column_label(table, i) for i in numeric]
        return NamegenError(f"{cause}; {offer({k: choices.get(k, '') for k in labels}, KEY)}")
    labels = [
        "" if column is None else column_label(table, column)
        for column in _likely_counts(names, numeric)
    ]
    pairs = [
        f"{column_label(table, name)} with {label or 'none'}"
        for name, label in zip(names, labels, strict=True)
    ]
    return NamegenError(
        f"{cause}; give one for each column of names, in order. To pair columns "
        f"{', '.join(pairs)}: {shlex.quote(f'{KEY}=' + ','.join(labels))}"
    )


def _likely_counts(order: list[int], numeric: list[int]) -> list[int | None]:
    """A guess to offer the user: for each column in `order`, the one that has its counts."""
    names = sorted(order)
    after_all = [i for i in numeric if i > names[-1]]
    is_between = any(names[0] < i < names[-1] for i in numeric)
    found: dict[int, int | None]
    if not is_between and len(after_all) >= len(names):  # Women, Men, Women's counts, Men's.
        found = dict(zip(names, after_all, strict=False))
    elif not after_all and all(name - 1 in numeric for name in names):
        found = {name: name - 1 for name in names}
    else:
        spans = pairwise([*names, max([*numeric, *names]) + 1])
        found = {a: next((i for i in numeric if a < i < b), None) for a, b in spans}
    return [found[name] for name in order]


def _columns(table: Table) -> list[list[str]]:
    return [[cell for cell in column if cell] for column in zip(*table.sample, strict=True)]


def count_parser(column: Iterable[str]) -> Callable[[str], float | None]:
    """A reader for cells like those of `column`. It gives None for what is not a count.

    "1.234" is a thousand and more, unless other cells show the point to be a decimal one.
    """
    cells = [_compact(cell) for cell in column]
    decimal = next((mark for mark in ".," if any(_is_decimal(mark, cell) for cell in cells)), "")

    def parse(cell: str) -> float | None:
        text = cell if cell.isdecimal() else _compact(cell)
        for mark in ".,":
            if mark in text:
                text = text.replace(mark, "." if mark == decimal or _is_decimal(mark, text) else "")
        try:
            count = float(text)
        except ValueError:
            return None
        return count if 0 <= count < MAX_COUNT else None

    return parse


def _compact(cell: str) -> str:
    return re.sub(r"[\s'’%]", "", unicodedata.normalize("NFKC", cell))


def _is_decimal(mark: str, text: str) -> bool:
    whole, found, fraction = text.rpartition(mark)
    if not found or mark in whole or not re.fullmatch(r"\d+([eE][-+]?\d+)?", fraction):
        return False
    return len(fraction) != 3 or not re.fullmatch(r"[1-9]\d{0,2}", whole)
