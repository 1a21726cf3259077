"""What a name means, and what the people of a place are called."""

from collections.abc import Sequence
from dataclasses import replace

from namegen.constraints.rudeness import is_rude
from namegen.data import english
from namegen.data.romanisation import language_of
from namegen.data.spelling import main_script
from namegen.grammar.template import Template
from namegen.scoring.scores import ScoredName

WITHOUT_VOWELS = ("ARABIC", "HEBREW")  # These scripts do not show how a name is said in English.


def explained(entry: ScoredName, template: Template | None, parts: Sequence[str]) -> ScoredName:
    """With the meaning and the demonym, if it has them."""
    if template is None:
        return entry
    glossed = [
        (slot.gloss, part if slot.is_listed else slot.shape.capitalise(slot.casing.lower(part)))
        for slot, part in zip(template.slots, parts, strict=True)
        if slot.gloss
    ]
    if any(gloss.is_noun_first for gloss, _ in glossed):
        glossed.reverse()
    if glossed:
        entry = replace(entry, meaning=" ".join(gloss.of(part) for gloss, part in glossed))
    return replace(entry, demonym=_demonym(entry.name, template)) if template.has_demonym else entry


def _demonym(name: str, template: Template) -> str | None:
    alphabet = "".join(slot.shape.alphabet for slot in template.slots)
    if (script := main_script([alphabet])) in WITHOUT_VOWELS:
        return None
    plain = name if script == "LATIN" else language_of(alphabet).plain(name).rstrip("'-")
    choices = english.demonym(plain), f"{plain}ite"
    return next((choice for choice in choices if not is_rude(choice)), None)
