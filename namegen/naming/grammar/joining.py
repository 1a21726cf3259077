"""Filling a template that has unlisted slots: draw candidates for each slot, and join them."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from namegen.data.spelling import Casing
from namegen.errors import NamegenError
from namegen.naming.constraints.regex import compile_pattern
from namegen.naming.constraints.request import Rejected, Request
from namegen.naming.constraints.rules import Name
from namegen.naming.constraints.syllables import fewest_syllables, syllable_range, voiced
from namegen.naming.grammar import fragments
from namegen.naming.grammar.fragments import Ends, Fragment
from namegen.naming.grammar.likeness import likes_by_slot
from namegen.naming.grammar.slots import Filling
from namegen.naming.grammar.template import Printer, Template
from namegen.naming.sampling.source_search import Finder

POOR_ROUNDS = 4  # It gives up after this many rounds that bring few new names.
FIRST_PARTS, GROWTH, MOST_PARTS = 32, 8, 2000  # Candidates for a slot, from round to round.
TRIES = 50_000  # The most combinations in one round.


@dataclass
class Shared:
    """What the templates of one request share, so that a part is drawn once and used once."""

    used: set[object] = field(default_factory=set)
    pools: dict[object, tuple[list[Filling], Rejected]] = field(default_factory=dict)


class Joiner(Finder):
    """Constraints hold for the whole name. What one implies for a part steers that part."""

    reason, is_batched = "hardly any full name qualifies", True

    def __init__(
        self, template: Template, request: Request, share: float, shared: Shared | None = None
    ) -> None:
        self._template, self.share, self._printer = template, share, Printer(template, request)
        self._rules, self._texts = self._printer.rules, self._printer.lowered_texts
        self._options, self.rejected = self._rules.options, self._rules.rejected
        self._drawn = [i for i, slot in enumerate(template.slots) if not slot.is_listed]
        self.is_empty = not self._is_possible()
        self._likes = likes_by_slot(template, self._options.like)
        self._random = np.random.default_rng(self._options.seed)
        self._shared = shared
        self._used = self._shared.used if self._shared else set()  # Drawn parts that are in a name.
        self._round = 0

    def batches(self) -> Iterator[list[Name]]:
        options, given, missing = self._options, set(), self._options.num
        # A template that will give only a few of the names starts with fewer candidates.
        is_minor = self._shared and self.share * options.num < FIRST_PARTS / GROWTH
        size, poor_rounds = FIRST_PARTS // GROWTH if is_minor else FIRST_PARTS, 0
        while missing and poor_rounds < POOR_ROUNDS and not self.is_empty:
            (starts, ends), holder = self._steering()
            pools = [
                self._candidates(slot, size, start, end, slot == holder)
                for slot, (start, end) in enumerate(zip(starts, ends, strict=True))
            ]
            before, batch = missing, list[Name]()
            for name in self._combinations(pools, size) if all(pools) else ():
                if not (options.unique and name.text in given):
                    given.add(name.text)
                    batch.append(name)
                    missing -= 1
                if self._shared:  # The other templates get their turn at the parts.
                    yield batch
                    batch = []
                if not missing:
                    break
            yield batch
            poor_rounds += before - missing < size * (self.share if self._shared else 1) / 4
            self._round += 1
            is_short = any(len(pools[slot]) < size for slot in self._drawn)
            is_last = size == MOST_PARTS or (is_short and size > FIRST_PARTS)
            if self._rules.request.has_taken_too_long:
                self.reason = "the search for their parts was taking too long"
                return
            if is_last and not given:
                return  # More parts cannot be had, and none so far has made a name.
            size = min(MOST_PARTS, size * GROWTH)

    def _is_possible(self) -> bool:
        """False if no listed word fits. Constraints that the fixed text rules out are refused."""
        options, constraints = self._options, self._rules.constraints
        part = f".*[{voiced(constraints.vocabulary.characters)}].*" if options.syllables else ".+"
        pattern = part.join(map(re.escape, self._texts))
        with contextlib.suppress(NamegenError):  # If it is too large to tell, the search will.
            frame = compile_pattern(pattern, constraints.vocabulary, Casing.KEPT)
            key = "template" if options.template else "the style"
            constraints = constraints.with_term(key, options.template, frame)
        constraints.require_possible(self._rules.request)
        template, table = self._template, constraints.automaton.table
        states = constraints.after(np.zeros(1, int), self._texts[:1]).ravel()
        for slot, form, text in zip(template.slots, template.forms, self._texts[1:], strict=True):
            while not slot.is_listed and not np.isin(table[states], states).all():
                states = np.union1d(states, table[states])  # A drawn part may be any text.
            words = map(self._printer.casing.lower, slot.shown(form, options.ascii) or [""])
            states = np.unique(constraints.after(states, [word + text for word in words]))
        return bool(constraints.automaton.accepting[states].any())

    def _combinations(self, pools: list[list[Filling]], enough: int) -> Iterator[Name]:
        """A drawn part is used once, unless a pool is short of `enough` or can grow no more."""
        sizes, again = [len(pool) for pool in pools], []
        drawn = [sizes[slot] for slot in self._drawn]
        may_reuse = max(drawn) >= MOST_PARTS or min(drawn) < enough
        in_step = np.arange(max(drawn))[:, None] % sizes
        at_random = self._random.integers(sizes, size=(min(TRIES, 50 * max(drawn)), len(sizes)))
        for row in np.concatenate([in_step, at_random]).tolist():
            fillings = [pool[index] for pool, index in zip(pools, row, strict=True)]
            uses = [fillings[slot][0] for slot in self._drawn]
            if not self._used.isdisjoint(uses):
                again.append(fillings)
            elif name := self._printer.name(fillings):
                self._used.update(uses)
                yield name
        yield from filter(None, map(self._printer.name, again if may_reuse else []))

    def _steering(self) -> tuple[Ends, int | None]:
        """How the parts start and end, and which of them is to hold all of `contains`, if any."""
        options, template = self._options, self._template
        typed = options.prefix, options.suffix, options.contains
        prefix, suffix, text = (self._printer.casing.lower(t or "") for t in typed)
        ends = fragments.at_the_ends(prefix, suffix, self._texts)
        if any(text in own for own in self._texts):
            return ends, None
        slots = enumerate(zip(template.slots, template.forms, strict=True))
        able = [i for i, (slot, form) in slots if slot.can_hold(text, form, options.ascii)]
        spans = [
            span
            for shared, span in fragments.across(text, self._texts)
            if (not able or not (shared or "a").isalnum()) and self._can_spell(span)
        ]
        if not spans:
            return ends, int(self._random.choice(able)) if able else None
        span = spans[self._random.integers(len(spans))]
        sides = (list(map(_longer, *side)) for side in zip(ends, span, strict=True))
        return Ends(*sides), None

    def _can_spell(self, span: Ends) -> bool:
        return all(
            fragment.text.isalpha() or set(fragment.text) <= set(slot.shape.alphabet)
            for side in span
            for fragment, slot in zip(side, self._template.slots, strict=True)
        )

    def _candidates(
        self, index: int, num: int, start: Fragment, end: Fragment, holds: bool
    ) -> list[Filling]:
        template, options, slot = self._template, self._options, self._template.slots[index]
        whole = next((fragment.text for fragment in (start, end) if fragment.is_whole), "")
        if whole and slot.models and not slot.is_listed:  # The user has spelled this part out.
            text = slot.shape.capitalise(whole) if options.capitalize else whole
            return [(text, text)]
        others = sum(other.shape.lengths[0] for other in template.slots) - slot.shape.lengths[0]
        room = self._rules.constraints.max_length - sum(map(len, self._texts)) - others
        most = syllable_range(options.syllables)[1] if options.syllables else 0
        if most:
            most = max(1, most - fewest_syllables(" ".join(self._texts)))
        request = self._rules.request.for_slot(
            num=num,
            prefix=start.text or None,
            suffix=end.text or None,
            contains=options.contains if holds else None,
            like=self._likes[index],
            max_length=max(room, 1) if room < slot.shape.lengths[2] else None,
            # Each of the other parts takes at least one.
            syllables=f"1-{max(1, most - len(template.slots) + 1)}" if most else None,
            **({"regex": options.regex, "exclude": options.exclude} if template.is_bare else {}),
        )
        try:
            fillings, rejected = self._pool(index, request)
        except NamegenError as error:
            if {"regex", "exclude", "max_length", "syllables"}.isdisjoint(error.keys):
                raise
            return []  # Its message would name limits that the user did not set.
        for key, names in rejected.items():
            self._rules.rejected[key] |= names
        return fillings

    def _pool(self, index: int, request: Request) -> tuple[list[Filling], Rejected]:
        slots, form = self._template.slots, self._template.forms[index]
        if not self._shared or slots[index].is_listed:
            return slots[index].candidates(request, form, self._random)
        alike_before = [slot.identity for slot in slots[:index]].count(slots[index].identity)
        key = slots[index].identity, alike_before, form, self._round, str(request.options)
        if key not in self._shared.pools:
            self._shared.pools[key] = slots[index].candidates(request, form, self._random)
        return self._shared.pools[key]


def _longer(one: Fragment, other: Fragment) -> Fragment:
    return max(one, other, key=lambda fragment: (fragment.is_whole, len(fragment.text)))
