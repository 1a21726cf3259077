"""Recognising examples as the real names of one people. They must be typical of it."""

import functools
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from namegen.bundled import PEOPLES
from namegen.data.seen import SeenNames
from namegen.errors import Message
from namegen.naming.styles import stock
from namegen.naming.styles.name_lists import Listed, folded, look_up
from namegen.naming.words.forms import forms

MOST_TRIED = 30
UNLISTED = Listed("", 1 / 30_000, 1.0)  # Stands for a name that a people's lists lack.
# Names that are drawn from a people have a mean rarity of 0.5. These are the most that typical
# examples may have: in all, in their given names or their surnames, and in a column by itself.
TYPICAL, TYPICAL_IN_EACH_ROLE, TYPICAL_ALONE = 0.8, 0.9, 0.7
HEAD_START = 1.5  # Nats for each example, for a preferred people.
IN_ONE_LIST = 0.75  # For single names.
COMMON = 300  # So many names at the top of a list.
GIVEN, FAMILY = "given", "family"


class Piece(NamedTuple):
    """One word of a people's full names: a list, which may be narrowed, or else a fixed word."""

    text: str
    regex: str | None = None
    exclude: str | None = None

    @property
    def is_a_list(self) -> bool:
        return "/" in self.text

    def find(self, spellings: Sequence[str]) -> Listed:
        """The first of these folded spellings that it has."""
        if not self.is_a_list:
            return Listed(self.text, 1.0, 0.0) if folded(self.text) in spellings else UNLISTED
        return next(filter(None, (look_up(self.text, one) for one in spellings)), UNLISTED)


@dataclass(frozen=True, eq=False)
class Custom:
    """One of the ways in which a people makes full names."""

    sex: str
    share: float
    family_first: bool
    pieces: list[Piece]  # The given name first, and the family name last.

    def piece(self, role: str) -> Piece:
        return self.pieces[0 if role == GIVEN else -1]


@dataclass(frozen=True, eq=False)
class People:
    id: str
    title: str
    customs: list[Custom]


class Person(NamedTuple):
    """How one example is found among a people."""

    logprob: float
    sexes: list[str]
    names: dict[str, Listed]  # By role.


class Match(NamedTuple):
    people: People
    family_first: bool
    persons: list[Person]

    @property
    def logprob(self) -> float:
        head_start = HEAD_START if self.people.id in forms()["peoples"] else 0
        return sum(person.logprob + head_start for person in self.persons)

    def rarity(self, role: str) -> float:
        return fmean(person.names[role].rarity for person in self.persons)


def people_of(names: Sequence[Sequence[str]]) -> Match | None:
    """From full names, each cut at its spaces."""
    some, matches = names[:: 1 + len(names) // MOST_TRIED], []
    for family_first in (False, True):
        each = [roles_of(words, family_first) for words in some]
        for people in _peoples():
            if family_first and not people.customs[0].family_first:
                continue  # Any people's names may be written the Western way, but not the reverse.
            match = Match(people, family_first, [find_person(people, roles) for roles in each])
            rarities = match.rarity(GIVEN), match.rarity(FAMILY)
            if fmean(rarities) <= TYPICAL and max(rarities) <= TYPICAL_IN_EACH_ROLE:
                matches.append(match)
    return max(matches, key=lambda match: match.logprob, default=None)


def people_of_a_column(words: Sequence[str], role: str) -> Match | None:
    """From given names alone, or from surnames alone."""
    each = [{role: [folded(word)]} for word in words[:: 1 + len(words) // MOST_TRIED]]
    matches = [Match(p, False, [find_person(p, roles) for roles in each]) for p in _peoples()]
    typical = [
        match
        for match in matches
        if match.rarity(role) <= TYPICAL_ALONE
        and fmean(person.names[role] != UNLISTED for person in match.persons) >= IN_ONE_LIST
    ]
    return max(typical, key=lambda match: match.logprob, default=None)


def roles_of(words: Sequence[str], family_first: bool) -> dict[str, list[str]]:
    """The folded spellings to try for each role, as a name may have several words."""
    first, *rest = map(folded, words)
    ends = [" ".join(rest[start:]) for start in range(len(rest))]
    return {FAMILY: [first], GIVEN: ends} if family_first else {GIVEN: [first], FAMILY: ends}


def find_person(people: People, roles: dict[str, list[str]]) -> Person:
    ways = []
    for custom in people.customs:
        names = {role: custom.piece(role).find(spellings) for role, spellings in roles.items()}
        chance = custom.share * math.prod(name.share for name in names.values())
        ways.append((chance, custom.sex, names))
    best, _, names = max(ways, key=lambda way: way[0])
    sexes = sorted({sex for chance, sex, _ in ways if chance > best / 10})
    return Person(math.log(sum(chance for chance, _, _ in ways)), sexes, names)


def is_a_given_name(word: str) -> bool:
    """Among any people."""
    labels = (label for label in stock.real_list_ids() if label.startswith("given/"))
    return any(look_up(label, folded(word)) for label in labels)


def real_names_like(names: Sequence[str], seen: SeenNames) -> list[str]:
    """If these are real given names, the common ones of all peoples in lower case, and these too.

    Curation then leaves out one that is cut short, such as Alejandr.
    """
    if not _look_real(names, seen) or fmean(map(is_a_given_name, names[:MOST_TRIED])) < IN_ONE_LIST:
        return []
    lists = (text for label, text in stock.real_texts().items() if label.startswith("given/"))
    common = (name for text in lists for name in text.lower().split("\n", COMMON)[:COMMON])
    return sorted({*common, *map(str.lower, names)} - {""})


def _look_real(names: Sequence[str], seen: SeenNames) -> bool:
    return len(names) > 1 and seen.holds(name.lower() for name in names).mean() >= IN_ONE_LIST


def pointer(names: Sequence[str], seen: SeenNames) -> list[Message]:
    """If these are real given names or surnames, a notice of the style that has more."""
    if not _look_real(names, seen):
        return []
    some, logprobs = list(map(folded, names[:: 1 + len(names) // MOST_TRIED])), {}
    for style in stock.all_styles():
        if style.id in stock.real_list_ids() and "world" not in style.id:
            found = [look_up(style.id, name) for name in some]
            if fmean(map(bool, found)) >= IN_ONE_LIST:
                shares = [(listed or UNLISTED).share for listed in found]
                logprobs[style.id, style.title] = sum(map(math.log, shares))
    if not logprobs:
        return []
    best, title = max(logprobs, key=logprobs.__getitem__)
    text = "these look like real names, and the new ones are invented; "
    plain = f'{text}the style "{title}" has real ones'
    return [Message(f"{text}style={best} real=true has real ones", plain)]


@functools.cache
def _peoples() -> list[People]:
    """scripts/catalogue.py writes these, as parsing all their style files would take a second."""
    found = []
    for label, title, customs in json.loads(PEOPLES.read_bytes()):
        own = [
            Custom(sex, share, family_first, [Piece(*piece) for piece in pieces])
            for sex, share, family_first, pieces in customs
        ]
        found.append(People(label, title, own))
    return found
