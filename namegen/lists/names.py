"""A clean list of names, wherever they came from."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from namegen.data.dataset import NO_CATEGORY, Entries
from namegen.data.shape import Shape
from namegen.data.spelling import Casing, casing_of, tidy
from namegen.errors import NamegenError
from namegen.lists.config import DataConfig
from namegen.lists.report import ReadReport


@dataclass
class NameList:
    """Distinct (name, category) pairs in the order given, each with its count."""

    path: Path
    report: ReadReport = field(default_factory=ReadReport)
    counts: Entries = field(default_factory=dict)
    typed: list[str] = field(default_factory=list)  # Each pair's name with its own capitals.
    casings: dict[str, Casing] = field(default_factory=dict)  # By category, and the whole list's.

    @classmethod
    def of(
        cls,
        path: Path,
        rows: Entries,
        report: ReadReport,
        config: DataConfig,
        context: Casing = Casing.USUAL,
    ) -> "NameList":
        """From tidy names as they were typed. Those that differ only in capitals become one."""
        names = cls(path, report, casings=_casings(rows, config.lowercase, context))
        for (typed, category), count in rows.items():
            key = names.casings[category].lower(typed), category
            if key in names.counts:
                report.merged += config.merge_repeats
            else:
                names.typed.append(typed)
            names.counts[key] = names.counts.get(key, 0.0) + count
        return names

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.counts))

    def shape(self, category: str = NO_CATEGORY, repeats: int = 1) -> Shape:
        return Shape.of(self._as_typed[category], self.casings[category], repeats)

    @cached_property
    def _as_typed(self) -> dict[str, dict[str, str]]:
        typed: dict[str, dict[str, str]] = defaultdict(dict)
        for (name, category), own in zip(self.counts, self.typed, strict=True):
            typed[NO_CATEGORY].setdefault(name, own)
            typed[category].setdefault(name, own)
        return typed

    def notices(self) -> list[str]:
        """What a user should know about how the list was read."""
        column = "".join(f", column {label}" for label in sorted(self.report.columns)[:3])
        summary = f"{len(self.names):,} distinct names{column}; {self.report.summary()}"
        return [f"{self.path.name}: {text}" for text in (summary, *self.report.notices())]


def given_names(names: object, config: DataConfig) -> NameList:
    """From a Python list of names, or a mapping from each category to one."""
    rows: Entries = {}
    report = ReadReport()
    for category, members in names.items() if isinstance(names, Mapping) else [("", names)]:
        if not isinstance(category, str):
            raise NamegenError(f"the category {category!r:.60} is not text; give a str")
        for number, name in enumerate(map(tidy, texts("names", members)), 1):
            if not name or len(name.lower()) > config.max_length:
                report.skip(f"empty, or longer than data.max_length={config.max_length}", number)
                continue
            key = name, tidy(category)
            report.kept += 1
            report.merged += key in rows and config.merge_repeats
            rows[key] = rows.get(key, 0.0) + 1
    return NameList.of(Path("names"), rows, report, config)


def examples_of(names: list[str], count: int) -> list[str]:
    """Spread evenly over the list."""
    return names[:: max(1, len(names) // count)][:count]


def texts(key: str, value: object) -> list[str]:
    """A Python argument that should be several strings, as a list of them."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise NamegenError(f"{key}: {value!r:.60} is not a list; give a list of str", key)
    items = list(value)
    for item in items:
        if not isinstance(item, str):
            raise NamegenError(f"{key}: {item!r:.60} is not text; give a list of str", key)
    return [str(item) for item in items]  # NumPy's strings are a subclass.


def _casings(rows: Entries, lowercase: bool, context: Casing) -> dict[str, Casing]:
    members = defaultdict(list)
    for name, category in rows:
        members[category].append(name)
    if not lowercase:
        return dict.fromkeys([NO_CATEGORY, *members], Casing.KEPT)
    whole = casing_of([name for name, _ in rows], context)
    own = {label: casing_of(members[label], whole) for label in members.keys() - {NO_CATEGORY}}
    return {NO_CATEGORY: whole} | own
