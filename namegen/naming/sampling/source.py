"""`Source`: a model's next-letter logits, and what is known of the list that it learned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from namegen.data.seen import Known
from namegen.data.shape import Shape
from namegen.data.spelling import normalise, own_marks
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import Vocabulary
from namegen.lists.data_config import MAX_NAME_LENGTH
from namegen.model.interface import MAX_ROWS, Mix, Prefixes, Speller, spelled_logprobs
from namegen.model.ngram import NGram, blend_logprobs
from namegen.naming.base.numpy_decoder import softmax

# From names' log-probabilities and lengths to their percentiles.
Percentiles = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True, eq=False)
class Source:
    """A list, a category, a style or a mix of them, ready to draw from and to score with."""

    speller: Speller
    vocabulary: Vocabulary  # The speller's.
    shape: Shape
    known: Known
    measure: Callable[["Source"], Percentiles]  # Called only if percentiles are wanted.
    alphabet: str  # What names are drawn from, and how long they get, unless more is asked for.
    longest: int
    limit: int | None  # The most characters that the speller can spell, and why.
    why_limited: str
    labels: Sequence[str] = ()  # The categories or styles that it mixes.
    title: str = ""  # For notices.
    style: str = ""  # In a blend, the styles that it stands for.
    sharper: Speller | None = None  # Curation draws from this one, if there is one.
    # For a long list of examples: the speller, or the sharper one, for each batch of draws.
    in_turn: Callable[[int, bool], Speller] | None = None
    picked: bool = False  # Whether curation picks the likeliest of its draws.
    shuns_words: bool = False  # Whether curation rejects ordinary English words.
    notices: Sequence[str] = ()
    real: Sequence[str] = ()  # Some real names of a people, whose endings curation keeps to.
    ngram: NGram | None = None
    ngram_weight: float = 0.0
    mix: Mix | None = None  # The n-gram's categories.
    block: int = MAX_ROWS  # The most prefixes that rejection takes in one step.
    curated: bool = True  # Whether `curate` is on by default.

    def spell(self, text: str) -> str:
        """A typed name as the speller takes it."""
        return normalise(text, self.shape.casing).translate(own_marks(self.alphabet))

    def why_unspellable(self, name: str) -> str | None:
        if not name:
            return "the name is empty"
        if unknown := self.vocabulary.unknown(name):
            return f'"{unknown}" is not a character that the model knows'
        if self.limit is not None and len(name) > self.limit:
            return f"it is too long: {self.why_limited}"
        if len(name) > MAX_NAME_LENGTH:
            return f"it is longer than {MAX_NAME_LENGTH} characters"
        return None

    def logprobs(self, names: Sequence[str], ngram_weight: float | None = None) -> np.ndarray:
        """(2, names): each one's log-probability with the n-gram blended in, and without."""
        if not names:
            return np.zeros((2, 0))
        tree = PrefixTree(names, self.vocabulary)
        sums = np.add.reduceat(self._slot_logprobs(tree, ngram_weight), tree.starts, axis=1)
        return sums[:, np.argsort(tree.order)]

    def letter_probs(self, name: str) -> list[float]:
        return np.exp(self._slot_logprobs(PrefixTree([name], self.vocabulary), None)[0]).tolist()

    def next_probs(self, start: str, ngram_weight: float | None = None) -> np.ndarray:
        """(vocabulary,): what follows the first letters of a name."""
        prefixes, cache = Prefixes.root(), self.speller.new_cache(1, len(start))
        logits = self.speller.step(prefixes, cache)
        for token in self.vocabulary.encode(start):
            prefixes = prefixes.extend(np.array([0]), np.array([token]))
            logits = self.speller.step(prefixes, cache)
        probs = softmax(logits.astype(np.float64))
        weight = self.ngram_weight if ngram_weight is None else ngram_weight
        if self.ngram and weight:
            probs += weight * (self.ngram.next_probs(prefixes.tokens, self.mix) - probs)
        return probs[0]

    def _slot_logprobs(self, tree: PrefixTree, weight: float | None) -> list[np.ndarray]:
        weight = self.ngram_weight if weight is None else weight
        network = spelled_logprobs(self.speller, tree)
        if self.ngram and weight:
            return [blend_logprobs(network, self.ngram.slot_probs(tree, self.mix), weight), network]
        return [network, network]

    @cached_property
    def percentiles(self) -> Percentiles:
        return self.measure(self)


# Sources that cannot be mixed letter by letter, each with its share of the names.
Blend = Sequence[tuple[Source, float]]
