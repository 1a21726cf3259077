"""The way in to sampling: names from all of a style's ways to make them, or a cast of those."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from namegen.errors import NamegenError, TooFewNames
from namegen.sampling.cast import pick_cast
from namegen.sampling.combinations import Combinations, Recent
from namegen.sampling.joining import Joiner
from namegen.sampling.likeness import liked
from namegen.sampling.request import Request
from namegen.sampling.sharing import Finder, find_names, gathered, in_turn, searches_for
from namegen.sampling.source import Source
from namegen.sampling.template import Template, Ways

CANDIDATES, FOR_EACH, MOST_SPARE = 200, 10, 2000  # That a cast is picked from.


def find(ways: Ways, request: Request) -> Iterator[list[str]]:
    """Lists of names until there are enough. What no way can do is refused at once."""
    if not request.options.cast:
        return _found(ways, request)
    num, notices = request.options.num, list[str]()
    many = request.changed(num=num + min(CANDIDATES + FOR_EACH * num, MOST_SPARE), unique=True)
    return _cast(_found(ways, replace(many, notify=notices.append)), notices, request)


def _found(ways: Ways, request: Request) -> Iterator[list[str]]:
    blend = [(way, share) for way, share in ways if isinstance(way, Source)]
    templates = [(way, share) for way, share in ways if isinstance(way, Template)]
    if not templates:
        return find_names(blend, request)
    if request.options.like:
        templates = list(liked(templates, request.options.like))
    if len(ways) == 1 and not templates[0][0].is_all_words:
        return Joiner(templates[0][0], request, 1.0).batches()

    random, recent, refusals = np.random.default_rng(request.options.seed), Recent(), []
    finders: list[Finder] = []
    try:
        finders += searches_for(blend, request) if blend else []
    except NamegenError as error:
        refusals.append(error)
    for template, share in templates:
        own = request.changed(seed=int(random.integers(2**62)))
        try:
            if template.is_all_words:
                finders.append(Combinations(template, own, share, recent))
            else:
                finders.append(Joiner(template, own, share))
        except NamegenError as error:
            refusals.append(error)
    if not finders:
        raise refusals[0]
    return gathered(in_turn(finders, request, random))


def _cast(
    batches: Iterator[list[str]], notices: list[str], request: Request
) -> Iterator[list[str]]:
    """A notice means that names are getting worse, so those that follow it are not waited for."""
    num, candidates, told = request.options.num, list[str](), len(notices)
    try:
        for batch in batches:
            if len(notices) > told and len(candidates) >= 3 * num:
                del notices[told:]
                break
            candidates += batch
            told = len(notices)
    except TooFewNames:
        pass
    for notice in notices:
        request.notify(notice)
    cast = pick_cast(candidates, request.avoided.names, num)
    yield cast
    if len(cast) < num:
        raise request.too_few(len(cast), "no other name was found that stands apart")
