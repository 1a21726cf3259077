"""`fill`: the one way from a style's templates to names."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from namegen.errors import NamegenError
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.rules import Name
from namegen.naming.grammar.combinations import Combinations, Recent
from namegen.naming.grammar.joining import Joiner, Shared
from namegen.naming.grammar.likeness import liked, with_typed_text
from namegen.naming.grammar.mixture import Mixture, search_blend, searches_for
from namegen.naming.grammar.template import Templates, sources_in
from namegen.naming.sampling.cast import pick_cast
from namegen.naming.sampling.source_search import Finder
from namegen.options import LARGEST_CAST

FEWEST_AT_ONCE = 100  # Scoring a few names takes almost as long as scoring this many.
CANDIDATES, FOR_EACH, MOST_SPARE = 200, 10, 2000  # How many names a cast is picked from.
_ARTICLE = re.compile(r"(?i)(the|an?|l[aeo]s?|el|il|d(er|ie|as|e)|het) |l['’]")


def fill(templates: Templates, request: Request) -> Iterator[list[Name]]:
    """Lists of names, then `TooFewNames` if there were not enough. Bad options raise at once."""
    options, notices = request.options, list[str]()
    if options.cast:
        spare = min(CANDIDATES + FOR_EACH * options.num, MOST_SPARE)
        many = replace(
            request.changed(num=min(options.num + spare, LARGEST_CAST), unique=True),
            notify=notices.append,
        )
    finder = _finder_after_any_article(templates, many if options.cast else request)

    def batches() -> Iterator[list[Name]]:
        found, drawn = 0, finder.batches() if finder.is_batched else _gathered(finder.batches())
        for batch in [_cast(drawn, notices, request)] if options.cast else drawn:
            found += len(batch)
            yield batch
        if found < options.num:
            reason = "no other name was found that stands apart" if options.cast else finder.reason
            has_models = any(slot.is_name for template, _ in templates for slot in template.slots)
            otherwise = "training longer" if has_models else "a style with more words"
            real = [slot for template, _ in templates for slot in template.slots if slot.is_real]
            can_invent = bool(options.real) and all(slot.models for slot in real)
            raise request.too_few(found, reason, finder.rejected, otherwise, can_invent)

    return batches()


def as_many_as_there_are(templates: Templates, request: Request) -> list[str]:
    return [name.text for name in _finder(templates, request).names()]


def _finder_after_any_article(templates: Templates, request: Request) -> Finder:
    """If `prefix` fits no name as it stands, it is tried after the templates' articles."""
    prefix = request.options.prefix
    starts = (_ARTICLE.match(template.written[0]) for template, _ in templates if prefix)
    articles = dict.fromkeys(start[0].lower() for start in starts if start)
    if articles.keys() & {"a ", "an "}:  # A template's "a" becomes either.
        articles |= dict.fromkeys(["a ", "an "])
    for article in ["", *articles] if articles else ():
        with contextlib.suppress(NamegenError):
            finder = _finder(templates, request.changed(prefix=f"{article}{prefix}"))
            if not finder.is_empty:
                return finder
    return _finder(templates, request)


def _finder(templates: Templates, request: Request) -> Finder:
    """Templates that refuse the request are left out, unless they all do."""
    blend, joined = sources_in(templates), [pair for pair in templates if not pair[0].source]
    if not joined:
        return search_blend(blend, request)
    joined = list(liked(joined, request)) if request.options.like else joined
    joined = [(with_typed_text(template, request), share) for template, share in joined]
    is_listed = {template: all(slot.is_listed for slot in template.slots) for template, _ in joined}
    if len(templates) == 1 and not is_listed[joined[0][0]]:
        return Joiner(joined[0][0], request, 1.0)

    random, recent, shared = np.random.default_rng(request.options.seed), Recent(), Shared()
    finders, refusals = list[Finder](), []
    try:
        finders += searches_for(blend, request) if blend else []
    except NamegenError as error:
        refusals.append(error)
    for template, share in joined:
        own = request.changed(seed=int(random.integers(2**62)))
        try:
            if is_listed[template]:
                finders.append(Combinations(template, own, share, recent))
            else:
                finders.append(Joiner(template, own, share, shared))
        except NamegenError as error:
            refusals.append(error)
    if not finders:
        raise refusals[0]
    return Mixture(finders, request, random)


def _gathered(batches: Iterator[list[Name]]) -> Iterator[list[Name]]:
    """Small batches joined into larger ones. Names found before an error are not lost."""
    names: list[Name] = []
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


def _cast(batches: Iterator[list[Name]], notices: list[str], request: Request) -> list[Name]:
    """Stop collecting candidates once curation has had to relax, if there are enough by then."""
    num, candidates, told = request.options.num, dict[str, Name](), len(notices)
    for batch in batches:
        if len(notices) > told and len(candidates) >= 3 * num:
            del notices[told:]
            break
        candidates |= {name.text: name for name in batch}
        told = len(notices)
    for notice in notices:
        request.notify(notice)
    return [candidates[text] for text in pick_cast(list(candidates), request.avoided.names, num)]
