"""`like=` for templates: narrowing them to the words that resemble a given name."""

from dataclasses import replace

from namegen.data.english import content_words
from namegen.naming.constraints.request import Request
from namegen.naming.grammar.slots import Slot
from namegen.naming.grammar.template import Template, Templates
from namegen.naming.sampling.like import NEAREST, echoing, nearest


def liked(templates: Templates, request: Request) -> Templates:
    """A name made of words is echoed by keeping one of its words, and a full name part by part."""
    like = request.options.like or ""
    if kept := [(one, share) for t, share in templates for one in _with_a_word_of(t, like)]:
        return kept
    # Prefer the templates that list most of its parts, so that a man's name gives men's names.
    fits = [max((_listed(t, cut) for cut in _splits(t, like)), default=-1) for t, _ in templates]
    least = min(max(fits), 0) if "," in like else max(fits)
    best = [pair for pair, fit in zip(templates, fits, strict=True) if fit >= least]
    return [(_with_words_like(template, request), share) for template, share in best]


def with_typed_text(template: Template, request: Request) -> Template:
    """A slot that takes "typed" may also hold the word that the user asks names to have."""
    text = (request.options.contains or request.options.prefix or "").capitalize()
    if len(text) < 3 or not text.isalpha():
        return template
    slots = [
        slot.only([*slot.words, text]) if "typed" in (slot.takes or ()) else slot
        for slot in template.slots
    ]
    return template if slots == list(template.slots) else replace(template, slots=slots)


def likes_by_slot(template: Template, like: str | None) -> list[str | None]:
    """A name that does not fit the template is for its first slot."""
    if splits := _splits(template, like or ""):
        return [",".join(parts) for parts in zip(*splits, strict=True)]
    return [like, *[None] * (len(template.slots) - 1)]


def _splits(template: Template, like: str) -> list[list[str]]:
    joints = zip(template.slots, template.texts[1:], template.slots[1:], strict=False)
    is_clear = all(
        text or (_is_free(template, a) and _is_free(template, b)) for a, text, b in joints
    )
    if not is_clear:
        return []
    return [found[0] for name in like.split(",") if (found := template.splits(name.strip()))]


def _is_free(template: Template, slot: Slot) -> bool:
    """Beside a name, a word need not resemble anything: the Bald does not echo the Bold."""
    return template.has_names and not slot.is_name


def _listed(template: Template, parts: list[str]) -> int:
    pairs = zip(template.slots, parts, strict=True) if len(parts) > 1 else ()
    return sum(slot.is_real and part.lower() in map(str.lower, slot.words) for slot, part in pairs)


def _with_a_word_of(template: Template, like: str) -> list[Template]:
    found, wanted = [], content_words(like)
    for index, slot in enumerate(() if template.has_names else template.slots):
        pairs = zip(slot.words, slot.shown(template.forms[index]), strict=True)
        if words := [word for word, shown in pairs if _is_among(word, shown, wanted)]:
            slots = [*template.slots[:index], slot.only(words), *template.slots[index + 1 :]]
            found.append(replace(template, slots=slots))
    return found


def _is_among(word: str, shown: str, wanted: list[str]) -> bool:
    """One half of a compound counts too."""
    small = word.lower()
    halves = any(w.startswith(small) or w.endswith(small) for w in wanted) and len(small) > 3
    return halves or small in wanted or shown.lower() in wanted


def _with_words_like(template: Template, request: Request) -> Template:
    slots = list(template.slots)
    for index, like in enumerate(likes_by_slot(template, request.options.like)):
        if like and (listed := slots[index].words) and not _is_free(template, slots[index]):
            models = [name.strip().lower() for name in like.split(",")]
            words = echoing(listed, models)
            if len(words) < NEAREST and len(slots) > 1:
                words = nearest(listed, models)
                request.notify(f'few listed names are like "{like}", so the nearest are used')
            slots[index] = slots[index].only(words)
    return replace(template, slots=slots)
