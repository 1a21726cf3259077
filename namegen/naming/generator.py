"""The public Python API: a model that samples and scores names."""

import contextlib
import copy
import functools
import math
import os
import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from namegen.errors import (
    Cancelled,
    NamegenError,
    TooFewNames,
    about,
    hinted,
    quietly,
)
from namegen.files import user_path
from namegen.lists.names import texts
from namegen.lists.typed_names import read_examples
from namegen.naming.base.pretrained import Base, is_base
from namegen.naming.constraints.request import Notify, Request
from namegen.naming.constraints.rules import Name
from namegen.naming.grammar.fill import fill
from namegen.naming.grammar.grammar import Grammar, explained
from namegen.naming.grammar.template import slots_of
from namegen.naming.scoring import scores
from namegen.naming.scoring.scores import Evaluation, ScoredName
from namegen.naming.styles.blends import find_label
from namegen.naming.styles.on_topic import on_topic
from namegen.naming.styles.resolve import Resolver, all_ids
from namegen.naming.styles.style import WHOLE_LIST, Entry, Style
from namegen.naming.styles.style_file import style_files_in
from namegen.naming.styles.topic import topic_of
from namegen.options import SampleOptions
from namegen.runs import folders
from namegen.runs.best import default_run
from namegen.targets import trusting

if TYPE_CHECKING:
    import numpy as np
    from torch import nn

    from namegen.naming.trained import Trained
    from namegen.runs.checkpoint import Checkpoint

