"""The `Pattern` slot: codes that match a regular expression, each as likely as any other."""

import itertools
import math
import re
import string
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from namegen.data.shape import Shape
from namegen.data.spelling import Casing
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.naming.constraints.regex import compile_pattern, spelled_out
from namegen.naming.constraints.request import Rejected, Request
from namegen.naming.constraints.rules import Name
from namegen.naming.constraints.steering import Constraints, compile_constraints
from namegen.naming.grammar.paths import Paths
from namegen.naming.grammar.slots import Form, Slot, Words
from namegen.naming.scoring.scores import ScoredName
from namegen.options import SampleOptions

MOST_LISTED = 10_000  # With no more matches than this, a pattern becomes a list of them.
LONGEST = 60


def pattern_slot(text: str) -> Slot:
    """`.`, `\\w` and `[^…]` stand for Latin letters, digits and the pattern's own characters."""
    sets = "".join(re.findall(r"(?<!\\)\[\^?((?:\\.|[^\]\\])+)", text))
    ranges = (range(ord(low), ord(high) + 1) for low, high in re.findall(r"(\w)-(\w)", sets))
    own = [spelled_out(text), re.sub(r"\\\w|\\|\w-\w", "", sets), " " if r"\s" in text else ""]
    own += filter(str.isalnum, map(chr, itertools.islice(itertools.chain(*ranges), 1000)))
    vocabulary = Vocabulary(string.ascii_letters + string.digits).extended(own)
    automaton = compile_pattern(text, vocabulary, Casing.KEPT)
    ends = itertools.takewhile(lambda n: automaton.viable(n, 2 * LONGEST)[0, 0], itertools.count(1))
    if not 0 < (longest := max(ends, default=0)) <= LONGEST:
        raise NamegenError(
            f"a pattern must match 1 to {LONGEST} characters; write a count such as {{1,4}} in "
            "place of + or *"
        )
    slot = Pattern(Constraints(automaton, vocabulary, 1, longest))
    return slot if slot.paths.total > MOST_LISTED else Words(sorted(slot.codes(MOST_LISTED)))


@dataclass(frozen=True, eq=False)
class Pattern(Slot):
    matches: Constraints

    @cached_property
    def paths(self) -> Paths:
        """A step for each character. Token 0 ends the code, and then pads it."""
        automaton, (ended, dead) = (
            self.matches.automaton,
            len(self.matches.viable[0]) + np.arange(2),
        )
        moves = np.full((dead + 1, len(self.matches.vocabulary)), dead)
        moves[:ended, 1:] = automaton.table[:, automaton.groups]
        moves[[*np.flatnonzero(automaton.accepting), ended], 0] = ended
        first = moves.copy()
        first[0, 0] = dead  # No code is empty.
        return Paths([first, *[moves] * self.matches.max_length], np.arange(dead + 1) == ended)

    def codes(self, num: int, seed: int | None = 0) -> list[str]:
        rows = list(itertools.islice(self.paths.shuffled(np.random.default_rng(seed)), num))
        return self.matches.vocabulary.decode(np.array(rows)) if rows else []

    @cached_property
    def shape(self) -> Shape:
        some = Shape.of({code.lower(): code for code in self.codes(100)}, Casing.USUAL)
        alphabet = self.matches.vocabulary.characters.lower()
        return replace(some, alphabet=alphabet, longest=self.matches.max_length)

    def draw(self, request: Request) -> tuple[list[Name], Rejected]:
        options = request.options
        if options.like:
            request.notify("like has no effect on a part that is a pattern")
        codes = self._meeting(request).codes(options.num, options.seed)
        return [Name(c if options.capitalize else c.lower(), c.lower(), [c]) for c in codes], {}

    def narrowed(self, regex: str | None, exclude: str | None) -> Slot:
        return self._meeting(Request(SampleOptions(regex=regex, exclude=exclude)))

    def stem(self, shown: str, form: Form) -> str:
        code = super().stem(shown, form)
        return code if self.matches.allows(code) else ""

    def score(self, parts: list[str], ngram_weight: float | None, ranked: bool) -> list[ScoredName]:
        return [ScoredName("", -math.log(self.paths.total), True)] * len(parts)

    def _meeting(self, request: Request) -> "Pattern":
        """Constraints ignore capitals, whereas a pattern has its own."""
        own, limit = self.matches.vocabulary, request.options.max_length or LONGEST
        small = [Casing.USUAL.lower(character) for character in own.characters]
        request, longest = request.changed(syllables=None), min(self.matches.max_length, limit)
        asked = compile_constraints(request, Vocabulary("").extended(small), Casing.USUAL, longest)
        automaton = self.matches.automaton & asked.spelled_as(own, small).automaton
        return Pattern(Constraints(automaton, own, 1, longest))
