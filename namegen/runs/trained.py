"""A checkpoint's model as a source of names."""

import functools

import numpy as np
import torch

from namegen.data.seen import Known
from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.model.predict import TorchSpeller
from namegen.runs.checkpoint import Checkpoint
from namegen.sampling.blends import blend_of
from namegen.sampling.choice import Choice
from namegen.sampling.reading import reading
from namegen.sampling.source import Source
from namegen.sampling.template import Template, Words, scaled
from namegen.styles import phrases

FEWEST_EXAMPLES = 10  # A smaller category is measured against the whole list.


class Trained:
    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        self.checkpoint, self.categories = checkpoint, checkpoint.categories
        self._model = checkpoint.build_model(device)
        self._known = Known(checkpoint.names)

    @functools.cached_property
    def shapes(self) -> list[Shape]:
        """The whole list's, then each category's."""
        checkpoint = self.checkpoint
        if checkpoint.shapes:
            return checkpoint.shapes
        # Format 1 kept neither capitals nor which names are in which category.
        casing = Casing.DOTTED if checkpoint.lowercase else Casing.KEPT
        whole = Shape.of({name: name for name in checkpoint.names}, casing)
        return [whole] * (len(self.categories) + 1)

    def source(self, shares: dict[str, float]) -> Source:
        """For the whole list, or for categories mixed letter by letter, the largest first."""
        checkpoint, mix = self.checkpoint, None
        rows = [self.categories.index(label) + 1 for label in shares] or [0]
        if shares:
            mix = np.zeros(len(self.categories) + 1)
            mix[rows] = list(shares.values())
        whole, has_shapes = self.shapes[0], bool(checkpoint.shapes)
        shapes = [self.shapes[row] for row in rows] if has_shapes else [whole]
        real = [name for shape in shapes for name in shape.examples]
        real = real if len(real) >= FEWEST_EXAMPLES else whole.examples
        source = Source(
            TorchSpeller(self._model, mix),
            checkpoint.vocabulary,
            Shape.blend(shapes),
            self._known,
            lambda source: source.yardstick_of(real, checkpoint.optimism),
            # A fine-tuned model knows more than its list has. Format 1 used all of that.
            whole.alphabet if has_shapes else checkpoint.vocabulary.characters,
            whole.longest if has_shapes else checkpoint.architecture["block_size"] - 2,
            self._model.longest,
            self._why_limited(),
            title=",".join(shares),
            ngram=checkpoint.ngram,
            ngram_weight=checkpoint.ngram_weight,
            mix=mix,
            curated=has_shapes,
            steady=checkpoint.steady,
        )
        if "reader_blocks" not in checkpoint.architecture:
            return source
        lists = [(share, s.examples) for share, s in zip(shares.values(), shapes, strict=False)]
        return reading(
            source,
            functools.partial(TorchSpeller, self._model, None),
            lists or [(1.0, checkpoint.names)],
        )

    def choice(self, shares: dict[str, float], real: bool, in_words: bool) -> Choice:
        """For the whole list, or for these categories."""
        blend = blend_of(self, shares) if shares else [(self.source({}), 1.0)]
        rows = {self.categories.index(label) + 1: share for label, share in shares.items()}
        shapes = [(self.shapes[row], share) for row, share in (rows or {0: 1.0}).items()]
        ways: list[tuple[Source | Template, float]] = []
        if real:
            for shape, share in shapes:
                names = shape.examples if shares else self.checkpoint.names
                own = Words(list(map(shape.capitalise, names)), False, True, lambda: blend)
                ways.append((Template.of(own), share))
            return Choice(ways, lambda: blend)
        if in_words and all(shape.phrases for shape, _ in shapes):
            for shape, share in shapes:
                ways += scaled(phrases.ways_of(shape.phrases or {}, self._known), share)
            return Choice(ways, lambda: blend, [phrases.NOTICE])
        return Choice.of(blend)

    def _why_limited(self) -> str:
        position = self.checkpoint.architecture.get("position")
        cause = (
            f"position={position['name']}" if position else f"model={self.checkpoint.model_name}"
        )
        return (
            f"{cause} cannot go beyond the {self._model.longest} characters it was trained on; "
            f"a model trained with {'position=rope' if position else 'model=gru'} can"
        )
