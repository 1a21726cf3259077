"""The public Python API: a model that samples and scores names."""

import contextlib
import copy
import functools
import math
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from namegen.errors import Cancelled, NamegenError, TooFewNames, blaming, listing, quietly
from namegen.files import user_path
from namegen.lists.examples import read_examples
from namegen.lists.names import texts
from namegen.runs import folders
from namegen.runs.best import default_run
from namegen.sampling import scoring
from namegen.sampling.blends import find_label, read_blend
from namegen.sampling.choice import Choice
from namegen.sampling.config import SampleOptions
from namegen.sampling.finding import find
from namegen.sampling.request import Notify, Request
from namegen.sampling.scoring import Evaluation, ScoredName
from namegen.sampling.slots import WHOLE_LIST, slots_of, texts_of
from namegen.sampling.template import Template, Ways, Words, expanded
from namegen.styles.base import Base, is_base
from namegen.styles.library import Library, all_ids
from namegen.styles.style_file import style_files_in

if TYPE_CHECKING:
    from namegen.runs.checkpoint import Checkpoint
    from namegen.runs.trained import Trained

Drawn = tuple[list[str], Callable[[], list[ScoredName]]]  # Names, and how to score them.
Given = str | os.PathLike[str] | Iterable[str] | None  # Names, or a file of them.
PATIENCE = 10  # Seconds.
KEPT_CHOICES = 16


