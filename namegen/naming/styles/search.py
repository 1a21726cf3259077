"""Finding styles by what people type. The kind of thing counts most: a dwarf town is a town."""

import difflib
import math
from collections.abc import Sequence
from dataclasses import dataclass

from namegen.errors import hinted, listing
from namegen.naming.styles.keywords import (
    ALIKE,
    KEYWORD,
    OF_PEOPLE,
    OF_PEOPLES,
    OF_PLACES,
    SEXES,
    Matches,
    forms_of,
    index,
    kind_words,
    matches_of,
    variety_of,
    words_of,
)
from namegen.naming.styles.query import Query, is_a_sex, known_form, years_named
from namegen.naming.styles.stock import Listing, all_styles
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.subjects import places_of_words, subjects_by_name
from namegen.naming.words.vectors import vectors

NOTHING_FITS = "give a few names of the kind instead, as in examples=Ysmeri,Olvenna,Tessaly"
SUGGESTIONS = 6
# What is left of a style's score if it is another kind of thing, or has more to it than was typed.
OTHER_KIND, UNASKED = 0.4, 0.7
LEAST_WANTED, NEAR_THE_BEST = 0.2, 0.3
GENERAL = 15  # A word that so many styles have, such as fantasy, is no subject.
KINDS_OF_NAME = {"given", "first", "forename", "surname", "last", "family"}
KINDS_OF_NAME |= {"first name", "last name", "family name"}
_AS_JSON = ("id", "keywords", "examples", "title", "has_words", "about", "born")


@dataclass(frozen=True)
class Found(Listing):
    about: str = ""  # The words of the search that the style leaves over, to use as its subject.
    born: str = ""  # The years that the search names, if the style has years.
    dropped: Sequence[str] = ()  # The words of the search that it makes no use of.
    lacking: Sequence[str] = ()  # Those of them that name a people.
    is_as_typed: bool = True  # False if it was found by a guess at a misspelled word.

    def as_json(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in _AS_JSON}


def search_styles(text: str, or_all: bool = True) -> list[Found]:
    """The best first. Rare words count for most, and one that matches nothing is passed over."""
    query = Query.of(text)
    if not query.terms:
        return [Found(**vars(style)) for style in all_styles() if or_all]
    matches = {term: _matches(term, query) for term in query.terms}
    implied = _implied(query, matches)
    scores = {n: _score(n, query, matches | implied) for n in _candidates(query, matches, implied)}
    for number in scores:
        scores[number] *= 2 if all_styles()[number].id == text.strip().lower() else 1
    least = NEAR_THE_BEST * max(scores.values(), default=0)
    ranked = sorted((n for n in scores if scores[n] >= least), key=lambda n: -scores[n])
    return [_found(number, query, matches) for number in ranked]


def lacking_in(text: str) -> list[str]:
    """The peoples that it names, and that no style has."""
    query = Query.of(text)
    return [query.typed[term] for term in query.peoples if not _matches(term, query)]


def none_of(peoples: Sequence[str]) -> str:
    quoted = " or ".join(f'"{people}"' for people in peoples)
    return f"namegen has no {quoted} names of that kind"


def _matches(term: str, query: Query) -> Matches:
    if years_named(term):
        dated = {n: KEYWORD for n, style in enumerate(all_styles()) if style.has_years}
        own = index().get(term, {})
        return own | dated | {number: 1.0 for number in dated if number in own}
    matches = matches_of(term, may_mean_alike=term == query.kind and not query.asks_for_a_person)
    if query.asks_for_a_person:
        return {n: weight for n, weight in matches.items() if all_styles()[n].names_people}
    return matches


