"""Every file is a set of named lists. Which of them hold the names is decided here.

`data.column` or `data.sheet` says so, or else one rule does. Lists that are plainly something else
(numbers, prose, everyday English words, or very short) are passed over. Of the rest, those under
headings are read together, each as a category, and of sheets the longest is read. Those under keys
are different things, so if there are several and none is called "names", the user must choose.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from namegen.errors import Ambiguous, NamegenError, listing
from namegen.lists.data_config import FormatConfig
from namegen.lists.headings import fold, is_everyday, is_name_heading, mentions_names
from namegen.lists.name_columns import TOGETHER, columns_called, could_be_name, labels_in, offer
from namegen.lists.report import ReadReport
from namegen.lists.table import Table

LOOKED_AT, OFFERED = 50, 20  # Cells of a column; lists in a message.
MOSTLY = 0.6


class Under(Enum):
    HEADING, KEY, SHEET = "heading", "key", "sheet"


@dataclass(frozen=True, eq=False)
class NamedList:
    name: str
    under: Under
    size: int
    read: Callable[[ReadReport], Table]  # It tells the report what it skips.

    @cached_property
    def preview(self) -> Table:
        return self.read(ReadReport())

    @cached_property
    def columns(self) -> list[list[str]]:
        """The first cells of each that could hold names."""
        table = self.preview
        numbered = enumerate(zip(*table.sample[:LOOKED_AT], strict=True))
        columns = sorted(numbered, key=lambda pair: not is_name_heading(table.heading(pair[0])))
        filled = ([cell for cell in column if cell] for _, column in columns)
        return [cells for cells in filled if sum(map(_is_wordy, cells)) > len(cells) / 2]

    @property
    def examples(self) -> str:
        return listing(f"{cell:.30}" for cells in self.columns[:1] for cell in cells[:2])

    @property
    def key(self) -> str:
        """The last of a dotted name."""
        return self.name.rpartition(".")[2]

    def is_called(self, label: str) -> bool:
        return bool(self.name) and fold(label) in map(fold, [self.name, *self.name.split(".")])

    @property
    def says_names(self) -> bool:
        return any(map(mentions_names, [self.key, *(self.preview.header or ())]))

    @property
    def looks_like_names(self) -> bool:
        return any(sum(map(is_everyday, cells)) < MOSTLY * len(cells) for cells in self.columns)


def one_list(table: Table) -> list[NamedList]:
    """For a file that has no other, and so is read only once."""
    return [NamedList("", Under.KEY, 0, lambda _: table)]


def listed(name: str, under: Under, lines: Sequence[tuple[int, str]]) -> NamedList:
    """From names that need no more reading, each with its line's number."""
    rows = [(number, [text]) for number, text in lines if text.strip()]
    return NamedList(name, under, len(rows), lambda _: Table.of(None, rows))


def choose(lists: Sequence[NamedList], config: FormatConfig, report: ReadReport) -> list[Table]:
    """Each table has its list's name for a category, if there are several."""
    if len(lists) > 1:
        key = "sheet" if lists[0].under is Under.SHEET else "column"
        report.choices[key] |= _choices(lists)
    if config.sheet is not None and lists and lists[0].under is Under.SHEET:
        lists = _sheets(lists, config.sheet)
        chosen: list[tuple[NamedList, str | None]] = [(one, None) for one in lists]
    else:
        chosen = _asked_for(lists, config.column) or [(one, None) for one in _guess(lists)]
        if rest := [one for one in lists if one not in dict(chosen)]:
            _tell_of(rest, [one for one, _ in chosen], report)
    report.lists |= {one.name for one, _ in chosen}
    several = len({fold(one.name) for one, _ in chosen}) > 1
    tables = [(one.read(report), one.name if several else "", column) for one, column in chosen]
    return [
        replace(table, category=name, column=column if table.column is None else table.column)
        for table, name, column in tables
    ]


def _is_wordy(cell: str) -> bool:
    """Not so a rule of a generator, such as [elf] or #name#."""
    return could_be_name(cell) and not re.search(r"[\[\]{}=]|#\w+#", cell)