class NameGenerator:
    """Samples and scores names, from any thread. It prints nothing and changes no global state.

        generator = NameGenerator.load("outputs/my-run")
        generator.sample(num=10, prefix="ka")
        generator.score(["zane", "xqzt"])

    Bad input raises `NamegenError`.
    """

    def __init__(self, model: "Checkpoint | Base", device: str = "cpu") -> None:
        self._model = model if isinstance(model, Base) else _opened(model, str(device))
        self._checkpoint = None if isinstance(model, Base) else model
        self._choices: dict[tuple[object, ...], Choice] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_choices": {}}  # For a pool of processes, which make their own.

    @classmethod
    def load(cls, path: str | os.PathLike[str], device: str = "cpu") -> "NameGenerator":
        """Open a checkpoint file, a run folder's best one, or "base". `device` may be "auto"."""
        if is_base(path) and device in ("cpu", "auto"):
            return cls(Base.bundled())
        with quietly():  # Importing torch adds warning filters.
            from namegen.runs.checkpoint import Checkpoint
        return cls(Checkpoint.load(path), device)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one file that `load`, `checkpoint=` and `init_from=` take."""
        with quietly():
            from namegen.runs.checkpoint import Checkpoint
        file = user_path(path)
        if file.is_dir():
            raise NamegenError(f"{file}: is a folder; give the name of a file, such as model.pt")
        replace(self._checkpoint or Checkpoint.of_base(Base.bundled()), training=None).save(file)

    @property
    def categories(self) -> list[str]:
        """The values that `category` can take, if the list had any; for the base, its styles."""
        return (
            all_ids(self._model) if isinstance(self._model, Base) else list(self._model.categories)
        )

    @property
    def lowercase(self) -> bool:
        """Whether it takes no notice of capitals."""
        return self._checkpoint is None or self._checkpoint.lowercase

    @property
    def steps(self) -> int:
        """How many steps it has trained for."""
        return (self._checkpoint or Base.bundled()).step

    @property
    def metrics(self) -> dict[str, Any]:
        """How its training went, as in `metrics.json`. A checkpoint of format 1 has none."""
        return copy.deepcopy(self._checkpoint.metrics) if self._checkpoint else {}

    def sample(
        self,
        num: int = SampleOptions.num,
        *,
        seed: int | None = SampleOptions.seed,
        temperature: float | None = SampleOptions.temperature,
        top_k: int = SampleOptions.top_k,
        top_p: float = SampleOptions.top_p,
        prefix: str | None = SampleOptions.prefix,
        suffix: str | None = SampleOptions.suffix,
        contains: str | None = SampleOptions.contains,
        regex: str | None = SampleOptions.regex,
        exclude: str | None = SampleOptions.exclude,
        blocklist: str | os.PathLike[str] | Iterable[str] | None = SampleOptions.blocklist,
        min_length: int | None = SampleOptions.min_length,
        max_length: int | None = SampleOptions.max_length,
        category: str | None = SampleOptions.category,
        novel: bool = SampleOptions.novel,
        unique: bool = SampleOptions.unique,
        sort: str = SampleOptions.sort,
        capitalize: bool = SampleOptions.capitalize,
        ngram_weight: float | None = SampleOptions.ngram_weight,
        method: str = SampleOptions.method,
        style: str | None = SampleOptions.style,
        curate: bool | None = SampleOptions.curate,
        min_distance: int | None = SampleOptions.min_distance,
        allow_rude: bool | None = SampleOptions.allow_rude,
        like: str | None = SampleOptions.like,
        syllables: int | str | None = SampleOptions.syllables,
        template: str | None = SampleOptions.template,
        examples: Given = SampleOptions.examples,
        words: bool | None = SampleOptions.words,
        real: bool | None = SampleOptions.real,
        ascii: bool = SampleOptions.ascii,
        cast: bool = SampleOptions.cast,
        avoid: Given = SampleOptions.avoid,
    ) -> list[str]:
        """Exactly `num` names, by default curated, distinct and not in the list it learned from.

        The arguments are the keys of `namegen sample`; `SampleOptions` describes each.
        Raises `TooFewNames`, which holds the names that were found, if there are not enough.
        """
        options = SampleOptions(**{key: value for key, value in locals().items() if key != "self"})
        names: list[str] = []
        try:
            for batch in self.stream(options):
                names += batch
        except TooFewNames as error:
            raise TooFewNames(str(error), names, *error.keys) from None
        return names

    def stream(
        self,
        options: SampleOptions,
        on_notice: Notify | None = None,
        seconds: float = math.inf,
        cancel: threading.Event | None = None,
    ) -> Iterator[list[str]]:
        """Like `sample`, but in lists as they are found, so that millions fit in memory.

        `on_notice` is told, for one, when curation has to be loosened. After `seconds`, or once
        `cancel` is set, it raises `Cancelled`.
        """
        drawn = self._draw(options, on_notice, seconds, cancel)
        if options.sort == "none":
            return (names for names, _ in drawn)
        if options.sort == "alphabetical":  # It needs no scores, which would take long.
            drawn = ((names, partial(scoring.unscored, names)) for names, _ in drawn)
        return ([entry.name for entry in batch] for batch in _scored(drawn, options.sort))

    def stream_scored(
        self,
        options: SampleOptions,
        on_notice: Notify | None = None,
        seconds: float = math.inf,
        cancel: threading.Event | None = None,
    ) -> Iterator[list[ScoredName]]:
        """Like `stream`, with what `assess` says of each name."""
        return _scored(self._draw(options, on_notice, seconds, cancel), options.sort)

    def score(
        self,
        names: Iterable[str],
        category: str | None = None,
        ngram_weight: float | None = None,
        style: str | None = None,
        examples: Given = None,
    ) -> list[float]:
        """Each name's log-probability, in order; -inf for a name the model cannot spell."""
        options = _for_scoring(category, style, examples, ngram_weight)
        scored = self.choice(options).assess(_names(names), options.ngram_weight, ranked=False)
        return [-math.inf if entry.logprob is None else entry.logprob for entry in scored]

    def assess(
        self,
        names: Iterable[str],
        category: str | None = None,
        ngram_weight: float | None = None,
        style: str | None = None,
        examples: Given = None,
        on_notice: Notify = lambda text: None,
    ) -> list[ScoredName]:
        """Like `score`, but also with each name's percentile, if it is new, or why it has none."""
        options = _for_scoring(category, style, examples, ngram_weight)
        return self.choice(options, on_notice).assess(_names(names), options.ngram_weight)

    def evaluate(
        self,
        names: Iterable[str] | Mapping[str, Iterable[str]],
        category: str | None = None,
        ngram_weight: float | None = None,
        style: str | None = None,
    ) -> Evaluation:
        """The loss on a list of names, or on a mapping from each category to one.

        A category that the model lacks counts as "any"; `category` or `style` wins over them all.
        """
        options, groups = _for_scoring(category, style, None, ngram_weight), []
        for label, members in names.items() if isinstance(names, Mapping) else [(None, names)]:
            is_open = label is not None and not (category or style)
            own = find_label(str(label), self.categories) if is_open else None
            choice = self.choice(replace(options, category=own or category))
            scored = choice.assess(_names(members), options.ngram_weight, ranked=False)
            groups.append((choice.judge[0][0], scored))
        return scoring.evaluate(groups)

    def letters(
        self,
        name: str,
        category: str | None = None,
        style: str | None = None,
        examples: Given = None,
    ) -> list[tuple[str, float]]:
        """Each character of a name, then "" for its end, with its probability in that place."""
        (typed,) = _names(name)
        return self.choice(_for_scoring(category, style, examples)).letters(typed)

    def choice(self, options: SampleOptions, notify: Notify = lambda text: None) -> Choice:
        """What the options' category, style, examples and template stand for."""
        examples = () if options.examples is None else read_examples(options.examples, notify)
        texts = options.category, options.style, options.template
        key = *texts, options.real, options.wants_words, tuple(sorted(examples))
        choice = self._choices.get(key) or self._new_choice(options, sorted(examples))
        if len(self._choices) >= KEPT_CHOICES:
            self._choices = {}
        if not any(style_files_in(text or "") for text in texts):  # Those may be edited.
            self._choices[key] = choice
        _require_kept(options, choice.ways)
        for notice in choice.notices:
            notify(notice)
        return choice

    def _draw(
        self,
        options: SampleOptions,
        on_notice: Notify | None,
        seconds: float,
        cancel: threading.Event | None,
    ) -> Iterator[Drawn]:
        """Whatever is wrong with the options is refused at once, before the first batch."""
        if not isinstance(options, SampleOptions):
            raise NamegenError(
                f"{options!r:.60} is not a SampleOptions; give SampleOptions(num=20)"
            )
        request = Request.of(options, on_notice or (lambda text: None), seconds, cancel)
        choice = self.choice(options, request.notify)
        assess = partial(
            choice.assess_drawn, origins=request.origins, ngram_weight=options.ngram_weight
        )
        return ((names, partial(assess, names)) for names in find(choice.ways, request))

    def _new_choice(self, options: SampleOptions, examples: list[str]) -> Choice:
        model, category, style = self._model, options.category, options.style
        if options.template is not None:
            return self._of_template(options, examples)
        if isinstance(model, Base):
            if (style and category) or not (style or category or examples):
                raise NamegenError(
                    "the base needs one style=, such as style=fantasy/dwarf, or examples=, and no "
                    "category; `namegen styles` lists them",
                    "style",
                )
            library = Library(model, options.real)
            if examples:
                return library.of_examples(examples, style or category, options.wants_words)
            return library.choice(style or category or "")
        if style or examples:
            key = "style" if style else "examples"
            raise NamegenError(
                f"{key}= is for the base, not for this model; leave out checkpoint=, or from "
                'Python use NameGenerator.load("base")',
                key,
            )
        if category and not model.categories:
            raise NamegenError(
                f"category={category}: this model has no categories; leave it out, or train "
                "with data.category_column or on a folder",
                "category",
            )
        advice = f"is not known; choose from {listing(model.categories, 300)}"
        known = partial(find_label, labels=model.categories)
        with blaming("category"):
            shares = (
                read_blend(category, known, lambda c: f"category={c} {advice}") if category else {}
            )
        return model.choice(shares, bool(options.real), options.wants_words)

    def _of_template(self, options: SampleOptions, examples: list[str]) -> Choice:
        assert options.template is not None
        if options.category or options.style:
            raise NamegenError(
                "template names its own categories and styles; leave those out", "template"
            )
        slots, plain = slots_of(options.template), replace(options, template=None)
        if examples and WHOLE_LIST not in slots:
            raise NamegenError(
                "template has no {name} for the examples to fill; add one", "template"
            )
        own = self._new_choice(plain, examples) if examples else None
        with blaming("template"):
            filled = [own if own and s == WHOLE_LIST else self._slot(s, plain) for s in slots]
            ways = expanded(texts_of(options.template), [choice.ways for choice in filled])
        notices = [notice for choice in filled for notice in choice.notices]
        return Choice(ways, lambda: Library(Base.bundled(), None).stand_in(ways), notices)

    def _slot(self, slot: str, options: SampleOptions) -> Choice:
        """One of this model's categories or blends if it can be, and else a style."""
        try:
            return self._new_choice(replace(options, category=slot), [])
        except NamegenError:
            if isinstance(self._model, Base):
                raise
        if slot == WHOLE_LIST:
            return self._new_choice(options, [])
        try:
            return Library(Base.bundled(), options.real).choice(slot)
        except NamegenError as error:
            own = listing(self.categories) or "none"
            raise NamegenError(
                f"template: this model's categories are {own}, and {error}"
            ) from None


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


