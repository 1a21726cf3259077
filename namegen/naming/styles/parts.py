"""The parts of the style that is being written for some examples."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from namegen.files import numbered
from namegen.naming.styles import stock
from namegen.naming.styles.cutting import Cut
from namegen.naming.styles.style import Entry, Style

FEW = 12  # From more examples than this, their own words are used as well as ours.
REPEATED = 0.2  # A word stays if it recurs, in at least this share of the examples.
LAST_RESORT = 1e-4  # The weight of what is used only when the rest has run out.
Case = Callable[[str], str]


class Filler(NamedTuple):
    """What takes the place of one word of an example."""

    slot: str  # As it is written in a template.
    description: str  # Empty for a word that stays.
    explains: bool = True  # Whether the example's own word could have come from it.


class Form(NamedTuple):
    """An example with its words replaced."""

    texts: Sequence[str]  # Before, between and after the fillers.
    fillers: Sequence[Filler]

    @property
    def template(self) -> str:
        slots = [*(filler.slot for filler in self.fillers), ""]
        return "".join(text + slot for text, slot in zip(self.texts, slots, strict=True))

    @property
    def description(self) -> str:
        """Such as: a given name, "the", an epithet."""
        items = []
        for text, filler in zip(self.texts, [*self.fillers, Filler("", "")], strict=True):
            items += [_quoted(text), filler.description or _quoted(filler.slot)]
        return ", ".join(filter(None, items)).replace('", "', " ")


def _quoted(text: str) -> str:
    text = text.strip(" \"“”'‘’") if " " in text else text
    return f'"{text}"' if text else ""


class Parts:
    """The parts of the style that is being written."""

    def __init__(self, cuts: Sequence[Cut], frozen: bool, real_people: bool) -> None:
        uses = Counter(word for one in cuts if one.words[1:] for word in set(one.words))
        self.kept = {word for word, count in uses.items() if count >= max(2, REPEATED * len(cuts))}
        self.is_long, self.has_words, self.frozen = len(cuts) > FEW, False, frozen
        self.real_people, self.has_real_names = real_people, False
        self.by_name: dict[str, Style] = {}
        self._slots: dict[str, str] = {}

    def add(self, name: str, **keys: Any) -> str:
        """The slot for a part with these keys, which is added unless it is there."""
        if (content := f"{name}{keys}") not in self._slots:
            name = next(n for n in numbered(name) if n not in self.by_name)
            self.by_name[name], self._slots[content] = Style(**keys), f"{{{name}}}"
        return self._slots[content]

    def of_kind(
        self, kind: str, without: Iterable[str] = (), case: Case = str, written_out: bool = False
    ) -> str:
        """The slot for our word lists of a kind. Words that are written out get that `case`."""
        self.has_words, labels = True, [f"words/{name}" for name in kind.split(",")]
        without = {word.lower() for word in without}
        words = dict.fromkeys(word for label in labels for word in stock.word_list(label).words)
        name = kind.partition(",")[0]
        if self.frozen or written_out:
            return self.add(
                name, templates=[Entry(case(w)) for w in words if w.lower() not in without]
            )
        if unwanted := "|".join(sorted(without & set(map(str.lower, words)))):
            return self.add(name, style=",".join(labels), exclude=f"^({unwanted})$")
        return "{" + ",".join(labels) + "}"

    def used_by(self, templates: Sequence[Entry]) -> dict[str, Style]:
        names = (n for entry in templates for n in re.findall(r"[\w/-]+(?=[},:])", entry.text))
        found = {name: self.by_name[name] for name in names if name in self.by_name}
        for part in list(found.values()):
            found |= self.used_by([*part.templates, Entry(f"{{{part.style}}}")])
        return found
