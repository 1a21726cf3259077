"""A cheap estimate of how likely a prefix is to go on and meet the constraints.

It is exact for a stand-in model, a character bigram that also knows its position, so it favours
prefixes that are heading for the suffix at a natural length over those that ramble. It only guides
where effort goes: the sampler's weights undo whatever it gets wrong.
"""

import numpy as np

from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import BOUNDARY
from namegen.naming.constraints.steering import Constraints

MAX_BIGRAM_CELLS = 20_000_000  # Beyond this the stand-in forgets the previous character.
SMOOTHING = 5.0
TINY = 1e-250


class Lookahead:
    def __init__(self, constraints: Constraints, known: PrefixTree) -> None:
        self._constraints = constraints
        automaton, longest, size = constraints.automaton, constraints.max_length, known.vocab_size
        states = np.arange(len(automaton.table))
        bigram = size * max(size, len(states)) * (longest + 1) <= MAX_BIGRAM_CELLS
        # Tokens are lumped into symbols, and symbols into what the stand-in remembers of them.
        symbol_of = np.arange(size) if bigram else np.append(0, automaton.groups + 1)
        columns = automaton.groups if bigram else np.arange(automaton.table.shape[1])
        memory = np.arange(len(columns) + 1) * bigram
        self._memory_of = memory[symbol_of]
        shape = (memory[-1] + 1, len(memory))
        cells = self._memory_of[known.tokens] * shape[1] + symbol_of[known.targets]

        def counts(chosen: np.ndarray) -> np.ndarray:
            return np.bincount(chosen, minlength=shape[0] * shape[1]).reshape(shape)

        everywhere = counts(cells)
        unigram = _smoothed(everywhere.sum(0, keepdims=True), 1 / shape[1])
        anywhere = _smoothed(everywhere, unigram)
        # chance[length, state, memory]: that such a prefix ends up as an acceptable name.
        self._chance = np.zeros((longest + 2, len(states), shape[0]))
        for length in range(longest, -1, -1):
            after = self._chance[length + 1][automaton.table[:, columns], memory[1:]]
            outcomes = np.column_stack([constraints.may_end(states, length), after])
            chance = outcomes @ _smoothed(counts(cells[known.depths == length]), anywhere).T
            self._chance[length] = np.maximum(chance, TINY) * constraints.viable[length, :, None]

    def after(self, states: np.ndarray, length: int) -> np.ndarray:
        """(rows, vocabulary): the chance after each next token; 1 or 0 for the closing boundary."""
        automaton = self._constraints.automaton
        following = automaton.table[states][:, automaton.groups]
        chances = np.empty((len(states), len(self._memory_of)))
        chances[:, BOUNDARY] = self._constraints.may_end(states, length)
        chances[:, 1:] = self._chance[length + 1][following, self._memory_of[1:]]
        return chances


def _smoothed(counts: np.ndarray, fallback: np.ndarray | float) -> np.ndarray:
    return (counts + SMOOTHING * fallback) / (counts.sum(1, keepdims=True) + SMOOTHING)