Given = str | os.PathLike[str] | Iterable[str] | None  # Names, or a file of them.
Trust = str | Iterable[str] | None
PATIENCE = 10  # Seconds.
KEPT_GRAMMARS = 16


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
        self._grammars: dict[tuple[object, ...], Grammar] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_grammars": {}}  # For a pool of processes, which make their own.

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], device: str = "cpu", trust: Trust = None
    ) -> "NameGenerator":
        """Open a checkpoint file, a run folder's best one, or "base". `device` may be "auto".

        A run with a `model._target_` of your own needs that class as `trust`.
        """
        if is_base(path) and device in ("cpu", "auto"):
            return cls(Base.bundled())
        with quietly():  # Importing torch adds warning filters.
            from namegen.runs.checkpoint import Checkpoint
        with trusting(*([trust] if isinstance(trust, str) else texts("trust", trust or []))):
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

    @property
    def warnings(self) -> list[str]:
        """What was found amiss with the model's code, which may have been edited."""
        return [] if isinstance(self._model, Base) else self._model.warnings

    def sample(self, num: int = SampleOptions.num, **keys: Any) -> list[str]:
        """Exactly `num` names, by default curated, distinct and not in the list it learned from.

        The keywords are the keys of `namegen sample`; `SampleOptions` describes each.
        Raises `TooFewNames`, which holds the names that were found, if there are not enough.
        """
        options = SampleOptions(num, **keys)
        names: list[str] = []
        try:
            for batch in self.stream(options):
                names += batch
        except TooFewNames as error:
            raise TooFewNames(error.message, names, *error.keys) from None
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
        grammar, batches = self._draw(options, on_notice, seconds, cancel)
        if options.sort == "none":
            return ([name.text for name in batch] for batch in batches)
        return ([entry.name for entry in b] for b in _scored(grammar, batches, options, False))

    def stream_scored(
        self,
        options: SampleOptions,
        on_notice: Notify | None = None,
        seconds: float = math.inf,
        cancel: threading.Event | None = None,
    ) -> Iterator[list[ScoredName]]:
        """Like `stream`, with what `assess` says of each name."""
        return _scored(*self._draw(options, on_notice, seconds, cancel), options, True)

    def stream_explained(
        self,
        options: SampleOptions,
        on_notice: Notify | None = None,
        seconds: float = math.inf,
        cancel: threading.Event | None = None,
    ) -> Iterator[list[ScoredName]]:
        """Like `stream`, with meanings and demonyms. Names are scored only if they are sorted."""
        return _scored(*self._draw(options, on_notice, seconds, cancel), options, False)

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
        scored = self.grammar(options).assess(_names(names), options.ngram_weight, ranked=False)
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
        return self.grammar(options, on_notice).assess(_names(names), options.ngram_weight)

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
            grammar = self.grammar(replace(options, category=own or category))
            scored = grammar.assess(_names(members), options.ngram_weight, ranked=False)
            groups.append((grammar.models[0][0], scored))
        return scores.evaluate(groups)

    def letters(
        self,
        name: str,
        category: str | None = None,
        style: str | None = None,
        examples: Given = None,
    ) -> list[tuple[str, float]]:
        """Each character of a name, then "" for its end, with its probability in that place."""
        (typed,) = _names(name)
        return self.grammar(_for_scoring(category, style, examples)).letters(typed)

    def next_letters(
        self,
        start: str = "",
        category: str | None = None,
        style: str | None = None,
        examples: Given = None,
        ngram_weight: float | None = None,
    ) -> dict[str, float]:
        """The probability of each character after `start`, the likeliest first. "" is the end."""
        (typed,), options = _names(start), _for_scoring(category, style, examples, ngram_weight)
        (source, _), *_ = self.grammar(options).models
        return scores.next_letters(source, typed, options.ngram_weight)

    @property
    def network(self) -> "nn.Module":
        """The torch module itself, in evaluation mode: (B, T) tokens to (B, T, tokens) logits."""
        return self._in_torch.network

    def attention(self, name: str, category: str | None = None) -> "np.ndarray":
        """(blocks, heads, T, T): how much each row's token takes from each column's.

        The first token is the start mark. A model without attention has no blocks.
        """
        spelled = "".join(letter for letter, _ in self.letters(name, category))
        return self._in_torch.attention(spelled, category)

    def embeddings(self) -> "dict[str, np.ndarray]":
        """Each character's vector, in the order of the tokens. "" is the boundary."""
        return self._in_torch.embeddings()

    @functools.cached_property
    def _in_torch(self) -> "Trained":
        """The base otherwise runs in NumPy."""
        if not isinstance(self._model, Base):
            return self._model
        with quietly():
            from namegen.model.device import choose_device
            from namegen.naming.trained import Trained
            from namegen.runs.checkpoint import Checkpoint
        return Trained(Checkpoint.of_base(self._model), choose_device("cpu"))

    def grammar(self, options: SampleOptions, notify: Notify = lambda text: None) -> Grammar:
        """What the options' category, style, examples and template stand for."""
        examples = () if options.examples is None else read_examples(options.examples, notify)
        texts = options.category, options.style, options.template
        settings = options.real, options.wants_words, options.about, str(options.born), options.part
        key = texts, settings, tuple(sorted(examples))
        if not (grammar := self._grammars.get(key)):
            model = self._model
            style = _style_of(options, sorted(examples), isinstance(model, Base))
            if isinstance(model, Base):
                grammar = Resolver(lambda: model, options).grammar(style)
            else:
                grammar = Resolver(Base.bundled, options, model).grammar(style)
            grammar = _about(grammar, options.about) if options.about else grammar
        if len(self._grammars) >= KEPT_GRAMMARS:
            self._grammars = {}
        if not any(style_files_in(text or "") for text in texts):  # A file may be edited.
            self._grammars[key] = grammar
        _require_an_effect(options, grammar)
        for notice in (*self.warnings, *grammar.notices):
            notify(notice)
        return grammar

    def with_defaults(self, options: SampleOptions) -> SampleOptions:
        """Fill in `famous`. A user's run is not filtered, so that it keeps its names for a seed."""
        is_a_run = self._checkpoint is not None
        return replace(options, famous=is_a_run) if options.famous is None else options

    def _draw(
        self,
        options: SampleOptions,
        on_notice: Notify | None,
        seconds: float,
        cancel: threading.Event | None,
    ) -> tuple[Grammar, Iterator[list[Name]]]:
        """Whatever is wrong with the options is refused at once, before the first batch."""
        if not isinstance(options, SampleOptions):
            raise NamegenError(
                f"{options!r:.60} is not a SampleOptions; give SampleOptions(num=20)"
            )
        request = Request.of(
            self.with_defaults(options), on_notice or (lambda text: None), seconds, cancel
        )
        grammar = self.grammar(options, request.notify)
        return grammar, fill(grammar.templates, request)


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
    return names_found(NameGenerator(checkpoint), options, PATIENCE)


