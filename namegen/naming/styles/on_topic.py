"""Rewriting a style's templates so that each name has a word on a topic."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from namegen.data.english import SMALL_WORDS, lexicon, plural, singulars
from namegen.errors import NamegenError
from namegen.naming.grammar.slots import Slot, Words
from namegen.naming.grammar.template import Template, Templates, scaled
from namegen.naming.styles import stock
from namegen.naming.styles.topic import ByKind, Topic, topic_of
from namegen.naming.words.subjects import COUNTED, KINDS, places_of_words
from namegen.naming.words.vectors import vectors

ENOUGH = 8  # A slot with fewer words on the topic is used less, so that they do not recur.
TYPED_SHARE, TYPED_TEMPLATES = 0.12, 3  # For the user's own words.
LONG_LIST, NEAREST_SHARE = 20, 0.3  # Of a long list, the words nearest to the topic are kept.
USUAL = 0.25  # A list takes the kinds that at least this share of its words have.
LONGEST_HALF = 6
OWN_CREATURES = 6  # A topic with this many creatures replaces the style's: no camels on ice.
FALL_BACK = 0.05  # A template without words stays, as in a blend, if it has more of the names.


def on_topic(templates: Templates, topic: Topic) -> Templates:
    """Empty if no slot takes any of its words."""
    with_words = [pair for pair in templates if not all(slot.is_name for slot in pair[0].slots)]
    found, typed = list[tuple[Template, float]](), list[tuple[Template, float]]()
    usable = with_words
    if topic.is_a_culture:  # Half of a joined word would be the style's, as in Latkebeard.
        usable = [pair for pair in with_words if all(pair[0].written[1:-1])] or with_words
    for template, share in usable:
        anchors = list(_anchored(template, topic, topic.telling))
        found += [(one, share * weight / len(anchors)) for one, weight in anchors]
        typed += [(one, share) for one, _ in _anchored(template, topic, None)]
    if not found:
        return []
    total = sum(share for _, share in with_words)
    typed = sorted(typed, key=lambda pair: -pair[1])[:TYPED_TEMPLATES]
    others = [pair for pair in templates if pair not in with_words and pair[1] > FALL_BACK]
    return [*_adding_up(found, total), *_adding_up(typed, total * TYPED_SHARE), *others]


def takes_a_subject(templates: Templates) -> bool:
    """Whether `about` applies to them, going by one subject that has words of every kind."""
    return bool(on_topic(templates, topic_of("sea", lambda text: None, may_load_vectors=False)))


def kinds_of_word(word: str) -> list[str]:
    """By our subjects, else by our word lists, else by the lists that it is like."""
    small = word.lower()
    if places := places_of_words().get(small):
        return [kind for _, kind in places]
    lists = ",".join(lexicon().get(small, ())).split(",")
    return [kind for name in lists for kind in stock.kinds_by_list().get(name, ())[:1]]


def _anchored(
    template: Template, topic: Topic, words: ByKind | None
) -> Iterator[tuple[Template, float]]:
    """For each slot that takes some of the words, the template with only those in that slot.

    With None, the words are the user's own.
    """
    for index, slot in enumerate(template.slots):
        if own := _taken(
            template, index, words or _typed(topic), leaving=topic.typed if words else ()
        ):
            slots = [_beside(template, other, topic) for other in range(len(template.slots))]
            slots[index] = slot.only(own)
            yield replace(template, slots=slots), min(1.0, len(own) / ENOUGH)


def _typed(topic: Topic) -> ByKind:
    found: ByKind = {kind: [] for kind in KINDS}
    for word in topic.typed:
        form = next((form for form in (word, *singulars(word)) if form in places_of_words()), "")
        form = form or next((form for form in (word, *singulars(word)) if form in lexicon()), word)
        usual = "adjectives" if re.search("(ing|ed|ish|ous|al|ic|ful|less)$", form) else "stuff"
        (kind, _), *_ = Counter(kinds_of_word(form) or [usual]).most_common()
        found[kind].append(form.title())
    return found


def _beside(template: Template, index: int, topic: Topic) -> Slot:
    """The slot's own words that are nearest to the topic, and any of the topic's that it takes."""
    slot = template.slots[index]
    if slot.is_name or not slot.is_listed:
        return slot
    if topic.is_a_culture and (own := _taken(template, index, topic.fitting, topic.typed)):
        return slot.only(own)
    words = list(slot.words)
    if topic.centre is not None and _kinds(slot) and len(words) > LONG_LIST:
        order = np.argsort(-vectors().of(words) @ topic.centre, kind="stable")
        words = [words[i] for i in order[: max(LONG_LIST // 2, int(NEAREST_SHARE * len(words)))]]
    words = [word for word in words if word.lower() not in topic.typed] or words
    creatures = {"creatures": topic.fitting["creatures"]}
    if len(_taken(template, index, creatures, topic.typed)) >= OWN_CREATURES:
        words = [word for word in words if "creatures" not in kinds_of_word(word)]
    words += _taken(template, index, topic.fitting, topic.typed)
    return slot.only(list(dict.fromkeys(words)))


def _taken(template: Template, index: int, words: ByKind, leaving: Sequence[str]) -> list[str]:
    """Those of the words that can stand in a slot, spelled as its own are."""
    slot, form = template.slots[index], template.forms[index]
    if not isinstance(slot, Words) or slot.is_name:
        return []
    before = template.written[index] or ("x" if index else "")  # x: the slot beside it.
    after = template.texts[index + 1] or ("x" if index + 1 < len(template.slots) else "")
    is_second_half, is_first_half = before[-1:].isalpha(), after[:1].isalpha()
    kinds = () if is_second_half and slot.takes is None else _kinds(slot)
    are_plural = 2 * sum(map(_is_a_plural, slot.words)) > len(slot.words)
    left_out = {form for word in leaving for form in (word, *singulars(word))}
    found = []
    for kind in kinds:
        is_counted = kind in COUNTED
        if (form.ending and not is_counted) or (form.article and kind == "stuff"):
            continue
        for word in (word for word in words.get(kind, ()) if word.lower() not in left_out):
            if not (is_first_half or is_second_half) or _is_a_half(word, kind):
                found.append(plural(word) if are_plural and is_counted else word)
    found = list(dict.fromkeys(map(str.lower, found) if slot.words[0].islower() else found))
    allowed: Slot = Words(found)
    try:
        for regex, exclude in slot.narrowed_by if found else ():
            allowed = allowed.narrowed(regex, exclude)
    except NamegenError:  # They leave none.
        return []
    return list(allowed.words)


def _is_a_half(word: str, kind: str) -> bool:
    """Frost and Grey can be half of a word, but not Frosty or Permafrost."""
    is_derived = kind == "adjectives" and re.search("(y|ed|ing|ic|al|en|ar)$", word)
    return word.isalpha() and len(word) <= LONGEST_HALF and not is_derived


@lru_cache(2**14)
def _is_a_plural(word: str) -> bool:
    small = word.lower()
    return small.endswith("s") and not places_of_words().keys().isdisjoint(singulars(small))


def _kinds(slot: Slot) -> Sequence[str]:
    """What it has been told to take, or else the usual kinds of its own words."""
    if slot.takes is not None:
        return slot.takes
    if len(slot.words) < 2 or not SMALL_WORDS.isdisjoint(slot.words):
        return ()
    votes: Counter[str] = Counter()
    for word in slot.words:
        own = kinds_of_word(word) or [k for w in singulars(word.lower()) for k in kinds_of_word(w)]
        votes.update({kind: own.count(kind) / len(own) for kind in own})
    if 2 * votes["adjectives"] > len(slot.words):
        return ["adjectives"]
    return [kind for kind in KINDS if votes[kind] >= USUAL * len(slot.words)]


def _adding_up(templates: Templates, total: float) -> Templates:
    return scaled(templates, total / sum(share for _, share in templates)) if templates else []
