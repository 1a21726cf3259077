"""English words that are near in meaning to those of some examples."""

import functools
from collections.abc import Sequence

import numpy as np

from namegen.naming.styles import kinds, stock
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.subjects import COUNTED, KINDS, general_subjects
from namegen.naming.words.vectors import vectors

WANTED, FEWEST_FOR_EACH = 32, 8
ALWAYS = 5  # So many of its own list stand for a listed word, however near they are.
LEAST_NEAR = 0.4  # The cosine from which one word can stand for another.


def near_words(words: Sequence[str], kind: kinds.Word, describes: bool) -> dict[str, list[str]]:
    """For each word, others that are near it: from our list of its kind if that has the word, and
    else from the subjects' words too. `describes` is for a word that stands before a noun."""
    count, found = max(FEWEST_FOR_EACH, WANTED // len(words)), {}
    listed = [w for name in kind.kind.split(",") for w in stock.word_list(f"words/{name}").words]
    for word in words:
        stem = kinds.stem_of(word)
        is_listed = stem in map(str.lower, listed)
        wider = _subject_words(_part_of_speech(stem, describes, bool(kind.ending)))
        pool = list(dict.fromkeys(listed if is_listed else [*listed, *wider]))
        if describes and stem.endswith("ing"):  # Sitting is like Standing, and not like Sofa.
            doing = stock.word_list("words/doing").words
            pool = [other for other in dict.fromkeys([*doing, *pool]) if other.endswith("ing")]
        known = None if is_an_identity(stem) else vectors().known_form(stem)
        nearness = vectors().of(pool) @ vectors().of([known or ""])[0]
        order = np.argsort(-nearness, kind="stable")[:count]
        near = [pool[i] for i in order if nearness[i] >= LEAST_NEAR]
        found[word] = max(near, [pool[i] for i in order[:ALWAYS]], key=len) if is_listed else near
    return found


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