def names_found(
    generator: NameGenerator, options: SampleOptions, seconds: float = math.inf
) -> list[str]:
    """Like `sample`, but it is no error to find too few, or to run out of time."""
    names: list[str] = []
    with contextlib.suppress(TooFewNames, Cancelled):
        for batch in generator.stream(options, seconds=seconds):
            names += batch
    return names


@functools.cache
def shared_base() -> NameGenerator:
    """One for the whole process."""
    return NameGenerator(Base.bundled())


def _opened(checkpoint: object, device: str) -> "Base | Trained":
    with quietly():
        from namegen.model.device import choose_device
        from namegen.naming.trained import Trained
        from namegen.runs.checkpoint import Checkpoint
    if not isinstance(checkpoint, Checkpoint):
        raise NamegenError("open a model with NameGenerator.load(PATH), or namegen.train(NAMES)")
    chosen = choose_device(device)
    return checkpoint.as_base() or Trained(checkpoint, chosen)


def _for_scoring(
    category: str | None, style: str | None, examples: Given, ngram_weight: float | None = None
) -> SampleOptions:
    return SampleOptions(
        category=category, style=style, examples=examples, ngram_weight=ngram_weight
    )


def _about(grammar: Grammar, text: str) -> Grammar:
    notices = list(grammar.notices)
    templates = on_topic(grammar.templates, topic_of(text, notices.append))
    if not templates:
        cause = "about cannot apply, as these names have no English words in them"
        hint = "; leave it out, or add words, as in 'template={fantasy/dwarf} the {words/trade}'"
        raise NamegenError(hinted(cause, hint, "no words"), "about")
    return replace(grammar, templates=templates, notices=notices)


def _require_an_effect(options: SampleOptions, grammar: Grammar) -> None:
    """Refuse `real=true` or `words=true` where it could change nothing."""
    slots = [slot for template, _ in grammar.templates for slot in template.slots]
    if options.real and not any(slot.is_real for slot in slots):
        with about("true", "real"):
            cause = "this style keeps no real names"
            hint = ", as given/, surname/ and person/ styles do; leave it out"
            raise NamegenError(hinted(cause, hint, "none real"))
    if options.words and all(slot.is_name for slot in slots):
        with about("true", "words"):
            raise NamegenError(
                "these names are not made of English words, or were learned by an older namegen; "
                "leave it out"
            )


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else texts("names", names)


def _scored(
    grammar: Grammar, batches: Iterator[list[Name]], options: SampleOptions, wants_scores: bool
) -> Iterator[list[ScoredName]]:
    """To be sorted, all the names must be there, or as many as could be found."""

    def score(names: list[Name]) -> list[ScoredName]:
        if wants_scores or options.sort in ("likelihood", "percentile"):
            return grammar.assess_drawn(names, options.ngram_weight)
        return [explained(ScoredName(n.text, None, True), n.template, n.parts) for n in names]

    if options.sort == "none":
        yield from map(score, batches)
        return
    scored: list[ScoredName] = []
    try:
        for batch in batches:
            scored += score(batch)
    except TooFewNames:
        yield scores.in_order(scored, options.sort)
        raise
    yield scores.in_order(scored, options.sort)
