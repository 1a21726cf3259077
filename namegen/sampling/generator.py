"""The public Python API: a trained model that samples and scores names."""

import math
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from namegen.checkpoint import Checkpoint
from namegen.data.config import MAX_NAME_LENGTH
from namegen.data.reader import read_lines
from namegen.data.spelling import capitalise, normalise, tidy
from namegen.data.tree import PrefixTree
from namegen.errors import NamegenError, TooFewNames, listing
from namegen.model.blend import blend_logprobs
from namegen.model.device import choose_device
from namegen.model.predict import slot_logprobs
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import build_constraints
from namegen.sampling.predictor import Predictor
from namegen.sampling.search import Search


@dataclass(frozen=True)
class ScoredName:
    """A name and what the model makes of it."""

    name: str
    logprob: float | None  # Natural log of its probability, end mark included.
    novel: bool  # Whether it is missing from the list that the model learned from.
    reason: str | None = None  # Why `logprob` is None.


class NameGenerator:
    """Samples and scores names. It prints nothing and leaves global random state alone.

        generator = NameGenerator.load("outputs/my-run")
        generator.sample(num=10, prefix="ka")
        generator.score(["zane", "xqzt"])

    Bad input raises `NamegenError`.
    """

    def __init__(self, checkpoint: Checkpoint, device: str = "cpu") -> None:
        self._checkpoint = checkpoint
        self._model = checkpoint.build_model().to(choose_device(device))
        self._longest = checkpoint.architecture["block_size"] - 2

    @classmethod
    def load(cls, path: str | os.PathLike[str], device: str = "cpu") -> "NameGenerator":
        """Open a checkpoint file, or a run folder's best checkpoint. `device` may be "auto"."""
        return cls(Checkpoint.load(path), device)

    @property
    def categories(self) -> list[str]:
        """The values that `category` can take; empty if the list had none."""
        return list(self._checkpoint.categories)

    def sample(
        self,
        num: int = SampleOptions.num,
        *,
        seed: int | None = SampleOptions.seed,
        temperature: float = SampleOptions.temperature,
        top_k: int = SampleOptions.top_k,
        top_p: float = SampleOptions.top_p,
        prefix: str | None = SampleOptions.prefix,
        suffix: str | None = SampleOptions.suffix,
        contains: str | None = SampleOptions.contains,
        regex: str | None = SampleOptions.regex,
        exclude: str | None = SampleOptions.exclude,
        blocklist: str | None = SampleOptions.blocklist,
        min_length: int = SampleOptions.min_length,
        max_length: int | None = SampleOptions.max_length,
        category: str | None = SampleOptions.category,
        novel: bool = SampleOptions.novel,
        unique: bool = SampleOptions.unique,
        sort: str = SampleOptions.sort,
        capitalize: bool = SampleOptions.capitalize,
        ngram_weight: float | None = SampleOptions.ngram_weight,
        method: str = SampleOptions.method,
    ) -> list[str]:
        """Exactly `num` names, by default distinct and not in the list it learned from.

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

    def stream(self, options: SampleOptions) -> Iterator[list[str]]:
        """Like `sample`, but in lists as they are found, so that millions fit in memory."""
        batches = self._search(options).batches()
        if options.sort != "none":
            batches = self._sorted(batches, options)
        if options.capitalize and self._checkpoint.lowercase:
            return ([capitalise(name) for name in batch] for batch in batches)
        return batches

    def score(
        self, names: Iterable[str], category: str | None = None, ngram_weight: float | None = None
    ) -> list[float]:
        """Each name's log-probability, in order; -inf for a name the model cannot spell."""
        scored = self.assess(names, category, ngram_weight)
        return [-math.inf if entry.logprob is None else entry.logprob for entry in scored]

    def assess(
        self, names: Iterable[str], category: str | None = None, ngram_weight: float | None = None
    ) -> list[ScoredName]:
        """Like `score`, but also says whether each name is new, or why it has no score."""
        typed = [tidy(name) for name in ([names] if isinstance(names, str) else names)]
        spelled = [normalise(name, self._checkpoint.lowercase) for name in typed]
        reasons = {name: self._why_unspellable(name) for name in spelled}
        good = [name for name, reason in reasons.items() if not reason]
        logprobs = self._logprobs(good, self._category(category), self._weight(ngram_weight))
        return [
            ScoredName(shown, logprobs.get(name), name not in self._known, reasons[name])
            for shown, name in zip(typed, spelled, strict=True)
        ]

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self._checkpoint.names)

    def _search(self, options: SampleOptions) -> Search:
        checkpoint = self._checkpoint
        predictor = Predictor(
            self._model,
            checkpoint.ngram,
            self._weight(options.ngram_weight),
            self._category(options.category),
            options.temperature,
            options.top_k,
            options.top_p,
        )
        constraints = build_constraints(
            options,
            checkpoint.vocabulary,
            checkpoint.lowercase,
            self._max_length(options),
            [] if options.blocklist is None else read_lines(options.blocklist),
        )
        return Search(predictor, constraints, checkpoint.vocabulary, checkpoint.names, options)

    def _sorted(self, batches: Iterator[list[str]], options: SampleOptions) -> Iterator[list[str]]:
        names: list[str] = []
        try:
            for batch in batches:
                names += batch
        except TooFewNames:
            yield self._in_order(names, options)
            raise
        yield self._in_order(names, options)

    def _in_order(self, names: list[str], options: SampleOptions) -> list[str]:
        if options.sort == "alphabetical":
            return sorted(names)
        category, weight = self._category(options.category), self._weight(options.ngram_weight)
        logprobs = self._logprobs(list(dict.fromkeys(names)), category, weight)
        return sorted(names, key=logprobs.__getitem__, reverse=True)

    def _logprobs(self, names: list[str], category: int, weight: float) -> dict[str, float]:
        if not names:
            return {}
        tree = PrefixTree(names, self._checkpoint.vocabulary, [category] * len(names))
        slots = slot_logprobs(self._model, tree)
        if weight:
            slots = blend_logprobs(slots, self._checkpoint.ngram.slot_probs(tree), weight)
        totals = np.add.reduceat(slots, tree.starts).tolist()
        return {names[i]: total for i, total in zip(tree.order.tolist(), totals, strict=True)}

    def _max_length(self, options: SampleOptions) -> int:
        shortest = max(options.min_length, len(options.prefix or ""), len(options.suffix or ""))
        if self._model.positional_embedding.bounded:
            if shortest > self._longest:
                raise NamegenError(
                    f"a name of {shortest} characters is asked for, but {self._table_limit()}"
                )
            return min(options.max_length or self._longest, self._longest)
        room = self._longest + (shortest if shortest >= self._longest else 0)
        return min(options.max_length or room, MAX_NAME_LENGTH)

    def _table_limit(self) -> str:
        return (
            f"position={self._model.positional_embedding.name} cannot go beyond the "
            f"{self._longest} characters it was trained on; a model trained with position=rope can"
        )

    def _why_unspellable(self, name: str) -> str | None:
        if not name:
            return "the name is empty"
        if unknown := self._checkpoint.vocabulary.unknown(name):
            return f'"{unknown}" is not a character that the model knows'
        if len(name) > self._longest and self._model.positional_embedding.bounded:
            return f"it is too long: {self._table_limit()}"
        if len(name) > MAX_NAME_LENGTH:
            return f"it is longer than {MAX_NAME_LENGTH} characters"
        return None

    def _weight(self, ngram_weight: float | None) -> float:
        SampleOptions(ngram_weight=ngram_weight)  # Checks the range.
        return self._checkpoint.ngram_weight if ngram_weight is None else ngram_weight

    def _category(self, category: str | None) -> int:
        if not category:
            return 0
        known = self._checkpoint.categories
        for form in (str, str.casefold):
            for number, label in enumerate(known, 1):
                if form(label) == form(tidy(category)):
                    return number
        if not known:
            raise NamegenError(
                f"category={category}: this model has no categories; leave it out, or train "
                "with data.category_column or on a folder"
            )
        raise NamegenError(f"category={category} is not known; choose from {listing(known, 300)}")
