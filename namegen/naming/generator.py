"""The public Python API: a model that samples and scores names."""

import copy
import functools
import math
import os
import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from namegen.bundled import is_base
from namegen.errors import (
    Cancelled,
    NamegenError,
    TooFewNames,
    quietly,
)
from namegen.files import user_path
from namegen.lists.names import texts
from namegen.lists.typed_names import read_examples
from namegen.naming.base.pretrained import Base
from namegen.naming.constraints.request import Notify, Request
from namegen.naming.constraints.rules import Name
from namegen.naming.grammar.fill import fill
from namegen.naming.grammar.grammar import Grammar, scored_batches
from namegen.naming.requests import grammar_of, require_an_effect
from namegen.naming.scoring import scores
from namegen.naming.scoring.scores import Evaluation, ScoredName
from namegen.naming.styles.blends import find_label
from namegen.naming.styles.labels import all_ids
from namegen.naming.styles.style_file import style_files_in
from namegen.options import SampleOptions
from namegen.targets import allowing_changed_model, trusting

if TYPE_CHECKING:
    import numpy as np
    from torch import nn

    from namegen.model.inspection import ModelView
    from namegen.naming.trained import Trained
    from namegen.runs.checkpoint import Checkpoint

Given = str | os.PathLike[str] | Iterable[str] | None  # Names, or a file of them.
Trust = str | Iterable[str] | None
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
        cls,
        path: str | os.PathLike[str],
        device: str = "cpu",
        trust: Trust = None,
        allow_changed_model: bool = False,
    ) -> "NameGenerator":
        """Open a checkpoint file, a run folder's best one, or "base". `device` may be "auto".

        A run with a `model._target_` of your own needs that class as `trust`. One whose
        model's code has changed since it was saved is refused, unless `allow_changed_model`.
        """
        if is_base(path) and device in ("cpu", "auto"):
            return cls(Base.bundled())
        with quietly():  # Importing torch adds warning filters.
            from namegen.naming.base.checkpoints import open_checkpoint
        classes = [trust] if isinstance(trust, str) else texts("trust", trust or [])
        with trusting(*classes), allowing_changed_model(allow_changed_model):
            return cls(open_checkpoint(path), device)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one file that `load`, `checkpoint=` and `init_from=` take."""
        with quietly():
            from namegen.naming.base.checkpoints import checkpoint_of
        file = user_path(path)
        if file.is_dir():
            raise NamegenError(f"{file}: is a folder; give the name of a file, such as model.pt")
        replace(self._checkpoint or checkpoint_of(Base.bundled()), training=None).save(file)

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
    def is_a_run(self) -> bool:
        """False for the base."""
        return not isinstance(self._model, Base)

    @property
    def checkpoint(self) -> "Checkpoint | None":
        """None for the bundled base."""
        return self._checkpoint

    @property
    def curates(self) -> bool:
        """Whether `curate` is on by default: for the base, and for runs of `fast` and `best`."""
        return self._checkpoint is None or self._checkpoint.curated or isinstance(self._model, Base)

    @property
    def steps(self) -> int:
        """How many steps it has trained for."""
        return (self._checkpoint or Base.bundled()).step

    @property
    def metrics(self) -> dict[str, Any]:
        """How its training went, as in `metrics.json`."""
        return copy.deepcopy(self._checkpoint.metrics) if self._checkpoint else {}

    @property
    def warnings(self) -> list[str]:
        """What was found amiss with the model's code, which may have been edited."""
        return [] if isinstance(self._model, Base) else self._model.warnings

    def sample(self, num: int = SampleOptions.num, **keys: Any) -> list[str]:
        """Exactly `num` names, by default distinct and not in the list it learned from.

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
        return (
            [entry.name for entry in b] for b in scored_batches(grammar, batches, options, False)
        )

    def stream_scored(
        self,
        options: SampleOptions,
        on_notice: Notify | None = None,
        seconds: float = math.inf,
        cancel: threading.Event | None = None,
    ) -> Iterator[list[ScoredName]]:
        """Like `stream`, with what `assess` says of each name."""
        return scored_batches(*self._draw(options, on_notice, seconds, cancel), options, True)

    def stream_explained(
        self,
        options: SampleOptions,
        on_notice: Notify | None = None,
        seconds: float = math.inf,
        cancel: threading.Event | None = None,
    ) -> Iterator[list[ScoredName]]:
        """Like `stream`, with meanings and demonyms. Names are scored only if they are sorted."""
        return scored_batches(*self._draw(options, on_notice, seconds, cancel), options, False)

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
        return self.view().network

    def attention(self, name: str, category: str | None = None) -> "np.ndarray":
        """(blocks, heads, T, T): how much each row's token takes from each column's.

        The first token is the start mark. A model without attention has no blocks.
        """
        spelled = "".join(letter for letter, _ in self.letters(name, category))
        return self.view(category).attention(spelled)

    def embeddings(self) -> "dict[str, np.ndarray]":
        """Each character's vector, in the order of the tokens. "" is the boundary."""
        return self.view().embeddings()

    def view(self, category: str | None = None) -> "ModelView":
        """The network's insides, as pictures show them."""
        return self._in_torch.view(category)

    @functools.cached_property
    def _in_torch(self) -> "Trained":
        """The base otherwise runs in NumPy."""
        if not isinstance(self._model, Base):
            return self._model
        with quietly():
            from namegen.model.device import choose_device
            from namegen.naming.base.checkpoints import checkpoint_of
            from namegen.naming.trained import Trained
        return Trained(checkpoint_of(self._model), choose_device("cpu"))

    def grammar(self, options: SampleOptions, notify: Notify = lambda text: None) -> Grammar:
        """What the options' category, style, examples and template stand for."""
        examples = () if options.examples is None else read_examples(options.examples, notify)
        texts = options.category, options.style, options.template
        settings = (
            options.real,
            options.wants_words(),
            options.wants_words(False),
            options.about,
            str(options.born),
            options.part,
        )
        key = texts, settings, tuple(sorted(examples))
        if not (grammar := self._grammars.get(key)):
            grammar = grammar_of(self._model, options, sorted(examples))
        if len(self._grammars) >= KEPT_GRAMMARS:
            self._grammars = {}
        if not any(style_files_in(text or "") for text in texts):  # A file may be edited.
            self._grammars[key] = grammar
        require_an_effect(options, grammar)
        for notice in (*self.warnings, *grammar.notices):
            notify(notice)
        return grammar

    def with_defaults(self, options: SampleOptions) -> SampleOptions:
        """Fill in `famous`. A user's run is not filtered, as its list may be of famous people."""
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


