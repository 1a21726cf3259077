"""The words and phrases by which the bundled styles are found."""

import functools
import re
from collections import defaultdict

import numpy as np
from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from namegen.bundled import CITIES
from namegen.data.english import FILLER, singulars
from namegen.naming.styles.stock import all_styles
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.vectors import vectors

# What a match is worth, against 1 for a style's own id.
FIRST_KEYWORD, KEYWORD, IN_TITLE = 0.95, 0.75, 0.5
BEGUN, MISTYPED, ALIKE, END_OF_PHRASE = 0.6, 0.8, 0.7, 0.4
LEAST_ALIKE = 0.62  # The cosine from which a word stands for a keyword.
OF_PEOPLE, OF_PLACES = ("given/", "surname/", "person/"), ("place/", "street/", "language/")
OF_PEOPLES = (*OF_PEOPLE, *OF_PLACES)
SEXES = {"female", "male", "girl", "boy", "woman", "man", "lady", "gentleman", "guy", "baby"}
SCRIPTS = {"latin", "romanized", "arabic", "cyrillic", "greek", "hebrew", "kana"}
Matches = dict[int, float]  # By a style's place in the catalogue.


def matches_of(term: str, may_mean_alike: bool) -> Matches:
    """The styles that have the term, or a keyword that it may stand for."""
    matches: Matches = {}
    for keyword, closeness in _keywords_for(term, may_mean_alike).items():
        for number, weight in index().get(keyword, {}).items():
            matches[number] = max(matches.get(number, 0), closeness * weight)
    return matches


def _keywords_for(term: str, may_mean_alike: bool) -> dict[str, float]:
    if term in index():
        *others, last = term.split()
        is_a_thing = others and not is_an_identity(term)  # A ghost town is a town too.
        return ({last: END_OF_PHRASE} if is_a_thing else {}) | dict.fromkeys(forms_of(term), 1.0)
    if is_an_identity(term) or term in countries():
        return {}  # Neither a like word nor a like spelling stands for a people.
    if vectors().known_form(term):  # So a castle is no cattle.
        return _alike(term) if may_mean_alike else {}
    return _spelled_alike(term)


def _spelled_alike(term: str) -> dict[str, float]:
    if len(term) > 2 and (begun := [keyword for keyword in index() if keyword.startswith(term)]):
        return dict.fromkeys(begun, BEGUN)
    edits = 0 if len(term) < 5 else 1 if len(term) < 9 else 2
    slips = process.extract(term, list(index()), scorer=OSA.distance, score_cutoff=edits)
    return {keyword: MISTYPED for keyword, *_ in slips if keyword[0] == term[0]}


def _alike(word: str) -> dict[str, float]:
    """The keywords that mean nearly the same. One country is no stand-in for another."""
    styles = all_styles()
    things = [
        term
        for term, own in index().items()
        if not any(styles[number].id.startswith(OF_PEOPLES) for number in own)
    ]
    nearness = vectors().of(things) @ vectors().of([vectors().known_form(word) or ""])[0]
    best = np.argsort(-nearness)[:3]
    return {things[i]: ALIKE * float(nearness[i]) for i in best if nearness[i] >= LEAST_ALIKE}


@functools.cache
def index() -> dict[str, Matches]:
    """A phrase is found only whole, so that a coast is not Ivory Coast."""
    found: dict[str, Matches] = defaultdict(dict)
    for number, style in enumerate(all_styles()):
        variety, extras = variety_of(style.id)
        titled = [] if style.id.startswith(OF_PEOPLES) else words_of(style.title)
        for phrases, weight in (
            (titled, IN_TITLE),
            ([*style.keywords, *extras, style.id.partition("/")[0]], KEYWORD),
            (style.keywords[:1] if style.has_words else [], FIRST_KEYWORD),
            ([variety], 1.0),
        ):
            for phrase in phrases:
                for form in forms_of(" ".join(words_of(phrase))):
                    found[form][number] = weight
    return {term: own for term, own in found.items() if term not in FILLER}


@functools.cache
def kind_words(label: str) -> set[str]:
    """What all the styles of its kind are found by, such as town and village."""
    kind = label.partition("/")[0] + "/"
    each = [set(style.keywords) for style in all_styles() if style.id.startswith(kind)]
    return {form for word in {kind[:-1], *set.intersection(*each)} for form in forms_of(word)}


def variety_of(label: str) -> tuple[str, list[str]]:
    """An id's own words; and apart from those, any for its sex, script or rarity."""
    words, extras = words_of(label.partition("/")[2]), []
    endings = SEXES | SCRIPTS | {"unisex", "rare", "modern", "midcentury", "vintage"}
    while words[1:] and words[-1] in endings and words[-2] != "ancient":
        extras.append(words.pop())
    return " ".join(words), extras


@functools.cache
def countries() -> dict[str, str]:
    """By a city or a region. It is empty for a phrase that no style stands for."""
    text = re.sub("#.*", "", CITIES.read_text("utf-8")).replace("\n  ", " ")
    lines = (line.split(": ") for line in text.splitlines() if line)
    return {city: country for country, cities in lines for city in cities.split(", ")}


@functools.cache
def forms_of(phrase: str) -> list[str]:
    """With and without a plural's s. Paris and Swiss have none."""
    start, space, last = phrase.rpartition(" ")
    others = () if last.endswith(("is", "ss", "us")) else singulars(last)
    return [phrase, *(start + space + other for other in others)]


def words_of(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", anyascii(text).lower().replace("'s", ""))
