"""The base as a source of names for its lists, for examples, or to score a style's names."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from namegen.data.seen import Known
from namegen.errors import NamegenError, hinted
from namegen.naming.base.pretrained import Base
from namegen.naming.constraints.request import Request
from namegen.naming.grammar.fill import as_many_as_there_are
from namegen.naming.grammar.template import Templates
from namegen.naming.sampling.source import Blend, Source
from namegen.naming.styles import stock
from namegen.naming.styles.blends import blend_of
from namegen.naming.styles.from_examples import blend_of_examples, mixed_in
from namegen.naming.styles.labels import Shares
from namegen.options import SampleOptions

STAND_IN_NAMES = 40


def stand_in(base: Base, templates: Templates) -> Blend:
    """Templates cannot score just any name. The base can, having read some of their names."""
    blend = blend_of_examples(base, some_names(templates))
    return [(replace(source, known=Known(seen=base.seen)), share) for source, share in blend]


def mixed(base: Base, lists: Shares, examples: list[tuple[Sequence[str], float]]) -> Blend:
    """For a list that the base was not trained on, it reads that list's real names."""
    own = {k: share for k, share in lists.items() if k in base.categories}
    blend: Blend = [(_with_real(source), share) for source, share in blend_of(base, own)]
    for label in [label for label in lists if label not in own]:
        with in_a_known_script():
            blend = mixed_in(base, blend, stock.real_names(label), lists[label], label)
    for names, share in examples:
        blend = mixed_in(base, blend, names, share, "the examples")
    return blend


def _with_real(source: Source) -> Source:
    if not set(source.labels) <= set(stock.real_list_ids()):
        return source
    names = [name for label in source.labels for name in stock.real_names(label)]
    return replace(source, real=list(map(source.shape.casing.lower, names)))


def some_names(templates: Templates) -> list[str]:
    return as_many_as_there_are(templates, Request(SampleOptions(num=STAND_IN_NAMES, seed=0)))


@contextlib.contextmanager
def in_a_known_script() -> Iterator[None]:
    try:
        yield
    except NamegenError:
        hint = "; give real=true, or a style whose id ends in -latin"
        raise NamegenError(
            hinted("the base cannot invent names in this style's script", hint, "only real")
        ) from None
