"""Lining up examples of one form, and deciding from each column of words what is to replace it."""

import itertools
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from namegen.files import numbered
from namegen.naming.styles import kinds, stock
from namegen.naming.styles.cutting import Cut, is_code, patterns_of
from namegen.naming.styles.peoples import is_a_given_name
from namegen.naming.styles.style import Entry, Style

FEW = 12  # From more examples than this, their own words are used as well as ours.
OWN_WORDS_ONLY = 30  # With this many different words of their own, none of ours is needed.
OUR_SUBJECT = 0.7  # If our lists have this share of them, ours will do alone.
REPEATED = 0.2  # A word stays if it recurs, in at least this share of the examples.
SHORT = 4  # A word no longer than this is often a name that happens to be a word.
ENOUGH = 3  # A shorter column of names borrows from the others of its role.
Case = Callable[[str], str]


class Filler(NamedTuple):
    """What takes the place of one word of an example."""

    slot: str  # As it is written in a template.
    description: str  # Empty for a word that stays.


class Parts:
    """The parts of the style that is being written."""

    def __init__(self, cuts: Sequence[Cut], frozen: bool) -> None:
        uses = Counter(word for one in cuts if one.words[1:] for word in set(one.words))
        self.kept = {word for word, count in uses.items() if count >= max(2, REPEATED * len(cuts))}
        self.is_long, self.has_words, self._frozen = len(cuts) > FEW, False, frozen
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
        if self._frozen or written_out:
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


@dataclass(frozen=True)
class Column:
    cuts: Sequence[Cut]  # All of one skeleton.
    index: int
    in_phrase: bool  # Whether the examples are made of English words throughout.

    @property
    def words(self) -> list[str]:
        return [one.words[self.index] for one in self.cuts]

    @property
    def role(self) -> str:
        """What it would be if it were a name."""
        one = self.cuts[0]
        if one.texts[self.index].lower() == " the " and not self.in_phrase:
            return "epithet"
        if one.skeleton[self.index] in ("of", "of the", "in", "at", "on") or one.is_of_a_place:
            return "place"
        return "surname" if self.index else "given"

    def split(self, test: Callable[[str], object]) -> tuple["Column", "Column"]:
        """Those whose word passes, and the rest."""
        passing = {one: None for one in self.cuts if test(one.words[self.index])}
        rest = [one for one in self.cuts if one not in passing]
        return replace(self, cuts=list(passing)), replace(self, cuts=rest)

    def share(self, test: Callable[[str], object]) -> float:
        return statistics.fmean(bool(test(word)) for word in self.words)


def fill_columns(cuts: Sequence[Cut], parts: Parts) -> dict[Cut, list[Filler]]:
    """For each example, what replaces each of its words."""
    judged = [pair for column in _columns(cuts, parts) for pair in _judged(column, parts)]
    fillers: dict[Cut, dict[int, Filler]] = {one: {} for one in cuts}
    for make, column in judged:
        alike = [other for own, other in judged if own is make]
        for one, filler in zip(column.cuts, make(column, alike, parts), strict=True):
            fillers[one][column.index] = filler
    return {one: [own[index] for index in sorted(own)] for one, own in fillers.items()}


Maker = Callable[[Column, list[Column], Parts], list[Filler]]  # The list has its fellow columns.


def _columns(cuts: Sequence[Cut], parts: Parts) -> Iterable[Column]:
    """Phrases and people's names can have one skeleton. Enough of each are kept apart."""
    groups = defaultdict(list)
    for one in dict.fromkeys(cuts):
        groups[one.skeleton].append(one)
    for group in groups.values():
        is_a_phrase = {one: _is_a_phrase(one, parts) for one in group}
        phrases, others = ([one for one in group if is_a_phrase[one] == k] for k in (True, False))
        people = [one for one in others if not kinds.is_listed(one.words[0], "adjective")]
        if min(len(phrases), len(people)) >= max(2, len(group) / 3) and not parts.is_long:
            sets = [(phrases, True), (others, False)]
        else:
            sets = [(group, len(phrases) > len(others))]
        for some, in_phrase in sets:
            yield from (Column(some, index, in_phrase) for index in range(len(some[0].words)))


