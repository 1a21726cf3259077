"""A deterministic automaton as a table, so that many prefixes can step through it at once."""

import functools
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from namegen.errors import NamegenError

MAX_STATES = 5000
TOO_LARGE = "is too large to steer by; use fewer or shorter alternatives and smaller repeat counts"

State = TypeVar("State", bound=Hashable)


@dataclass(frozen=True)
class Automaton:
    """State 0 is the start. Characters that it never tells apart share a column."""

    table: np.ndarray  # (states, groups) the next state
    accepting: np.ndarray  # (states,)
    groups: np.ndarray  # (characters,) the column of token i + 1

    @classmethod
    def anything(cls, characters: int) -> "Automaton":
        return cls(np.zeros((1, 1), int), np.ones(1, bool), np.zeros(characters, int))

    @classmethod
    def explore(
        cls,
        start: State,
        step: Callable[[State, int], State],
        accepts: Callable[[State], bool],
        groups: np.ndarray,
    ) -> "Automaton":
        """The table of all states that `step` can reach from `start`."""
        numbers, states, table = {start: 0}, [start], []
        columns = range(groups.max() + 1)
        for state in states:
            row = [step(state, group) for group in columns]
            for following in row:
                if following not in numbers:
                    numbers[following] = len(states)
                    states.append(following)
            if len(states) > MAX_STATES:
                raise NamegenError(TOO_LARGE)
            table.append([numbers[following] for following in row])
        return cls(np.array(table), np.array([accepts(state) for state in states]), groups)

    def __invert__(self) -> "Automaton":
        return Automaton(self.table, ~self.accepting, self.groups)

    def __and__(self, other: "Automaton") -> "Automaton":
        pairs, groups = np.unique(
            np.column_stack([self.groups, other.groups]), axis=0, return_inverse=True
        )
        mine, theirs = self.table[:, pairs[:, 0]].tolist(), other.table[:, pairs[:, 1]].tolist()
        return Automaton.explore(
            (0, 0),
            lambda state, group: (mine[state[0]][group], theirs[state[1]][group]),
            lambda state: self.accepting[state[0]] and other.accepting[state[1]],
            groups.ravel(),
        )

    def spelled_as(self, texts: list[np.ndarray]) -> "Automaton":
        """An automaton that reads each of these runs of tokens as a single character."""
        start = np.arange(len(self.table))
        columns = [functools.reduce(self.step, text, start) for text in texts]
        table, groups = np.unique(np.column_stack(columns), axis=1, return_inverse=True)
        return Automaton(table, self.accepting, groups.ravel())

    def step(self, states: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        """The states after these tokens, none of which may be the boundary."""
        return self.table[states, self.groups[tokens - 1]]

    def viable(self, min_length: int, max_length: int) -> np.ndarray:
        """(max_length + 2, states): whether a prefix of that length and state can still succeed."""
        viable = np.zeros((max_length + 2, len(self.table)), dtype=bool)
        for length in range(max_length, -1, -1):
            ends = self.accepting & (length >= min_length)
            viable[length] = ends | viable[length + 1][self.table].any(1)
        return viable
