"""From the text of `about` to the words of our vocabulary that are on that subject."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from namegen.data.english import FILLER, lexicon, singulars
from namegen.data.rudeness import is_hateful, is_rude
from namegen.errors import Message, NamegenError, hinted, joined, listing
from namegen.files import shell_command
from namegen.naming.styles.keywords import SEXES
from namegen.naming.styles.search import search_styles
from namegen.naming.words.identities import identities, is_an_identity
from namegen.naming.words.subjects import (
    KINDS,
    Subject,
    general_subjects,
    places_of_words,
    subjects_by_name,
)
from namegen.naming.words.vectors import unit, vectors

NEAREST, LEAST_OF_A_KIND = 30, 2  # How many words stand for those that name no subject.
WEAKEST = 0.2  # This share of a subject's words cannot show the subject by themselves.
WEAKEST_FOR_OTHER_NAMES = 0.5  # The same share for a synonym, such as knitting for weaving.
LEAST_NEAR, FEW_NEAREST = 0.55, 5  # A subject is near a word if so many of its words are so near.
MEMBER = 0.2  # A subject's score rises by this if it lists the user's word.
CONTEXT = 0.6  # The weight of the user's other words, when one of them is looked up.
MOST_POINTED_TO = 2  # A word that fits more countries, such as Asian, is left to the search.
MOST_TERMS, SHORTEST_HALF = 12, 4
OF_AN_IDENTITY = {"people", "peoples", "person", "folk", "culture", "community", "heritage"}
ByKind = dict[str, list[str]]


@dataclass(frozen=True)
class Topic:
    telling: ByKind  # Any of these shows the subject.
    fitting: ByKind  # These and more, to stand beside one of them.
    typed: list[str]  # The user's own words.
    centre: np.ndarray | None  # Its vector.
    is_a_culture: bool = False  # If so, a style's own words are used only where none of it fits.


def topic_of(text: str, notify: Callable[[str], None], may_load_vectors: bool = True) -> Topic:
    """Without `may_load_vectors`, they are loaded only for a word that names no subject."""
    terms = _terms(text)
    if not may_load_vectors and terms and all(map(_subject_called, terms)):
        words = _joined([s.by_kind for s in map(_subject_called, terms) if s])
        return Topic(words, words, [], None, any(map(_culture_called, terms)))
    terms = _usable([half for term in terms for half in _halves(term)], notify)
    cultures = [culture.by_kind for culture in map(_culture_called, terms) if culture]
    terms = [term for term in terms if not _culture_called(term)]

    each = [_vector(term) for term in terms]
    fitting, telling = list(cultures), list(cultures)
    for term, own in zip(terms, each, strict=True):
        if subject := _subject_called(term):
            is_its_name = subject.names[0] in (term, *singulars(term))
            weakest = WEAKEST if is_its_name else WEAKEST_FOR_OTHER_NAMES
            fitting.append(subject.by_kind)
            telling.append(_without_the_weakest(subject, own, weakest))
        else:
            others = unit(np.sum(each, 0) - own)
            fitting.append(_nearest(term, unit(own + CONTEXT * others), NEAREST // len(terms)))
            telling.append(fitting[-1])
    typed = [term for term in terms if " " not in term and not is_an_identity(term)]
    centre = unit(np.sum(each, 0)) if each else None
    return Topic(_joined(telling), _joined(fitting), typed, centre, bool(cultures))


def _usable(terms: list[str], notify: Callable[[str], None]) -> list[str]:
    """The terms that have a subject or a vector. The user is told of the others."""
    usable, problems = [], list[str]()
    for term in terms:
        if _subject_called(term):
            usable.append(term)
        elif is_an_identity(term):
            problems.append(_not_written_for(term))
        elif not _vector(term).any():
            problems.append(_not_known(term))
        elif _is_far_from_all(term):
            problems.append(_nothing_near(term))
        else:
            usable.append(term)
    if not usable:
        cause = joined(problems or ["it has no word to go by; give one such as winter"])
        raise NamegenError(cause.after("about: ", in_plain_too=False), "about")
    for problem in map(Message.of, problems):
        notify(Message(problem, problem.plain, "about").after("about: ", in_plain_too=False))
    return usable


def _terms(text: str) -> list[str]:
    """Its words, less filler. A phrase such as ice cream or Native American stays one term."""
    terms: list[str] = []
    for phrase in re.split("[,;]", text.lower().replace("'s", "").replace("’s", "")):
        words = re.findall(r"[^\W_]+(?:-[^\W_]+)*", phrase)
        while words:
            size = next((n for n in (3, 2) if _is_one_term(" ".join(words[:n]))), 1)
            term, words = " ".join(words[:size]), words[size:]
            if _is_one_term(spaced := term.replace("-", " ")) and not _subject_called(term):
                terms.append(spaced)
            elif _subject_called(term) or term in places_of_words():
                terms.append(term)
            else:
                terms += term.split("-")
    terms = [term for term in dict.fromkeys(terms) if term not in FILLER]
    if any(map(is_an_identity, terms)):  # "Deaf people" is not about people.
        terms = [term for term in terms if term not in OF_AN_IDENTITY]
    return terms[:MOST_TERMS]


def _is_one_term(phrase: str) -> bool:
    return bool(_subject_called(phrase)) or is_an_identity(phrase)


def _halves(term: str) -> list[str]:
    """Split an unknown compound such as cheesemaking, and keep the halves in our vocabulary."""
    if _is_one_term(term) or _vector(term).any():
        return [term]
    cuts = ([term[:i], term[i:]] for i in range(SHORTEST_HALF, len(term) - SHORTEST_HALF + 1))
    halves = next((pair for pair in cuts if all(map(vectors().known_form, pair))), [])
    return [half for half in halves if half in places_of_words()] or [term]


def _subject_called(term: str) -> Subject | None:
    return next(filter(None, map(subjects_by_name().get, [term, *singulars(term)])), None)


def _culture_called(term: str) -> Subject | None:
    """Also by a word that only it has and that has no vector, such as currach."""
    subject = _subject_called(term)
    if not subject and not is_an_identity(term) and not vectors().known_form(term):
        subject = next((subject for subject, _ in places_of_words().get(term, ())), None)
    return subject if subject and subject.is_a_culture else None


def _vector(term: str) -> np.ndarray:
    """A rare word of ours, or a subject's name, takes its meaning partly from that subject."""
    own = vectors().of([vectors().known_form(word) or "" for word in term.split()]).sum(0)
    named = _subject_called(term)
    holders = [] if own.any() else [subject for subject, _ in places_of_words().get(term, ())]
    return unit(unit(own) + sum(map(_centre, [named] if named else holders)))


