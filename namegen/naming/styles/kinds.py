"""What kind of English word an example's word is, judged together with the rest of its column."""

import functools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from namegen.data.english import lexicon, singulars
from namegen.naming.styles import stock
from namegen.naming.words.forms import forms

PEOPLE = ("lass", "forename")  # The lexicon's kinds for words that are mostly names.
EVERYDAY = ("american-female", "american-male", "british-female", "british-male", "english-unisex")
SHORTEST_COMPOUND = 6


class Word(NamedTuple):
    kind: str  # Word lists, with commas between. Empty if nothing is like it.
    ending: str = ""  # "s" for a plural.


def kinds_of(column: Sequence[str], *places: str) -> list[Word]:
    """For each word, the kind that holds both it and most of the others.

    `places` are keys of `kinds` in data/forms.yaml. A kind that holds most of the column is taken
    for all of it. Otherwise a word that none of our lists has takes its kind from the lexicon.
    """
    stems, holding, votes = _votes(column, places)
    usual, found = max(votes, key=votes.__getitem__), []
    for (stem, ending), kinds in zip(stems, holding, strict=True):
        describing, naming = lexicon().get(stem, ("", ""))
        describes = places[0] == "adjective" and not ending
        guess = (describing or naming) if describes else (naming or describing)
        may_guess = places[0] in ("adjective", "noun") and guess not in ("", *PEOPLE)
        own = guess if may_guess and (ending or 2 * votes[usual] < len(column)) else usual
        own = max(kinds, key=votes.__getitem__, default=own)
        # Two Bears needs its number, and Red Elk cannot have one.
        is_outvoted = 2 * votes[usual] > len(column) and not ending and "number" not in (own, usual)
        found.append(Word(usual if is_outvoted else own, ending))
    return found


def kinds_of_halves(column: Sequence[str], place: str, otherwise: str) -> list[str]:
    """Halves are in many lists by chance, so a kind needs two of them, or all, to be believed."""
    _, holding, votes = _votes(column, [place])
    believed = [kind for kind in votes if votes[kind] >= min(2, len(column))] if column[1:] else []
    usual = max(believed, key=votes.__getitem__, default=otherwise)
    if 2 * votes.get(usual, 0) > len(column):
        return [usual] * len(column)
    own = ([kind for kind in kinds if kind in believed] for kinds in holding)
    return [max(kinds, key=votes.__getitem__, default=usual) for kinds in own]


def archaic(kind: str, column: Sequence[str]) -> set[str]:
    """Words of this kind such as -hurst, which suit a column only if it has one such itself."""
    found = {word for word in _words(kind) if word not in lexicon()}
    return found if found.isdisjoint(map(str.lower, column)) else set()


def are_of_one_kind(column: Sequence[str]) -> bool:
    """Whether half of the words have a kind in common."""
    stems, holding, _ = _votes(column, ["noun", "adjective"])
    each = (
        {*kinds, *lexicon().get(s, ())} - {""} for (s, _), kinds in zip(stems, holding, strict=True)
    )
    counts = Counter(kind for kinds in each for kind in kinds)
    return 2 * max(counts.values(), default=0) >= len(column)


def _votes(
    column: Sequence[str], places: Sequence[str]
) -> tuple[list[tuple[str, str]], list[list[str]], dict[str, int]]:
    """Each word's stem and ending, the kinds that hold each word, and how many each kind holds."""
    offered = dict.fromkeys(kind for place in places for kind in forms()["kinds"][place])
    stems = [_stem(word.lower()) for word in column]
    holding = [[kind for kind in offered if stem in _words(kind)] for stem, _ in stems]
    return stems, holding, {kind: sum(kind in kinds for kinds in holding) for kind in offered}


def halves(word: str) -> tuple[str, str] | None:
    """The two English words that this one is made of. At least one must be in our word lists."""
    small, best = word.lower(), None
    if len(small) < SHORTEST_COMPOUND or not small.isalpha() or is_a_first_name(word):
        return None
    cuts = [(small[:i], small[i:]) for i in range(3, len(small) - 2)]
    for head, tail in cuts:
        listed = is_listed(head), is_listed(tail)
        # Almost any three letters are a word, as in Garrod and Hadwin.
        sound = all(
            ours or ((len(half) > 3 or len(small) > SHORTEST_COMPOUND) and _has_a_kind(half))
            for half, ours in zip((head, tail), listed, strict=True)
        )
        merit = sum(listed), min(len(head), len(tail))
        if sound and (any(listed) or merit[1] > 3) and (best is None or merit > best[0]):
            best = merit, (head.capitalize(), tail.capitalize())
    return best[1] if best else None


def is_english(word: str) -> bool:
    """A person's name does not count, even if the lexicon has it."""
    stems = [_stem(piece)[0] for piece in word.lower().split("-")]
    return is_listed(word) or all(
        stem in lexicon() and lexicon()[stem].naming not in PEOPLE for stem in stems
    )


def is_listed(word: str, *places: str) -> bool:
    """Whether one of our word lists has it; with `places`, one of theirs."""
    return _stem(word.lower())[0] in _listed(places or tuple(forms()["kinds"]))


def is_an_adjective(word: str) -> bool:
    return is_listed(word, "adjective") or bool(lexicon().get(word.lower(), ("",))[0])


def stem_of(word: str) -> str:
    """In lower case, and in the singular."""
    return _stem(word.lower())[0]


def is_a_plural(word: str) -> bool:
    return bool(_stem(word.lower())[1])


def is_a_first_name(word: str) -> bool:
    return word.capitalize() in _first_names()


def _has_a_kind(half: str) -> bool:
    is_a_doer = half.endswith("er") and not {half[:-1], half[:-2]}.isdisjoint(lexicon())
    return is_a_doer or (is_english(half) and any(lexicon().get(_stem(half)[0], ())))


@functools.lru_cache(2**14)
def _stem(word: str) -> tuple[str, str]:
    """The word and "", or its singular and "s"."""
    ours = _listed(tuple(forms()["kinds"]))
    for known in (ours, lexicon()):
        if word in known:
            return word, ""
        if one := next((one for one in singulars(word) if one in known and one != word), ""):
            return one, "s"
    return word, ""


@functools.cache
def _words(kind: str) -> frozenset[str]:
    lists = (stock.word_list(f"words/{name}").words for name in kind.split(","))
    return frozenset(word.lower() for words in lists for word in words)


@functools.cache
def _listed(places: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*(_words(kind) for p in places for kind in forms()["kinds"][p]))


@functools.cache
def _first_names() -> frozenset[str]:
    return frozenset(name for label in EVERYDAY for name in stock.real_names(f"given/{label}"))
