"""From a `Style` to its `Grammar`, by looking up ids, files, parts and a run's categories."""

import contextlib
import functools
import math
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from namegen.bundled import STYLE_FILES
from namegen.data.seen import Known
from namegen.errors import Message, NamegenError, blaming, hinted, listing
from namegen.files import user_path
from namegen.naming.base.pretrained import Base
from namegen.naming.constraints.request import Request
from namegen.naming.grammar.fill import as_many_as_there_are
from namegen.naming.grammar.grammar import Grammar
from namegen.naming.grammar.pattern import pattern_slot
from namegen.naming.grammar.slots import NARROWED_TWICE, Slot, Words
from namegen.naming.grammar.template import (
    Template,
    Templates,
    as_parts,
    expanded,
    of_sources,
    require_small,
    scaled,
    slots_of,
    sources_in,
    texts_of,
)
from namegen.naming.sampling.source import Blend, Source
from namegen.naming.styles import peoples, stock
from namegen.naming.styles.blends import blend_of, find_label, read_blend
from namegen.naming.styles.from_examples import blend_of_examples, mixed_in
from namegen.naming.styles.glosses import root_slot, with_wording
from namegen.naming.styles.induce import induce
from namegen.naming.styles.on_topic import on_topic
from namegen.naming.styles.real_names import facts, has_years, real_slot, slot_born, years_of
from namegen.naming.styles.search import unknown_style
from namegen.naming.styles.style import WHOLE_LIST, Entry, Style
from namegen.naming.styles.style_file import is_style_file, read_style
from namegen.naming.styles.topic import topic_of
from namegen.options import SampleOptions

MAX_DEPTH = 30
STAND_IN_NAMES = 40
LAST_RESORT = 1e-4  # The share of invented patronymics, for when the real ones have run out.
Shares = dict[str, float]


class Run(Protocol):
    categories: list[str]

    def grammar(self, category: str | None, real: bool, in_words: bool) -> Grammar: ...


@dataclass(frozen=True)
class Place:
    """A part of a style or, with no name, the style itself."""

    root: Style
    name: str | None
    label: str  # For messages.

    @property
    def style(self) -> Style:
        if self.name is None:
            return self.root
        return self.root.parts.get(self.name) or Style(self.root.examples, line=self.root.line)


