"""Filling a template whose slots are all lists, with exactly the words that meet the constraints.

Each word takes the constraints' automaton from one state to another, so the names that qualify
are the `Paths` that end in an accepting state.
"""

import itertools
from collections import Counter, deque
from collections.abc import Iterator, Sequence

import numpy as np

from namegen.errors import NamegenError
from namegen.naming.constraints.automaton import TOO_LARGE
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.rules import Name
from namegen.naming.grammar.paths import Paths
from namegen.naming.grammar.template import Printer, Template
from namegen.naming.sampling.source import Source
from namegen.naming.sampling.source_search import TOO_HARD, Finder

MOST_MOVES = 20_000_000  # States times words, for one slot.
HOPELESS = 20_000  # It gives up after this many names in a row fail the final check.
RECENT, LOOKED_AT = 40, 16
JUDGED = 48  # A judge sees this many names at a time, and the likeliest third go first.


class Recent:
    """The words of the last few names, which all the templates of a request share."""

    def __init__(self) -> None:
        self._names: deque[Sequence[str]] = deque()
        self._uses: Counter[str] = Counter()

    def uses(self, name: Name) -> int:
        return sum(self._uses[part] for part in name.parts)

    def add(self, name: Name) -> None:
        self._names.append(name.parts)
        self._uses.update(name.parts)
        if len(self._names) > RECENT:
            self._uses.subtract(self._names.popleft())


class Combinations(Finder):
    def __init__(self, template: Template, request: Request, share: float, recent: Recent) -> None:
        self.share, self._recent, self._printer = share, recent, Printer(template, request)
        self._rules, self.rejected = self._printer.rules, self._printer.rules.rejected
        self._random, options = np.random.default_rng(request.options.seed), request.options
        self._words, forms = [slot.words for slot in template.slots], template.forms
        self._shown = [
            s.shown(f, options.ascii) for s, f in zip(template.slots, forms, strict=True)
        ]
        self._paths = self._qualifying() if all(self._shown) else Paths([], np.zeros(1))
        self._slots, self._is_weighted = template.slots, any(s.weights for s in template.slots)
        self.is_empty, self._judge = not self._paths.total, template.judge

    def batches(self) -> Iterator[list[Name]]:
        """One name at a time, as its words depend on what the other templates have just used."""
        while True:
            waiting, unlikely, any_found = deque[Name](), list[Name](), False
            first = self._each_once()
            first = _likeliest(first, self._judge, unlikely) if self._judge else first
            for names in (first, iter(unlikely)):
                while name := self._freshest(names, waiting):
                    self._recent.add(name)
                    any_found = True
                    yield [name]
            if self._rules.options.unique or not any_found:
                return

    def _freshest(self, names: Iterator[Name], waiting: deque[Name]) -> Name | None:
        """The first with no recent word, or else the best of a few. The others wait their turn."""
        older = (waiting.popleft() for _ in range(len(waiting)))
        seen = []
        for name in itertools.islice(itertools.chain(names, older), LOOKED_AT):
            seen.append(name)
            if self._is_weighted or not self._recent.uses(name):  # Common names are meant to recur.
                break
        best = min(seen, key=self._recent.uses, default=None)
        waiting.extend(name for name in seen if name is not best)
        return best

    def _each_once(self) -> Iterator[Name]:
        given, misses = set(), 0
        may_repeat = self._is_weighted and not self._rules.options.unique
        for row in self._rows():
            self._rules.request.stop_if_due()
            chosen = zip(self._shown, self._words, row, strict=True)
            name = self._printer.name([(shown[i], words[i]) for shown, words, i in chosen])
            misses += 1
            if name and (may_repeat or name.text not in given):
                given.add(name.text)
                misses = 0
                yield name
            elif misses > HOPELESS:
                self.reason = TOO_HARD
                return

    def _rows(self) -> Iterator[list[int]]:
        """Weighted draws first, with flatter weights as they run out; then every combination."""
        options = self._rules.options
        for power in (1, 0.5, 0.1) if self._is_weighted and not self.is_empty else ():
            weights = [slot.chances(options.temperature) ** power for slot in self._slots]
            yield from self._paths.weighted(self._random, weights, options.unique)
        yield from self._paths.shuffled(self._random)

    def _qualifying(self) -> Paths:
        """A state here is one of the automaton's together with a length."""
        options, constraints = self._rules.options, self._rules.constraints
        texts, size = self._printer.lowered_texts, len(constraints.automaton.table)
        counts_length = bool(options.min_length or options.max_length)
        states, lengths, moves = np.zeros(1, int), np.zeros(1, int), []
        for slot, shown in enumerate(self._shown):
            before, lower = "" if slot else texts[0], self._printer.casing.lower
            pieces = [lower(before + word + texts[slot + 1]) for word in shown]
            if len(states) * len(pieces) > MOST_MOVES:
                raise NamegenError(f"the combination of constraints {TOO_LARGE}", "regex")
            after = constraints.after(states, pieces)
            sizes = np.array([len(piece) if counts_length else 0 for piece in pieces])
            longer = np.minimum(lengths[:, None] + sizes, constraints.max_length + 1)
            both, move = np.unique(longer * size + after, return_inverse=True)
            lengths, states = np.divmod(both, size)
            moves.append(move.reshape(after.shape))
        fits = (constraints.min_length <= lengths) & (lengths <= constraints.max_length)
        return Paths(moves, constraints.automaton.accepting[states] & (fits | (not counts_length)))


def _likeliest(names: Iterator[Name], judge: Source, rest: list[Name]) -> Iterator[Name]:
    """Yield the third with the best log-probability per character; add the others to `rest`."""
    while some := list(itertools.islice(names, JUDGED)):
        known = [name for name in some if not judge.why_unspellable(name.lowered)]
        logprobs = judge.logprobs([name.lowered for name in known])[0]
        scores = {n.text: p / (len(n.text) + 1) for n, p in zip(known, logprobs, strict=True)}
        best = set(sorted(scores, key=scores.__getitem__)[2 * len(scores) // 3 :])
        yield from (name for name in some if name.text in best)
        rest += [name for name in some if name.text not in best]
