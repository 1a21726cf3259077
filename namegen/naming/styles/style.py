"""`Style`: plain data with the keys of a style file, and writing it as one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

LIVING = 1940, 2019  # The years of birth, unless `born` is set.
WHOLE_LIST = "name"  # The slot for the examples or the whole list, unless a label is called so.


class Entry(NamedTuple):
    """A template or, if it has no slots, a word to be used as it is."""

    text: str
    weight: float = 1.0
    line: int = 0
    by_year: Sequence[tuple[float, float]] = ()  # Its weights for some years of birth, in order.

    def weight_in(self, years: tuple[int, int]) -> float:
        """The mean over those years. Between two given years the weight changes evenly."""
        if not self.by_year:
            return self.weight
        known, weights = zip(*self.by_year, strict=True)
        return float(np.interp(np.arange(years[0], years[1] + 1), known, weights).mean())


@dataclass(frozen=True, eq=False)
class Style:
    """Each of its parts is a `Style` too. docs/styles.md describes the keys."""

    examples: Sequence[str] = ()
    templates: Sequence[Entry] = ()
    style: str | None = None  # An id, a category or a file, or a blend of those.
    pattern: str | None = None
    regex: str | None = None
    exclude: str | None = None
    parts: Mapping[str, "Style"] = field(default_factory=dict)
    real: bool = False  # Whether the styles that it names give their real names by default.
    known: Sequence[str] = ()  # Whole names that do not count as new.
    capitals: str = ""  # "upper" or "lower", to print every name so.
    about: str = ""  # Its subject, unless the request has one.
    takes: Mapping[str, Sequence[str]] = field(default_factory=dict)  # By part; see `Slot.takes`.
    judge: str = ""  # A style by which names that are one joined word are ranked.
    offers: Sequence[str] = ()  # Parts that are styles in themselves. The first is the default.
    demonyms: Sequence[str] = ()  # The parts that name places where people live.
    roots: Mapping[str, str] = field(default_factory=dict)  # Words, by their meanings.
    word_order: str = ""  # "noun-first" if meanings are to be read from the end of a name.
    meanings: Sequence[str] = ()  # A part's words, as keys of `roots`.
    means: str = ""  # What a part adds to a name's meaning, with {} for its word.
    title: str = ""
    keywords: Sequence[str] = ()
    path: Path | None = None  # Where it was read from, for messages and for relative paths.
    line: int = 0

    @property
    def has_only_examples(self) -> bool:
        return not (self.templates or self.style or self.pattern or self.meanings or self.offers)


_TEXTS = ("style", "pattern", "regex", "exclude", "capitals", "about", "means", "word_order")


class _Dumper(yaml.SafeDumper):
    """Lists of words go in brackets, and everything else one entry to a line."""

    def represent_sequence(self, tag: str, sequence: Any, flow_style: Any = None) -> Any:
        return super().represent_sequence(tag, sequence, not any("{" in s for s in sequence))


def as_yaml(style: Style, comments: Mapping[str, str] | None = None) -> str:
    """Each of `comments` goes above its key."""
    plain = _plain(style)
    plain |= {"parts": {name: _plain(p) for name, p in style.parts.items()}} if style.parts else {}
    plain |= {"known": list(style.known)} if style.known else {}
    text = ""
    for key, value in plain.items():
        text += f"\n# {comments[key]}\n" if comments and key in comments else ""
        text += yaml.dump(
            {key: value}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
        )
    return text


def _plain(style: Style) -> dict[str, Any]:
    weights = {
        entry.text: int(w) if (w := entry.weight) % 1 == 0 else w for entry in style.templates
    }
    keys = {
        "title": style.title,
        "real": style.real,
        "examples": list(style.examples),
        "templates": list(weights) if set(weights.values()) == {1} else weights,
    }
    keys |= {key: list(getattr(style, key)) for key in ("offers", "demonyms", "meanings")}
    keys |= {key: getattr(style, key) for key in _TEXTS} | {"roots": dict(style.roots)}
    return {key: value for key, value in keys.items() if value}
