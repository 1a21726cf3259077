"""Keeping a page of names unlike each other, which is judged by their runs of three letters."""

import math
from collections import Counter, deque
from collections.abc import Mapping, Sequence

import numpy as np

WINDOW = 100  # Names that a new one is compared with.
SLACK = 0.05
PICKED_SHARE = 1 / 3


class Variety:
    """Rejects a name that repeats more of the recent names than most candidates do."""

    def __init__(self, asked: Sequence[str]) -> None:
        self._expected = set().union(*map(triples, asked))
        self._recent: deque[set[str]] = deque()
        self._uses: dict[str, int] = {}
        self._usual = 0.0

    def admits(self, name: str) -> bool:
        own, uses = triples(name) - self._expected, self._uses
        repeated = len(own & uses.keys()) / max(1, len(own))
        self._usual += (repeated - self._usual) / 8
        if repeated > self._usual + SLACK:
            return False
        self._recent.append(own)
        for triple in own:
            uses[triple] = uses.get(triple, 0) + 1
        for triple in self._recent.popleft() if len(self._recent) > WINDOW else ():
            uses[triple] -= 1
            if not uses[triple]:
                del uses[triple]
        return True


class Picker:
    """Keeps the likeliest of some candidates, but less readily for each run that they repeat.

    Plain draws stray from the examples, and a low temperature makes them repeat. Picking gives
    truer names than either at the same variety. A run that the examples repeat costs less.
    """

    def __init__(self, examples: Sequence[str], asked: Sequence[str], cost: float) -> None:
        """The cost is in nats per character, for a name whose every run is a repeat."""
        self._expected = set().union(*map(triples, asked))
        uses = Counter(triple for name in examples for triple in triples(name))
        self._habits = {run: count / len(examples) for run, count in uses.items() if count > 1}
        self._cost = cost
        self._recent: deque[set[str]] = deque()
        self._uses: Counter[str] = Counter()

    def pick(self, names: Sequence[str], logprobs: Mapping[str, float]) -> list[str]:
        own = [triples(name) - self._expected for name in names]
        runs = sorted(set().union(*own))
        column = {run: i for i, run in enumerate(runs)}
        holds = np.zeros((len(names), len(runs)))
        for row, some in enumerate(own):
            holds[row, [column[run] for run in some]] = 1
        uses = np.array([self._uses[run] for run in runs], float)
        habits = np.array([self._habits.get(run, 0) for run in runs])
        merits = np.array([logprobs[name] / (len(name) + 1) for name in names])

        picked: list[int] = []
        sizes = holds.sum(1).clip(1)
        for _ in range(math.ceil(PICKED_SHARE * len(names))):
            repeats = (uses - habits * (len(self._recent) + len(picked))).clip(0, 1)
            picked.append(int(np.argmax(merits - self._cost * (holds @ repeats) / sizes)))
            merits[picked[-1]] = -np.inf
            uses += holds[picked[-1]]
        for row in picked:
            self._recent.append(own[row])
            self._uses.update(own[row])
            if len(self._recent) > WINDOW:
                self._uses.subtract(self._recent.popleft())
        return [names[row] for row in picked]


def triples(name: str) -> set[str]:
    """Each run of three characters, the start and the end counting as one each."""
    padded = f"\n{name}\n"
    return {padded[i : i + 3] for i in range(len(name))}
