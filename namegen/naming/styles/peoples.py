"""Recognising examples as the real names of one people."""

import functools
import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from namegen.data.seen import SeenNames
from namegen.errors import Message
from namegen.naming.styles import stock
from namegen.naming.styles.cutting import forms
from namegen.naming.styles.real_names import real_slot
from namegen.naming.styles.stock import all_styles
from namegen.naming.styles.style import Style

MOST_TRIED = 30
UNLISTED = 1 / 30_000  # The chance of a real name that a people's lists lack.
# Full names are real if this share of their parts is in some people's lists, and this in one's.
ANYWHERE, IN_ONE_PEOPLE = 0.75, 0.5
COMPARED = 12  # The peoples that list most of the names are compared by how common they are.
HEAD_START = 2.0  # Nats, for a preferred people.
IN_ONE_LIST = 0.75  # For single names.


@dataclass(frozen=True)
class Names:
    """Searching a text is much quicker than making a set of it first."""

    text: str

    def __contains__(self, name: str) -> bool:
        return f"\n{name}\n" in self.text

    @functools.cached_property
    def size(self) -> int:
        return self.text.count("\n")

    def logprob(self, name: str) -> float:
        return math.log(1 / self.size if name in self else UNLISTED)


@dataclass(frozen=True, eq=False)
class People:
    path: Path
    women: Names
    men: Names
    surnames: Names
    ids: Sequence[str]  # Of the lists that it uses.

    def sexes(self, given: str) -> list[str]:
        """Both, unless only one has the name."""
        own = [sex for sex, names in (("female", self.women), ("male", self.men)) if given in names]
        return own or list(stock.SEXES)

    def templates(self, sex: str) -> list[tuple[str, str, str, float]]:
        """For each template of that sex: its given, middle and family slots, and its weight."""
        found = []
        for entry in self.style.parts[sex].templates:
            slots = entry.text.split(" ")
            if len(slots) > 1 and all(slot.startswith("{") for slot in slots):
                slots = slots[::-1] if re.match(r"\{(surname/|family)", slots[0]) else slots
                found.append((slots[0], slots[-2], slots[-1], entry.weight))
        return found

    @property
    def style(self) -> Style:
        return stock.bundled_style(self.path)


class Match(NamedTuple):
    people: People
    is_reversed: bool  # Whether the family name comes first.
    givens: list[str]
    surnames: list[str]

    @property
    def hits(self) -> list[bool]:
        """For each name, whether the people's lists have it."""
        own = self.people
        givens = [name in own.women or name in own.men for name in self.givens]
        return givens + [name in own.surnames for name in self.surnames]

    def logprob(self) -> float:
        """The log-probability of the names, from how common each is among that people."""
        total = HEAD_START if self.people.path.stem in forms()["peoples"] else 0.0
        for kind, names in (("given/", self.givens), ("surname/", self.surnames)):
            ids = [i for i in self.people.ids if i.startswith(kind)] or self.people.ids
            total += sum(max(_logprob(label, name) for label in ids) for name in names)
        return total


def people_of(names: Sequence[tuple[str, str]]) -> Match | None:
    """The people whose names these plainly are, from each one's first and last word."""
    first, last = (
        sorted(set(side)) for side in zip(*names[:: 1 + len(names) // MOST_TRIED], strict=True)
    )
    matches: list[Match] = []
    for is_reversed, givens, surnames in ((False, first, last), (True, last, first)):
        each = [Match(people, is_reversed, givens, surnames) for people in _peoples()]
        hits = np.array([match.hits for match in each])
        anywhere = np.asarray(hits.any(0))
        if anywhere.mean() >= ANYWHERE and anywhere[len(givens) :].mean() >= IN_ONE_PEOPLE:
            matches += itertools.compress(each, hits.mean(1) >= IN_ONE_PEOPLE)
    best = sorted(matches, key=lambda match: -sum(match.hits))[:COMPARED]
    usable = [match for match in best if all(map(match.people.templates, stock.SEXES))]
    return max(usable, key=Match.logprob, default=None)


def _logprob(label: str, name: str) -> float:
    if weights := _weights(label):
        return math.log(weights.get(name, 0) + UNLISTED)
    return _names(label).logprob(name)


@functools.cache
def _weights(label: str) -> Mapping[str, float]:
    return real_slot(label).weights if label in stock.real_list_ids() else {}


def is_a_given_name(word: str) -> bool:
    """Among any people."""
    return any(word in people.women or word in people.men for people in _peoples())


def pointer(names: Sequence[str], seen: SeenNames) -> list[Message]:
    """If these are real given names or surnames, a notice of the style that has more."""
    if len(names) < 2 or seen.holds(name.lower() for name in names).mean() < IN_ONE_LIST:
        return []
    some = [name[:1].upper() + name[1:] for name in names[:: 1 + len(names) // MOST_TRIED]]
    titles = {s.id: s.title for s in all_styles() if s.id.startswith(("given/", "surname/"))}
    lists = {label: _names(label) for label in titles if "world" not in label}
    fitting = [
        k for k, own in lists.items() if sum(n in own for n in some) >= IN_ONE_LIST * len(some)
    ]
    best = max(fitting, key=lambda k: sum(_logprob(k, name) for name in some), default=None)
    text = "these look like real names, and the new ones are invented; "
    plain = f'{text}the style "{titles.get(best or "")}" has real ones'
    return [Message(f"{text}style={best} real=true has real ones", plain)] if best else []


@functools.cache
def _peoples() -> list[People]:
    """The files are searched for ids, because parsing them all would take a second."""
    found = []
    for label, (path, part) in stock.style_paths().items():
        if (
            part is None
            and label.startswith("person/")
            and "\n  female:" in (text := path.read_text("utf-8"))
        ):
            own = _listed_in(text)
            kinds = (r"given/[\w-]*-female[\w-]*", r"given/[\w-]*-male[\w-]*", r"surname/[\w-]+")
            ids = [dict.fromkeys(re.findall(kind, text)) for kind in kinds]
            lists = [Names(own + "".join(_names(one).text for one in some)) for some in ids]
            found.append(
                People(path, lists[0], lists[1], lists[2], [i for some in ids for i in some])
            )
    return found


@functools.cache
def _names(label: str) -> Names:
    path, _ = stock.style_paths().get(label, (None, None))
    text = _listed_in(path.read_text("utf-8")) if path else "\n"
    return Names(text + stock.real_texts().get(label, "").replace(" ", "\n") + "\n")


def _listed_in(style_file: str) -> str:
    lists = " ".join(re.findall(r"examples: \[(.*?)\]", style_file, re.S))
    return "\n".join(["", *lists.replace(",", " ").split(), ""])
