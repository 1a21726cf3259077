"""The public Python API: a model that samples and scores names."""

import contextlib
import copy
import functools
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from namegen.errors import Cancelled, NamegenError, TooFewNames, listing, quietly
from namegen.files import user_path
from namegen.lists.examples import read_examples
from namegen.lists.names import texts
from namegen.runs import folders
from namegen.runs.best import default_run
from namegen.sampling import scoring
from namegen.sampling.blends import blend_of, find_label
from namegen.sampling.config import SampleOptions
from namegen.sampling.request import Notify, Request
from namegen.sampling.scoring import Evaluation, ScoredName
from namegen.sampling.sharing import find_names
from namegen.sampling.slots import slots_of
from namegen.sampling.source import Blend
from namegen.sampling.template import Template
from namegen.styles.base import Base, is_base
from namegen.styles.catalogue import unknown_style
from namegen.styles.examples import blend_of_examples

if TYPE_CHECKING:
    from namegen.runs.checkpoint import Checkpoint
    from namegen.runs.trained import Trained

Drawn = tuple[list[str], Callable[[], list[ScoredName]]]  # Names, and how to score them.
Given = str | os.PathLike[str] | Iterable[str] | None  # Names, or a file of them.
WHOLE_LIST = "name"  # As a template's slot, unless a category is called so.
PATIENCE = 10  # Seconds.
KEPT_BLENDS = 16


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
        self._blends: dict[tuple[object, ...], Blend] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_blends": {}}  # For a pool of processes, which make their own.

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
        return list(self._model.categories)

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
        self, options: SampleOptions, on_notice: Notify | None = None, seconds: float = math.inf
    ) -> Iterator[list[str]]:
        """Like `sample`, but in lists as they are found, so that millions fit in memory.

        `on_notice` is told, for one, when curation has to be loosened. After `seconds` it raises
        `Cancelled`.
        """
        drawn = self._draw(options, on_notice, seconds)
        if options.sort == "none":
            return (names for names, _ in drawn)
        if options.sort == "alphabetical":  # It needs no scores, which would take long.
            drawn = ((names, partial(scoring.unscored, names)) for names, _ in drawn)
        return ([entry.name for entry in batch] for batch in _scored(drawn, options.sort))

    def stream_scored(
        self, options: SampleOptions, on_notice: Notify | None = None, seconds: float = math.inf
    ) -> Iterator[list[ScoredName]]:
        """Like `stream`, with what `assess` says of each name."""
        return _scored(self._draw(options, on_notice, seconds), options.sort)

    def score(
        self,
        names: Iterable[str],
        category: str | None = None,
        ngram_weight: float | None = None,
        style: str | None = None,
        examples: Given = None,
    ) -> list[float]:
        """Each name's log-probability, in order; -inf for a name the model cannot spell."""
        options = SampleOptions(
            category=category, ngram_weight=ngram_weight, style=style, examples=examples
        )
        scored = scoring.assess(self._blend(options), _names(names), ngram_weight, ranked=False)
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
        options = SampleOptions(
            category=category, ngram_weight=ngram_weight, style=style, examples=examples
        )
        return scoring.assess(self._blend(options, on_notice), _names(names), options.ngram_weight)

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
        options = SampleOptions(category=category, ngram_weight=ngram_weight, style=style)
        if not isinstance(names, Mapping):
            return scoring.evaluate([(self._blend(options), _names(names))], options.ngram_weight)
        groups = []
        for label, members in names.items():
            own = None if category or style else find_label(str(label), self.categories)
            groups.append(
                (self._blend(replace(options, category=own or category)), _names(members))
            )
        return scoring.evaluate(groups, options.ngram_weight)

    def letters(
        self,
        name: str,
        category: str | None = None,
        style: str | None = None,
        examples: Given = None,
    ) -> list[tuple[str, float]]:
        """Each character of a name, then "" for its end, with its probability in that place."""
        (typed,) = _names(name)
        return scoring.letters(
            self._blend(SampleOptions(category=category, style=style, examples=examples)), typed
        )

    def _draw(
        self, options: SampleOptions, on_notice: Notify | None, seconds: float
    ) -> Iterator[Drawn]:
        """Whatever is wrong with the options is refused at once, before the first batch."""
        if not isinstance(options, SampleOptions):
            raise NamegenError(
                f"{options!r:.60} is not a SampleOptions; give SampleOptions(num=20)"
            )
        request = Request.of(options, on_notice or (lambda text: None), seconds)
        weight = options.ngram_weight
        if options.template is None:
            blend = self._blend(options, request.notify)
            found = find_names(blend, request)
            return ((names, partial(scoring.assess, blend, names, weight)) for names in found)
        if options.category or options.style:
            raise NamegenError(
                "template names its own categories and styles; leave those out", "template"
            )
        slots = slots_of(options.template)
        if options.examples is not None and WHOLE_LIST not in slots:
            raise NamegenError(
                "template has no {name} for the examples to fill; add one", "template"
            )
        own = None if options.examples is None else self._blend(options, request.notify)
        blends = [own if own and slot == WHOLE_LIST else self._slot(slot) for slot in slots]
        return (
            ([name for name, _ in batch], partial(scoring.assess_joined, blends, batch, weight))
            for batch in Template(blends, request).batches()
        )

    def _blend(self, options: SampleOptions, notify: Notify = lambda text: None) -> Blend:
        examples = () if options.examples is None else read_examples(options.examples, notify)
        key = options.category, options.style, tuple(sorted(examples))
        blend = self._blends.get(key) or self._new_blend(*key)
        if len(self._blends) >= KEPT_BLENDS:
            self._blends = {}
        self._blends[key] = blend
        for notice in blend[0][0].notices:
            notify(notice)
        return blend

    def _new_blend(self, category: str | None, style: str | None, examples: Sequence[str]) -> Blend:
        model, labels = self._model, self._model.categories
        if isinstance(model, Base):
            if examples:
                styles = self._new_blend(category, style, ()) if style or category else ()
                return blend_of_examples(model, list(examples), styles)
            if bool(style) == bool(category):
                raise NamegenError(
                    "the base needs one style=, such as style=fantasy/dwarf, or examples=, and no "
                    "category; `namegen styles` lists them",
                    "style",
                )
            return blend_of(model, style or category or "", unknown_style, "style")
        if style or examples:
            key = "style" if style else "examples"
            raise NamegenError(
                f"{key}= is for the base, not for this model; leave out checkpoint=, or from "
                'Python use NameGenerator.load("base")',
                key,
            )
        if not category:
            return [(model.source({}), 1.0)]
        if not labels:
            raise NamegenError(
                f"category={category}: this model has no categories; leave it out, or train "
                "with data.category_column or on a folder",
                "category",
            )
        choices = f"is not known; choose from {listing(labels, 300)}"
        return blend_of(model, category, lambda label: f"category={label} {choices}", "category")

    def _slot(self, slot: str) -> Blend:
        """One of this model's categories or blends if it can be, and else a style."""
        try:
            return self._blend(SampleOptions(category=slot))
        except NamegenError as error:
            if isinstance(self._model, Base):
                raise NamegenError(str(error), "template") from None
        if slot == WHOLE_LIST:
            return self._blend(SampleOptions())
        try:
            return shared_base()._blend(SampleOptions(style=slot))
        except NamegenError as error:
            own = listing(self.categories) or "none"
            raise NamegenError(
                f"template: this model's categories are {own}, and {error}", "template"
            ) from None


def run_for(options: SampleOptions, notify: Notify = lambda text: None) -> Path | None:
    """The run to use when none is named; None if the base is to be used instead."""
    slots = slots_of(options.template) if options.template else []
    if (
        options.style
        or options.examples is not None
        or (slots and all("/" in slot for slot in slots))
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