@cache
def _centre(subject: Subject) -> np.ndarray:
    return unit(vectors().of(subject.words).sum(0))


def _without_the_weakest(subject: Subject, vector: np.ndarray, share: float) -> ByKind:
    """A word too rare to have a vector, such as Trypot, is as telling as any."""
    nearness = vectors().of(subject.words) @ vector
    nearness[nearness == 0] = 1
    least, near = np.quantile(nearness, share), dict(zip(subject.words, nearness, strict=True))
    found = {}
    for kind, words in subject.by_kind.items():  # No kind is left empty, as a slot may need it.
        order = np.argsort(-vectors().of(words) @ _centre(subject), kind="stable")
        best = [words[index] for index in order[:LEAST_OF_A_KIND]]
        found[kind] = [word for word in words if near[word] >= least] or best
    return found


def _nearest(term: str, vector: np.ndarray, size: int) -> ByKind:
    """Vectors alone mix a word's senses, so each word is judged together with its subject."""
    forms = [term, *singulars(term)]
    holders = {subject for form in forms for subject, _ in places_of_words().get(form, ())}
    subjects = [*general_subjects(), *(subject for subject in holders if subject.is_a_culture)]
    fits = np.stack(list(map(_centre, subjects))) @ vector
    fits += [MEMBER * (subject in holders) for subject in subjects]
    scored = []
    for index in np.argsort(-fits)[:8]:
        for kind, words in subjects[index].by_kind.items():
            nearness = vectors().of(words) @ vector
            nearness[nearness == 0] = np.median(nearness)
            scored += [
                (fits[index] + near, kind, w) for near, w in zip(nearness, words, strict=True)
            ]
    found, count = defaultdict[str, list[str]](list), 0
    for _, kind, word in sorted(scored, reverse=True):
        if word not in found[kind] and (count < size or len(found[kind]) < LEAST_OF_A_KIND):
            found[kind].append(word)
            count += 1
    return found


def _joined(each: Sequence[ByKind]) -> ByKind:
    return {k: list(dict.fromkeys(w for own in each for w in own.get(k, ()))) for k in KINDS}


def _is_far_from_all(term: str) -> bool:
    """Whether our vocabulary neither has the word nor enough words of a like meaning."""
    if not places_of_words().keys().isdisjoint([term, *singulars(term)]):
        return False
    return _nearest_subjects(term)[0][0] < LEAST_NEAR


def _nearest_subjects(term: str) -> list[tuple[float, str]]:
    """The nearest first, each by the mean cosine of its few nearest words."""
    found = []
    for subject in general_subjects():
        nearness = np.sort(vectors().of(subject.words) @ _vector(term))
        found.append((float(nearness[-FEW_NEAREST:].mean()), subject.names[0]))
    return sorted(found, reverse=True)


def _nothing_near(term: str) -> Message:
    names = [name for _, name in _nearest_subjects(term)[:3]]
    text = f'namegen has no words about "{term:.40}"; its nearest subjects are {listing(names)}'
    return Message(text, about=names[0])


def _not_known(term: str) -> str:
    """No spelling is offered for a slur or a mistyped identity, as the nearest could insult."""
    cause = f'"{term:.40}" is not known'
    words = [*subjects_by_name(), *places_of_words(), *lexicon()]
    mistyped = process.extractOne(term, sorted(identities()), scorer=OSA.distance, score_cutoff=1)
    if mistyped or is_rude(term) or is_hateful(term):
        words = [mistyped[0]] if mistyped and _subject_called(mistyped[0]) else []
    found = process.extract(term, words, scorer=OSA.distance, score_cutoff=2, limit=9)
    usable = (word for word, *_ in found if _subject_called(word) or vectors().known_form(word))
    near = list(dict.fromkeys(usable))[:3]
    return (
        f"{cause}; did you mean {listing(near)}?"
        if near
        else f"{cause}; give a common English word"
    )


def _not_written_for(term: str) -> Message:
    cause = (
        f'sorry, no subject has been written for "{term:.40}", and namegen does not guess words '
        "for a people, a faith, a sex or a condition; name a place, a craft or a food instead"
    )
    found = [style.id for style in search_styles(term) if not style.dropped and term not in SEXES]
    people, places = ([i for i in found if i.startswith(kind)] for kind in ("person/", "place/"))
    if len(places) > MOST_POINTED_TO:
        pointer = shell_command("namegen", "styles", f"search={term}")
    else:
        pointer = " or ".join(f"style={label}" for label in [*people[:1], *places[:1]])
    return hinted(cause, f". For names of people or places, try {pointer}" if pointer else "")