def _sheets(lists: Sequence[NamedList], wanted: str) -> list[NamedList]:
    labels = labels_in(wanted, [one.name for one in lists])
    titles = [one.name for one in lists]
    if unknown := [label for label in labels if fold(label) not in map(fold, titles)]:
        raise NamegenError(f'has no sheet "{unknown[0]}"; choose from {listing(titles)}')
    return [one for label in labels for one in lists if fold(one.name) == fold(label)]


def _asked_for(
    lists: Sequence[NamedList], wanted: str | None
) -> list[tuple[NamedList, str | None]]:
    """Each label names lists, or else columns of them. A column of "" is left to be guessed."""
    if not wanted or not lists or (len(lists) == 1 and not lists[0].name):
        return []
    wholes = [text for one in lists for text in (one.name, *(one.preview.header or ()))]
    columns: dict[NamedList, list[str]] = {}
    for label in labels_in(wanted, wholes):
        exact = [one for one in lists if one.name == label]
        called = exact or [one for one in lists if one.is_called(label)]
        having = [one for one in lists if columns_called(one.preview, label)]
        if called and not (
            len(called) == 1 and called[0] in having and called[0].preview.width > 1
        ):
            columns |= {one: columns.get(one, []) for one in called}
        elif having:
            having = _likely(having) if label.isdecimal() else having
            having = having if having[0].under is not Under.SHEET else _guess(having)
            columns |= {one: [*columns.get(one, []), label] for one in having}
        elif len(lists) > 1 and lists[0].under is not Under.SHEET:
            cause = f'has no list or column "{label}"'
            raise Ambiguous(f"{cause}; {offer(_choices(_likely(lists)))}", _choices(lists))
        else:
            return []  # The table's own message lists its columns.
    return [(one, ",".join(labels)) for one, labels in columns.items()]


def _guess(lists: Sequence[NamedList]) -> list[NamedList]:
    if len(lists) < 2:
        return list(lists)
    if lists[0].under is Under.SHEET:
        return [max(lists, key=lambda one: one.size)]
    if any(re.search(r"^\w+/[\w-]+$|\.ya?ml$", one.name) for one in lists):
        return list(lists)  # Named as styles are, so a pack of namegen's own.
    likely = _likely(lists)
    if lists[0].under is Under.HEADING:
        return likely
    longest = max(one.size for one in likely)
    likely = [one for one in likely if one.size > min(5, longest / 10)]
    named = [one for one in likely if mentions_names(one.key)]
    best = [one for one in named if fold(one.key) in ("name", "names")] or named or likely
    # Deep in a file, a short list called "names" is one among many.
    if len(best) == 1 and (2 * best[0].size >= longest or is_name_heading(best[0].name)):
        return best
    if len(likely) == 1:
        return likely
    choices = _choices(likely)
    raise Ambiguous(f"several lists could hold the names; {offer(choices)}", choices)


def _likely(lists: Sequence[NamedList]) -> list[NamedList]:
    worded = [one for one in lists if one.columns] or list(lists)
    likely = [one for one in worded if one.says_names or one.looks_like_names]
    # A few names beside a long list of words may as well be its tags or its authors.
    few = max(one.size for one in worded) / (10 if lists[0].under is Under.HEADING else 3)
    is_outweighed = sum(one.size for one in likely) <= few
    return worded if is_outweighed and not any(one.says_names for one in likely) else likely


def _choices(lists: Sequence[NamedList]) -> dict[str, str]:
    best = sorted(lists, key=lambda one: (not mentions_names(one.key), -one.size))[:OFFERED]
    choices = {one.name: one.examples for one in lists if one.name and one in best}
    together = [name for name in choices if "," not in name]
    return choices | ({",".join(together): TOGETHER} if 1 < len(together) == len(lists) else {})


def _tell_of(rest: list[NamedList], chosen: list[NamedList], report: ReadReport) -> None:
    key = "data.sheet" if rest[0].under is Under.SHEET else "data.column"
    labels = ([f'"{o.name}"' if o.name else "the top" for o in some] for some in (chosen, rest))
    read, passed = (listing(some, 6) for some in labels)
    report.note(f"read {read}, and passed over {passed}; {key} chooses others")
