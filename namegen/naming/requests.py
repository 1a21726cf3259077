"""From the options of `sample` to the model that they are for, and to their grammar."""

from dataclasses import replace
from pathlib import Path

from namegen.errors import NamegenError, about, hinted
from namegen.naming.base.pretrained import Base
from namegen.naming.constraints.request import Notify
from namegen.naming.grammar.grammar import Grammar
from namegen.naming.grammar.template import slots_of
from namegen.naming.styles.on_topic import on_topic
from namegen.naming.styles.resolve import Resolver, Run
from namegen.naming.styles.style import WHOLE_LIST, Entry, Style
from namegen.naming.styles.style_file import style_files_in
from namegen.naming.styles.topic import topic_of
from namegen.options import SampleOptions
from namegen.runs import folders
from namegen.runs.best import default_run


def run_for(options: SampleOptions, notify: Notify = lambda text: None) -> Path | None:
    """The run to use when none is named; None if the base is to be used instead."""
    slots = slots_of(options.template) if options.template else []
    if (
        options.style
        or options.examples is not None
        or (slots and all("/" in slot or style_files_in(slot) for slot in slots))
    ):
        return None
    found = folders.newest_first()
    if slots and not found:  # The base can best say what is wrong with the slots.
        return None
    folder, why = default_run(found)
    notify(why)
    return folder


def grammar_of(model: Base | Run, options: SampleOptions, examples: list[str]) -> Grammar:
    """What the options' category, style, examples and template stand for."""
    style = _style_of(options, examples, isinstance(model, Base))
    if isinstance(model, Base):
        grammar = Resolver(lambda: model, options).grammar(style)
    else:
        grammar = Resolver(Base.bundled, options, model).grammar(style)
    return _about(grammar, options.about) if options.about else grammar


def _style_of(options: SampleOptions, examples: list[str], is_base: bool) -> Style:
    """The request as a style. For a run, `style` holds its category."""
    template, style, category = options.template, options.style, options.category
    if template is not None and (category or style):
        raise NamegenError(
            "template names its own categories and styles; leave those out", "template"
        )
    if template is not None and WHOLE_LIST not in slots_of(template) and examples:
        raise NamegenError("template has no {name} for the examples to fill; add one", "template")
    if is_base and ((style and category) or not (style or category or examples or template)):
        raise NamegenError(
            "the base needs one style=, such as style=fantasy/dwarf, or examples=, and no "
            "category; `namegen styles` lists them",
            "style",
        )
    if not is_base and (style or examples):
        key = "style" if style else "examples"
        raise NamegenError(
            f"{key}= is for the base, not for this model; leave out checkpoint=, or from "
            'Python use NameGenerator.load("base")',
            key,
        )
    return Style(examples, [Entry(template)] if template else [], style or category)


def _about(grammar: Grammar, text: str) -> Grammar:
    notices = list(grammar.notices)
    templates = on_topic(grammar.templates, topic_of(text, notices.append))
    if not templates:
        cause = "about cannot apply, as these names have no English words that it could replace"
        hint = "; leave it out, or add words, as in 'template={fantasy/dwarf} the {words/trade}'"
        raise NamegenError(hinted(cause, hint, "no words"), "about")
    return replace(grammar, templates=templates, notices=notices)


def require_an_effect(options: SampleOptions, grammar: Grammar) -> None:
    """Refuse `real=true` or `words=true` where it could change nothing."""
    slots = [slot for template, _ in grammar.templates for slot in template.slots]
    if options.real and not any(slot.is_real for slot in slots):
        with about("true", "real"):
            cause = "this style keeps no real names"
            hint = ", as given/, surname/ and person/ styles do; leave it out"
            raise NamegenError(hinted(cause, hint, "none real"))
    if options.words and all(slot.is_name for slot in slots):
        with about("true", "words"):
            cause = "these names are not made of English words"
            raise NamegenError(hinted(cause, "; leave it out", "not of words"))
