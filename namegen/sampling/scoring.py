"""What a model makes of given names, and putting them in order by that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np

from namegen.data.spelling import normalise, tidy
from namegen.errors import NamegenError
from namegen.sampling.voice import Voice


@dataclass(frozen=True)
class ScoredName:
    """A name and what the model makes of it."""

    name: str
    logprob: float | None  # Natural log of its probability, end mark included.
    novel: bool  # Whether it is missing from the list that the model learned from.
    reason: str | None = None  # Why `logprob` is None.
    # The share of real names, from 0 to 100, that are less name-like for their length.
    percentile: float | None = field(default=None, compare=False)

    def as_json(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key != "reason" or value}


@dataclass(frozen=True)
class Evaluation:
    """A model's loss on a list."""

    loss: float  # Nats per predicted character, end marks included.
    names: int  # How many were scored.
    skipped: int  # How many more it cannot spell.
    known: int  # How many of those scored are in the list that it learned from.
    unscored: list[ScoredName] = field(default_factory=list, repr=False)


def assess(
    voice: Voice, names: Sequence[str], ngram_weight: float | None, ranked: bool = True
) -> list[ScoredName]:
    """With percentiles if `ranked`."""
    typed = [tidy(name) for name in names]
    spelled = [normalise(name, voice.casing) for name in typed]
    reasons = {name: voice.why_unspellable(name) for name in spelled}
    good = [name for name, reason in reasons.items() if not reason]
    weight = voice.checkpoint.ngram_weight if ngram_weight is None else ngram_weight
    blend, network = voice.logprobs(good, weight)
    logprobs, percentiles = dict(zip(good, blend.tolist(), strict=True)), {}
    if ranked and good:
        ranks = voice.yardstick.percentile(network, np.array([len(name) for name in good]))
        percentiles = dict(zip(good, ranks.round(1).tolist(), strict=True))
    return [
        ScoredName(shown, logprobs.get(name), not known, reasons[name], percentiles.get(name))
        for shown, name, known in zip(typed, spelled, voice.are_known(spelled), strict=True)
    ]


def assess_joined(
    voices: Sequence[Voice], names: Sequence[tuple[str, list[str]]], ngram_weight: float | None
) -> list[ScoredName]:
    """A template's names: the sum of their parts' log-probabilities, and the mean percentile."""
    columns = [
        assess(voice, [parts[slot] for _, parts in names], ngram_weight)
        for slot, voice in enumerate(voices)
    ]
    return [
        ScoredName(
            name,
            sum(part.logprob or 0 for part in parts),
            any(part.novel for part in parts),
            percentile=round(fmean(part.percentile or 0 for part in parts), 1),
        )
        for (name, _), *parts in zip(names, *columns, strict=True)
    ]


def evaluate(groups: Sequence[tuple[Voice, list[str]]], ngram_weight: float | None) -> Evaluation:
    """Each group of names under its own voice."""
    total, characters, names, known, skipped = 0.0, 0, 0, 0, []
    for voice, group in groups:
        for entry in assess(voice, group, ngram_weight, ranked=False):
            if entry.logprob is None:
                skipped.append(entry)
                continue
            total += entry.logprob
            characters += len(normalise(entry.name, voice.casing)) + 1
            names += 1
            known += not entry.novel
    if not names:
        why = f" ({skipped[0].name:.60}: {skipped[0].reason})" if skipped else ""
        raise NamegenError(f"no name has a score{why}; give another list, or another model")
    return Evaluation(-total / characters, names, len(skipped), known, skipped)


def unscored(names: Sequence[str]) -> list[ScoredName]:
    return [ScoredName(name, None, True) for name in names]


def in_order(scored: list[ScoredName], sort: str) -> list[ScoredName]:
    """The best first, and those with no score last."""

    def rank(entry: ScoredName) -> tuple[float, ...]:
        if entry.logprob is None:
            return (math.inf,)
        if sort == "likelihood":
            return (-entry.logprob,)
        return -(entry.percentile or 0), -entry.logprob / (len(entry.name) + 1)

    if sort == "alphabetical":
        return sorted(scored, key=lambda entry: entry.name.lower())
    return scored if sort == "none" else sorted(scored, key=rank)
