"""A source whose every answer is known: it spells the given candidates and next to nothing else."""

from collections import Counter, defaultdict
from dataclasses import replace
from types import SimpleNamespace

import numpy as np

from namegen import SampleOptions, TooFewNames
from namegen.data.seen import Known
from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.data.vocabulary import Vocabulary
from namegen.naming.constraints.request import Request
from namegen.naming.grammar.fill import fill
from namegen.naming.grammar.slots import Invented, Words
from namegen.naming.grammar.template import Template, of_sources, texts_of
from namegen.naming.sampling.alphabet import rules_for
from namegen.naming.sampling.curation import Curator
from namegen.naming.sampling.source import Source
from namegen.naming.scoring.percentile import among_real_names


class Candidates:
    def __init__(self, names, vocabulary):
        self._odds = defaultdict(lambda: np.full(len(vocabulary), 1e-30))
        for name, count in Counter(names).items():
            tokens = vocabulary.encode(f"\0{name}\0").tolist()
            for end in range(1, len(tokens)):
                self._odds[tuple(tokens[:end])][tokens[end]] += count

    def new_cache(self, rows, max_length):
        return SimpleNamespace(rows=rows)

    def step(self, prefixes, cache):
        return np.log([self._odds[tuple(row)] for row in prefixes.tokens.tolist()])


def source_of(candidates, like_list=None, known=(), **changes):
    """It has the shape of `like_list`, by default that of the candidates themselves."""
    names = like_list or candidates
    vocabulary = Vocabulary("").extended([*candidates, *names, *known])
    source = Source(
        Candidates(candidates, vocabulary),
        vocabulary,
        Shape.of({name: name for name in names}, Casing.USUAL),
        Known(known),
        lambda source: among_real_names(source, candidates, 0),
        vocabulary.characters,
        longest=20,
        limit=None,
        why_limited="",
    )
    return replace(source, **changes)


def request_of(notices=None, **options):
    options = SampleOptions(**{"seed": 0, "capitalize": False} | options)
    return Request.of(options, ([] if notices is None else notices).append, 60)


def drawn(source, notices=None, **options):
    blend = source if isinstance(source, list) else [(source, 1.0)]
    return [
        n.text for batch in fill(of_sources(blend), request_of(notices, **options)) for n in batch
    ]


def offered(source, **options):
    """Which candidates pass, with no rule loosened and none that depends on the others."""
    notices = []
    names = drawn(source, notices, **{"num": 200, "unique": False, "temperature": 1} | options)
    assert notices == []
    return set(names)


def curator_of(source, asked=()):
    return Curator(source, rules_for(source, request_of(), source.vocabulary)[0], asked, None)


def template_of(text, *slots):
    """Each slot is a source, a list of words or a `Slot`."""
    kinds = {Source: lambda source: Invented([(source, 1.0)]), list: Words}
    return Template(texts_of(text), [kinds.get(type(s), lambda s: s)(s) for s in slots])


def joined(template, *slots, notices=None, **options):
    """As many full names as there are."""
    request, names = request_of(notices, template=template, top_p=0.9999, **options), []
    try:
        for batch in fill([(template_of(template, *slots), 1.0)], request):
            names += [name.text for name in batch]
    except TooFewNames:
        if "num" not in options:
            raise
    return names
