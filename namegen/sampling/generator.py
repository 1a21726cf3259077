"""The public Python API: a trained model that samples and scores names."""

import contextlib
import copy
import functools
import math
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from namegen.blends import find_label, read_blend
from namegen.bundled import BASE_MODEL
from namegen.checkpoint import Checkpoint
from namegen.data.spelling import normalise
from namegen.errors import Cancelled, NamegenError, TooFewNames, listing
from namegen.files import user_path
from namegen.lists.names import texts
from namegen.model.device import choose_device
from namegen.sampling.config import SampleOptions
from namegen.sampling.request import Request
from namegen.sampling.scoring import (
    Evaluation,
    ScoredName,
    assess,
    assess_joined,
    evaluate,
    in_order,
    unscored,
)
from namegen.sampling.search import Search
from namegen.sampling.template import Template, slots_of
from namegen.sampling.voice import Voice
from namegen.styles import unknown_style

Notify = Callable[[str], None]
Drawn = tuple[list[str], Callable[[], list[ScoredName]]]  # Names, and how to score them.
WHOLE_LIST = "name"  # As a template's slot, unless a category is called so.
PATIENCE = 10  # Seconds.
KEPT_VOICES = 64


class NameGenerator:
    """Samples and scores names, from any thread. It prints nothing and changes no global state.

        generator = NameGenerator.load("outputs/my-run")
        generator.sample(num=10, prefix="ka")
        generator.score(["zane", "xqzt"])

    Bad input raises `NamegenError`.
    """

    def __init__(self, checkpoint: Checkpoint, device: str = "cpu") -> None:
        if not isinstance(checkpoint, Checkpoint):
            raise NamegenError(
                "open a model with NameGenerator.load(PATH), or namegen.train(NAMES)"
            )
        self._checkpoint = checkpoint
        self._model = checkpoint.build_model(choose_device(str(device)))
        self._voices: dict[tuple[str | None, str | None], Voice] = {}

    @classmethod
    def load(cls, path: str | os.PathLike[str], device: str = "cpu") -> "NameGenerator":
        """Open a checkpoint file, a run folder's best one, or "base". `device` may be "auto"."""
        return cls(Checkpoint.load(path), device)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one file that `load`, `checkpoint=` and `init_from=` take."""
        file = user_path(path)
        if file.is_dir():
            raise NamegenError(f"{file}: is a folder; give the name of a file, such as model.pt")
        replace(self._checkpoint, training=None).save(file)

    @property
    def categories(self) -> list[str]:
        """The values that `category` can take, if the list had any; for the base, its styles."""
        return list(self._checkpoint.categories)

    @property
    def lowercase(self) -> bool:
        """Whether it takes no notice of capitals."""
        return self._checkpoint.lowercase

    @property
    def steps(self) -> int:
        """How many steps it has trained for."""
        return self._checkpoint.step

    @property
    def metrics(self) -> dict[str, Any]:
        """How its training went, as in `metrics.json`. A checkpoint of format 1 has none."""
        return copy.deepcopy(self._checkpoint.metrics)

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
            raise TooFewNames(str(error), names) from None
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
            drawn = ((names, partial(unscored, names)) for names, _ in drawn)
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
    ) -> list[float]:
        """Each name's log-probability, in order; -inf for a name the model cannot spell."""
        options = SampleOptions(category=category, ngram_weight=ngram_weight, style=style)
        scored = assess(self._voice(options), _names(names), options.ngram_weight, ranked=False)
        return [-math.inf if entry.logprob is None else entry.logprob for entry in scored]

    def assess(
        self,
        names: Iterable[str],
        category: str | None = None,
        ngram_weight: float | None = None,
        style: str | None = None,
    ) -> list[ScoredName]:
        """Like `score`, but also with each name's percentile, if it is new, or why it has none."""
        options = SampleOptions(category=category, ngram_weight=ngram_weight, style=style)
        return assess(self._voice(options), _names(names), options.ngram_weight)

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
            return evaluate([(self._voice(options), _names(names))], options.ngram_weight)
        groups = []
        for label, members in names.items():
            own = None if category or style else find_label(str(label), self.categories)
            voice = self._voice(replace(options, category=own or category))
            groups.append((voice, _names(members)))
        return evaluate(groups, options.ngram_weight)

    def letters(
        self, name: str, category: str | None = None, style: str | None = None
    ) -> list[tuple[str, float]]:
        """Each character of a name, then "" for its end, with its probability in that place."""
        voice = self._voice(SampleOptions(category=category, style=style))
        (typed,) = _names(name)
        spelled = normalise(typed, voice.casing)
        if reason := voice.why_unspellable(spelled):
            raise NamegenError(f"{typed:.60}: no score, as {reason}; respell it")
        return list(zip([*spelled, ""], voice.letter_probs(spelled), strict=True))

    def _draw(
        self, options: SampleOptions, on_notice: Notify | None, seconds: float
    ) -> Iterator[Drawn]:
        """Whatever is wrong with the options is refused at once, before the first batch."""
        if not isinstance(options, SampleOptions):
            raise NamegenError(
                f"{options!r:.60} is not a SampleOptions; give SampleOptions(num=20)"
            )
        notify, weight = on_notice or (lambda text: None), options.ngram_weight
        deadline = time.monotonic() + seconds
        if options.template is not None:
            if options.category or options.style:
                raise NamegenError("template names its own categories and styles; leave those out")
            voices = [self._slot_voice(slot) for slot in slots_of(options.template)]
            joined = Template(voices, options, notify, deadline).batches()
            return (
                ([name for name, _ in batch], partial(assess_joined, voices, batch, weight))
                for batch in joined
            )
        voice = self._voice(options)
        found = Search(Request(voice, options, notify, deadline), notify).batches()
        shown = (voice.capitalise(batch) if options.capitalize else batch for batch in found)
        return ((names, partial(assess, voice, names, weight)) for names in shown)

    def _voice(self, options: SampleOptions) -> Voice:
        key = options.category, options.style
        voice = self._voices.get(key) or Voice(self._checkpoint, self._model, self._shares(*key))
        if len(self._voices) >= KEPT_VOICES:
            self._voices = {}
        self._voices[key] = voice
        return voice

    def _shares(self, category: str | None, style: str | None) -> dict[str, float]:
        labels = self._checkpoint.categories
        if self._checkpoint.styles:
            if bool(style) == bool(category):
                raise NamegenError(
                    "the base needs one style=, such as style=fantasy/dwarf, and no category; "
                    "`namegen styles` lists them"
                )
            return read_blend(style or category or "", labels, unknown_style)
        if style:
            raise NamegenError(
                f"style={style}: styles belong to the base, not to this model; leave out "
                'checkpoint=, or from Python use NameGenerator.load("base")'
            )
        if category and not labels:
            raise NamegenError(
                f"category={category}: this model has no categories; leave it out, or train "
                "with data.category_column or on a folder"
            )
        choices = f"is not known; choose from {listing(labels, 300)}"
        return read_blend(category, labels, lambda x: f"category={x} {choices}") if category else {}

    def _slot_voice(self, slot: str) -> Voice:
        """One of this model's categories or blends if it can be, and else a style."""
        try:
            return self._voice(SampleOptions(category=slot))
        except NamegenError:
            if self._checkpoint.styles:
                raise
        if slot == WHOLE_LIST:
            return self._voice(SampleOptions())
        try:
            return shared_base()._voice(SampleOptions(style=slot))
        except NamegenError as error:
            own = listing(self.categories) or "none"
            raise NamegenError(
                f"template: this model's categories are {own}, and {error}"
            ) from None


def some_names(checkpoint: Checkpoint, options: SampleOptions) -> list[str]:
    """As many as can soon be found. A model that has hardly trained must not hold up its run."""
    names: list[str] = []
    with contextlib.suppress(TooFewNames, Cancelled):
        for batch in NameGenerator(checkpoint).stream(options, seconds=PATIENCE):
            names += batch
    return names


@functools.cache
def shared_base() -> NameGenerator:
    """One for the whole process."""
    return NameGenerator.load(BASE_MODEL)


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
        yield in_order(scored, sort)
        raise
    yield in_order(scored, sort)