def some_names(checkpoint: "Checkpoint", options: SampleOptions) -> list[str]:
    """As many as can soon be found. A model that has hardly trained must not hold up its run."""
    names: list[str] = []
    with contextlib.suppress(TooFewNames, Cancelled):
        for batch in NameGenerator(checkpoint).stream(options, seconds=PATIENCE):
            names += batch
    return names


@functools.cache
def shared_base() -> NameGenerator:
    """One for the whole process."""
    return NameGenerator(Base.bundled())


def _opened(checkpoint: object, device: str) -> "Base | Trained":
    with quietly():
        from namegen.model.device import choose_device
        from namegen.runs.checkpoint import Checkpoint
        from namegen.runs.trained import Trained
    if not isinstance(checkpoint, Checkpoint):
        raise NamegenError("open a model with NameGenerator.load(PATH), or namegen.train(NAMES)")
    chosen = choose_device(device)
    return checkpoint.as_base() or Trained(checkpoint, chosen)


def _for_scoring(
    category: str | None, style: str | None, examples: Given, ngram_weight: float | None = None
) -> SampleOptions:
    return SampleOptions(
        category=category, style=style, examples=examples, ngram_weight=ngram_weight, words=False
    )


def _require_kept(options: SampleOptions, ways: Ways) -> None:
    """Refuse `real=true` or `words=true` where it could change nothing."""
    slots = [slot for way, _ in ways if isinstance(way, Template) for slot in way.slots]
    lists = [slot for slot in slots if isinstance(slot, Words)]
    if options.real and not any(slot.is_real for slot in lists):
        raise NamegenError(
            "real=true: this style keeps no real names, as given/, surname/ and person/ styles "
            "do; leave it out",
            "real",
        )
    if options.words and all(slot.is_real for slot in lists):
        raise NamegenError(
            "words=true: these names are not made of English words, or were learned by an older "
            "namegen; leave it out",
            "words",
        )


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else texts("names", names)


def _scored(drawn: Iterator[Drawn], sort: str) -> Iterator[list[ScoredName]]:
    """To be sorted, the names must all be there; or as many as could be found."""
    if sort == "none":
        yield from (score() for _, score in drawn)
        return
    scored: list[ScoredName] = []
    try:
        for _, score in drawn:
            scored += score()
    except TooFewNames:
        yield scoring.in_order(scored, sort)
        raise
    yield scoring.in_order(scored, sort)
