"""All that a user demands of a name's spelling, as one automaton and a range of lengths."""

import contextlib
import itertools
import re
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import and_

import numpy as np

from namegen.data.spelling import Casing, normalise, normalise_part, own_marks
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError, about
from namegen.sampling.automaton import Automaton
from namegen.sampling.patterns import compile_pattern, unknown_character
from namegen.sampling.request import Request
from namegen.sampling.syllables import syllable_automaton

MOST_DOUBTS = 3
STEERED_BLOCKLIST = 150  # Characters' worth of the shortest blocked words that join the automaton.


@dataclass
class Constraints:
    automaton: Automaton
    prefix: np.ndarray  # Tokens that every name starts with. The automaton demands them too.
    min_length: int
    max_length: int
    blocked: frozenset[str] = frozenset()
    parts: dict[str, Automaton] = field(default_factory=dict)  # The automaton's, as key=value.

    @classmethod
    def none(cls, vocabulary: Vocabulary, max_length: int) -> "Constraints":
        return cls(Automaton.anything(len(vocabulary.characters)), np.zeros(0, int), 1, max_length)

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

    def spelled_as(self, texts: list[np.ndarray]) -> "Constraints":
        """For another vocabulary, each of whose characters is printed as some of these tokens."""
        automaton = self.automaton.spelled_as(texts)
        return Constraints(automaton, self.prefix[:0], self.min_length, self.max_length)

    def blocks(self, name: str) -> bool:
        return any(
            name[i : i + size] in self.blocked
            for size in self._blocked_lengths
            for i in range(len(name) - size + 1)
        )

    def allows(self, name: str, vocabulary: Vocabulary) -> bool:
        if not vocabulary.spells(name):
            return False
        state = 0
        for group in self.automaton.groups[vocabulary.encode(name) - 1]:
            state = self.automaton.table[state, group]
        fits = self.min_length <= len(name) <= self.max_length
        return fits and bool(self.automaton.accepting[state]) and not self.blocks(name)

    def require_room_for(self, label: str, pattern: str, vocabulary: Vocabulary) -> None:
        """Refuse them if no name that matches the pattern could meet them."""
        try:
            frame = compile_pattern(pattern, vocabulary, Casing.KEPT)
            both = replace(
                self, automaton=self.automaton & frame, parts=self.parts | {label: frame}
            )
        except NamegenError:  # It is too large to tell, so the search will have to.
            return
        if not both.viable[0, 0]:
            raise _contradiction(both)


def with_own_marks(request: Request, alphabet: str) -> Request:
    """With the apostrophes, quotes and dashes that were typed as the alphabet has them."""
    marks, options = own_marks(alphabet), request.options
    in_patterns = {old: new for old, new in marks.items() if "-" not in (chr(old), new)}
    tables = dict.fromkeys(("prefix", "suffix", "contains", "like"), marks)
    tables |= dict.fromkeys(("regex", "exclude"), in_patterns)
    typed = {
        key: text.translate(table) for key, table in tables.items() if (text := vars(options)[key])
    }
    return replace(
        request.changed(**typed), blocked=[word.translate(marks) for word in request.blocked]
    )


def build_constraints(
    request: Request, vocabulary: Vocabulary, casing: Casing, max_length: int, steady: bool = True
) -> Constraints:
    """Refuses those that no name could meet, naming the culprits.

    A count of syllables is plain, but for the doubtful spellings that the others demand.
    """
    for doubts in range(MOST_DOUBTS) if steady and request.options.syllables is not None else ():
        with contextlib.suppress(NamegenError):
            return _built(request, vocabulary, casing, max_length, doubts)
    return _built(request, vocabulary, casing, max_length, None)


def _built(
    request: Request, vocabulary: Vocabulary, casing: Casing, max_length: int, doubts: int | None
) -> Constraints:
    options = request.options
    parts: dict[str, Automaton] = {}
    literals = {}
    for key, shape in (("prefix", "{}.*"), ("suffix", ".*{}"), ("contains", ".*{}.*")):
        if typed := getattr(options, key):
            text = normalise_part(typed, casing, starts=key == "prefix", ends=key == "suffix")
            literals[key] = text
            with about(typed, key):
                if unknown := vocabulary.unknown(text):
                    raise NamegenError(unknown_character(unknown))
                if len(text) > max_length:
                    raise NamegenError(
                        f"is longer than the {max_length} characters a name may have; shorten it"
                    )
                parts[f"{key}={typed}"] = compile_pattern(
                    shape.format(re.escape(text)), vocabulary, Casing.KEPT
                )
    if options.regex:
        with about(options.regex, "regex"):
            parts[f"regex={options.regex}"] = compile_pattern(options.regex, vocabulary, casing)
    if options.exclude:
        with about(options.exclude, "exclude"):
            parts[f"exclude={options.exclude}"] = ~compile_pattern(
                options.exclude, vocabulary, casing, search=True
            )
    if options.syllables is not None:
        with about(options.syllables, "syllables"):
            parts[f"syllables={options.syllables}"] = syllable_automaton(
                options.syllables, vocabulary.characters, doubts
            )

    words = {normalise(word, casing) for word in request.blocked}
    blocked = frozenset(word for word in words if word and not vocabulary.unknown(word))
    asked = "\n".join([*literals.values(), normalise(options.regex or "", casing)])
    if steered := _worth_steering(blocked, asked):
        with about(options.blocklist, "blocklist"):
            pattern = "|".join(map(re.escape, steered))
            parts[f"blocklist={options.blocklist}"] = ~compile_pattern(
                pattern, vocabulary, Casing.KEPT, search=True
            )

    if " " in vocabulary.characters:  # Reading the name back would lose these spaces.
        stray = compile_pattern("^ |  | $", vocabulary, Casing.KEPT, search=True)
        parts["the rule against stray spaces"] = ~stray

    anything = Automaton.anything(len(vocabulary.characters))
    with about("the combination of constraints"):
        automaton = reduce(and_, parts.values(), anything)
    prefix = vocabulary.encode(literals.get("prefix", "")).astype(np.int64)
    constraints = Constraints(
        automaton, prefix, options.min_length or 1, max_length, blocked, parts
    )
    if not constraints.viable[0, 0]:
        raise _contradiction(constraints)
    return constraints


def _worth_steering(blocked: frozenset[str], asked: str) -> list[str]:
    """The words that clash with what is asked for, then the shortest, which block the most.

    The others are checked on each finished name, so a blocklist may be of any size.
    """
    words = sorted(blocked, key=lambda word: (word not in asked, len(word), word))
    sizes = itertools.accumulate(map(len, words))
    return [word for word, size in zip(words, sizes, strict=True) if size <= STEERED_BLOCKLIST]


def _contradiction(constraints: Constraints) -> NamegenError:
    """Name the fewest constraints that cannot hold together."""
    parts, shortest, longest = constraints.parts, constraints.min_length, constraints.max_length
    lengths = f"{shortest} to {longest} characters (min_length, max_length)"
    for count in range(1, len(parts) + 1):
        for labels in itertools.combinations(parts, count):
            together = reduce(and_, (parts[label] for label in labels))
            if not together.viable(shortest, longest)[0, 0]:
                at_any_length = not together.accepting.any()
                name = "no name" if at_any_length else f"no name of {lengths}"
                keys = [label.partition("=")[0] for label in labels]
                return NamegenError(
                    f"{name} can satisfy {' and '.join(labels)}; loosen or drop one",
                    *keys,
                    "max_length",
                )
    return NamegenError(f"no name can have {lengths}; lower min_length", "min_length")
