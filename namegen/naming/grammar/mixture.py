"""Several finders that take turns, so that each gives its share of the names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from namegen.errors import NamegenError
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.rules import Name
from namegen.naming.sampling.source import Blend, Source
from namegen.naming.sampling.source_search import NO_OTHER, TOO_HARD, Finder, Search


class Mixture(Finder):
    """The next name is from the finder furthest behind its share; with `random`, only roughly."""

    def __init__(
        self, finders: Sequence[Finder], request: Request, random: np.random.Generator | None = None
    ) -> None:
        self._finders, self._request, self._random = finders, request, random
        self.is_empty = all(finder.is_empty for finder in finders)
        self.rejected: dict[str, set[str]] = defaultdict(set)

    def batches(self) -> Iterator[list[Name]]:
        options, given, found = self._request.options, set(), 0
        streams = {finder: finder.names() for finder in self._finders}
        taken = dict.fromkeys(streams, 0)

        def next_turn(finder: Finder) -> float:
            return (taken[finder] + (self._random.random() if self._random else 0.5)) / finder.share

        turns = {finder: next_turn(finder) for finder in streams}
        while turns and found < options.num:
            finder = min(turns, key=turns.__getitem__)
            if not (name := next(streams[finder], None)):
                del turns[finder]
                self._retire(finder, has_others=bool(turns))
            elif not (options.unique and name.text in given):
                given.add(name.text)
                taken[finder] += 1
                turns[finder] = next_turn(finder)
                found += 1
                yield [name]

    def _retire(self, finder: Finder, has_others: bool) -> None:
        self.reason = self.reason if finder.is_empty or finder.reason == NO_OTHER else TOO_HARD
        for key, names in finder.rejected.items():
            self.rejected[key] |= names
        if has_others and finder.title:
            self._request.notify(f"{finder.title} has no more names, so the others make up for it")


def search_blend(blend: Blend, request: Request) -> Finder:
    searches = searches_for(blend, request)
    return searches[0] if len(searches) == 1 else Mixture(searches, request)


def searches_for(blend: Blend, request: Request) -> list[Search]:
    """One for each source and each name in `like`, less those that refuse the request."""
    searches, refusals = [], []
    for source, share in blend:
        likes = _names_to_echo(request.options.like, source)
        for like in likes:
            try:
                searches.append(Search(source, request.changed(like=like), share / len(likes)))
            except NamegenError as error:
                refusals.append((source, error))
    if not searches:
        raise refusals[0][1]
    for source, refusal in refusals:
        request.notify(refusal.message.after(f"{source.title} is left out: " if blend[1:] else ""))
    return searches


def _names_to_echo(like: str | None, source: Source) -> list[str | None]:
    """A comma separates two, unless a space follows it and the source's own names have commas."""
    comma = ",(?! )" if any("," in outline for outline in source.shape.outlines) else ","
    return [name.strip() for name in re.split(comma, like or "") if name.strip()] or [like]
