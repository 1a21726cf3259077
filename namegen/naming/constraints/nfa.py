"""From the symbols of a regular expression to an automaton, within a fixed amount of work.

Thompson's construction gives a graph that is about as large as the pattern with its repeats written
out. The subset construction then makes it deterministic, which is where a pattern can explode.
"""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from namegen.errors import NamegenError
from namegen.naming.constraints.automaton import TOO_LARGE, Automaton

MAX_NODES = 50_000
MAX_VISITS = 3_000_000  # To nodes, over all states. It takes about a second.
START, END = -1, -2  # What the edges for ^ and $ take, in place of a group of characters.

Symbol = str | frozenset[int]  # An operator, a repeat, or the groups that a character may be in.
Builder = Callable[[int], int]  # Adds its nodes after the given one, and returns its last.


class Graph:
    def __init__(self, symbols: Iterable[Symbol]) -> None:
        self._free: list[list[int]] = []  # Per node, where it leads without taking a character.
        self._taking: dict[int, tuple[frozenset[int], int]] = {}  # Which groups, and where to.
        self._symbols, self._visits = deque(symbols), 0
        try:
            self._final = self._after(self._alternatives()(self._after()))
        except RecursionError as error:
            raise NamegenError(TOO_LARGE) from error

    def automaton(self, groups: np.ndarray, search: bool) -> Automaton:
        """Of the names that match as a whole or, with `search`, anywhere."""
        found, anywhere = frozenset([self._final]), [0] if search else []

        def step(nodes: frozenset[int], group: int) -> frozenset[int]:
            if search and self._final in nodes:  # Once found, a match stays found.
                return found
            self._spend(len(nodes))
            edges = (self._taking[node] for node in nodes - found)
            return self._reach([*anywhere, *(to for taken, to in edges if group in taken)])

        def accepts(nodes: frozenset[int]) -> bool:
            return self._final in self._reach(nodes, END)

        return Automaton.explore(self._reach([0], START), step, accepts, groups)

    def _reach(self, nodes: Iterable[int], anchor: int | None = None) -> frozenset[int]:
        """The nodes that matter among those reached without a character, where `anchor` holds."""
        seen, todo = set(nodes), list(nodes)
        while todo:
            node = todo.pop()
            taken, to = self._taking.get(node, ((), 0))
            for following in [*self._free[node], to] if anchor in taken else self._free[node]:
                if following not in seen:
                    seen.add(following)
                    todo.append(following)
        self._spend(len(seen) + 1)
        return frozenset(node for node in seen if node in self._taking or node == self._final)

    def _spend(self, visits: int) -> None:
        self._visits += visits
        if self._visits > MAX_VISITS:
            raise NamegenError(TOO_LARGE)

    def _after(self, *sources: int) -> int:
        """A new node, to which `sources` lead freely."""
        if len(self._free) >= MAX_NODES:
            raise NamegenError(TOO_LARGE)
        for source in sources:
            self._free[source].append(len(self._free))
        self._free.append([])
        return len(self._free) - 1

    def _alternatives(self) -> Builder:
        """Read symbols up to the end of the pattern, or of the group that has been opened."""
        branches: list[list[Builder]] = [[]]
        while self._symbols and (symbol := self._symbols.popleft()) != ")":
            if isinstance(symbol, frozenset):
                branches[-1].append(partial(self._character, symbol))
            elif symbol == "(":
                branches[-1].append(self._alternatives())
            elif symbol == "|":
                branches.append([])
            else:
                branches[-1].append(partial(self._repeat, branches[-1].pop(), *_counts(symbol)))
        return partial(self._either, branches)

    def _character(self, groups: frozenset[int], source: int) -> int:
        node, to = self._after(source), self._after()
        self._taking[node] = groups, to
        return to

    def _either(self, branches: list[list[Builder]], source: int) -> int:
        ends = []
        for branch in branches:
            node = source
            for build in branch:
                node = build(node)
            ends.append(node)
        return self._after(*ends)

    def _repeat(self, build: Builder, least: int, most: int | None, source: int) -> int:
        for _ in range(least):
            source = build(source)
        if most is None:
            loop = self._after(source)
            self._free[build(loop)].append(loop)
            return self._after(loop)
        ends = [source]
        for _ in range(most - least):
            ends.append(build(ends[-1]))
        return self._after(*ends)


def _counts(repeat: str) -> tuple[int, int | None]:
    """The least and the most times for *, +, ?, {2}, {2,}, {,3} or {2,3}."""
    repeat = {"*": "{0,}", "+": "{1,}", "?": "{0,1}"}.get(repeat, repeat)
    counts = repeat[1:-1].split(",")
    return int(counts[0] or 0), int(counts[-1]) if counts[-1] else None