def _implied(query: Query, matches: dict[str, Matches]) -> dict[str, Matches]:
    """Under "", the styles of the kind that a search for a person means without naming it.

    A grown person has a full name, and a child a given one.
    """
    is_of_a_time = query.born and (not query.kind or query.kind in query.peoples)
    names_its_kind = any(KINDS_OF_NAME.intersection(forms_of(term)) for term in query.terms)
    if not (query.asks_for_a_person or is_of_a_time) or names_its_kind:
        return {}
    is_a_child = query.is_of_children and query.asks_for_a_person
    wanted = "given/" if is_a_child or set(query.terms) <= {"female", "male"} else "person/"
    named = {number for term in query.terms if not is_a_sex(term) for number in matches[term]}
    implied = {}
    for number, style in enumerate(all_styles()):
        is_another_being = style.names_people and not style.id.startswith(OF_PEOPLE)
        if style.id.startswith(wanted) or (is_another_being and number in named):
            implied[number] = KEYWORD
    return {"": implied}


def _candidates(query: Query, matches: dict[str, Matches], implied: dict[str, Matches]) -> set[int]:
    """A word such as "woman" makes no match, unless nothing more particular is asked for."""
    particular = [term for term in query.terms if not is_a_sex(term)]
    found = {number for term in particular for number in matches[term]}
    if not implied:
        return found
    if query.peoples:
        return {number for term in query.peoples for number in matches[term]}
    are_everyday = all(vectors().known_form(term) for term in particular)
    return found or (set(implied[""]) if are_everyday else set())


def _score(number: int, query: Query, matches: dict[str, Matches]) -> float:
    styles = all_styles()
    having = [own for own in matches.values() if number in own]
    score = len(having) * sum(
        own[number] * (2 + math.log(len(styles) / len(own))) for own in having
    )
    of_the_kind = matches.get("") or matches.get(query.kind)
    if of_the_kind and number not in of_the_kind:
        score *= OTHER_KIND
    score *= UNASKED ** _unasked(styles[number].id, query.terms)
    return score * (1 - LEAST_WANTED * number / len(styles))


def _found(number: int, query: Query, matches: dict[str, Matches]) -> Found:
    style = all_styles()[number]
    weak = [term for term, own in matches.items() if own.get(number, 0) <= ALIKE]
    about = [term for term in weak if style.has_words and _is_a_subject(term)]
    used = [term for term, own in matches.items() if number in own]
    dropped = [term for term in query.terms if term not in used and term not in about]
    has_a_people = any(term in used for term in query.peoples)
    return Found(
        **vars(style),
        about=",".join(about),
        born=query.born if style.has_years else "",
        dropped=[query.typed[term] for term in dropped],
        lacking=[
            query.typed[term] for term in dropped if term in query.peoples and not has_a_people
        ],
        is_as_typed=all(known_form(term) or vectors().known_form(term) for term in used),
    )


def _unasked(label: str, terms: list[str]) -> int:
    """How much more there is to a people's style than was typed: Old English, or in kana."""
    if not label.startswith(OF_PEOPLES):
        return 0
    (variety, extras), typed = variety_of(label), set(" ".join(terms).split())
    is_a_place = label.startswith(OF_PLACES) and typed.isdisjoint(kind_words(label))
    has_more_words = " " in variety and variety not in terms
    has_extras = bool(set(extras) - SEXES - typed - {"latin"})
    return sum([is_a_place and terms != [variety], has_more_words, has_extras])


def _is_a_subject(term: str) -> bool:
    own = index().get(term, {})
    if term in subjects_by_name():
        return True
    if years_named(term) or is_an_identity(term):
        return False
    if len(own) >= GENERAL or any(all_styles()[n].id.startswith(OF_PEOPLES) for n in own):
        return False
    return term in places_of_words() or bool(vectors().known_form(term))


def unknown_style(text: str) -> str:
    if text.startswith("words/"):
        return f'"{text:.60}" is not a word list; docs/styles.md names them all'
    ids = [style.id for style in all_styles()]
    nearest = [style.id for style in search_styles(text)[:SUGGESTIONS] if words_of(text)]
    if nearest := nearest or difflib.get_close_matches(text.lower(), ids, 3, 0.8):
        cause = f'"{text:.60}" is not a style; did you mean {listing(nearest)}?'
        return hinted(cause, " `namegen styles search=TEXT` finds more")
    return hinted(f'"{text:.60}" is not a style, and none is like it', f"; {NOTHING_FITS}")
