"""The constraints on a name's spelling, compiled into one automaton and a range of lengths."""

import contextlib
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import and_

import numpy as np

from namegen.data.spelling import Casing, normalise, normalise_part
from namegen.data.vocabulary import Vocabulary
from namegen.errors import Message, NamegenError, about
from namegen.naming.constraints.automaton import Automaton
from namegen.naming.constraints.regex import compile_pattern, require_known
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.syllables import syllable_automaton

STEERED_BLOCKLIST = 150  # The automaton takes blocked words up to this many characters in all.
_LITERALS = {"prefix": "{}.*", "suffix": ".*{}", "contains": ".*{}.*"}

# How many ambiguous spellings `syllables` allows, tried in this order. None is any number.
SYLLABLE_DOUBTS = (0, 1, 2, None)


@dataclass(frozen=True)
class Constraints:
    automaton: Automaton
    vocabulary: Vocabulary
    min_length: int
    max_length: int
    prefix: str = ""  # Every name starts with this. The automaton demands it too.
    blocked: frozenset[str] = frozenset()
    # What the automaton was combined from, as (key, value, automaton), to explain a contradiction.
    terms: Sequence[tuple[str, object, Automaton]] = ()

    @classmethod
    def none(cls, vocabulary: Vocabulary, max_length: int) -> "Constraints":
        return cls(Automaton.anything(len(vocabulary.characters)), vocabulary, 1, max_length)

    @cached_property
    def viable(self) -> np.ndarray:
        return self.automaton.viable(self.min_length, self.max_length)

    def may_end(self, states: np.ndarray, length: int) -> np.ndarray:
        return self.automaton.accepting[states] & (length >= self.min_length)

    def within(self, shortest: int, longest: int) -> "Constraints":
        """With the lengths narrowed to these, unless no name would then be left."""
        shortest, longest = max(self.min_length, shortest), min(self.max_length, longest)
        narrowed = replace(self, min_length=shortest, max_length=longest)
        return narrowed if narrowed.viable[0, 0] else self

    def spelled_as(self, vocabulary: Vocabulary, printed: Sequence[str]) -> "Constraints":
        """For another vocabulary, each of whose characters is printed as one of these texts."""
        automaton = self.automaton.spelled_as([self.vocabulary.encode(text) for text in printed])
        return Constraints(automaton, vocabulary, self.min_length, self.max_length)

    def after(self, states: np.ndarray, texts: Sequence[str]) -> np.ndarray:
        """(states, texts): the state that each text leads to from each state."""
        distinct, back = np.unique(states, return_inverse=True)
        width = max(1, *map(len, texts))
        tokens = self.vocabulary.encode("".join(text.ljust(width, "\0") for text in texts))
        after = np.repeat(distinct[:, None], len(texts), axis=1)
        for column in tokens.reshape(len(texts), width).T:
            after = np.where(column > 0, self.automaton.step(after, column), after)
        return after[back]

    def allows(self, name: str) -> bool:
        if not (self.min_length <= len(name) <= self.max_length and self.vocabulary.spells(name)):
            return False
        state, (table, columns, blocked_lengths) = 0, self._lookups
        for character in name:
            state = table[state][columns[character]]
        pieces = (name[i : i + size] for size in blocked_lengths for i in range(len(name)))
        return bool(self.automaton.accepting[state]) and self.blocked.isdisjoint(pieces)

    @cached_property
    def _lookups(self) -> tuple[list[list[int]], dict[str, int], set[int]]:
        """For one name at a time, Python's lists are much faster than arrays."""
        groups = zip(self.vocabulary.characters, self.automaton.groups.tolist(), strict=True)
        return self.automaton.table.tolist(), dict(groups), set(map(len, self.blocked))

    def require_possible(self, request: Request) -> None:
        """Refuse constraints that no name could meet, naming the fewest that clash."""
        if self.viable[0, 0]:
            return
        lengths = f"{self.min_length} to {self.max_length} characters"
        limits = [key for key in ("min_length", "max_length") if getattr(request.options, key)]
        lengths += f" ({', '.join(limits)})" if limits else ""
        for count in range(1, len(self.terms) + 1):
            for terms in itertools.combinations(self.terms, count):
                together = reduce(and_, (automaton for *_, automaton in terms))
                if not together.viable(self.min_length, self.max_length)[0, 0]:
                    name = f"no name of {lengths}" if together.accepting.any() else "no name"
                    labels = [f"{key}={value}" if value else key for key, value, _ in terms]
                    text = f"{name} can satisfy {' and '.join(labels)}; loosen or drop one"
                    message = Message(text, "no name can meet this; loosen it, or another setting")
                    raise NamegenError(message, *(key for key, *_ in terms), *reversed(limits))
        raise NamegenError(
            Message(f"no name can have {lengths}; lower min_length", "no name is so long"),
            "min_length",
        )

    def with_term(self, key: str, value: object, automaton: Automaton) -> "Constraints":
        with about("the combination of constraints"):
            both = self.automaton & automaton
        return replace(self, automaton=both, terms=[*self.terms, (key, value, automaton)])


