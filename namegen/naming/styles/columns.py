"""Lining up the examples of one form, and judging what each column of words holds."""

import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from namegen.naming.styles import kinds, stock
from namegen.naming.styles.cutting import Cut, is_code
from namegen.naming.styles.parts import Parts

SHORT = 4  # A word no longer than this is often a name that happens to be a word.
BEFORE_A_PLACE = ("of", "of the", "in", "at", "on")


class Content(Enum):
    KEPT = auto()  # A word that the examples share.
    CODES = auto()
    NICKNAMES = auto()
    COMPOUNDS = auto()
    WORDS = auto()
    NAMES = auto()


@dataclass(frozen=True)
class Column:
    cuts: Sequence[Cut]  # All of one skeleton.
    index: int
    in_phrase: bool  # Whether the examples are made of English words throughout.
    content: Content = Content.NAMES

    @property
    def words(self) -> list[str]:
        return [one.words[self.index] for one in self.cuts]

    @property
    def role(self) -> str:
        """What it would be if it were a name."""
        one = self.cuts[0]
        if one.texts[self.index].lower() == " the " and not self.in_phrase:
            return "epithet"
        is_a_seat = all(other.is_a_peer and len(other.words) == 1 for other in self.cuts)
        if one.skeleton[self.index] in BEFORE_A_PLACE or one.is_of_a_place or is_a_seat:
            return "place"
        return "surname" if self.index else "given"

    def split(self, test: Callable[[str], object]) -> tuple["Column", "Column"]:
        """Those whose word passes, and the rest."""
        passing = {one: None for one in self.cuts if test(one.words[self.index])}
        rest = [one for one in self.cuts if one not in passing]
        return replace(self, cuts=list(passing)), replace(self, cuts=rest)

    def share(self, test: Callable[[str], object]) -> float:
        return statistics.fmean(bool(test(word)) for word in self.words)

    def holding(self, content: Content) -> "Column":
        return replace(self, content=content)

    @property
    def is_short(self) -> bool:
        return statistics.median(map(len, self.words)) <= SHORT


def judged_columns(cuts: Sequence[Cut], parts: Parts) -> list[Column]:
    found = []
    for group, in_phrase in _groups(cuts, parts):
        for index in range(len(group[0].words)):
            found += _judged(Column(group, index, in_phrase), parts)
    return [column for column in found if column.cuts]


def _groups(cuts: Sequence[Cut], parts: Parts) -> Iterator[tuple[list[Cut], bool]]:
    """The examples of each skeleton, and whether they are phrases.

    Phrases and people's names can have one skeleton. If there are enough of each, they are parted.
    """
    by_skeleton = defaultdict(list)
    for one in dict.fromkeys(cuts):
        by_skeleton[one.skeleton].append(one)
    for group in by_skeleton.values():
        phrases = [one for one in group if _is_a_phrase(one, parts)]
        others = [one for one in group if not _is_a_phrase(one, parts)]
        people = [one for one in others if not kinds.is_listed(one.words[0], "adjective")]
        if min(len(phrases), len(people)) >= max(2, len(group) / 3) and not parts.is_long:
            yield phrases, True
            yield others, False
        else:
            yield group, len(phrases) > len(others)


def _is_a_phrase(one: Cut, parts: Parts) -> bool:
    if re.fullmatch(r"-(\w+-)+", one.texts[1]):  # Walks-The-River.
        return True
    if one.skeleton[:2] == ("", "the"):  # Catch the Wind, but Hawk the Bold.
        return one.words[0] in stock.word_list("words/verb").words
    has_a_first_name = any(kinds.is_a_first_name(w) and not kinds.is_listed(w) for w in one.words)
    if one.nickname is not None or (has_a_first_name and not one.skeleton[0]):
        return False
    is_several = len(one.words) > 1 or one.skeleton[0] == "the"
    are_words = all(kinds.is_english(w) or is_code(w) or w in parts.kept for w in one.words)
    return is_several and are_words


def _judged(column: Column, parts: Parts) -> list[Column]:
    first = column.cuts[0]
    if column.index == first.nickname:
        return [column.holding(Content.NICKNAMES)]
    # Capitals that the examples share, such as the SS of ships, stay as they are and are no code.
    is_a_shared_word = column.words[0].isalpha() and parts.kept.issuperset(column.words)
    if is_code(column.words[0]) and not is_a_shared_word:
        return [column.holding(Content.CODES)]
    kept, rest = column.split(lambda word: word in parts.kept and len(first.words) > 1)
    return [kept.holding(Content.KEPT), *(_words_or_names(rest, parts) if rest.cuts else ())]


def _words_or_names(column: Column, parts: Parts) -> list[Column]:
    """Mostly one verdict for the column, but compounds may stand beside names of another sort."""
    if column.in_phrase or column.role == "epithet":
        are_words = column.share(kinds.is_english) >= 0.5
        return [column.holding(Content.WORDS if are_words else Content.NAMES)]
    # One example proves little, so then both halves must be in our lists.
    compounds, rest = column.split(kinds.halves if column.cuts[1:] else _has_listed_halves)
    share = len(compounds.cuts) / len(column.cuts)
    if min(len(compounds.cuts), len(rest.cuts)) > 1 and share >= 1 / 3 and not parts.is_long:
        # Beside compounds, a few plain words show that the rest are words too.
        are_words = rest.share(kinds.is_english) >= 1 / 3 and column.role == "surname"
        other = Content.WORDS if are_words else Content.NAMES
        return [compounds.holding(Content.COMPOUNDS), rest.holding(other)]
    if share > 0.6:
        return [column.holding(Content.COMPOUNDS)]
    return [column.holding(Content.WORDS if _are_words(column, parts) else Content.NAMES)]


def _has_listed_halves(word: str) -> bool:
    halves = kinds.halves(word)
    return halves is not None and all(map(kinds.is_listed, halves))


def _are_words(column: Column, parts: Parts) -> bool:
    """Outside a phrase, short words are more often names, and a lone column needs a common kind."""
    if column.share(kinds.is_english) < 0.7 or column.share(kinds.is_a_first_name) >= 0.5:
        return False
    are_listed, is_alone = column.share(kinds.is_listed) >= 0.75, len(column.cuts[0].words) == 1
    if column.index == 0 and not is_alone:
        return are_listed or column.share(kinds.is_an_adjective) >= 0.7
    is_coherent = not is_alone or parts.is_long or kinds.are_of_one_kind(column.words)
    return is_coherent and (are_listed or not column.is_short)
