"""`template=`: full names, put together from names of several categories or styles."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from namegen.data.shape import Shape
from namegen.data.spelling import Casing, normalise
from namegen.data.vocabulary import Vocabulary
from namegen.errors import TooFewNames
from namegen.lists.config import MAX_NAME_LENGTH
from namegen.sampling import slots
from namegen.sampling.constraints import build_constraints, with_own_marks
from namegen.sampling.patterns import spelled_out
from namegen.sampling.request import RUDE, Request
from namegen.sampling.rudeness import is_rude
from namegen.sampling.sharing import find_names
from namegen.sampling.slots import Piece, Steering
from namegen.sampling.source import Blend
from namegen.sampling.syllables import syllable_range, voiced

ROUNDS = 4  # That bring too few new names, before it gives up.
MOST_PARTS, TRIES = 2000, 50_000  # For a slot, and of combinations, in one round.
FIRST_PARTS, GROWTH = 32, 8  # With steady dice a round's size must not depend on `num`.

FullName = tuple[str, list[str]]  # With its parts.


class Template:
    """Constraints hold for the whole name. Where one tells what a part must be, it steers that."""

    def __init__(self, blends: list[Blend], request: Request) -> None:
        assert request.options.template is not None
        self._blends, self._texts = blends, slots.texts_of(request.options.template)
        self._shapes = shapes = [Shape.blend([s.shape for s, _ in blend]) for blend in blends]
        self._steady = all(source.steady for blend in blends for source, _ in blend)
        turkish = all(shape.casing is Casing.TURKISH for shape in shapes)
        self._casing = casing = Casing.TURKISH if turkish else Casing.USUAL
        self._lowered = [casing.lower(text) for text in self._texts]

        own = "".join([*self._texts, *(shape.alphabet for shape in shapes)])
        self._request = request = with_own_marks(request, own)
        self._options = options = request.options
        typed = [options.prefix, options.suffix, options.contains, spelled_out(options.regex or "")]
        self._vocabulary = Vocabulary("").extended([casing.lower(t or "") for t in (own, *typed)])
        room = sum(map(len, self._texts)) + sum(shape.longest for shape in shapes)
        longest = min(options.max_length or room + (options.min_length or 0), MAX_NAME_LENGTH)
        self._constraints = build_constraints(request, self._vocabulary, casing, longest)
        part = f".*[{voiced(self._vocabulary.characters)}].*" if options.syllables else ".+"
        frame = part.join(map(re.escape, self._lowered))
        self._constraints.require_room_for(f"template={options.template}", frame, self._vocabulary)

        self._polite = options.bans_rude(options.curates(by_default=True))
        self._random = np.random.default_rng(options.seed)
        self._used: set[object] = set()  # Parts. Formats 1 and 2 count them by slot and round.

    def batches(self) -> Iterator[list[FullName]]:
        options, given, missing = self._options, set(), self._options.num
        size, poor_rounds = FIRST_PARTS // GROWTH, 0
        while missing and poor_rounds < ROUNDS:
            size = min(
                MOST_PARTS, size * GROWTH if self._steady else (missing + 10) * 4**poor_rounds
            )
            if not self._steady:
                self._used = set()
            (starts, ends), holder = self._steering()
            pools = [
                self._parts(slot, size, start, end, options.contains if slot == holder else None)
                for slot, (start, end) in enumerate(zip(starts, ends, strict=True))
            ]
            batch: list[FullName] = []
            for name, parts in self._combinations(pools, size if self._steady else missing):
                if not (options.unique and name in given):
                    given.add(name)
                    batch.append((name, parts))
                if len(batch) == missing:
                    break
            missing -= len(batch)
            poor_rounds += len(batch) < size / 4
            yield batch
        if missing:
            raise self._request.too_few(options.num - missing, "hardly any full name qualifies")

    def _combinations(self, pools: list[list[str]], enough: int) -> Iterator[FullName]:
        """Those that qualify. No part is used twice while there are `enough`, and more to come."""
        if not all(pools):
            return
        sizes, again = [len(pool) for pool in pools], []
        may_reuse = max(sizes) >= MOST_PARTS or min(sizes) < enough
        in_step = np.arange(max(sizes))[:, None] % sizes
        at_random = self._random.integers(sizes, size=(min(TRIES, 50 * max(sizes)), len(sizes)))
        for row in np.concatenate([in_step, at_random]).tolist():
            parts = [pool[index] for pool, index in zip(pools, row, strict=True)]
            uses = parts if self._steady else list(enumerate(parts))
            if not self._used.isdisjoint(uses):
                again.append(parts)
            elif name := self._joined(parts):
                self._used.update(uses)
                yield name, parts
        for parts in again if may_reuse else ():
            if name := self._joined(parts):
                yield name, parts

    def _joined(self, parts: list[str]) -> str | None:
        """The full name, if it qualifies."""
        name = "".join(map("".join, zip(self._texts, [*parts, ""], strict=True)))
        spelled = normalise(name, self._casing)
        if len(set(parts)) < len(parts) or not self._constraints.allows(spelled, self._vocabulary):
            return None
        if self._polite and is_rude(name):
            self._request.turned_down[RUDE].add(name)
            return None
        return name

    def _steering(self) -> tuple[Steering, int | None]:
        """How the parts start and end, and which of them is to hold all of `contains`, if any."""
        options, texts = self._options, self._lowered
        prefix, suffix, text = (
            self._casing.lower(t or "") for t in (options.prefix, options.suffix, options.contains)
        )
        ends = slots.at_the_ends(prefix, suffix, texts)
        if any(text in own for own in texts):
            return ends, None
        able = [slot for slot, shape in enumerate(self._shapes) if set(text) <= set(shape.alphabet)]
        spans = [
            span
            for shared, span in slots.across(text, texts)
            if (not able or not (shared or "a").isalnum()) and self._can_spell(span)
        ]
        if not spans:
            return ends, int(self._random.choice(able)) if able else None
        span = spans[self._random.integers(len(spans))]
        sides = (list(map(_longer, *side)) for side in zip(ends, span, strict=True))
        return Steering(*sides), None

    def _can_spell(self, span: Steering) -> bool:
        return all(
            piece.text.isalpha() or set(piece.text) <= set(shape.alphabet)
            for side in span
            for piece, shape in zip(side, self._shapes, strict=True)
        )

    def _parts(self, slot: int, num: int, start: Piece, end: Piece, held: str | None) -> list[str]:
        options, shape = self._options, self._shapes[slot]
        for piece in (start, end):
            if piece.is_whole:  # The user has spelled this part out.
                return [shape.capitalise(piece.text) if options.capitalize else piece.text]
        others = sum(other.lengths[0] for other in self._shapes) - shape.lengths[0]
        room = self._constraints.max_length - sum(map(len, self._texts)) - others
        request = replace(self._request, turned_down=defaultdict(set)).changed(
            num=num,
            seed=int(self._random.integers(2**62)),
            prefix=start.text or None,
            suffix=end.text or None,
            contains=held,
            like=options.like if slot == 0 else None,
            min_length=None,
            max_length=max(room, 1) if room < shape.lengths[2] else None,
            regex=None,
            exclude=None,
            syllables=options.syllables and self._syllables_of_a_part(),
            template=None,
        )
        parts: list[str] = []
        try:
            for batch in find_names(self._blends[slot], request):
                parts += batch
        except TooFewNames:  # Only then can what it turned down be why full names are scarce.
            for cause, names in request.turned_down.items():
                self._request.turned_down[cause] |= names if len(names) > len(parts) else set()
        return parts

    def _syllables_of_a_part(self) -> str:
        """Each of the other parts takes at least one."""
        _, most = syllable_range(self._options.syllables)
        return f"1-{max(1, most - len(self._blends) + 1)}"


def _longer(one: Piece, other: Piece) -> Piece:
    return max(one, other, key=lambda piece: (piece.is_whole, len(piece.text)))