def _is_a_phrase(one: Cut, parts: Parts) -> bool:
    first = one.words[0]
    if re.fullmatch(r"-(\w+-)+", one.texts[1]):  # Walks-The-River.
        return True
    if one.skeleton[0] == "" and one.skeleton[1] == "the":  # Catch the Wind, but Hawk the Bold.
        return first in stock.word_list("words/verb").words
    if not one.skeleton[0] and any(
        kinds.is_a_first_name(w) and not kinds.is_listed(w) for w in one.words
    ):
        return False
    is_several = len(one.words) > 1 or one.skeleton[0] == "the"
    return is_several and all(
        kinds.is_english(w) or is_code(w) or w in parts.kept for w in one.words
    )


def _judged(column: Column, parts: Parts) -> list[tuple[Maker, Column]]:
    """Mostly one verdict for the column, but compounds may stand beside names of another sort."""
    if is_code(column.words[0]):
        return [(_codes, column)]
    kept, column = column.split(lambda word: word in parts.kept and column.cuts[0].words[1:])
    verdicts: list[tuple[Maker, Column]] = [(_kept, kept)] if kept.cuts else []
    if not column.cuts:
        return verdicts
    compounds, rest = column.split(kinds.halves)
    if len(column.cuts) == 1:  # One example proves little, so both halves must be ours.
        compounds, rest = column.split(
            lambda w: all(map(kinds.is_listed, kinds.halves(w) or ["?"]))
        )
    share = len(compounds.cuts) / len(column.cuts)
    is_apart = min(len(compounds.cuts), len(rest.cuts)) > 1 and share >= 1 / 3 and not parts.is_long
    if column.in_phrase or column.role == "epithet":
        return [*verdicts, (_words if column.share(kinds.is_english) >= 0.5 else _names, column)]
    if is_apart:  # Beside compounds, a few plain words show that the rest are words too.
        are_words = rest.share(kinds.is_english) >= 1 / 3 and column.role == "surname"
        return [*verdicts, (_compounds, compounds), (_words if are_words else _names, rest)]
    other = _words if _are_words(column, parts) else _names
    return [*verdicts, (_compounds if share > 0.6 else other, column)]


def _are_words(column: Column, parts: Parts) -> bool:
    """Outside a phrase, short words are more often names, and a lone column needs a common kind."""
    if column.share(kinds.is_english) < 0.7 or column.share(kinds.is_a_first_name) >= 0.5:
        return False
    is_first, is_alone = not column.index, len(column.cuts[0].words) == 1
    if is_first and not is_alone:
        return column.share(kinds.is_an_adjective) >= 0.7 or column.share(kinds.is_listed) >= 0.75
    is_long = statistics.median(map(len, column.words)) > SHORT
    is_coherent = not is_alone or parts.is_long or kinds.are_of_one_kind(column.words)
    return is_coherent and (is_long or column.share(kinds.is_listed) >= 0.75)


