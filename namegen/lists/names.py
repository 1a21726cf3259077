"""A clean list of names, wherever they came from."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from namegen.data.dataset import NO_CATEGORY, Entries
from namegen.data.shape import Shape
from namegen.data.spelling import ONLY_TURKISH, Casing, casing_of, tidy
from namegen.errors import NamegenError
from namegen.lists.data_config import DataConfig
from namegen.lists.report import DOUBT, ReadReport


class Rows:
    """Tidy names as they were typed, each with its category and count, in little memory."""

    def __init__(self) -> None:
        self._text = bytearray()  # One a line.
        self.categories: list[str] = []
        self._counts: list[float] = []

    def append(self, name: str, category: str, count: float) -> None:
        self._text += name.encode() + b"\n"
        self.categories.append(category)
        self._counts.append(count)

    def __len__(self) -> int:
        return len(self._counts)

    def __iter__(self) -> Iterator[tuple[str, str, float]]:
        names = (line[:-1].decode() for line in io.BytesIO(self._text))
        return zip(names, self.categories, self._counts, strict=True)

    def __str__(self) -> str:
        return self._text.decode()


@dataclass
class NameList:
    """Names that differ only in capitals are one. Each view of them is made when first used."""

    path: Path
    report: ReadReport
    rows: Rows
    casings: dict[str, Casing]  # By category, and the whole list's.
    names: list[str]  # The distinct ones, in the order given.
    sizes: dict[str, int]  # Of the categories.

    @classmethod
    def of(
        cls,
        path: Path,
        rows: Rows,
        report: ReadReport,
        config: DataConfig,
        context: Casing = Casing.USUAL,
    ) -> "NameList":
        casings = _casings(rows, config.lowercase, context)
        names: dict[str, None] = {}
        members = defaultdict(set)
        has_categories = any(rows.categories)
        for typed, category, _ in rows:
            name = casings[category].lower(typed)
            names[name] = None
            if has_categories:
                members[category].add(name)
        sizes = {category: len(own) for category, own in members.items()}
        report.merged = (
            len(rows) - (sum(sizes.values()) or len(names)) if config.merge_repeats else 0
        )
        sizes.pop(NO_CATEGORY, None)
        return cls(path, report, rows, casings, list(names), sizes)

    @property
    def counts(self) -> Entries:
        """Distinct (name, category) pairs in the order given, each with its count."""
        return self._pairs[0]

    @property
    def typed(self) -> list[str]:
        """Each pair's name with its own capitals."""
        return self._pairs[1]

    @cached_property
    def _pairs(self) -> tuple[Entries, list[str]]:
        counts: Entries = {}
        typed = []
        for own, category, count in self.rows:
            key = self.casings[category].lower(own), category
            if key not in counts:
                typed.append(own)
            counts[key] = counts[key] + count if key in counts else count
        return counts, typed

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
        notices = (summary, *self.report.notices())
        return [text if text.startswith(DOUBT) else f"{self.path.name}: {text}" for text in notices]


def given_names(names: object, config: DataConfig) -> NameList:
    """From a Python list of names, or a mapping from each category to one."""
    rows, report = Rows(), ReadReport()
    for category, members in names.items() if isinstance(names, Mapping) else [("", names)]:
        if not isinstance(category, str):
            raise NamegenError(f"the category {category!r:.60} is not text; give a str")
        for number, name in enumerate(map(tidy, texts("names", members)), 1):
            if not name or len(name.lower()) > config.max_length:
                report.skip(f"empty, or longer than data.max_length={config.max_length}", number)
                continue
            report.kept += 1
            rows.append(name, tidy(category), 1.0)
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


def _casings(rows: Rows, lowercase: bool, context: Casing) -> dict[str, Casing]:
    labels = dict.fromkeys([NO_CATEGORY, *rows.categories])
    if not lowercase:
        return dict.fromkeys(labels, Casing.KEPT)
    if context is not Casing.TURKISH and not ONLY_TURKISH.search(str(rows)):
        return dict.fromkeys(labels, Casing.USUAL)
    pairs, members = dict.fromkeys((name, label) for name, label, _ in rows), defaultdict(list)
    for name, category in pairs:
        members[category].append(name)
    whole = casing_of([name for name, _ in pairs], context)
    return {label: casing_of(members[label], whole) if label else whole for label in labels}
