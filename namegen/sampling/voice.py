"""A model speaking in one category, style or blend: how it spells names, and how it scores them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from namegen.checkpoint import Checkpoint
from namegen.data.capitals import ordinary_capitals
from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.data.tree import PrefixTree
from namegen.lists.config import MAX_NAME_LENGTH
from namegen.model.blend import blend_logprobs
from namegen.model.interface import Model
from namegen.model.predict import slot_logprobs
from namegen.sampling.percentile import Yardstick

FEWEST_EXAMPLES = 10  # A smaller category is measured against the whole list.


class Voice:
    def __init__(self, checkpoint: Checkpoint, model: Model, shares: dict[str, float]) -> None:
        """`shares` gives the categories, the largest first; with none it is the whole list."""
        self.checkpoint, self.model, self._shares = checkpoint, model, shares
        self._rows = [checkpoint.categories.index(label) + 1 for label in shares] or [0]
        self.mix = None
        if shares:
            self.mix = np.zeros(checkpoint.architecture["num_categories"] + 1)
            self.mix[self._rows] = list(shares.values())

    @cached_property
    def shape(self) -> Shape:
        """Format 1 kept neither capitals nor which names are in which category."""
        if not self.checkpoint.shapes:
            return Shape.of({name: name for name in self.checkpoint.names}, self.casing)
        shapes = [self.checkpoint.shapes[row] for row in self._rows]
        return shapes[0] if len(shapes) == 1 else Shape.blend(shapes)

    @property
    def casing(self) -> Casing:
        return self.shape.casing if self.checkpoint.shapes else self.checkpoint.casing

    def capitalise(self, names: Sequence[str]) -> list[str]:
        if self.checkpoint.shapes:
            return [self.shape.capitalise(name) for name in names]
        casing = self.casing
        return [ordinary_capitals(name, casing) for name in names]

    def are_known(self, names: Sequence[str]) -> list[bool]:
        if self.checkpoint.seen:
            return self.checkpoint.seen.holds(names).tolist()
        return [name in self._known for name in names]

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.checkpoint.names)

    def why_unspellable(self, name: str) -> str | None:
        if not name:
            return "the name is empty"
        if unknown := self.checkpoint.vocabulary.unknown(name):
            return f'"{unknown}" is not a character that the model knows'
        if self.model.longest is not None and len(name) > self.model.longest:
            return f"it is too long: {self.length_limit()}"
        if len(name) > MAX_NAME_LENGTH:
            return f"it is longer than {MAX_NAME_LENGTH} characters"
        return None

    def length_limit(self) -> str:
        position = self.checkpoint.architecture.get("position")
        cause = (
            f"position={position['name']}" if position else f"model={self.checkpoint.model_name}"
        )
        return (
            f"{cause} cannot go beyond the {self.model.longest} characters it was trained on; "
            f"a model trained with {'position=rope' if position else 'model=gru'} can"
        )

    def logprobs(self, names: Sequence[str], ngram_weight: float) -> tuple[np.ndarray, np.ndarray]:
        """Each name's log-probability under the blend, and under the network alone."""
        if not names:
            return np.zeros(0), np.zeros(0)
        tree = PrefixTree(names, self.checkpoint.vocabulary)
        blend, network = self._slot_logprobs(tree, ngram_weight)
        given = np.argsort(tree.order)
        blend, network = np.add.reduceat([blend, network], tree.starts, axis=1)
        return blend[given], network[given]

    def letter_probs(self, name: str) -> list[float]:
        tree = PrefixTree([name], self.checkpoint.vocabulary)
        return np.exp(self._slot_logprobs(tree, self.checkpoint.ngram_weight)[0]).tolist()

    def _slot_logprobs(self, tree: PrefixTree, weight: float) -> tuple[np.ndarray, np.ndarray]:
        network, ngram = slot_logprobs(self.model, tree, self.mix), self.checkpoint.ngram
        if ngram and weight:
            return blend_logprobs(network, ngram.slot_probs(tree, self.mix), weight), network
        return network, network

    @cached_property
    def yardstick(self) -> Yardstick:
        """It measures the network alone, as the n-gram knows the real names by heart."""
        checkpoint = self.checkpoint
        if checkpoint.styles:
            numbers = np.array([checkpoint.styles[label] for label in self._shares])
            return Yardstick((np.array(list(self._shares.values())) @ numbers).tolist())
        shapes = (
            [checkpoint.shapes[row] for row in self._rows] if checkpoint.shapes else [self.shape]
        )
        real = [name for shape in shapes for name in shape.examples]
        if len(real) < FEWEST_EXAMPLES and checkpoint.shapes:
            real = checkpoint.shapes[0].examples
        real = [name for name in real if not self.why_unspellable(name)]
        lengths = np.array([len(name) for name in real])
        return Yardstick.of(
            self.logprobs(real, 0)[1] - checkpoint.optimism * (lengths + 1), lengths
        )
