"""Finding styles by what people type. The kind of thing counts most: a dwarf town is a town."""

import difflib
import functools
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from namegen.bundled import CITIES
from namegen.data.english import FILLER, singulars
from namegen.errors import hinted, listing
from namegen.naming.styles.real_names import facts, has_years
from namegen.naming.styles.stock import Listing, all_styles
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.subjects import places_of_words, subjects_by_name
from namegen.naming.words.vectors import vectors

NOTHING_FITS = "give a few names of the kind instead, as in examples=Ysmeri,Olvenna,Tessaly"
SUGGESTIONS, LONGEST_PHRASE = 6, 4
# What a match is worth, against 1 for a style's own id.
FIRST_KEYWORD, KEYWORD, IN_TITLE = 0.95, 0.75, 0.5
BEGUN, MISTYPED, ALIKE, END_OF_PHRASE = 0.6, 0.8, 0.7, 0.4
# What is left of a style's score if it is another kind of thing, or has more to it than was typed.
OTHER_KIND, UNASKED = 0.4, 0.7
LEAST_WANTED, NEAR_THE_BEST = 0.2, 0.3
LEAST_ALIKE = 0.62  # The cosine from which a word stands for a keyword.
GENERAL = 15  # A word that so many styles have, such as fantasy, is no subject.
OF_PEOPLES = ("given/", "surname/", "person/", "place/", "street/", "language/")
SEXES = {"female", "male", "girl", "boy", "woman", "man", "lady", "gentleman", "guy", "baby"}
SCRIPTS = {"latin", "romanized", "arabic", "cyrillic", "greek", "hebrew", "kana"}
AFTER_THE_KIND = {"for", "of", "in", "from", "with", "about", "on", "that", "like"}
Matches = dict[int, float]  # By a style's place in the catalogue.


@dataclass(frozen=True)
class Found(Listing):
    about: str = ""  # The words of the search that the style leaves over, to use as its subject.
    born: str = ""  # The years that the search names, if the style has years.
    dropped: Sequence[str] = ()  # The words of the search that it makes no use of.
    is_as_typed: bool = True  # False if it was found by a guess at a misspelled word.

    def as_json(self) -> dict[str, object]:
        return {k: value for k, value in vars(self).items() if k not in ("dropped", "is_as_typed")}


def search_styles(text: str, or_all: bool = True) -> list[Found]:
    """The best first. Rare words count for most, and one that matches nothing is passed over."""
    styles, (terms, kind) = all_styles(), _terms(text)
    if not terms:
        return [Found(**vars(style)) for style in styles if or_all]
    matches = {term: _matches(term, is_the_kind=term == kind) for term in terms}
    scores: Matches = defaultdict(float)
    for own in matches.values():
        for number, weight in own.items():
            scores[number] += weight * (2 + math.log(len(styles) / len(own)))
    for number, score in scores.items():
        score *= sum(number in own for own in matches.values())
        score *= 1 if number in matches[kind] or not matches[kind] else OTHER_KIND
        score *= UNASKED ** _unasked(styles[number].id, terms)
        score *= 2 if styles[number].id == text.strip().lower() else 1
        scores[number] = score * (1 - LEAST_WANTED * number / len(styles))

    implied = {"given", "person"} - set(_words(text))  # `_terms` adds these.
    years = next(filter(None, map(_years, terms)), "")
    least, found = NEAR_THE_BEST * max(scores.values(), default=0), []
    for number in sorted((n for n in scores if scores[n] >= least), key=lambda n: -scores[n]):
        left = [t for t, own in matches.items() if own.get(number, 0) <= ALIKE and _is_a_subject(t)]
        about = ",".join(left) if styles[number].has_words else ""
        born = years if has_years(styles[number].id) else ""
        unused = [term for term, own in matches.items() if number not in own]
        dropped = [term for term in unused if not (about and term in left) and term not in implied]
        guessed = (
            t for t in terms if t not in unused and not (_known(t) or vectors().known_form(t))
        )
        found.append(
            Found(
                **vars(styles[number]),
                about=about,
                born=born,
                dropped=dropped,
                is_as_typed=not any(guessed),
            )
        )
    return found


