"""Whether names are usable, which loss does not tell: plausible to a judge, and fresh."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.baselines import KneserNey

ASKED, MOST_REAL, TRIPLES = 100, 300, 500
EVERYDAY_NAMES = 40_000
JUDGE_ORDER, JUDGE_DISCOUNT = 4, 0.75


@dataclass(frozen=True)
class Trial:
    """A list cut in three: the names shown, real ones to compare with, and the judge's."""

    shown: list[str]
    real: list[str]
    rest: list[str]
    judge: KneserNey
    bar: float  # The loss that nine in ten real names stay under.

    @classmethod
    def of(cls, names: Sequence[str], shown: int, seed: int = 0) -> "Trial":
        mixed = random.Random(seed).sample(sorted(names), len(names))
        rest = mixed[shown:]
        cut = min(MOST_REAL, len(rest) // 4)
        judge = KneserNey(rest[cut:], len(set("".join(names))) + 1, JUDGE_ORDER, JUDGE_DISCOUNT)
        bar = float(np.percentile([judge.loss([name]) for name in rest[:cut]], 90))
        return cls(mixed[:shown], rest[:cut], rest, judge, bar)

    def is_fresh(self, name: str) -> bool:
        return not any(name in old or Levenshtein.distance(name, old) < 2 for old in self.shown)

    def is_usable(self, name: str) -> bool:
        return self.judge.loss([name]) <= self.bar and self.is_fresh(name)

    def usable(self, names: Sequence[str]) -> float:
        """The share of those asked for, so that a name not delivered counts as unusable."""
        return sum(map(self.is_usable, names)) / max(ASKED, len(names))

    def true(self, names: Sequence[str], everyday: KneserNey) -> float:
        """The share that are usable, and as much more like the list than like everyday names as
        nine in ten real ones are."""

        def lead(name: str) -> float:
            return everyday.loss([name]) - self.judge.loss([name])

        bar = np.percentile([lead(name) for name in self.real], 10)
        return sum(self.is_usable(n) and lead(n) >= bar for n in names) / max(ASKED, len(names))

    def variety(self, names: Sequence[str]) -> float:
        return _distinct_triples(names) / _distinct_triples(self.real)


def everyday_names(corpus: Mapping[str, Sequence[str]]) -> KneserNey:
    """The second judge: of the world's given names, surnames and places in plain letters."""
    kinds = ("given/", "surname/", "place/")
    lists = (names for label, names in corpus.items() if label.startswith(kinds))
    names = sorted({name.lower() for names in lists for name in names if name.isascii()})
    some = random.Random(0).sample(names, min(len(names), EVERYDAY_NAMES))
    return KneserNey(some, len(set("".join(some))) + 1, JUDGE_ORDER, JUDGE_DISCOUNT)


def _distinct_triples(names: Sequence[str]) -> float:
    triples = [name[i : i + 3] for name in names for i in range(len(name) - 2)][:TRIPLES]
    return len(set(triples)) / max(1, len(triples))


def markov_names(shown: Sequence[str], seed: int = 0) -> list[str]:
    """New names from an unsmoothed order-2 Markov chain, of the lengths that the list has."""
    following = defaultdict(list)
    for name in shown:
        text = f"\n\n{name}\n"
        for i in range(2, len(text)):
            following[text[i - 2 : i]].append(text[i])
    lengths, choose = list(map(len, shown)), random.Random(seed).choice
    names: dict[str, None] = {}
    for _ in range(200 * ASKED):
        text = "\n\n" + choose(following["\n\n"])
        while text[-1] != "\n":
            text += choose(following[text[-2:]])
        name = text.strip("\n")
        if min(lengths) <= len(name) <= max(lengths) and name not in shown:
            names[name] = None
        if len(names) == ASKED:
            break
    return list(names)