class Resolver:
    """For one request. A run's own categories come before the base's styles."""

    def __init__(
        self, base: Callable[[], Base], options: SampleOptions, run: Run | None = None
    ) -> None:
        self._load_base, self._run = base, run
        self._real, self._in_words = options.real, options.wants_words
        self._about, self._notices = options.about, list[str]()
        self._born, self._has_years, self._part = options.born, False, options.part
        self._files: dict[str, Style] = {}
        self._done: dict[tuple[Style, str | None, bool], Templates] = {}
        self._request = Style()
        self._open: list[Place] = []  # What is being resolved, outermost first.

    def grammar(self, style: Style) -> Grammar:
        if self._born is not None:
            years_of(self._born)
        grammar = self._grammar(style)
        if self._born is not None and not self._has_years:
            cause = "these names have no years; only real American and British given names do"
            hint = "; leave born out, or use style=person/american"
            raise NamegenError(hinted(cause, hint, "no years"), "born")
        return grammar

    def _grammar(self, style: Style) -> Grammar:
        real, self._request = bool(self._real), style
        if self._part is not None:
            return self._of_one_part(style, self._part)
        if self._run and not style.templates:
            return self._run.grammar(style.style, real, self._in_words)
        try:
            templates = self._of_place(Place(style, None, "the examples"), real)
        except NamegenError as error:
            if not (style.examples and "examples" in error.keys):
                error.keys = ("template" if style.templates else "style",)
            raise
        blend = sources_in(templates)
        if len(blend) == len(templates):
            return Grammar(templates, lambda: blend, self._notices)
        return Grammar(templates, lambda: self._models(style, templates), self._notices)

    def _file_of(self, label: str) -> Style | None:
        """The style file that a label names, if it names just one."""
        shares = self._shares(label, self._request)
        place = self._place(next(iter(shares)), self._request) if len(shares) == 1 else None
        return place.root if place and place.name is None else None

    def _of_one_part(self, request: Style, wanted: str) -> Grammar:
        is_alone = request.style and not (self._run or request.examples)
        with blaming("style"):
            root = self._file_of(request.style or "") if is_alone else None
        if not (root and root.parts):
            cause = "only a style file with parts has any"
            hint = "; leave part out, or give such a file alone, as in style=world.yaml"
            raise NamegenError(hinted(cause, hint).after("part: ", in_plain_too=False), "part")
        if not (name := find_label(wanted, list(root.parts))):
            cause = f'"{wanted:.40}" is no part; choose from {listing(root.offers or root.parts)}'
            raise NamegenError(Message(cause).after("part: ", in_plain_too=False), "part")
        with blaming("style"):
            templates = self._of_part(root, name, bool(self._real))
        blend = sources_in(templates)
        return Grammar(templates, lambda: blend or self._stand_in(templates), self._notices)

    def _of_part(self, root: Style, name: str, real: bool) -> Templates:
        """A part that stands for its whole file."""
        templates = self._whole(self._of_place(Place(root, name, name), real), root)
        if name in root.demonyms:
            return [(replace(t, has_demonym=True), share) for t, share in as_parts(templates)]
        return templates

    def templates(self, style: Style) -> Templates:
        """For a style that names no file, such as the one that a run keeps."""
        return self._of_place(Place(style, None, "the examples"), real=False)

    @property
    def _base(self) -> Base:
        return self._load_base()

    def _of_place(self, place: Place, real: bool) -> Templates:
        root = place.root
        real = real or ((root.real or place.style.real) and self._real is None)
        key = root, place.name, real
        if key not in self._done:
            with self._working_on(place):
                if place.name is not None:
                    templates = self._of_style(place, real)
                    if place.name in root.parts and (root.takes or _is_bundled(root)):
                        templates = _taking(templates, root.takes.get(place.name))
                elif root.offers:
                    templates = self._of_part(root, root.offers[0], real)
                else:
                    templates = self._whole(self._of_style(place, real), root)
                self._done[key] = templates
                # A mistake in a part that nothing uses yet is a mistake all the same.
                for name in root.parts if place.name is None and not _is_bundled(root) else ():
                    self._of_place(Place(root, name, name), real)
        return self._done[key]

    def _whole(self, templates: Templates, style: Style) -> Templates:
        """With the keys of a style that hold for its whole names."""
        with _at(style, style.line):
            if style.about and not self._about:
                topic = topic_of(style.about, self._notices.append, may_load_vectors=False)
                templates = on_topic(templates, topic) or templates
            judge = self._models_of_labels(style.judge, style)[0][0] if style.judge else None
        keys: dict[str, Any] = {"capitals": style.capitals} if style.capitals else {}
        keys |= {"known": Known([name.lower() for name in style.known])} if style.known else {}
        found = []
        for template, share in templates:
            is_one_word = template.slots[1:] and " " not in "".join(template.written)
            own = keys | {"judge": judge} if judge and is_one_word else keys
            found.append((replace(template, **own) if own else template, share))
        return found

    def _of_style(self, place: Place, real: bool) -> Templates:
        root, style, is_part = place.root, place.style, place.name in place.root.parts
        groups = [(self._of_entry(root, entry, real), entry.weight) for entry in style.templates]
        fills_a_slot = place.name is None and (root, WHOLE_LIST, real) in self._done
        with _at(root, style.line):
            if style.pattern:
                groups.append(([(Template.of(pattern_slot(style.pattern)), 1.0)], 1.0))
            if style.meanings:
                groups.append(([(Template.of(root_slot(root, style.meanings)), 1.0)], 1.0))
            if style.style and (is_part or not style.examples):  # Otherwise the examples steer it.
                groups.append((self._of_labels(self._shares(style.style, root), root, real), 1.0))
            if style.examples and not fills_a_slot:
                half = sum(weight for _, weight in groups) or 1.0
                groups.append((self._of_examples(place, real), half))
            templates = groups[0][0]
            if groups[1:]:
                templates = _pooled(groups)
                templates = scaled(templates, 1 / math.fsum(share for _, share in templates))
            if root is not self._request:
                require_small(templates)
            templates = _narrowed(templates, style) if style.regex or style.exclude else templates
            return with_wording(templates, style.means, root) if style.means else templates

    def _of_entry(self, root: Style, entry: Entry, real: bool) -> Templates:
        if not set("{}") & set(entry.text):
            return [(Template.of(Words([entry.text])), 1.0)]
        with _at(root, entry.line):
            fillings = [self._of_slot(slot, root, real) for slot in slots_of(entry.text)]
            texts = texts_of(entry.text)
            is_bare = texts == ["", ""] and root is not self._request
            return fillings[0] if is_bare else expanded(texts, fillings)

    def _of_slot(self, text: str, root: Style, real: bool) -> Templates:
        if not self._run or root is not self._request:
            return self._of_labels(self._shares(text, root), root, real)
        for category in [text, None] if text == WHOLE_LIST else [text]:
            with contextlib.suppress(NamegenError):
                own = self._run.grammar(category, real, self._in_words)
                self._notices += own.notices
                return own.templates
        try:
            return self._of_labels(self._shares(text, root), root, real)
        except NamegenError as error:
            known = listing(self._run.categories) or "none"
            raise NamegenError(
                f"template: this model's categories are {known}, and {error}"
            ) from None

    def _of_labels(self, shares: Shares, root: Style, real: bool) -> Templates:
        """Lists and examples are mixed letter by letter. Anything else gets its share of names."""
        lists, examples, others = {}, [], list[tuple[Templates, float]]()
        for label, share in shares.items():
            if label in stock.word_list_ids():
                others.append(([(Template.of(stock.word_list(label)), 1.0)], share))
            elif slot := self._real_slot(label, real):
                others.append((self._with_models(slot, label, root), share))
                if not (real or self._born):
                    lists[label] = share * LAST_RESORT
            elif not self._typical(label) and (place := self._place(label, root)):
                templates = self._of_place(place, real)
                if len(shares) > 1 and place.style.has_only_examples and templates[0][0].source:
                    examples.append((place.style.examples, share))
                else:
                    others.append((templates, share))
            else:
                lists[label] = share
        return [*of_sources(self._mixed(lists, examples)), *_pooled(others)]

    def _real_slot(self, label: str, real: bool) -> Words | None:
        if not label.startswith(("given/", "surname/")) or label not in stock.real_list_ids():
            return None
        if self._born is not None and self._real is not False and has_years(label):
            self._has_years = True
            return slot_born(label, self._born, self._notices.append)
        is_wanted = real or (label in facts()["patronymics"] and not self._base.is_copy)
        return real_slot(label) if is_wanted else None

    def _with_models(self, slot: Words, label: str, root: Style) -> Templates:
        if place := self._place(label, root):
            return _of_real(slot, functools.partial(self._models_of_examples, place))
        return _of_real(slot, functools.partial(self._mixed, {label: 1.0}, []))

    def _of_examples(self, place: Place, real: bool) -> Templates:
        """A user's examples are treated alike, whether they are typed or in a style file."""
        root, style = place.root, place.style
        models = functools.partial(self._models_of_examples, place)
        if real:
            return _of_real(Words(style.examples, True, is_real=True), models)
        is_users = place.name not in root.parts and not _is_bundled(root)
        notices: list[Message] = []
        if is_users and self._in_words and not style.style:
            induced, notices = induce(style.examples, real_people=self._real is None)
            if induced:
                self._notices += notices
                return self._of_place(Place(induced, None, place.label), real)
            notices += peoples.pointer(style.examples, self._base.seen)
        elif is_users and self._in_words and all(" " in name for name in style.examples):
            notices.append(
                Message("beside a style, examples are read letter by letter, spaces and all")
            )
        with _in_a_known_script() if _is_bundled(root) else contextlib.nullcontext():
            blend = models()
        if is_users or (root.path and not (_is_bundled(root) or root.known)):
            notices += map(Message.of, blend[0][0].notices)
            self._notices += [n.after(f"{root.path}: " if root.path else "") for n in notices]
        elif _is_bundled(root) and place.label.startswith(("given/", "surname/")):
            blend = [(replace(source, real=source.known.names), share) for source, share in blend]
        if self._in_words and not _is_bundled(root):
            blend = [(replace(source, shuns_words=True), share) for source, share in blend]
        return of_sources(blend)

    def _models_of_examples(self, place: Place) -> Blend:
        root, style = place.root, place.style
        if place.name in root.parts or _is_bundled(root):
            return mixed_in(self._base, [], style.examples, 1.0, place.label)
        steered = self._models_of_labels(style.style, root) if style.style else ()
        return blend_of_examples(self._base, style.examples, steered)

    def _models(self, style: Style, templates: Templates) -> Blend:
        """What scores a name that fits none of the request's templates."""
        if style.templates:
            return self._stand_in(templates)
        if style.examples:
            return self._models_of_examples(Place(style, None, ""))
        return self._models_of_labels(style.style or "", style)

    def _models_of_labels(self, text: str, root: Style) -> Blend:
        """An id that is also one of the base's lists is scored by that list."""
        shares = self._shares(text, root)
        templates = self._of_labels(shares, root, bool(self._real))
        if len(blend := sources_in(templates)) == len(templates):
            return blend
        lists, examples = {}, []
        for label, share in shares.items():
            place = self._place(label, root)
            if place and place.style.has_only_examples:
                examples.append((place.style.examples, share))
            elif label in self._base.categories or (not place and label in stock.real_list_ids()):
                lists[label] = share
            elif len(shares) == 1:
                return self._stand_in(self._of_labels(shares, root, real=False))
            else:
                examples.append((_some_names(self._of_labels({label: 1.0}, root, False)), share))
        return self._mixed(lists, examples)

    def _stand_in(self, templates: Templates) -> Blend:
        """Templates cannot score just any name. The base can, having read some of their names."""
        blend = blend_of_examples(self._base, _some_names(templates))
        return [(replace(s, known=Known(seen=self._base.seen)), share) for s, share in blend]

    def _mixed(self, lists: Shares, examples: list[tuple[Sequence[str], float]]) -> Blend:
        """For a list that the base was not trained on, it reads that list's real names."""
        base = self._base
        own = {
            k: share for k, share in lists.items() if k in base.categories and not self._typical(k)
        }
        blend: Blend = [(self._with_real(source), share) for source, share in blend_of(base, own)]
        for label in [label for label in lists if label not in own]:
            with _in_a_known_script():
                read = self._typical(label) or stock.real_names(label)
                blend = mixed_in(base, blend, read, lists[label], label)
        for names, share in examples:
            blend = mixed_in(base, blend, names, share, "the examples")
        return blend

    def _typical(self, label: str) -> list[str]:
        """Names to read as examples, where that is better than what the base has learned."""
        is_of_people = label.startswith(("given/", "surname/")) and not self._base.is_copy
        return str(facts()["typical"].get(label, "")).split() if is_of_people else []

    def _with_real(self, source: Source) -> Source:
        if self._base.is_copy or not set(source.labels) <= set(stock.real_list_ids()):
            return source
        names = [name for label in source.labels for name in stock.real_names(label)]
        return replace(source, real=list(map(source.shape.casing.lower, names)))

    def _shares(self, text: str, root: Style) -> Shares:
        parts = [*root.parts, WHOLE_LIST] if root.examples else [*root.parts]
        labels = [*parts, *all_ids(self._base), *stock.word_list_ids()]

        def known(label: str) -> str | None:
            if not is_style_file(label):
                return find_label(label, labels)
            # A comma may be part of a file's name, or stand before one in a blend.
            is_blend = "," in label and not os.path.exists(_path(label, root))
            return None if is_blend else label.strip()

        def advice(label: str) -> str:
            if root.path and "/" not in label:
                choices = listing(parts) or "the id of a style"
                return f'"{label:.40}" is no part; add it under parts, or use {choices}'
            return unknown_style(label)

        return read_blend(text, known, advice)

    def _place(self, label: str, root: Style) -> Place | None:
        """None for a list. In a bundled file, its own id is the base's list of that name."""
        if label in root.parts or label == WHOLE_LIST:
            return Place(root, label, label)
        if is_style_file(label):
            if (key := os.path.realpath(path := _path(label, root))) not in self._files:
                self._files[key] = read_style(path, self._notices.append)
            return Place(self._files[key], None, label)
        bundled, name = stock.style_paths().get(label, (None, None))
        is_list = label in self._base.categories
        if not bundled or (is_list and (self._base.is_copy or root.path == bundled)):
            return None
        return Place(stock.bundled_style(bundled), name, label)

    @contextlib.contextmanager
    def _working_on(self, place: Place) -> Iterator[None]:
        same = [(one.root, one.name) == (place.root, place.name) for one in self._open]
        if any(same):
            circle = " → ".join(one.label for one in [*self._open[same.index(True) :], place])
            raise NamegenError(f"these refer to each other in a circle: {circle}; take one out")
        if len(self._open) > MAX_DEPTH:
            raise NamegenError(f"slots are nested over {MAX_DEPTH} deep; write some of them out")
        self._open.append(place)
        yield
        self._open.pop()


