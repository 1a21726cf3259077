"""Which column of a table holds the names."""

import re
import shlex
from collections.abc import Iterable

from namegen.errors import Ambiguous, NamegenError, UnknownFormat, hinted
from namegen.lists.headings import fold, is_name_heading, mentions_names
from namegen.lists.table import Table, is_number

TOGETHER = "all of these, as categories"
MOST_OFFERED = 30
_NOT_A_NAME = re.compile(
    r"\W{1,2}|.*(://|@\w+\.).*|[A-Za-z]{0,4}[-_]?\d[\d_-]*|[0-9a-f-]{20,}|.{100,}|(\S+ ){8}.*"
)


def find_columns(table: Table, key: str, wanted: str | None) -> list[int]:
    """The columns that the user gave for `key`, by header or by number from 1."""
    if not wanted or (found := columns_called(table, wanted)):
        return found if wanted else []
    raise NamegenError(f'has no column "{wanted}" for {key}; {offer(column_choices(table), key)}')


def name_columns(table: Table, wanted: str | None, taken: set[int]) -> dict[int, str]:
    """The columns of names. If there are several, each has its heading for a category."""
    labels = labels_in(wanted or "", table.header or ())
    found = [at for label in labels for at in find_columns(table, "data.column", label)]
    if not found:
        return {_guess(table, taken): ""}
    headings = [table.heading(at) or str(at + 1) for at in found]
    for i, heading in enumerate(list(headings)):
        twins = [at for at in found if table.heading(at) == heading]
        headings[i] += f" {twins.index(found[i]) + 1}" if len(twins) > 1 else ""
    return dict(zip(found, headings, strict=True)) if len(found) > 1 else {found[0]: ""}


def labels_in(wanted: str, known: Iterable[str]) -> list[str]:
    """A whole label that holds a comma wins over reading it as several."""
    is_whole = any(fold(wanted) == fold(label) and "," in label for label in known)
    return [wanted] if is_whole else [label.strip() for label in wanted.split(",")]


def columns_called(table: Table, wanted: str) -> list[int]:
    """A heading wins over a position."""
    for form in (str, fold, lambda label: fold(label.rpartition(".")[2])):
        if found := [i for i in range(table.width) if form(table.heading(i)) == form(wanted)]:
            return found
    is_a_position = wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= table.width
    return [int(wanted) - 1] if is_a_position else []


def _guess(table: Table, taken: set[int]) -> int:
    """The column that a header names as such, or else the only varied column of words."""
    columns = [[cell for cell in column if cell] for column in zip(*table.sample, strict=True)]
    free = [i for i, cells in enumerate(columns) if cells and i not in taken]
    headed = [i for i in range(table.width) if is_name_heading(table.heading(i).rpartition(".")[2])]
    if len(columns) == 1 or (len(free) == 1 and not headed):
        return free[0] if free else 0
    if not free:
        raise NamegenError("has no column left for the names; check the keys that name columns")

    wordy = [i for i in free if is_wordy(columns[i])]
    varied = _varied(columns, wordy)
    has_empty_name_column = bool(set(headed) - taken)  # That is no reason to take another.
    candidates = (
        [i for i in headed if i in wordy]
        or [i for i in varied if mentions_names(table.heading(i))]
        or [i for i in headed if i in free]
        or ([] if has_empty_name_column else varied)
    )
    if not candidates:
        hint = "; the key data.column can name one"
        raise UnknownFormat(hinted("no column looks like names", hint))
    if len(candidates) == 1:
        return candidates[0]
    if not table.header and any(_is_code(columns[i]) for i in candidates):
        raise UnknownFormat("has commas, but is no table of names")
    raise _ask_which(table, candidates, wordy)


def is_wordy(cells: list[str]) -> bool:
    """Whether most of a column's filled cells could be names."""
    return sum(map(could_be_name, cells)) > len(cells) / 2


def _varied(columns: list[list[str]], among: list[int]) -> list[int]:
    """A category repeats itself far more than names do; so does a column of initials."""
    distinct = {i: len(set(map(str.casefold, columns[i]))) for i in among}
    varied = [i for i in among if distinct[i] > max(distinct.values()) / 4]
    varied = [i for i in varied if not all(map(_is_initial, columns[i]))] or varied
    return [i for i in varied if distinct[i] > 3 or distinct[i] > len(columns[i]) / 3]


def _ask_which(table: Table, candidates: list[int], wordy: list[int]) -> Ambiguous:
    """The error that offers each column of words, the candidates first, and those together."""
    shown = [*candidates, *(i for i in wordy if i not in candidates)]
    choices = {column_label(table, i): _examples(table, i) for i in shown[:MOST_OFFERED]}
    labels = dict.fromkeys(table.heading(i) or str(i + 1) for i in candidates[:MOST_OFFERED])
    choices[",".join(labels)] = TOGETHER
    cause, hint = "more than one column could hold the names", f"; {offer(choices)}"
    if not table.is_lines:
        return Ambiguous(hinted(cause, hint), choices)
    hint += "\nIf each whole line is a name: data.delimiter=none"
    return Ambiguous(hinted(cause, hint, delimiter="none"), choices)


def column_label(table: Table, index: int) -> str:
    """What the user would type for a column: its header, or else its number."""
    header, label = table.header or [], table.heading(index)
    return label if header.count(label) == 1 and label else str(index + 1)


def column_choices(table: Table) -> dict[str, str]:
    return {
        column_label(table, i): _examples(table, i) for i in range(min(table.width, MOST_OFFERED))
    }


def could_be_name(cell: str) -> bool:
    return not is_number(cell) and not _NOT_A_NAME.fullmatch(cell)


def _is_code(cells: list[str]) -> bool:
    return sum(bool(re.search(r'[{}="]|^\[', cell)) for cell in cells) > len(cells) / 10


def _is_initial(cell: str) -> bool:
    return len(cell) == 1 and cell.isascii()


def offer(choices: dict[str, str], key: str = "data.column") -> str:
    """From each value of the key, and some of the names that it gives."""
    lines = ["choose one of these:"]
    for label, examples in choices.items():
        override = shlex.quote(f"{key}={label}")
        together = f"To read them together, as categories: {override}"
        lines.append(together if examples == TOGETHER else f"  {override}  {examples}")
    return "\n".join(lines)


def _examples(table: Table, column: int) -> str:
    cells = dict.fromkeys(row[column][:30] for row in table.sample if row[column])
    return " | ".join(list(cells)[:3]) or "(empty)"
