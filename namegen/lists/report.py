"""What the reader understood and did, so that nothing is dropped or changed silently."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from namegen.errors import Message, listing

_PLACES_KEPT = 5
DOUBT = "these may not all be names"


@dataclass
class ReadReport:
    """Every row read is a name, a repeat of one, or skipped for a reason."""

    formats: set[str] = field(default_factory=set)
    encodings: set[str] = field(default_factory=set)
    columns: set[str] = field(default_factory=set)
    lists: set[str] = field(default_factory=set)  # The names of those that were read.
    # What data.column, data.category_column and data.sheet could be, each with some examples.
    choices: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    is_as_asked: bool = False  # Whether the user chose the column or the delimiter.
    kept: int = 0
    merged: int = 0
    tidied: int = 0
    skipped: Counter[str] = field(default_factory=Counter)  # By reason.
    doubted: Counter[str] = field(default_factory=Counter)
    notes: list[Message] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    file: str = ""  # The file being read, when it is one of a folder's.
    _places: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def skip(self, reason: str, line: int, text: str = "") -> None:
        """Give the row's `text` if it may have held names, so that a warning can quote it."""
        self.passed_over += [text[:50]] if text else []
        self.skipped[reason] += 1
        self._remember(reason, line)

    def doubt(self, reason: str, line: int) -> None:
        """A row that is used, though it may not mean what it was taken to."""
        self.doubted[reason] += 1
        self._remember(reason, line)

    def note(self, text: str) -> None:
        self.notes.append(Message.of(text).after(f"{self.file}: " if self.file else ""))

    def _remember(self, reason: str, line: int) -> None:
        if len(self._places[reason]) < _PLACES_KEPT:
            self._places[reason].append(f"{line} of {self.file}" if self.file else str(line))

    def summary(self) -> str:
        skipped, repeats = self.skipped.total(), f"{self.merged:,} merged as repeats"
        return f"{self.kept + skipped:,} rows read, {repeats}, {skipped:,} skipped"

    def notices(self) -> list[Message]:
        lines = list(dict.fromkeys(self.notes))
        for verb, counts in (("skipped", self.skipped), ("kept", self.doubted)):
            for reason, count in counts.items():
                places = self._places[reason]
                s, more = "s" if count > 1 else "", ", ..." if count > len(places) else ""
                start = f"{verb} {count:,} row{s} (line{s} {listing(places)}{more}): "
                lines.append(Message.of(reason).after(start))
        tidied = Message(
            f"tidied spaces, accents or invisible marks in {self.tidied:,} of the rows"
        )
        return [*lines, tidied] if self.tidied else lines
