"""What a search asks for: its terms, the kind of thing, any people, and any years of birth."""

import functools
import re
from collections import Counter
from dataclasses import dataclass

import yaml

from namegen.bundled import ERAS
from namegen.data.english import FILLER, lexicon, singulars
from namegen.naming.styles.keywords import (
    FIRST_KEYWORD,
    OF_PEOPLES,
    SEXES,
    countries,
    forms_of,
    index,
    words_of,
)
from namegen.naming.styles.stock import all_styles
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.subjects import places_of_words

LONGEST_PHRASE = 4
AFTER_THE_KIND = {"for", "of", "in", "from", "with", "about", "on", "that", "like"}
CHILDREN = {"girl", "boy", "baby", "child", "kid", "newborn"}
PEOPLE = {"person", "people", "character", "folk", "npc", "protagonist", "npcs"}
KINDS_OF_PEOPLE = ("trade", "folk", "ruler")  # In the lexicon.
YOUNGEST_ADULT, OLDEST_ADULT = 20, 40


@dataclass(frozen=True)
class Query:
    terms: list[str]  # Its words and known phrases, with a country for each city.
    typed: dict[str, str]  # How each term was typed.
    kind: str  # The term that names the kind of thing; "" if none does.
    asks_for_a_person: bool
    is_of_children: bool
    says_born: bool

    @classmethod
    def of(cls, text: str) -> "Query":
        """The kind of thing is the last one named, as in "haunted pirate ship", before any such
        word as "for"."""
        words, typed, head = words_of(text), dict[str, str](), list[str]()
        for phrase in _phrases(words):
            if phrase in AFTER_THE_KIND and not head and _last_thing(list(typed)):
                head = list(typed)
            if phrase not in FILLER and phrase != "born":
                term = known_form(phrase) or phrase
                typed.setdefault(countries().get(term) or term, phrase)
        head = [term for term in head or typed if not years_named(term)]
        last = "".join(head[-1:])
        is_a_plural_people = bool(last) and (_is_a_people(last) and typed[last] == f"{last}s")
        return cls(
            list(typed),
            typed,
            _last_thing(head),
            asks_for_a_person=bool(last) and (is_a_plural_people or is_a_person(last)),
            is_of_children=any(not CHILDREN.isdisjoint(forms_of(word)) for word in words),
            says_born="born" in words,
        )

    @property
    def peoples(self) -> list[str]:
        """Its terms for a people, a nation or a faith."""
        return [term for term in self.terms if _is_a_people(term)]

    @property
    def born(self) -> str:
        """A decade beside a place or a grown person means those who were adults then."""
        term = next(filter(years_named, self.terms), "")
        decade = re.fullmatch(r"(\d{3}0)s", years_named(term))
        has_a_city = any(self.typed[other] in countries() for other in self.terms)
        is_of_births = self.is_of_children or self.says_born
        if decade and (has_a_city or self.asks_for_a_person) and not is_of_births:
            return f"{int(decade[1]) - OLDEST_ADULT}-{int(decade[1]) + 9 - YOUNGEST_ADULT}"
        return years_named(term)


def is_a_sex(term: str) -> bool:
    return not SEXES.isdisjoint(forms_of(term))


def is_a_person(term: str) -> bool:
    """Such as woman or nurse, but not clipper if that is the very word for a style of ships."""
    if is_a_sex(term) or not (PEOPLE | CHILDREN).isdisjoint(forms_of(term)):
        return True
    styles = (all_styles()[n] for n, w in index().get(term, {}).items() if w >= FIRST_KEYWORD)
    if any(not style.names_people for style in styles):
        return False
    word = term.split()[-1]
    for form in (word, *singulars(word)):
        if kinds := Counter(kind for _, kind in places_of_words().get(form, ())):
            return kinds.most_common(1)[0][0] == "people"
        if form in lexicon():
            return lexicon()[form].naming.startswith(KINDS_OF_PEOPLE)
    return False


def years_named(term: str) -> str:
    """What `born` would be for 1955, 1920s, 80s or boomers."""
    if match := re.fullmatch(r"(1[89]|20)\d\ds?|(\d0s)", term):
        return f"19{term}" if match[2] else term
    return next((str(_eras()[form]) for form in forms_of(term) if form in _eras()), "")


def known_form(phrase: str) -> str:
    """The phrase or its singular, if the search knows it; else ""."""
    if years_named(phrase):
        return phrase
    if phrase in FILLER:
        return ""
    known = (form for form in forms_of(phrase) if form in index() or form in countries())
    last = phrase.rpartition(" ")[2]
    is_general = is_a_sex(last) or last in PEOPLE  # "French people" is two terms.
    is_a_people = " " in phrase and is_an_identity(phrase) and not is_general
    return next(known, phrase if is_a_people else "")


def _phrases(words: list[str]) -> list[str]:
    """From the left, the longest phrase that is known, or else one word."""
    found = []
    while words:
        sizes = range(min(LONGEST_PHRASE, len(words)), 0, -1)
        size = next((size for size in sizes if known_form(" ".join(words[:size]))), 1)
        found.append(" ".join(words[:size]))
        words = words[size:]
    return found


def _last_thing(terms: list[str]) -> str:
    return next((term for term in reversed(terms) if not (is_a_sex(term) or years_named(term))), "")


def _is_a_people(term: str) -> bool:
    """Black and blind are everyday words too, and are not taken for one. Polish is."""
    own = {all_styles()[number].id for number in index().get(term, ())}
    if f"person/{term}" in own or term in countries().values() or countries().get(term) == "":
        return True
    is_only_of_peoples = bool(own) and all(label.startswith(OF_PEOPLES) for label in own)
    is_everyday = is_a_sex(term) or bool(lexicon().get(term, ("",))[0])
    return not is_everyday and (
        is_an_identity(term) or (is_only_of_peoples and term not in lexicon())
    )


@functools.cache
def _eras() -> dict[str, str]:
    return dict(yaml.safe_load(ERAS.read_bytes()))
