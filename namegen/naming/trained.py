"""A checkpoint's model as a source of names."""

import functools
from dataclasses import replace

import numpy as np
import torch

from namegen.data.seen import Known
from namegen.data.shape import Shape
from namegen.errors import NamegenError, blaming, hinted, listing
from namegen.model.inspection import ModelView
from namegen.model.predict import TorchSpeller
from namegen.naming.base.pretrained import Base
from namegen.naming.grammar.grammar import Grammar
from namegen.naming.grammar.slots import Words
from namegen.naming.grammar.template import Template, of_sources, scaled
from namegen.naming.sampling.conditioning import conditioned
from namegen.naming.sampling.source import Source
from namegen.naming.scoring.percentile import among_draws, among_real_names
from namegen.naming.styles.blends import blend_of, find_label, read_blend
from namegen.naming.styles.induce import LETTERS, style_of_a_list
from namegen.naming.styles.resolve import Resolver
from namegen.options import SampleOptions
from namegen.runs.checkpoint import Checkpoint, view_of

FEWEST_EXAMPLES = 10  # A smaller category is measured against the whole list.


class Trained:
    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        self.checkpoint, self.categories = checkpoint, checkpoint.categories
        self.shapes = checkpoint.shapes  # The whole list's, then each category's.
        self.warnings: list[str] = []
        self._model = checkpoint.build_model(device, self.warnings.append)
        self._known = Known(checkpoint.names, checkpoint.known_before)

    def view(self, category: str | None) -> ModelView:
        return view_of(self.checkpoint, self._model, self.row_of(category))

    def row_of(self, category: str | None) -> int:
        """The number of one category. 0 is "any"."""
        label, *others = self._shares(category) if category else [""]
        if others:
            raise NamegenError(f"category={category}: give one category, not a blend", "category")
        return self.categories.index(label) + 1 if label else 0

    def source(self, shares: dict[str, float]) -> Source:
        """For the whole list, or for categories mixed letter by letter, the largest first."""
        checkpoint, mix = self.checkpoint, None
        rows = [self.categories.index(label) + 1 for label in shares] or [0]
        if shares:
            mix = np.zeros(len(self.categories) + 1)
            mix[rows] = list(shares.values())
        whole, shapes = self.shapes[0], [self.shapes[row] for row in rows]
        real = [name for shape in shapes for name in shape.examples]
        real = real if len(real) >= FEWEST_EXAMPLES else whole.examples
        source = Source(
            TorchSpeller(self._model, mix),
            checkpoint.vocabulary,
            Shape.blend(shapes),
            self._known,
            lambda source: among_real_names(source, real, checkpoint.generalisation_gap),
            whole.alphabet,  # A fine-tuned model knows more characters than its list has.
            whole.longest,
            self._model.longest,
            self._why_limited(),
            title=",".join(shares),
            ngram=checkpoint.ngram,
            ngram_weight=checkpoint.ngram_weight,
            mix=mix,
            curated=checkpoint.curated,
        )
        if "reader_blocks" not in checkpoint.architecture:
            return source
        lists = [(share, s.examples) for share, s in zip(shares.values(), shapes, strict=False)]
        return conditioned(
            replace(source, measure=among_draws),
            functools.partial(TorchSpeller, self._model, None),
            lists or [(1.0, checkpoint.names)],
        )

    def grammar(self, category: str | None, options: SampleOptions) -> Grammar:
        """For the whole list, or for a blend of its categories."""
        shares = self._shares(category) if category else {}
        blend = blend_of(self, shares) if shares else [(self.source({}), 1.0)]
        rows = {self.categories.index(label) + 1: share for label, share in shares.items()}
        rows = rows or {0: 1.0}
        templates: list[tuple[Template, float]] = []
        if options.real:
            for row, share in rows.items():
                names = list(map(self.shapes[row].capitalise, self.checkpoint.names_in(row)))
                own = Words(names, True, is_real=True, make_models=lambda: blend)
                templates.append((Template.of(own), share))
            return Grammar(templates, lambda: blend)
        if options.wants_words(self.checkpoint.curated) and (in_words := self._in_words(rows)):
            return replace(in_words, make_models=lambda: blend)
        return Grammar(of_sources(blend), lambda: blend)

    def _in_words(self, rows: dict[int, float]) -> Grammar | None:
        """Names made of real words in the list's own forms, if it is a short list of phrases."""
        names, templates, notices = self.checkpoint.names, list[tuple[Template, float]](), []
        for row, share in rows.items():
            reading = style_of_a_list(self.shapes[row], len(names))
            if not (reading and reading.style):
                return None
            resolver = Resolver(Base.bundled, SampleOptions())
            templates += scaled(resolver.templates(replace(reading.style, known=names)), share)
            notices += reading.notices
        cause = "these names are not the model's, but real words in its list's forms, "
        cause += notices[0].plain
        return Grammar(templates, tuple, [hinted(cause, LETTERS, "words")], is_scored_whole=True)

    def _shares(self, category: str) -> dict[str, float]:
        if not self.categories:
            raise NamegenError(
                f"category={category}: this model has no categories; leave it out, or train "
                "with data.category_column or on a folder",
                "category",
            )
        advice = f"is not known; choose from {listing(self.categories, 300)}"
        known = functools.partial(find_label, labels=self.categories)
        with blaming("category"):
            return read_blend(category, known, lambda label: f"category={label} {advice}")

    def _why_limited(self) -> str:
        position = self.checkpoint.architecture.get("position")
        cause = (
            f"position={position['name']}" if position else f"model={self.checkpoint.model_name}"
        )
        return (
            f"{cause} cannot go beyond the {self._model.longest} characters it was trained on; "
            f"a model trained with {'position=rope' if position else 'model=gru'} can"
        )
