"""`like=` for templates: which of them, and which of their words, echo a name."""

from collections.abc import Sequence
from dataclasses import replace

from namegen.data.english import content_words
from namegen.sampling.echo import echoing
from namegen.sampling.template import Template, Words

Shares = Sequence[tuple[Template, float]]


def liked(templates: Shares, like: str) -> Shares:
    """A name of words is echoed by keeping one of its words, and a full name part by part."""
    kept = [(one, share) for t, share in templates for one in _with_a_word_of(t, like)]
    fitting = [(t, share) for t, share in templates if _splits(t, like)] or templates
    return kept or [(_with_words_like(t, like), share) for t, share in fitting]


def likes_by_slot(template: Template, like: str | None) -> list[str | None]:
    """What does not fit the template is for its first slot."""
    if splits := _splits(template, like or ""):
        return [",".join(parts) for parts in zip(*splits, strict=True)]
    return [like, *[None] * (len(template.slots) - 1)]


def _splits(template: Template, like: str) -> list[list[str]]:
    if not template.is_steady or not all(template.texts[1:-1]):
        return []
    return [found[0] for name in like.split(",") if (found := template.splits(name.strip()))]


def _with_a_word_of(template: Template, like: str) -> list[Template]:
    found, wanted = [], content_words(like)
    for index, slot in enumerate(template.slots):
        if isinstance(slot, Words) and not template.has_names:
            pairs = zip(slot.words, slot.shown(template.forms[index]), strict=True)
            if words := [word for word, shown in pairs if _is_among(word, shown, wanted)]:
                slots = [
                    slot.only(words) if s == index else own for s, own in enumerate(template.slots)
                ]
                found.append(replace(template, slots=slots))
    return found


def _is_among(word: str, shown: str, wanted: list[str]) -> bool:
    """Also as one half of a joined word."""
    small = word.lower()
    halves = any(w.startswith(small) or w.endswith(small) for w in wanted) and len(small) > 3
    return halves or small in wanted or shown.lower() in wanted


def _with_words_like(template: Template, like: str) -> Template:
    slots = list(template.slots)
    for index, (slot, own) in enumerate(zip(slots, likes_by_slot(template, like), strict=True)):
        if own and isinstance(slot, Words):
            slots[index] = slot.only(echoing(slot.words, own, or_nearest=len(slots) > 1))
    return replace(template, slots=slots)