def compile_constraints(
    request: Request,
    vocabulary: Vocabulary,
    casing: Casing,
    max_length: int,
    doubts: Sequence[int | None] = SYLLABLE_DOUBTS,
) -> Constraints:
    """An ambiguous syllable count is allowed only if the other constraints force it."""
    options = request.options
    for allowed in doubts[:-1] if options.syllables is not None else ():
        with contextlib.suppress(NamegenError):
            return compile_constraints(request, vocabulary, casing, max_length, [allowed])

    prefix = normalise_part(options.prefix or "", casing, starts=True, ends=False)
    words = {normalise(word, casing) for word in request.blocked}
    blocked = frozenset(word for word in words if word and vocabulary.spells(word))
    constraints = Constraints.none(vocabulary, max_length)
    constraints = replace(
        constraints, min_length=options.min_length or 1, prefix=prefix, blocked=blocked
    )
    for key, automaton in _automata(request, constraints, casing, doubts[-1]):
        constraints = constraints.with_term(key, getattr(options, key, None), automaton)
    constraints.require_possible(request)
    return constraints


def _automata(
    request: Request, constraints: Constraints, casing: Casing, doubts: int | None
) -> Iterator[tuple[str, Automaton]]:
    """One for each option that is set, with its key."""
    options, vocabulary = request.options, constraints.vocabulary
    asked = [normalise(options.regex or "", casing)]
    for key, pattern in _LITERALS.items():
        if typed := getattr(options, key):
            text = normalise_part(typed, casing, starts=key == "prefix", ends=key == "suffix")
            asked.append(text)
            with about(typed, key):
                require_known(text, vocabulary)
                if len(text) > (most := constraints.max_length):
                    raise NamegenError(
                        f"is longer than the {most} characters a name may have; shorten it"
                    )
                yield key, compile_pattern(pattern.format(re.escape(text)), vocabulary, Casing.KEPT)
    if options.regex:
        with about(options.regex, "regex"):
            yield "regex", compile_pattern(options.regex, vocabulary, casing)
    if options.exclude:
        with about(options.exclude, "exclude"):
            yield "exclude", ~compile_pattern(options.exclude, vocabulary, casing, search=True)
    if options.syllables is not None:
        with about(options.syllables, "syllables"):
            yield "syllables", syllable_automaton(options.syllables, vocabulary.characters, doubts)
    if steered := _worth_steering(constraints.blocked, "\n".join(asked)):
        with about(options.blocklist, "blocklist"):
            yield "blocklist", ~compile_pattern(steered, vocabulary, Casing.KEPT, search=True)
    if " " in vocabulary.characters:  # Reading the name back would lose these spaces.
        stray = compile_pattern("^ |  | $", vocabulary, Casing.KEPT, search=True)
        yield "the rule against stray spaces", ~stray


def _worth_steering(blocked: frozenset[str], asked: str) -> str:
    """A pattern of the blocked words that clash with what is asked for, then of the shortest.

    The others are checked on each finished name, so a blocklist may be of any size.
    """
    words = sorted(blocked, key=lambda word: (word not in asked, len(word), word))
    sizes = itertools.accumulate(map(len, words))
    kept = (word for word, size in zip(words, sizes, strict=True) if size <= STEERED_BLOCKLIST)
    return "|".join(map(re.escape, kept))
