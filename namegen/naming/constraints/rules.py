"""`Rules`: the automaton that steers a search, and the final check that every name has to pass.

To add a constraint, declare its field in `SampleOptions` and write a `@rule` function here.
"""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from namegen.bundled import TAUTOLOGIES
from namegen.data.english import SMALL_WORDS, content_words
from namegen.data.rudeness import is_hateful, is_rude, sounds_rude
from namegen.data.seen import Known
from namegen.data.shape import TRIPLED
from namegen.errors import NamegenError, about, hinted
from namegen.naming.constraints import fame
from namegen.naming.constraints.request import Request
from namegen.naming.constraints.steering import Constraints

SHORTEST_STEM = 4  # A shorter word inside another is there by chance.
DISTANCES_AT_ONCE = 4_000_000


class Name(NamedTuple):
    text: str  # As it is printed.
    lowered: str  # The same in lower case, which is what constraints are matched against.
    parts: Sequence[str]  # What fills each slot, in its own spelling: Þór for Thor.
    pieces: Sequence[str] = ()  # `text`, cut into template text, part, template text and so on.
    template: Any = None  # None if it was drawn whole from one source.
    style: str = ""  # In a blend, the one that it came from.

    @property
    def own(self) -> str:
        """In lower case, and in the letters of its source."""
        return self.lowered if self.pieces else self.parts[0]


Check = Callable[[list[Name]], Iterable[object]]  # A true value for each name that passes.
Rule = Callable[["Rules"], Check | None]  # It returns None if the request does not call for it.
_RULES: list[tuple[str, bool, Rule]] = []


@dataclass
class Rules:
    request: Request
    constraints: Constraints  # On the name as printed.
    known: Known
    is_curated: bool
    is_joined: bool  # Whether names are put together from a template.
    rejected: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def __post_init__(self) -> None:
        self.options = self.request.options
        checks = [(key, early, check) for key, early, make in _RULES if (check := make(self))]
        self._early = [(key, check) for key, early, check in checks if early]
        self.late = [(key, check) for key, early, check in checks if not early]

    def check(self, names: list[Name]) -> list[Name]:
        """The final check. A search runs its two halves itself, with curation between them."""
        return self.check_late(self.check_early(names))

    def check_early(self, names: list[Name]) -> list[Name]:
        return self._passing(names, self._early)

    def check_late(self, names: list[Name]) -> list[Name]:
        return self._passing(names, self.late)

    def _passing(self, names: list[Name], checks: list[tuple[str, Check]]) -> list[Name]:
        for key, check in checks:
            if names and not all(passes := list(check(names))):
                if key in ("novel", "allow_rude"):  # The advice for too few names counts these.
                    failed = (name for name, ok in zip(names, passes, strict=True) if not ok)
                    self.rejected[key].update(name.own for name in failed)
                names = list(itertools.compress(names, passes))
        return names


def rule(key: str, early: bool = False) -> Callable[[Rule], Rule]:
    """Add a function to the final check. Rules run in the order in which they are written."""

    def add(make: Rule) -> Rule:
        _RULES.append((key, early, make))
        return make

    return add


@rule("spelling", early=True)
def _meets_the_constraints(rules: Rules) -> Check | None:
    """A source's own draws have been through the automaton already."""
    constraints = rules.constraints
    if not (rules.is_joined or rules.options.ascii or constraints.blocked):
        return None
    return lambda names: (constraints.allows(name.lowered) for name in names)


@rule("parts", early=True)
def _is_well_joined(rules: Rules) -> Check | None:
    def passes(name: Name) -> bool:
        shown = name.pieces[1::2]
        repeated = (part for part in shown if shown.count(part) > 1 and not _is_code(part))
        if not all(shown) or any(repeated):
            return False
        if repeats_a_word(name.parts, name.pieces[::2]):
            return False
        return not (TRIPLED.search(name.lowered) and _triples_a_letter(name.pieces))

    return (lambda names: map(passes, names)) if rules.is_joined else None


@rule("like", early=True)
def _is_not_the_name_to_echo(rules: Rules) -> Check | None:
    models = {name.strip().lower() for name in (rules.options.like or "").split(",")}
    applies = rules.is_joined and rules.options.like
    return (lambda names: (name.text.lower() not in models for name in names)) if applies else None


@rule("avoid", early=True)
def _is_not_avoided(rules: Rules) -> Check | None:
    avoided = rules.request.avoided
    return (lambda names: (not avoided.near(n.text) for n in names)) if avoided.names else None


@rule("novel", early=True)
def _is_new(rules: Rules) -> Check | None:
    def check(names: list[Name]) -> list[bool]:
        known = rules.known.holds([name.lowered for name in names])
        if rules.options.ascii:
            known = list(map(max, known, rules.known.holds([name.own for name in names])))
        return [not is_known for is_known in known]

    return check if rules.options.novel else None


@rule("min_distance")
def _keeps_its_distance(rules: Rules) -> Check | None:
    def check(names: list[Name]) -> list[bool]:
        return at_a_distance([name.own for name in names], rules.known.names, edits)

    edits = rules.options.min_distance or 0
    return check if edits else None


