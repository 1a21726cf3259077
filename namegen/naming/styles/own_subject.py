"""The subject that examples made of words have in common."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from namegen.data.english import content_words, singulars
from namegen.naming.styles import kinds, stock
from namegen.naming.words.subjects import Subject, general_subjects, places_of_words
from namegen.naming.words.vectors import unit, vectors

MOST_EXAMPLES = 50
SHARED = 0.6  # A subject must have a word of this share of the examples.
LISTED = 0.75  # First names count as words if this share of them is in one word list.
COHERENT = 0.4  # How near each example must be to the others, on average, for vectors to help.
NEAREST = 40


def subject_of_phrases(examples: Sequence[str]) -> Subject | None:
    """It takes three different words, as two are in some subject by chance."""
    each = [set(content_words(example)) for example in examples]
    found = Counter(s for word in sorted(set().union(*each)) for s in _subjects_with(word))
    if not found or not 2 < len(examples) <= MOST_EXAMPLES:
        return None
    (subject, count), *_ = found.most_common()
    having = sum(any(subject in _subjects_with(word) for word in words) for words in each)
    return subject if count >= 3 and having >= 0.75 * len(examples) else None


def words_like(examples: Sequence[str]) -> tuple[str, list[str]]:
    """For single words: what they are about, and other such words. Nothing if they share none.

    If one of our word lists suits them as well, it returns nothing, and `fill_columns` uses that
    list. The exception is words that are also first names, such as Willow and Hazel.
    """
    small = [example.lower() for example in examples]
    if not 1 < len(small) <= MOST_EXAMPLES or not all(map(str.isalpha, small)):
        return "", []
    counts = Counter(subject for word in small for subject in _subjects_with(word))
    subject, count = next(iter(counts.most_common(1)), (None, 0))
    lists = {label: stock.word_list(label).words for label in stock.word_list_ids()}
    held = {label: len(set(small) & set(map(str.lower, lists[label]))) for label in lists}
    label = max(lists, key=lambda label: (held[label], -len(lists[label])))
    listed = held[label]
    kind, are_names = label.removeprefix("words/"), sum(map(kinds.is_a_first_name, small))
    if listed >= max(3, count, LISTED * len(small)) and 2 * are_names >= len(small):
        is_of_names = kind in (*kinds.PEOPLE, "petname")
        return kind, [] if is_of_names else _without(list(lists[label]), small)
    if subject and count > listed and count >= max(2, SHARED * len(small)):
        by_kind = subject.by_kind.values()
        found = [w for words in by_kind if set(small) & set(map(str.lower, words)) for w in words]
        return subject.names[0], _without(found, small)
    english = sum(kinds.is_english(word) and len(word) > 3 for word in small)
    if len(small) > 2 and listed < SHARED * len(small) <= english:
        return "the same things", _without(_nearest(small), small)
    return "", []


def _subjects_with(word: str) -> list[Subject]:
    places = next(filter(None, map(places_of_words().get, [word, *singulars(word)])), [])
    return list(dict.fromkeys(subject for subject, _ in places))


def _nearest(words: list[str]) -> list[str]:
    own = vectors().of([vectors().known_form(word) or "" for word in words])
    if (own * unit(own.sum(0) - own)).sum(1).mean() < COHERENT:
        return []
    ours = list(dict.fromkeys(word for subject in general_subjects() for word in subject.words))
    order = np.argsort(-vectors().of(ours) @ own.sum(0), kind="stable")
    return [ours[index] for index in order[:NEAREST]]


def _without(words: list[str], examples: list[str]) -> list[str]:
    """Smoky is not new beside Smokey."""
    starts = {example[:4] for example in examples}
    return [word for word in dict.fromkeys(words) if word.lower()[:4] not in starts]