def unknown_style(text: str) -> str:
    if text.startswith("words/"):
        return f'"{text:.60}" is not a word list; docs/styles.md names them all'
    ids = [style.id for style in all_styles()]
    nearest = [style.id for style in search_styles(text)[:SUGGESTIONS] if _words(text)]
    if nearest := nearest or difflib.get_close_matches(text.lower(), ids, 3, 0.8):
        cause = f'"{text:.60}" is not a style; did you mean {listing(nearest)}?'
        return hinted(cause, " `namegen styles search=TEXT` finds more")
    return hinted(f'"{text:.60}" is not a style, and none is like it', f"; {NOTHING_FITS}")


def _terms(text: str) -> tuple[list[str], str]:
    """Its words and known phrases; and the one that names the kind of thing.

    That is the last one, as in "haunted pirate ship", before any such word as "for".
    """
    words, terms, kind = _words(text), list[str](), ""
    while words:
        sizes = range(min(LONGEST_PHRASE, len(words)), 0, -1)
        phrases = ((size, _known(" ".join(words[:size]))) for size in sizes)
        size, term = next((pair for pair in phrases if pair[1]), (1, words[0]))
        if term in AFTER_THE_KIND and not kind:
            kind = _last_thing(terms)
        terms += [] if term in FILLER else [_countries().get(term) or term]
        words = words[size:]
    if terms and not _last_thing(terms):  # "girl names" alone means human ones.
        terms.append("person" if any(map(_years, terms)) else "given")
    return list(dict.fromkeys(terms)), kind or _last_thing(terms) or "".join(terms[-1:])


def _last_thing(terms: list[str]) -> str:
    things = (term for term in reversed(terms) if SEXES.isdisjoint(_forms(term)))
    return next((term for term in things if not _years(term)), "")


def _years(term: str) -> str:
    """What `born` would be for 1955, 1920s, 80s or boomers."""
    if match := re.fullmatch(r"(1[89]|20)\d\ds?|(\d0s)", term):
        return f"19{term}" if match[2] else term
    return next((str(facts()["eras"][f]) for f in _forms(term) if f in facts()["eras"]), "")


def _known(phrase: str) -> str:
    if _years(phrase):
        return phrase
    if phrase in FILLER:
        return ""
    return next((form for form in _forms(phrase) if form in _index() or form in _countries()), "")


def _matches(term: str, is_the_kind: bool) -> Matches:
    index, words = _index(), term.split()
    if _years(term):
        return index.get(term, {}) | _styles_with_years(term)
    if term in _countries() or term in index:
        near = dict.fromkeys(_forms(term), 1.0)
        if words[1:] and term in index:  # A ghost town is a town too.
            near[words[-1]] = END_OF_PHRASE
    elif is_an_identity(term):  # Neither a like word nor a like spelling stands for a people.
        near = {}
    elif vectors().known_form(term):  # So a castle is no cattle.
        near = _alike(term) if is_the_kind else {}
    else:
        near = {other: BEGUN for other in index if len(term) > 2 and other.startswith(term)}
        edits = 0 if near or len(term) < 5 else 1 if len(term) < 9 else 2
        slips = process.extract(term, list(index), scorer=OSA.distance, score_cutoff=edits)
        near |= {other: MISTYPED for other, *_ in slips if other[0] == term[0]}
    matches: Matches = {}
    for other, closeness in near.items():
        for number, weight in index.get(other, {}).items():
            matches[number] = max(matches.get(number, 0), closeness * weight)
    return matches


def _styles_with_years(era: str) -> Matches:
    """British names come first for the Victorians and Edwardians, and American ones otherwise."""
    people = "british" if era.endswith("ian") else "american"
    return {
        number: 1 if people in style.id else KEYWORD
        for number, style in enumerate(all_styles())
        if has_years(style.id)
    }


