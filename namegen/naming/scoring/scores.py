"""Scoring names under a source or a blend of sources, and sorting them by score."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from namegen.data.spelling import alphabetical, tidy
from namegen.errors import NamegenError
from namegen.naming.sampling.source import Blend, Source


@dataclass(frozen=True)
class ScoredName:
    """A name with its score."""

    name: str
    logprob: float | None  # Natural log of its probability, end mark included.
    novel: bool  # Whether it is missing from the list that the model learned from.
    reason: str | None = None  # Why `logprob` is None.
    # The share of real names, from 0 to 100, that are less name-like for their length.
    percentile: float | None = field(default=None, compare=False)
    meaning: str | None = field(default=None, compare=False)  # For a name that is made of roots.
    demonym: str | None = field(default=None, compare=False)  # Esmorian, for Esmoria.
    style: str | None = field(default=None, compare=False)  # In a blend, the one that made it.

    def as_json(self) -> dict[str, object]:
        optional = ("reason", "meaning", "demonym", "style")
        return {key: value for key, value in vars(self).items() if value or key not in optional}


@dataclass(frozen=True)
class Evaluation:
    """A model's loss on a list."""

    loss: float  # Nats per predicted character, end marks included.
    names: int  # How many were scored.
    skipped: int  # How many more it cannot spell.
    known: int  # How many of those scored are in the list that it learned from.
    unscored: list[ScoredName] = field(default_factory=list, repr=False)


def assess(
    blend: Blend, names: Sequence[str], ngram_weight: float | None, ranked: bool = True
) -> list[ScoredName]:
    """With percentiles if `ranked`. Of several sources, the one that suits a name best ranks it."""
    columns = [_assess(source, share, names, ngram_weight, ranked) for source, share in blend]
    return columns[0] if len(columns) == 1 else list(map(_mixed, zip(*columns, strict=True)))


def _assess(
    source: Source, share: float, names: Sequence[str], ngram_weight: float | None, ranked: bool
) -> list[ScoredName]:
    spelled = [source.spell(name) for name in names]
    reasons = {name: source.why_unspellable(name) for name in spelled}
    good = [name for name, reason in reasons.items() if not reason]
    blended, network = source.logprobs(good, ngram_weight)
    logprobs, percentiles = dict(zip(good, (blended + math.log(share)).tolist(), strict=True)), {}
    if ranked and good:
        ranks = source.percentiles(network, np.array([len(name) for name in good]))
        percentiles = dict(zip(good, ranks.round(1).tolist(), strict=True))
    return [
        ScoredName(tidy(typed), logprobs.get(name), not known, reasons[name], percentiles.get(name))
        for typed, name, known in zip(names, spelled, source.known.holds(spelled), strict=True)
    ]


def _mixed(entries: Sequence[ScoredName]) -> ScoredName:
    logprobs = [entry.logprob for entry in entries if entry.logprob is not None]
    best = in_order(list(entries), "likelihood")[0]
    return replace(best, logprob=float(np.logaddexp.reduce(logprobs))) if logprobs else best


def letters(blend: Blend, typed: str) -> list[tuple[str, float]]:
    """Each character's probability, under the source that scores the name best."""
    entries = [_assess(source, share, [typed], None, False)[0] for source, share in blend]
    best = in_order(entries, "likelihood")[0]
    if best.reason:
        raise NamegenError(f"{typed:.60}: no score, as {best.reason}; respell it")
    source, _ = blend[entries.index(best)]
    name = source.spell(typed)
    return list(zip([*name, ""], source.letter_probs(name), strict=True))


def next_letters(source: Source, typed: str, ngram_weight: float | None) -> dict[str, float]:
    """The likeliest first. "" is the end of the name."""
    start = source.spell(typed + "a")[:-1] if typed else ""  # So that a space at its end stays.
    if start and (reason := source.why_unspellable(start)):
        raise NamegenError(f"{typed:.60}: cannot be read, as {reason}; respell it")
    probs = source.next_probs(start, ngram_weight).tolist()
    pairs = zip(["", *source.vocabulary.characters], probs, strict=True)
    return dict(sorted(pairs, key=lambda pair: -pair[1]))


def evaluate(groups: Sequence[tuple[Source, list[ScoredName]]]) -> Evaluation:
    """From groups of scored names, each with a source that spells them."""
    total, characters, names, known, skipped = 0.0, 0, 0, 0, []
    for source, group in groups:
        for entry in group:
            if entry.logprob is None:
                skipped.append(entry)
                continue
            total += entry.logprob
            characters += len(source.spell(entry.name)) + 1
            names += 1
            known += not entry.novel
    if not names:
        why = f" ({skipped[0].name:.60}: {skipped[0].reason})" if skipped else ""
        raise NamegenError(f"no name has a score{why}; give another list, or another model")
    return Evaluation(-total / characters, names, len(skipped), known, skipped)


def in_order(scored: list[ScoredName], sort: str) -> list[ScoredName]:
    """The best first, and those with no score last."""

    def rank(entry: ScoredName) -> tuple[float, ...]:
        if entry.logprob is None:
            return (math.inf,)
        if sort == "likelihood":
            return (-entry.logprob,)
        return -(entry.percentile or 0), -entry.logprob / (len(entry.name) + 1)

    if sort == "alphabetical":
        return sorted(scored, key=lambda entry: alphabetical(entry.name))
    return scored if sort == "none" else sorted(scored, key=rank)
