"""A checkpoint's model as a source of names."""

import functools
from dataclasses import replace

import numpy as np
import torch

from namegen.compatibility import behaviour_of_checkpoint
from namegen.data.examples import Examples, in_groups
from namegen.data.seen import Known
from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.errors import NamegenError, blaming, hinted, listing
from namegen.model.device import to_device
from namegen.model.inspection import attention_maps, character_vectors
from namegen.model.ladder_adapter import LadderModel, opening_token
from namegen.model.predict import TorchSpeller
from namegen.naming.base.pretrained import Base
from namegen.naming.grammar.grammar import Grammar
from namegen.naming.grammar.slots import Words
from namegen.naming.grammar.template import Template, of_sources, scaled
from namegen.naming.sampling.conditioning import conditioned
from namegen.naming.sampling.source import Source
from namegen.naming.scoring.percentile import among_draws, among_real_names
from namegen.naming.styles.blends import blend_of, find_label, read_blend
from namegen.naming.styles.induce import LETTERS
from namegen.naming.styles.resolve import Resolver
from namegen.naming.styles.style_file import style_in
from namegen.options import SampleOptions
from namegen.runs import phrases
from namegen.runs.checkpoint import Checkpoint

FEWEST_EXAMPLES = 10  # A smaller category is measured against the whole list.


class Trained:
    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        self.checkpoint, self.categories = checkpoint, checkpoint.categories
        self.warnings: list[str] = []
        self._model = checkpoint.build_model(device, self.warnings.append)
        self._known = Known(checkpoint.names)

    @property
    def network(self) -> torch.nn.Module:
        return self._model.network

    def attention(self, name: str, category: str | None) -> np.ndarray:
        """(blocks, heads, T, T) for a name as the model spells it, after the start mark."""
        checkpoint, row, examples = self.checkpoint, self.row_of(category), None
        tokens = checkpoint.vocabulary.encode("\0" + name).astype(np.int64)
        if isinstance(self._model, LadderModel):
            tokens[0], row = opening_token(row, len(checkpoint.vocabulary)), 0
        if "reader_blocks" in checkpoint.architecture:
            names = self.shapes[row].examples if row else checkpoint.names
            examples = Examples.of(in_groups(names)[0], checkpoint.vocabulary)
        on_device = to_device(tokens, next(self.network.parameters()).device)
        maps = attention_maps(self.network, on_device, row, examples)
        return torch.stack(maps).cpu().numpy() if maps else np.zeros((0, 0, *tokens.shape * 2))

    def embeddings(self) -> dict[str, np.ndarray]:
        tokens = ["", *self.checkpoint.vocabulary.characters]
        table = character_vectors(self.network, len(tokens))
        return {} if table is None else dict(zip(tokens, table.cpu().numpy().copy(), strict=False))

    def row_of(self, category: str | None) -> int:
        """The number of one category. 0 is "any"."""
        label, *others = self._shares(category) if category else [""]
        if others:
            raise NamegenError(f"category={category}: give one category, not a blend", "category")
        return self.categories.index(label) + 1 if label else 0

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
            lambda source: among_real_names(source, real, checkpoint.optimism),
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
            behaviour=behaviour_of_checkpoint(checkpoint.steady),
        )
        if "reader_blocks" not in checkpoint.architecture:
            return source
        lists = [(share, s.examples) for share, s in zip(shares.values(), shapes, strict=False)]
        return conditioned(
            replace(source, measure=among_draws),
            functools.partial(TorchSpeller, self._model, None),
            lists or [(1.0, checkpoint.names)],
        )

    def grammar(self, category: str | None, real: bool, in_words: bool) -> Grammar:
        """For the whole list, or for a blend of its categories."""
        shares = self._shares(category) if category else {}
        blend = blend_of(self, shares) if shares else [(self.source({}), 1.0)]
        rows = {self.categories.index(label) + 1: share for label, share in shares.items()}
        shapes = [(self.shapes[row], share) for row, share in (rows or {0: 1.0}).items()]
        templates: list[tuple[Template, float]] = []
        if real:
            for shape, share in shapes:
                names = map(shape.capitalise, shape.examples if shares else self.checkpoint.names)
                own = Words(list(names), True, is_real=True, make_models=lambda: blend)
                templates.append((Template.of(own), share))
            return Grammar(templates, lambda: blend)
        if in_words and all(shape.phrases for shape, _ in shapes):
            for shape, share in shapes:
                templates += scaled(phrases.templates_of(shape.phrases or {}, self._known), share)
            return Grammar(templates, lambda: blend, [phrases.NOTICE], is_scored_whole=True)
        if in_words and all(shape.style for shape, _ in shapes):
            styles = [style_in(shape.style or "") for shape, _ in shapes]
            for style, (_, share) in zip(styles, shapes, strict=True):
                known = replace(style, known=self.checkpoint.names)
                templates += scaled(Resolver(Base.bundled, SampleOptions()).templates(known), share)
            notice = hinted(styles[0].title, LETTERS, "words")
            return Grammar(templates, lambda: blend, [notice], is_scored_whole=True)
        return Grammar(of_sources(blend), lambda: blend)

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
