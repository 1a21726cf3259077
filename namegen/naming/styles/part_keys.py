"""What a part's keys do to its templates: pooling, `takes`, `regex`, `meanings` and `means`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from namegen.data.spelling import casing_of
from namegen.errors import NamegenError
from namegen.naming.grammar.slots import NARROWED_TWICE, Gloss, Invented, Slot, Words
from namegen.naming.grammar.template import Template, Templates, as_parts, scaled
from namegen.naming.styles.style import Style


def root_slot(style: Style, part: Style) -> Words:
    meanings = part.meanings
    if lacking := next((meaning for meaning in meanings if meaning not in style.roots), None):
        raise NamegenError(f'"{lacking:.40}" has no root; add it under roots, or take it out here')
    casing, by_word = casing_of(list(style.roots.values())), {}
    for meaning in meanings:
        root = style.roots[meaning]
        by_word[casing.upper(root[0]) + root[1:]] = meaning
    gloss = Gloss(by_word, is_noun_first=_is_noun_first(style, part))
    return Words(list(by_word), may_lose_capital=True, takes=(), gloss=gloss)


def with_wording(templates: Templates, style: Style, part: Style) -> Templates:
    """For a part that has `means`."""
    found, plain = [], Gloss({}, is_noun_first=_is_noun_first(style, part))
    for template, share in as_parts(templates):
        slot = template.slots[0]
        if not (template.is_bare and isinstance(slot, Words | Invented)):
            raise NamegenError("means is for a part of single words or names; move it to one")
        gloss = (slot.gloss or plain)._replace(wording=part.means)
        found.append((Template.of(replace(slot, gloss=gloss)), share))
    return found


def pooled(groups: Sequence[tuple[Templates, float]]) -> Templates:
    """Each group's templates by its weight. Plain word lists of one weight become one list."""
    found, lists = list[tuple[Template, float]](), defaultdict[float, list[Slot]](list)
    for group, weight in groups:
        first = group[0][0]
        has_meaning = first.has_demonym or first.slots[0].gloss
        is_special = first.has_names or first.known.names or has_meaning
        if len(group) == 1 and first.is_bare and not is_special:
            lists[weight].append(first.slots[0])
        else:
            found += scaled(group, weight)
    for weight, slots in lists.items():
        words = list(dict.fromkeys(word for slot in slots for word in slot.words))
        takes = [kind for slot in slots for kind in slot.takes or ()]
        are_told = any(slot.takes is not None for slot in slots)
        joined = Words(
            words,
            any(slot.may_lose_capital for slot in slots),
            takes=list(dict.fromkeys(takes)) if are_told else None,
        )
        found.append((Template.of(joined if slots[1:] else slots[0]), weight * len(slots)))
    return found


def with_takes(templates: Templates, kinds: Sequence[str] | None) -> Templates:
    """With None, a part's own words take nothing, and our word lists in it what they always do."""

    def taking(slot: Slot) -> Slot:
        is_open = isinstance(slot, Words) and not slot.is_real and (kinds or slot.takes is None)
        return replace(slot, takes=kinds or ()) if is_open else slot  # type: ignore[type-var]

    return [
        (t if t.source else replace(t, slots=list(map(taking, t.slots))), share)
        for t, share in templates
    ]


def narrowed(templates: Templates, style: Style) -> Templates:
    if not all(template.is_bare for template, _ in templates):
        raise NamegenError(NARROWED_TWICE)
    slots = [(template.slots[0], share) for template, share in as_parts(templates)]
    return [(Template.of(s.narrowed(style.regex, style.exclude)), share) for s, share in slots]


def _is_noun_first(style: Style, part: Style) -> bool:
    return (part.word_order or style.word_order) == "noun-first"
