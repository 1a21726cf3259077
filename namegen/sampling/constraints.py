"""All that a user demands of a name's spelling, as one automaton and a range of lengths."""

import itertools
import re
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from operator import and_

import numpy as np

from namegen.data.spelling import Casing, normalise, normalise_part
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError, about
from namegen.sampling.automaton import Automaton
from namegen.sampling.config import SampleOptions
from namegen.sampling.patterns import compile_pattern, unknown_character
from namegen.sampling.syllables import syllable_automaton

STEERED_BLOCKLIST = 150  # Characters' worth of the shortest blocked words that join the automaton.

_about = partial(about, most=80)  # A pattern can run to pages.


@dataclass
class Constraints:
    automaton: Automaton
    prefix: np.ndarray  # Tokens that every name starts with. The automaton demands them too.
    min_length: int
    max_length: int
    blocked: frozenset[str] = frozenset()

    @cached_property
    def viable(self) -> np.ndarray:
        return self.automaton.viable(self.min_length, self.max_length)

    @cached_property
    def _blocked_lengths(self) -> set[int]:
        return set(map(len, self.blocked))

    def may_end(self, states: np.ndarray, length: int) -> np.ndarray:
        return self.automaton.accepting[states] & (length >= self.min_length)

    def within(self, shortest: int, longest: int) -> "Constraints":
        """With the lengths narrowed to these, unless no name would then be left."""
        narrowed = replace(
            self,
            min_length=max(self.min_length, shortest),
            max_length=min(self.max_length, longest),
        )
        return narrowed if narrowed.viable[0, 0] else self

    def blocks(self, name: str) -> bool:
        return any(
            name[i : i + size] in self.blocked
            for size in self._blocked_lengths
            for i in range(len(name) - size + 1)
        )


def build_constraints(
    options: SampleOptions,
    vocabulary: Vocabulary,
    casing: Casing,
    max_length: int,
    blocklist: list[str],
) -> Constraints:
    """The constraints of `options`. Refuses those that no name could meet, naming the culprits."""
    parts: dict[str, Automaton] = {}
    literals = {}
    for key, shape in (("prefix", "{}.*"), ("suffix", ".*{}"), ("contains", ".*{}.*")):
        if typed := getattr(options, key):
            text = normalise_part(typed, casing, starts=key == "prefix", ends=key == "suffix")
            literals[key] = text
            with _about(label := f"{key}={typed}"):
                if unknown := vocabulary.unknown(text):
                    raise NamegenError(unknown_character(unknown))
                if len(text) > max_length:
                    raise NamegenError(
                        f"is longer than the {max_length} characters a name may have; shorten it"
                    )
                parts[label] = compile_pattern(
                    shape.format(re.escape(text)), vocabulary, Casing.KEPT
                )
    if options.regex:
        with _about(label := f"regex={options.regex}"):
            parts[label] = compile_pattern(options.regex, vocabulary, casing)
    if options.exclude:
        with _about(label := f"exclude={options.exclude}"):
            parts[label] = ~compile_pattern(options.exclude, vocabulary, casing, search=True)
    if options.syllables is not None:
        with _about(label := f"syllables={options.syllables}"):
            parts[label] = syllable_automaton(options.syllables, vocabulary.characters)

    words = {normalise(word, casing) for word in blocklist}
    blocked = frozenset(word for word in words if word and not vocabulary.unknown(word))
    asked = "\n".join([*literals.values(), normalise(options.regex or "", casing)])
    if steered := _worth_steering(blocked, asked):
        with _about(label := f"blocklist={options.blocklist}"):
            pattern = "|".join(map(re.escape, steered))
            parts[label] = ~compile_pattern(pattern, vocabulary, Casing.KEPT, search=True)

    if " " in vocabulary.characters:  # Reading the name back would lose these spaces.
        stray = compile_pattern("^ |  | $", vocabulary, Casing.KEPT, search=True)
        parts["the rule against stray spaces"] = ~stray

    anything = Automaton.anything(len(vocabulary.characters))
    with _about("the combination of constraints"):
        automaton = reduce(and_, parts.values(), anything)
    prefix = vocabulary.encode(literals.get("prefix", "")).astype(np.int64)
    constraints = Constraints(automaton, prefix, options.min_length or 1, max_length, blocked)
    if not constraints.viable[0, 0]:
        raise NamegenError(_contradiction(parts, constraints))
    return constraints


def _worth_steering(blocked: frozenset[str], asked: str) -> list[str]:
    """The words that clash with what is asked for, then the shortest, which block the most.

    The others are checked on each finished name, so a blocklist may be of any size.
    """
    words = sorted(blocked, key=lambda word: (word not in asked, len(word), word))
    sizes = itertools.accumulate(map(len, words))
    return [word for word, size in zip(words, sizes, strict=True) if size <= STEERED_BLOCKLIST]


def _contradiction(parts: dict[str, Automaton], constraints: Constraints) -> str:
    """Name the fewest constraints that cannot hold together."""
    shortest, longest = constraints.min_length, constraints.max_length
    lengths = f"{shortest} to {longest} characters (min_length, max_length)"
    for count in range(1, len(parts) + 1):
        for labels in itertools.combinations(parts, count):
            together = reduce(and_, (parts[label] for label in labels))
            if not together.viable(shortest, longest)[0, 0]:
                at_any_length = not together.accepting.any()
                name = "no name" if at_any_length else f"no name of {lengths}"
                return f"{name} can satisfy {' and '.join(labels)}; loosen or drop one"
    return f"no name can have {lengths}; lower min_length"
