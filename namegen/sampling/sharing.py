"""Names from a blend: one search, or several that take turns by their shares."""

import itertools
import re
from collections.abc import Iterator

from namegen.errors import NamegenError, TooFewNames
from namegen.sampling.request import Request
from namegen.sampling.search import Search
from namegen.sampling.source import Blend, Source

FEWEST_AT_ONCE = 100


def find_names(blend: Blend, request: Request) -> Iterator[list[str]]:
    """Lists of names until there are enough. What no source can do is refused at once."""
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
    return _gathered(searches[0].batches() if len(searches) == 1 else _in_turn(searches, request))


def _gathered(batches: Iterator[list[str]]) -> Iterator[list[str]]:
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


def _in_turn(searches: list[Search], request: Request) -> Iterator[list[str]]:
    """The next name is always from the search that is furthest behind its share."""
    options, given, found = request.options, set(), 0
    streams = {search: itertools.chain.from_iterable(search.batches()) for search in searches}
    turns = dict.fromkeys(searches, 0.5)
    while streams and found < options.num:
        search = min(streams, key=lambda one: turns[one] / one.share)
        try:
            name = next(streams[search])
        except (TooFewNames, StopIteration):
            del streams[search]
            if streams:
                request.notify(f"{search.title} has no more names, so the others make up for it")
            continue
        if not (options.unique and name in given):
            given.add(name)
            turns[search] += 1
            found += 1
            yield [name]
    if found < options.num:
        raise request.too_few(found, "more were too hard to find")
