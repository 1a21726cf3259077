"""What the page needs to know of a source of names, to show the controls that apply to it."""

import re
from typing import Any

from namegen.data.spelling import main_script
from namegen.errors import Message
from namegen.naming.constraints.request import ROUGH_SCRIPTS
from namegen.naming.grammar.grammar import Grammar
from namegen.naming.styles import stock
from namegen.naming.styles.on_topic import takes_a_subject
from namegen.naming.styles.real_names import keeps_real_names
from namegen.naming.styles.stock import has_years
from namegen.options import SampleOptions

RARE = 0.001  # A template with less than this share is only there to fall back on.
_LABEL = re.compile(r"\w+/[\w-]+")


def controls_for(grammar: Grammar, options: SampleOptions, names: list[str]) -> dict[str, Any]:
    templates = [template for template, share in grammar.templates if share > RARE]
    slots = [slot for template in templates for slot in template.slots]
    letters = "".join(slot.shape.alphabet for slot in slots)
    letters += "".join(text for template in templates for text in template.written)
    labels, script = _LABEL.findall(options.style or options.template or ""), main_script([letters])
    are_real = {slot.is_real for slot in slots if slot.is_name}
    has_phrases = 2 * sum(" " in name for name in names) > len(names)
    has_halves = any(t.slots[1:] and not t.slots[0].gloss for t in templates)
    applies = {
        "about": options.about or takes_a_subject(grammar.templates),
        "born": any(map(has_years, labels)),
        "alliterate": has_phrases or has_halves,
        "real": any(map(keeps_real_names, labels)) or bool(options.examples and True in are_real),
        "world": any(slot.is_name for slot in slots),
        "words": options.words is not None
        or any(Message.of(notice).kind == "words" for notice in grammar.notices),
        "ascii": not letters.isascii(),
        "temperature": any(slot.weights or (slot.models and not slot.is_listed) for slot in slots),
        "syllables": script not in ("ARABIC", "HEBREW", "THAI"),
    }
    return {
        "applies": [key for key, value in applies.items() if value],
        "real": "some" if len(are_real) > 1 else "all" if True in are_real else "none",
        "latin": None if script in ("LATIN", "") else _in_latin(options, script, are_real),
    }


def _in_latin(options: SampleOptions, script: str, are_real: set[bool]) -> dict[str, str]:
    """The keys to change. Letters can be converted, unless their script leaves out the vowels."""
    twin = f"{options.style}-latin"
    has_twin = twin in stock.style_paths() or twin in stock.real_list_ids()
    is_rough = script in ROUGH_SCRIPTS and are_real != {True}
    return {"style": twin} if has_twin and is_rough else {"ascii": "true"}
