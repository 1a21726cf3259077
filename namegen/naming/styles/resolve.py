"""From a `Style` to its `Grammar`, by looking up ids, files, parts and a run's categories."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Protocol

from namegen.data.seen import Known
from namegen.errors import Message, NamegenError, blaming, hinted, listing
from namegen.naming.base.pretrained import Base
from namegen.naming.grammar.grammar import Grammar
from namegen.naming.grammar.pattern import pattern_slot
from namegen.naming.grammar.slots import Words
from namegen.naming.grammar.template import (
    Template,
    Templates,
    as_parts,
    expanded,
    marked,
    of_sources,
    require_small,
    scaled,
    slots_of,
    sources_in,
    texts_of,
)
from namegen.naming.sampling.source import Blend
from namegen.naming.styles import peoples, stock
from namegen.naming.styles.base_sources import (
    in_a_known_script,
    mixed,
    some_names,
    stand_in,
)
from namegen.naming.styles.blends import find_label
from namegen.naming.styles.from_examples import blend_of_examples, mixed_in
from namegen.naming.styles.induce import induce
from namegen.naming.styles.labels import Labels, Place, Shares, at_line, is_bundled
from namegen.naming.styles.on_topic import on_topic
from namegen.naming.styles.part_keys import narrowed, pooled, root_slot, with_takes, with_wording
from namegen.naming.styles.real_names import decades_of, real_slot, slot_born, years_of
from namegen.naming.styles.style import LIVING, WHOLE_LIST, Entry, Style
from namegen.naming.styles.topic import topic_of
from namegen.options import SampleOptions

MAX_DEPTH = 30


class Run(Protocol):
    categories: list[str]

    def grammar(self, category: str | None, options: SampleOptions) -> Grammar: ...


class Resolver:
    """For one request. A run's own categories come before the base's styles."""

    def __init__(
        self, base: Callable[[], Base], options: SampleOptions, run: Run | None = None
    ) -> None:
        self._load_base, self._run, self._options = base, run, options
        self._real, self._in_words = options.real, options.wants_words()
        self._about, self._notices = options.about, list[str]()
        self._born, self._part = options.born, options.part
        self._years = LIVING if options.born is None else years_of(options.born)
        self._labels = Labels(base, self._notices.append)
        self._done: dict[tuple[Style, str | None, bool], Templates] = {}
        self._request = Style()
        self._open: list[Place] = []  # What is being resolved, outermost first.

    def grammar(self, style: Style) -> Grammar:
        grammar = self._grammar(style)
        if self._born is not None:
            self._say_where_born_applies(grammar.templates, style)
        return grammar

    def _say_where_born_applies(self, templates: Templates, request: Style) -> None:
        dated = {t.style for t, _ in templates if any(slot.is_dated for slot in t.slots)}
        if not dated:
            cause = "these names have no years; only real American and British given names do"
            hint = "; leave born out, or use style=person/american"
            raise NamegenError(hinted(cause, hint, "no years"), "born")
        labels = self._labels.shares(request.style, request) if request.style else {}
        if len(labels) > 1 and (others := [label for label in labels if label not in dated]):
            text = f"the year of birth does not apply to {listing(others)}, as those have no years"
            self._notices.append(Message(text).after(f"born={self._born}: ", in_plain_too=False))

    def _grammar(self, style: Style) -> Grammar:
        real, self._request = bool(self._real), style
        if self._part is not None:
            return self._of_one_part(style, self._part)
        if self._run and not style.templates:
            return self._run.grammar(style.style, self._options)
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
        shares = self._labels.shares(label, self._request)
        place = self._labels.place(next(iter(shares)), self._request) if len(shares) == 1 else None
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
        return Grammar(templates, lambda: blend or stand_in(self._base, templates), self._notices)

    def _of_part(self, root: Style, name: str, real: bool) -> Templates:
        """A part that stands for its whole file."""
        templates = self._whole(self._of_place(Place(root, name, name), real), root)
        if name in root.demonyms:
            return [(replace(t, has_demonym=True), share) for t, share in as_parts(templates)]
        return templates

    def templates(self, style: Style) -> Templates:
        """For a style that names no file, such as that of a run's list."""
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
                    if place.name in root.parts and (root.takes or is_bundled(root)):
                        templates = with_takes(templates, root.takes.get(place.name))
                elif root.offers:
                    templates = self._of_part(root, root.offers[0], real)
                else:
                    templates = self._whole(self._of_style(place, real), root)
                self._done[key] = templates
                # A mistake in a part that nothing uses yet is a mistake all the same.
                for name in root.parts if place.name is None and not is_bundled(root) else ():
                    self._of_place(Place(root, name, name), real)
        return self._done[key]

    def _whole(self, templates: Templates, style: Style) -> Templates:
        """With the keys of a style that hold for its whole names."""
        with at_line(style, style.line):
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
        weighted = [(entry, entry.weight_in(self._years)) for entry in style.templates]
        weighted = [pair for pair in weighted if pair[1]] or [(e, 1.0) for e in style.templates]
        groups = [(self._of_entry(root, entry, real), weight) for entry, weight in weighted]
        fills_a_slot = place.name is None and (root, WHOLE_LIST, real) in self._done
        with at_line(root, style.line):
            if style.pattern:
                groups.append(([(Template.of(pattern_slot(style.pattern)), 1.0)], 1.0))
            if style.meanings:
                groups.append(([(Template.of(root_slot(root, style)), 1.0)], 1.0))
            if style.style and (is_part or not style.examples):  # Otherwise the examples steer it.
                groups.append(
                    (self._of_labels(self._labels.shares(style.style, root), root, real), 1.0)
                )
            if style.examples and not fills_a_slot:
                half = sum(weight for _, weight in groups) or 1.0
                groups.append((self._of_examples(place, real), half))
            templates = groups[0][0]
            if groups[1:]:
                templates = pooled(groups)
                templates = scaled(templates, 1 / math.fsum(share for _, share in templates))
            if root is not self._request:
                require_small(templates)
            templates = narrowed(templates, style) if style.regex or style.exclude else templates
            return with_wording(templates, root, style) if style.means else templates

    def _of_entry(self, root: Style, entry: Entry, real: bool) -> Templates:
        if not set("{}") & set(entry.text):
            return [(Template.of(Words([entry.text])), 1.0)]
        with at_line(root, entry.line):
            fillings = [self._of_slot(slot, root, real) for slot in slots_of(entry.text)]
            texts = texts_of(entry.text)
            is_bare = texts == ["", ""] and root is not self._request
            return fillings[0] if is_bare else expanded(texts, fillings)

    def _of_slot(self, text: str, root: Style, real: bool) -> Templates:
        if not self._run or root is not self._request:
            return self._of_labels(self._labels.shares(text, root), root, real)
        for category in [text, None] if text == WHOLE_LIST else [text]:
            with contextlib.suppress(NamegenError):
                own = self._run.grammar(category, self._options)
                self._notices += own.notices
                return own.templates
        try:
            return self._of_labels(self._labels.shares(text, root), root, real)
        except NamegenError as error:
            known = listing(self._run.categories) or "none"
            raise NamegenError(
                f"template: this model's categories are {known}, and {error}"
            ) from None

    def _of_labels(self, shares: Shares, root: Style, real: bool) -> Templates:
        """Lists and examples are mixed letter by letter. Anything else gets its share of names."""
        lists, examples, others = {}, [], list[tuple[Templates, float]]()
        is_a_blend, by_letters = root is self._request and len(shares) > 1, dict(shares)
        for label, share in shares.items():
            templates: Templates
            if label in stock.word_list_ids():
                templates = [(Template.of(stock.word_list(label)), 1.0)]
            elif slot := self._real_slot(label, real):
                templates = self._with_models(slot, label, root)
            elif place := self._labels.place(label, root):
                templates = self._of_place(place, real)
                if len(shares) > 1 and place.style.has_only_examples and templates[0][0].source:
                    examples.append((place.style.examples, share))
                    continue
            else:
                lists[label] = share
                continue
            del by_letters[label]
            others.append((marked(templates, label) if is_a_blend else templates, share))
        sources = of_sources(mixed(self._base, lists, examples))
        if is_a_blend:
            sources = [
                pair for one in sources for pair in marked([one], _mixed_in(one, by_letters))
            ]
        return [*sources, *pooled(others)]

    def _real_slot(self, label: str, real: bool) -> Words | None:
        if label not in stock.real_list_ids():
            return None
        if self._born is not None and self._real is not False and decades_of(label):
            return slot_born(label, self._born, self._notices.append)
        return real_slot(label) if real else None

    def _with_models(self, slot: Words, label: str, root: Style) -> Templates:
        if (place := self._labels.place(label, root)) and place.style.examples:
            return _of_real(slot, functools.partial(self._models_of_examples, place))
        return _of_real(slot, lambda: mixed(self._base, {label: 1.0}, []))

    def _of_examples(self, place: Place, real: bool) -> Templates:
        """A user's examples are treated alike, whether they are typed or in a style file."""
        root, style = place.root, place.style
        if real:
            models = functools.partial(self._models_of_examples, place)
            return _of_real(Words(style.examples, True, is_real=True), models)
        if is_bundled(root):
            return self._of_bundled_examples(place)

        is_a_part = place.name in root.parts
        notices: list[Message] = []
        if self._in_words and not is_a_part and not style.style:
            reading = induce(style.examples, real_people=self._real is None)
            if reading.style:
                self._notices += reading.notices
                return self._of_place(Place(reading.style, None, place.label), real)
            if reading.refusal and not root.path:  # A saved style file has to go on working.
                raise NamegenError(reading.refusal, "examples")
            notices += [*reading.notices, *peoples.pointer(style.examples, self._base.seen)]
        elif self._in_words and not is_a_part and all(" " in name for name in style.examples):
            notices.append(
                Message("beside a style, examples are read letter by letter, spaces and all")
            )

        blend = self._models_of_examples(place)
        if not is_a_part or (root.path and not root.known):
            notices += map(Message.of, blend[0][0].notices)
            self._notices += [n.after(f"{root.path}: " if root.path else "") for n in notices]
        if self._in_words:
            others = peoples.real_names_like(style.examples, self._base.seen)
            blend = [(replace(s, shuns_words=True, real=others), share) for s, share in blend]
        return of_sources(blend)

    def _of_bundled_examples(self, place: Place) -> Templates:
        with in_a_known_script():
            blend = self._models_of_examples(place)
        if place.label.startswith(("given/", "surname/")):  # The examples are real names.
            blend = [(replace(source, real=source.known.names), share) for source, share in blend]
        return of_sources(blend)

    def _models_of_examples(self, place: Place) -> Blend:
        root, style = place.root, place.style
        if place.name in root.parts or is_bundled(root):
            return mixed_in(self._base, [], style.examples, 1.0, place.label)
        steered = self._models_of_labels(style.style, root) if style.style else ()
        return blend_of_examples(self._base, style.examples, steered)

    def _models(self, style: Style, templates: Templates) -> Blend:
        """What scores a name that fits none of the request's templates."""
        if style.templates:
            return stand_in(self._base, templates)
        if style.examples:
            return self._models_of_examples(Place(style, None, ""))
        return self._models_of_labels(style.style or "", style)

    def _models_of_labels(self, text: str, root: Style) -> Blend:
        """An id that is also one of the base's lists is scored by that list."""
        shares = self._labels.shares(text, root)
        templates = self._of_labels(shares, root, bool(self._real))
        if len(blend := sources_in(templates)) == len(templates):
            return blend
        lists, examples = {}, []
        for label, share in shares.items():
            place = self._labels.place(label, root)
            if place and place.style.has_only_examples:
                examples.append((place.style.examples, share))
            elif label in self._base.categories or (not place and label in stock.real_list_ids()):
                lists[label] = share
            elif len(shares) == 1:
                return stand_in(self._base, self._of_labels(shares, root, real=False))
            else:
                examples.append((some_names(self._of_labels({label: 1.0}, root, False)), share))
        return mixed(self._base, lists, examples)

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


def _of_real(slot: Words, models: Callable[[], Blend]) -> Templates:
    def if_readable() -> Blend:
        with contextlib.suppress(NamegenError):
            return models()
        return ()

    return [(Template.of(replace(slot, make_models=if_readable)), 1.0)]


def _mixed_in(pair: tuple[Template, float], shares: Shares) -> str:
    """The labels that a source mixes letter by letter, as a blend. Each script has a source."""
    own = pair[0].source.title.split(",") if pair[0].source else []
    is_told_by_title = set(own) <= shares.keys() and pair[1] < sum(shares.values()) - 1e-9
    labels = own if is_told_by_title else list(shares)
    if len({shares[label] for label in labels}) == 1:
        return ",".join(labels)
    return ",".join(f"{label}:{shares[label]:.3g}" for label in labels)