def all_ids(base: Base) -> list[str]:
    """Including those that `namegen styles` does not list."""
    return list(dict.fromkeys([*base.categories, *stock.style_paths(), *stock.real_list_ids()]))


def _pooled(groups: Sequence[tuple[Templates, float]]) -> Templates:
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


def _taking(templates: Templates, kinds: Sequence[str] | None) -> Templates:
    """With None, a part's own words take nothing, and our word lists in it what they always do."""

    def taking(slot: Slot) -> Slot:
        is_open = isinstance(slot, Words) and not slot.is_real and (kinds or slot.takes is None)
        return replace(slot, takes=kinds or ()) if is_open else slot  # type: ignore[type-var]

    return [
        (t if t.source else replace(t, slots=list(map(taking, t.slots))), share)
        for t, share in templates
    ]


def _narrowed(templates: Templates, style: Style) -> Templates:
    if not all(template.is_bare for template, _ in templates):
        raise NamegenError(NARROWED_TWICE)
    slots = [(template.slots[0], share) for template, share in as_parts(templates)]
    return [(Template.of(s.narrowed(style.regex, style.exclude)), share) for s, share in slots]


def _of_real(slot: Words, models: Callable[[], Blend]) -> Templates:
    def if_readable() -> Blend:
        with contextlib.suppress(NamegenError):
            return models()
        return ()

    return [(Template.of(replace(slot, make_models=if_readable)), 1.0)]


def _some_names(templates: Templates) -> list[str]:
    return as_many_as_there_are(templates, Request(SampleOptions(num=STAND_IN_NAMES, seed=0)))


def _path(label: str, root: Style) -> Path:
    if "\0" in label:
        raise NamegenError("a path cannot hold a null character; check it")
    return (root.path.parent if root.path else Path()) / user_path(label.strip())


def _is_bundled(root: Style) -> bool:
    return root.path is not None and root.path.parent.parent == STYLE_FILES


class _Placed(NamegenError):
    """Its message already names the file and the line."""


@contextlib.contextmanager
def _at(root: Style, line: int) -> Iterator[None]:
    try:
        yield
    except NamegenError as error:
        if isinstance(error, _Placed) or not root.path or _is_bundled(root):
            raise
        raise _Placed(error.message.after(f"{root.path}: line {line}: ")) from None


@contextlib.contextmanager
def _in_a_known_script() -> Iterator[None]:
    try:
        yield
    except NamegenError:
        hint = "; give real=true, or a style whose id ends in -latin"
        raise NamegenError(
            hinted("the base cannot invent names in this style's script", hint)
        ) from None