def _kept(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    return [Filler(word, "") for word in column.words]


def _codes(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    return [
        Filler(parts.add("code", pattern=pattern), "a code") if pattern else Filler(word, "")
        for word, pattern in zip(column.words, patterns_of(column.words), strict=True)
    ]


def _names(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    """Invented from the column alone, or from its names of the same sex if those are enough."""
    role = "surname" if column.role == "epithet" else column.role
    description = _described(column, role)
    borrowed = {word for other in alike if other.role == column.role for word in other.words}
    if len(borrowed) < ENOUGH and role == "place" and "".join(borrowed).isascii():
        town = parts.of_kind("head") + parts.of_kind("settlement", case=str.lower)
        return [Filler(town, description)] * len(column.cuts)
    borrowed = borrowed if len(borrowed) > 1 else {word for other in alike for word in other.words}
    words, slots = set(column.words), {}
    for sex in {one.sex: None for one in column.cuts}:
        own = {
            one.words[column.index] for one in column.cuts if one.sex == sex and not column.index
        }
        chosen = next((some for some in (own, words) if len(some) >= ENOUGH), borrowed)
        slots[sex] = parts.add(role, examples=sorted(chosen))
    if role != "place" and _are_pet_names(column):
        pet = Entry(parts.of_kind("petname", column.words), 5)
        slots = {
            sex: parts.add("short", templates=[pet, Entry(slot)]) for sex, slot in slots.items()
        }
    return [Filler(slots[one.sex], description) for one in column.cuts]


def _described(column: Column, role: str) -> str:
    one = column.cuts[0]
    if one.skeleton[0] == "the":
        return "an invented word"
    if role == "given":
        has_more = any(not is_code(word) for word in one.words[1:])
        return "a given name" if has_more or one.sex else "a name"
    return "a second name" if role == "surname" and one.skeleton[column.index] else f"a {role}"


def _are_pet_names(column: Column) -> bool:
    """The base takes Pip and Wick for words, and has seen all the good names that are so short."""
    if len(column.words) < 2 or statistics.median(map(len, column.words)) > SHORT:
        return False
    if column.index:  # As in Old Tom.
        follows_adjectives = replace(column, index=0).share(kinds.is_an_adjective) > 0.5
        return follows_adjectives and column.share(is_a_given_name) >= 0.5
    are_words = column.share(kinds.is_english) >= 0.5 and column.share(kinds.is_a_first_name) < 0.75
    return are_words and column.share(is_a_given_name) >= 0.25


def _words(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    places, description = _places(column)
    found = kinds.kinds_of(column.words, *places)
    if places[0] in ("epithet", "surname"):  # A person's own is not handed on.
        return [Filler(parts.of_kind(kind, column.words) + s, description) for kind, s in found]
    everywhere = [word for other in alike for word in other.words]
    if not parts.is_long or statistics.fmean(map(kinds.is_listed, everywhere)) >= OUR_SUBJECT:
        return [Filler(parts.of_kind(kind) + ending, description) for kind, ending in found]
    fellows = [word for other in alike if _places(other) == _places(column) for word in other.words]
    own = column.words if len(set(column.words)) >= OWN_WORDS_ONLY else fellows
    slots = {}
    for ending in dict.fromkeys(word.ending for word in found):  # Plurals stay plurals.
        some = [word for word in own if kinds.is_a_plural(word) == bool(ending)]
        ours = [word for word in found if word.ending == ending]
        slots[ending] = _with_own(some, ours if len(set(own)) < OWN_WORDS_ONLY else [], parts, str)
    return [Filler(slots[word.ending], description) for word in found]


def _places(column: Column) -> tuple[tuple[str, ...], str]:
    """The keys of `kinds` in data/forms.yaml that can fill a column, and its description."""
    one, index = column.cuts[0], column.index
    if column.role == "epithet":
        return ("epithet",), "an epithet"
    if one.texts[index + 1] == " " and not is_code([*one.words, "0"][index + 1]):
        return ("adjective", "noun"), "an adjective"
    if column.role == "surname" and not column.in_phrase and one.texts[index] == " ":
        return ("surname", "noun"), "a word"
    return ("noun", "adjective"), "a noun"


def _compounds(column: Column, alike: list[Column], parts: Parts) -> list[Filler]:
    pairs = list(filter(None, map(kinds.halves, column.words)))
    usual_tail = "tail" if column.role == "surname" else "settlement"
    is_camel_case = column.share(lambda word: not word[1:].islower()) > 0.5  # As in DataForge.
    sides = []
    for side, (place, usual) in enumerate([("first half", "head"), ("second half", usual_tail)]):
        own = [pair[side] for pair in pairs]
        found = kinds.kinds_of_halves(own, place, usual)
        case = str.lower if side and not is_camel_case else str.capitalize
        if parts.is_long:
            sides.append([_with_own(own, list(map(kinds.Word, found)), parts, case)] * len(pairs))
        else:
            sides.append(
                [
                    parts.of_kind(kind, kinds.archaic(kind, own), case, is_camel_case)
                    for kind in found
                ]
            )
    slots = itertools.cycle(map("".join, zip(*sides, strict=True)))
    return [Filler(next(slots), "two joined words") for _ in column.cuts]


def _with_own(own: Sequence[str], found: list[kinds.Word], parts: Parts, case: Case) -> str:
    """A long list knows its subject, so the more words it has, the fewer of ours are added."""
    entries = [Entry(word) for word in sorted(set(map(case, own)))]
    if found and (spare := OWN_WORDS_ONLY - len(entries)) > 0:
        (kind, ending), _ = Counter(found).most_common(1)[0]
        entries.append(Entry(parts.of_kind(kind, case=case) + ending, spare))
    parts.has_words = True
    return parts.add("words", templates=entries)