def _alike(word: str) -> dict[str, float]:
    """The keywords that mean nearly the same. One country is no stand-in for another."""
    styles = all_styles()
    things = [
        term
        for term, own in _index().items()
        if not any(styles[number].id.startswith(OF_PEOPLES) for number in own)
    ]
    nearness = vectors().of(things) @ vectors().of([vectors().known_form(word) or ""])[0]
    best = np.argsort(-nearness)[:3]
    return {things[i]: ALIKE * float(nearness[i]) for i in best if nearness[i] >= LEAST_ALIKE}


def _unasked(label: str, terms: list[str]) -> int:
    """How much more there is to a people's style than was typed: Old English, or in kana."""
    if not label.startswith(OF_PEOPLES):
        return 0
    variety, extras = _variety(label)
    typed = set(" ".join(terms).split())
    is_a_place = label.startswith(OF_PEOPLES[3:]) and typed.isdisjoint(_kind_words(label))
    is_a_place = is_a_place and terms != [variety]
    has_more = " " in variety and variety not in terms
    return is_a_place + has_more + bool(set(extras) - SEXES - typed - {"latin"})


@functools.cache
def _kind_words(label: str) -> set[str]:
    """What all the styles of its kind are found by, such as town and village."""
    kind = label.partition("/")[0] + "/"
    each = [set(style.keywords) for style in all_styles() if style.id.startswith(kind)]
    return {form for word in {kind[:-1], *set.intersection(*each)} for form in _forms(word)}


def _is_a_subject(term: str) -> bool:
    own = _index().get(term, {})
    if term in subjects_by_name():
        return True
    if _years(term) or is_an_identity(term):
        return False
    if len(own) >= GENERAL or any(all_styles()[n].id.startswith(OF_PEOPLES) for n in own):
        return False
    return term in places_of_words() or bool(vectors().known_form(term))


@functools.cache
def _index() -> dict[str, Matches]:
    """A phrase is found only whole, so that a coast is not Ivory Coast."""
    index: dict[str, Matches] = defaultdict(dict)
    for number, style in enumerate(all_styles()):
        variety, extras = _variety(style.id)
        titled = [] if style.id.startswith(OF_PEOPLES) else _words(style.title)
        for phrases, weight in (
            (titled, IN_TITLE),
            ([*style.keywords, *extras, style.id.partition("/")[0]], KEYWORD),
            (style.keywords[:1] if style.has_words else [], FIRST_KEYWORD),
            ([variety], 1.0),
        ):
            for phrase in phrases:
                for form in _forms(" ".join(_words(phrase))):
                    index[form][number] = weight
    return {term: own for term, own in index.items() if term not in FILLER}


def _variety(label: str) -> tuple[str, list[str]]:
    """An id's own words; and apart from those, any for its sex, script or rarity."""
    words, extras = _words(label.partition("/")[2]), []
    endings = SEXES | SCRIPTS | {"unisex", "rare", "modern", "midcentury", "vintage"}
    while words[1:] and words[-1] in endings and words[-2] != "ancient":
        extras.append(words.pop())
    return " ".join(words), extras


@functools.cache
def _countries() -> dict[str, str]:
    """By a city or a region. It is empty for a phrase that no style stands for."""
    text = re.sub("#.*", "", CITIES.read_text("utf-8")).replace("\n  ", " ")
    lines = (line.split(": ") for line in text.splitlines() if line)
    return {city: country for country, cities in lines for city in cities.split(", ")}


@functools.cache
def _forms(phrase: str) -> list[str]:
    """With and without a plural's s. Paris and Swiss have none."""
    start, space, last = phrase.rpartition(" ")
    others = () if last.endswith(("is", "ss", "us")) else singulars(last)
    return [phrase, *(start + space + other for other in others)]


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", anyascii(text).lower().replace("'s", ""))