def names_found(
    generator: NameGenerator, options: SampleOptions, seconds: float = math.inf
) -> list[str]:
    """Like `sample`, but it is no error to find too few. Out of time, it returns any it has."""
    names: list[str] = []
    try:
        for batch in generator.stream(options, seconds=seconds):
            names += batch
    except TooFewNames:
        pass
    except Cancelled:
        if not names:
            raise
    return names


@functools.cache
def shared_base() -> NameGenerator:
    """One for the whole process."""
    return NameGenerator(Base.bundled())


def _for_scoring(
    category: str | None, style: str | None, examples: Given, ngram_weight: float | None = None
) -> SampleOptions:
    return SampleOptions(
        category=category, style=style, examples=examples, ngram_weight=ngram_weight
    )


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else texts("names", names)


def _opened(checkpoint: object, device: str) -> "Base | Trained":
    with quietly():
        from namegen.model.device import choose_device
        from namegen.naming.base.checkpoints import base_in
        from namegen.naming.trained import Trained
        from namegen.runs.checkpoint import Checkpoint
    if not isinstance(checkpoint, Checkpoint):
        raise NamegenError("open a model with NameGenerator.load(PATH), or namegen.train(NAMES)")
    chosen = choose_device(device)
    return base_in(checkpoint) or Trained(checkpoint, chosen)
