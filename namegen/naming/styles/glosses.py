"""The parts of a style file that have meanings: its keys `meanings` and `means`."""

from collections.abc import Sequence
from dataclasses import replace

from namegen.data.spelling import casing_of
from namegen.errors import NamegenError
from namegen.naming.grammar.slots import Gloss, Invented, Words
from namegen.naming.grammar.template import Template, Templates, as_parts
from namegen.naming.styles.style import Style


def root_slot(style: Style, meanings: Sequence[str]) -> Words:
    if lacking := next((meaning for meaning in meanings if meaning not in style.roots), None):
        raise NamegenError(f'"{lacking:.40}" has no root; add it under roots, or take it out here')
    casing, by_word = casing_of(list(style.roots.values())), {}
    for meaning in meanings:
        root = style.roots[meaning]
        by_word[casing.upper(root[0]) + root[1:]] = meaning
    gloss = Gloss(by_word, is_noun_first=style.word_order == "noun-first")
    return Words(list(by_word), may_lose_capital=True, takes=(), gloss=gloss)


def with_wording(templates: Templates, wording: str, style: Style) -> Templates:
    """For a part that has `means`."""
    found, plain = [], Gloss({}, is_noun_first=style.word_order == "noun-first")
    for template, share in as_parts(templates):
        slot = template.slots[0]
        if not (template.is_bare and isinstance(slot, Words | Invented)):
            raise NamegenError("means is for a part of single words or names; move it to one")
        gloss = (slot.gloss or plain)._replace(wording=wording)
        found.append((Template.of(replace(slot, gloss=gloss)), share))
    return found
