"""From `style=` to ways of making names: the base's lists, style files, words and real names."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from namegen.bundled import STYLE_FILES
from namegen.data.seen import Known
from namegen.errors import NamegenError, TooFewNames, blaming, listing
from namegen.files import user_path
from namegen.sampling.blends import blend_of, find_label, read_blend
from namegen.sampling.choice import Choice
from namegen.sampling.config import SampleOptions
from namegen.sampling.finding import find
from namegen.sampling.narrowing import narrowed
from namegen.sampling.request import Request
from namegen.sampling.slots import WHOLE_LIST, slots_of, texts_of
from namegen.sampling.source import Blend, Source
from namegen.sampling.template import (
    Template,
    Ways,
    Words,
    expanded,
    pooled,
    require_small,
    scaled,
)
from namegen.styles import phrases, stock
from namegen.styles.base import Base
from namegen.styles.catalogue import unknown_style
from namegen.styles.examples import blend_of_examples, mixed_in
from namegen.styles.style_file import Entry, Part, StyleFile, is_style_file

MAX_DEPTH = 30
STAND_IN_NAMES = 40


@dataclass(frozen=True)
class Place:
    """A part of a style file, or with no name the style itself."""

    file: StyleFile
    name: str | None
    label: str

    @property
    def part(self) -> Part:
        if self.name is None:
            return self.file.main
        return self.file.parts.get(self.name) or replace(self.file.main, entries=[])  # {name}


class Library:
    """For one request. `real` is the request's key."""

    def __init__(self, base: Base, real: bool | None) -> None:
        self._base, self._real = base, real
        self._notices: list[str] = []
        self._files: dict[Path, StyleFile] = {}
        self._done: dict[tuple[StyleFile, str | None, bool], Ways] = {}
        self._open: list[Place] = []  # What is being worked out, outermost first.

    def choice(self, text: str) -> Choice:
        with blaming("style"):
            shares = self._shares(text, None)
            ways = self._ways(shares, None, bool(self._real))
        blend = [(way, share) for way, share in ways if isinstance(way, Source)]
        judge = (lambda: blend) if len(blend) == len(ways) else lambda: self._judge(shares)
        return Choice(ways, judge, self._notices)

    def of_examples(self, examples: list[str], style: str | None, in_words: bool) -> Choice:
        @functools.cache
        def judge() -> Blend:
            return blend_of_examples(
                self._base, examples, self.choice(style).judge if style else ()
            )

        if self._real:
            return Choice([(Template.of(self._real_words(examples, judge)), 1.0)], judge)
        if in_words and not style and (learned := phrases.learn(examples)):
            known = Known([name.lower() for name in examples])
            return Choice(phrases.ways_of(learned, known), judge, [phrases.NOTICE])
        return Choice.of(judge())

    def stand_in(self, ways: Ways) -> Blend:
        """Templates cannot score just any name, but the base can, having read some of theirs."""
        blend = blend_of_examples(self._base, _some_names(ways))
        return [(replace(s, known=Known(seen=self._base.seen)), share) for s, share in blend]

    def _shares(self, text: str, within: StyleFile | None) -> dict[str, float]:
        parts = [*within.parts, *([WHOLE_LIST] if within.main.examples else [])] if within else []
        labels = [*parts, *all_ids(self._base), *stock.word_list_ids()]

        def known(label: str) -> str | None:
            if not is_style_file(label):
                return find_label(label, labels)
            # A comma may be part of a file's name, or stand before one in a blend.
            is_blend = "," in label and not self._path(label, within).exists()
            return None if is_blend else label.strip()

        def advice(label: str) -> str:
            if within and "/" not in label:
                choices = listing(parts) or "the id of a style"
                return f'"{label:.40}" is no part; add it under parts, or use {choices}'
            return unknown_style(label)

        return read_blend(text, known, advice)

    def _ways(self, shares: dict[str, float], within: StyleFile | None, real: bool) -> Ways:
        """What can be mixed letter by letter is. The rest share the names."""
        lists, examples, others = {}, [], list[tuple[Ways, float]]()
        for label, share in shares.items():
            place = self._place(label, within)
            if label in stock.word_list_ids():
                others.append(([(Template.of(stock.word_list(label)), 1.0)], share))
            elif place:
                ways = self._of_place(place, real)
                if len(shares) > 1 and not place.part.entries and isinstance(ways[0][0], Source):
                    examples.append((place.part.examples, share))
                else:
                    others.append((ways, share))
            elif real and label in stock.real_list_ids():
                judge = functools.partial(self._lettered, {label: 1.0}, [])
                words = self._real_words(stock.real_names(label), judge)
                others.append(([(Template.of(words), 1.0)], share))
            else:
                lists[label] = share
        return [*self._lettered(lists, examples), *pooled(others)]

    def _judge(self, shares: dict[str, float]) -> Blend:
        """A list of the base's keeps its vector for this, whatever now makes its names."""
        lists, examples = {}, []
        for label, share in shares.items():
            place = self._place(label, None)
            if place and not place.part.entries:
                examples.append((place.part.examples, share))
            elif label in self._base.categories or (not place and label in stock.real_list_ids()):
                lists[label] = share
            else:
                ways = self._ways({label: 1.0}, None, real=False)
                if len(shares) == 1:
                    return self.stand_in(ways)
                examples.append((_some_names(ways), share))
        return self._lettered(lists, examples)

    def _lettered(self, lists: dict[str, float], examples: list[tuple[list[str], float]]) -> Blend:
        """A list that the base never saw has real names for it to read."""
        own = {label: share for label, share in lists.items() if label in self._base.categories}
        blend: Blend = [
            (self._with_real(source), share) for source, share in blend_of(self._base, own)
        ]
        for label in [label for label in lists if label not in own]:
            with _in_a_known_script():
                blend = mixed_in(self._base, blend, stock.real_names(label), lists[label], label)
        for names, share in examples:
            blend = mixed_in(self._base, blend, names, share, "the examples")
        return blend

    def _with_real(self, source: Source) -> Source:
        labels = source.title.split(",")
        if self._base.is_copy or not set(labels) <= set(stock.real_list_ids()):
            return source
        names = [name for label in labels for name in stock.real_names(label)]
        return replace(source, real=list(map(source.shape.casing.lower, names)))

    def _place(self, label: str, within: StyleFile | None) -> Place | None:
        """None for a list. In a bundled file, its own id is the base's list of that name."""
        if within and (label in within.parts or label == WHOLE_LIST):
            return Place(within, label, label)
        if is_style_file(label):
            path = self._path(label, within)
            if path.resolve() not in self._files:
                self._files[path.resolve()] = StyleFile.read(path, self._notices.append)
            return Place(self._files[path.resolve()], None, label)
        path, name = stock.style_paths().get(label, (None, None))  # type: ignore[assignment]
        is_list = label in self._base.categories
        if not path or (is_list and (self._base.is_copy or (within and within.path == path))):
            return None
        return Place(stock.bundled_style(path), name, label)

    def _path(self, label: str, within: StyleFile | None) -> Path:
        if "\0" in label:
            raise NamegenError("a path cannot hold a null character; check it")
        return (within.path.parent if within else Path()) / user_path(label.strip())

    def _of_place(self, place: Place, real: bool) -> Ways:
        file, real = place.file, real or (place.file.real and self._real is None)
        key = file, place.name, real
        if key not in self._done:
            with self._working_on(place):
                self._done[key] = self._of_part(place, real)
                # A mistake in a part that nothing uses yet is a mistake all the same.
                for name in file.parts if place.name is None and not _is_bundled(file) else ():
                    self._of_place(Place(file, name, name), real)
        return self._done[key]

    def _of_part(self, place: Place, real: bool) -> Ways:
        file, part = place.file, place.part
        groups = [(self._of_entry(file, entry, real), entry.weight) for entry in part.entries]
        fills_a_slot = place.name is None and (file, WHOLE_LIST, real) in self._done
        with _at(file, part.line):
            if part.examples and not fills_a_slot:
                half = sum(weight for _, weight in groups) or 1.0
                groups.append((self._of_own_examples(place, real), half))
            ways = pooled(groups)
            ways = scaled(ways, 1 / math.fsum(share for _, share in ways))
            require_small(ways)
            return narrowed(ways, part.regex, part.exclude) if part.regex or part.exclude else ways

    def _of_entry(self, file: StyleFile, entry: Entry, real: bool) -> Ways:
        if not set("{}") & set(entry.text):
            return [(Template.of(Words([entry.text])), 1.0)]
        with _at(file, entry.line):
            slots = [self._shares(slot, file) for slot in slots_of(entry.text)]
            fillings = [self._ways(shares, file, real) for shares in slots]
            texts = texts_of(entry.text)
            return fillings[0] if texts == ["", ""] else expanded(texts, fillings)

    def _of_own_examples(self, place: Place, real: bool) -> Ways:
        def judge() -> Blend:
            return mixed_in(self._base, [], place.part.examples, 1.0, place.label)

        if real:
            return [(Template.of(self._real_words(place.part.examples, judge)), 1.0)]
        with _in_a_known_script() if _is_bundled(place.file) else contextlib.nullcontext():
            blend = judge()
        if not _is_bundled(place.file):
            self._notices += [f"{place.file.path}: {text}" for text in blend[0][0].notices]
        elif place.label.startswith(("given/", "surname/")):
            return [(replace(s, real=s.known.names), share) for s, share in blend]
        return blend

    @staticmethod
    def _real_words(names: Sequence[str], judge: Callable[[], Blend]) -> Words:
        def if_readable() -> Blend:
            with contextlib.suppress(NamegenError):
                return judge()
            return ()

        return Words(names, is_real=True, make_judge=if_readable)

    @contextlib.contextmanager
    def _working_on(self, place: Place) -> Iterator[None]:
        same = [(one.file, one.name) == (place.file, place.name) for one in self._open]
        if any(same):
            circle = " → ".join(one.label for one in [*self._open[same.index(True) :], place])
            raise NamegenError(f"these refer to each other in a circle: {circle}; take one out")
        if len(self._open) >= MAX_DEPTH:
            raise NamegenError(f"slots are nested over {MAX_DEPTH} deep; write some of them out")
        self._open.append(place)
        yield
        self._open.pop()


class _Placed(NamegenError):
    """Its message already says in which file and line."""


@contextlib.contextmanager
def _at(file: StyleFile, line: int) -> Iterator[None]:
    try:
        yield
    except NamegenError as error:
        if isinstance(error, _Placed) or _is_bundled(file):
            raise
        raise _Placed(f"{file.path}: line {line}: {error}") from None


@contextlib.contextmanager
def _in_a_known_script() -> Iterator[None]:
    try:
        yield
    except NamegenError:
        raise NamegenError(
            "the base cannot invent names in this style's script; give real=true, or a style whose "
            "id ends in -latin"
        ) from None


def all_ids(base: Base) -> list[str]:
    """Hidden ones too."""
    return list(dict.fromkeys([*base.categories, *stock.style_paths(), *stock.real_list_ids()]))


def _is_bundled(file: StyleFile) -> bool:
    return file.path.parent.parent == STYLE_FILES


def _some_names(ways: Ways) -> list[str]:
    request = Request.of(SampleOptions(num=STAND_IN_NAMES, seed=0), lambda text: None, math.inf)
    names: list[str] = []
    with contextlib.suppress(TooFewNames):
        for batch in find(ways, request):
            names += batch
    return names
