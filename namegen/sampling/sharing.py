"""Names from a blend: one search, or several that take turns by their shares."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np

from namegen.errors import NamegenError, TooFewNames
from namegen.sampling.request import Request
from namegen.sampling.search import Search
from namegen.sampling.source import Blend, Source

FEWEST_AT_ONCE = 100


class Finder(Protocol):
    title: str  # If it has one, a notice tells when it runs out.
    share: float

    def batches(self) -> Iterator[list[str]]: ...


def find_names(blend: Blend, request: Request) -> Iterator[list[str]]:
    """Lists of names until there are enough. What no source can do is refused at once."""
    searches = searches_for(blend, request)
    return gathered(searches[0].batches() if len(searches) == 1 else in_turn(searches, request))


def searches_for(blend: Blend, request: Request) -> list[Search]:
    searches, refusals = [], []
    for source, share in blend:
        models = _models_to_echo(request.options.like, source)
        for like in models:
            try:
                searches.append(Search(source, request.changed(like=like), share / len(models)))
            except NamegenError as error:
                refusals.append((source, error))
    if not searches:
        raise refusals[0][1]
    for source, refusal in refusals:
        request.notify(f"{source.title} is left out: {refusal}" if len(blend) > 1 else str(refusal))
    return searches


def gathered(batches: Iterator[list[str]]) -> Iterator[list[str]]:
    """Scoring a few names takes almost as long as scoring a hundred, so small lists are joined."""
    names: list[str] = []
    try:
        for batch in batches:
            names += batch
            if len(names) >= FEWEST_AT_ONCE:
                yield names
                names = []
    except NamegenError:
        yield names
        raise
    yield names


def _models_to_echo(like: str | None, source: Source) -> list[str | None]:
    """A comma parts two names, unless a space follows it and the source's own names have commas."""
    comma = ",(?! )" if any("," in outline for outline in source.shape.outlines) else ","
    return [name.strip() for name in re.split(comma, like or "") if name.strip()] or [like]


def in_turn(
    finders: Sequence[Finder], request: Request, random: np.random.Generator | None = None
) -> Iterator[list[str]]:
    """The next name is from the one that is furthest behind its share; with `random`, roughly."""
    options, given, found = request.options, set(), 0
    streams = {finder: itertools.chain.from_iterable(finder.batches()) for finder in finders}
    taken, is_complete = dict.fromkeys(finders, 0), True

    def next_turn(finder: Finder) -> float:
        return (taken[finder] + (random.random() if random else 0.5)) / finder.share

    turns = {finder: next_turn(finder) for finder in finders}
    while turns and found < options.num:
        finder = min(turns, key=turns.__getitem__)
        try:
            name = next(streams[finder])
        except (TooFewNames, StopIteration) as end:
            is_complete &= isinstance(end, StopIteration) and not finder.title
            del turns[finder]
            if turns and finder.title:
                request.notify(f"{finder.title} has no more names, so the others make up for it")
            continue
        if not (options.unique and name in given):
            given.add(name)
            taken[finder] += 1
            turns[finder] = next_turn(finder)
            found += 1
            yield [name]
    if found < options.num and is_complete:
        raise request.too_few(found, "no other name qualifies", "a style with more words")
    if found < options.num:
        raise request.too_few(found, "more were too hard to find")
