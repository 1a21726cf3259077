"""English words that are near in meaning to those of some examples."""

import functools
from collections.abc import Sequence

import numpy as np

from namegen.naming.styles import kinds, stock
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.subjects import COUNTED, KINDS, general_subjects
from namegen.naming.words.vectors import unit, vectors

ALWAYS = 5  # So many of its own list stand for a listed word, however near they are.
LEAST_NEAR = 0.4  # The cosine from which one word can stand for another.


def near_words(
    word: str, kind: kinds.Word, describes: bool, count: int, context: Sequence[str]
) -> list[str]:
    """Words that mean much the same as `word`, the nearest first.

    They come from our list of its kind, and from the subjects too if that list lacks the word.
    `describes` is for a word that stands before a noun. `context` has the examples' other words,
    which settle its sense: beside Gulch and Creek, Flats are land and not homes.
    """
    stem = kinds.stem_of(word)
    listed = [w for name in kind.kind.split(",") for w in stock.word_list(f"words/{name}").words]
    is_listed = stem in map(str.lower, listed)
    wider = _subject_words(_part_of_speech(stem, describes, bool(kind.ending)))
    pool = list(dict.fromkeys(listed if is_listed else [*listed, *wider]))
    if describes and stem.endswith("ing"):  # Sitting is like Standing, and not like Sofa.
        doing = stock.word_list("words/doing").words
        pool = [other for other in dict.fromkeys([*doing, *pool]) if other.endswith("ing")]
    pool = [other for other in pool if other.lower() != stem]

    candidates = vectors().of(pool)
    nearness, fit = candidates @ _sense_of([word]), candidates @ _sense_of(context)
    order = np.argsort(-(nearness + fit), kind="stable")
    near = [pool[i] for i in order if nearness[i] >= LEAST_NEAR][:count]
    return near if len(near) >= ALWAYS or not is_listed else [pool[i] for i in order[:ALWAYS]]


def _sense_of(words: Sequence[str]) -> np.ndarray:
    stems = [stem for stem in map(kinds.stem_of, words) if not is_an_identity(stem)]
    return unit(vectors().of([vectors().known_form(stem) or "" for stem in stems]).sum(0))


def _part_of_speech(word: str, describes: bool, is_plural: bool) -> tuple[str, ...]:
    if is_plural:
        return COUNTED
    if describes and kinds.is_an_adjective(word):
        return ("adjectives",)
    return tuple(kind for kind in KINDS if kind != "adjectives")


@functools.cache
def _subject_words(wanted: tuple[str, ...]) -> list[str]:
    each = (subject.by_kind.get(kind, ()) for subject in general_subjects() for kind in wanted)
    return [word for words in each for word in words]