@rule("alliterate")
def _alliterates(rules: Rules) -> Check | None:
    def passes(name: Name) -> bool:
        words = [word for word in name.text.split() if word.lower() not in SMALL_WORDS]
        words = words if len(words) > 1 else list(name.pieces[1::2])  # As in Ravenrock.
        initials = [anyascii(c).lower() for w in words if (c := next(filter(str.isalpha, w), ""))]
        return len(initials) > 1 and initials[0] == initials[-1]

    if not rules.options.alliterate:
        return None
    if not (rules.is_joined or " " in rules.constraints.vocabulary.characters):
        with about("true", "alliterate"):
            hint = "; leave it out, or join two names"
            raise NamegenError(hinted("these names are single words", hint, "single words"))
    return lambda names: map(passes, names)


@rule("allow_rude")
def _is_polite(rules: Rules) -> Check | None:
    def passes(name: Name) -> bool:
        return not (is_rude(name.lowered) or (rules.options.ascii and is_rude(name.own)))

    return (lambda names: map(passes, names)) if not rules.options.lets_rude_through else None


@rule("allow_rude")
def _sounds_polite(rules: Rules) -> Check | None:
    """For what a model draws. The parts of a joined name have been through this, or are listed."""
    applies = not (rules.options.allow_rude or rules.is_joined) and rules.options.novel
    return (lambda names: (not sounds_rude(name.own) for name in names)) if applies else None


@rule("allow_rude")
def _is_not_hateful(rules: Rules) -> Check | None:
    """Plain draws are left alone, but words that we put together never make such a name."""
    options = rules.options
    applies = not (options.allow_rude if rules.is_joined else options.lets_rude_through)
    return (lambda names: (not is_hateful(name.lowered) for name in names)) if applies else None


@rule("famous")
def _is_nobody_famous(rules: Rules) -> Check | None:
    applies = rules.options.famous is False
    return (lambda names: (not _is_famous(name) for name in names)) if applies else None


def _is_famous(name: Name) -> bool:
    """Checks what is invented or joined. A name that a user has listed whole is let through."""
    words = name.text.split()
    if name.template is None:
        return any(map(fame.is_coined, words)) or (len(words) > 1 and fame.is_a_person(words))
    pairs = list(zip(name.template.slots, name.parts, strict=True))
    if any(slot.weights for slot, _ in pairs):  # Bundled real names, which may be in any script.
        words = [slot.romanised.get(part) or part for slot, part in pairs]
        if any(map(fame.is_unmistakable, words)):
            return True
    elif name.template.is_bare and pairs[0][0].is_listed:
        return False
    if fame.is_a_person(words):
        return True
    if all(slot.is_real for slot, _ in pairs):
        return False
    listed = " ".join([*name.pieces[::2], *(p for slot, p in pairs if slot.is_listed)]).lower()
    return any(fame.is_coined(word) for word in name.lowered.split() if word not in listed)


def at_a_distance(names: Sequence[str], known: Sequence[str], edits: int) -> list[bool]:
    """Whether each name is at least that many edits from every known name."""
    rows, found = max(1, DISTANCES_AT_ONCE // (len(known) + 1)), []
    for some in (names[start : start + rows] for start in range(0, len(names), rows)):
        distances = process.cdist(some, known, scorer=Levenshtein.distance, score_cutoff=edits - 1)
        found += (distances.min(1, initial=edits) >= edits).tolist()
    return found


def repeats_a_word(parts: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether a word comes twice, if only as in Golden Gold, Raven Ravenhollow or Mortal Death."""
    seen = list(_main_words(" ".join(texts)))
    for own in map(_main_words, parts):
        for one, other in itertools.product(own, seen):
            is_stem = min(len(one), len(other)) >= SHORTEST_STEM and (one in other or other in one)
            if is_stem or one == other or frozenset((one, other)) in _tautologies():
                return True
        seen += own
    return False


@functools.cache
def _tautologies() -> set[frozenset[str]]:
    pairs = set()
    for line in re.sub("#.*", "", TAUTOLOGIES.read_text("utf-8")).splitlines():
        adjectives, _, nouns = line.partition(":")
        pairs |= set(map(frozenset, itertools.product(adjectives.split(), nouns.split())))
    return pairs


@functools.lru_cache(20_000)
def _main_words(part: str) -> list[str]:
    return [] if _is_code(part) else content_words(part)


def _is_code(part: str) -> bool:
    """A number or a single Latin letter may repeat, as in 117 or AAB."""
    return part.isdigit() or (len(part) == 1 and part.isascii())


def _triples_a_letter(pieces: Sequence[str]) -> bool:
    """Whether two pieces meet in three of one letter, as in Mossstone."""
    words = [" " if _is_code(piece) and i % 2 else piece.lower() for i, piece in enumerate(pieces)]
    text, joints = "".join(words), itertools.accumulate(map(len, words))
    runs = (TRIPLED.search(text, max(0, joint - 2), joint + 2) for joint in joints)
    return any(run and run[1].isalpha() for run in runs)
