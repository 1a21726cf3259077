"""Names from a template with invented parts: draw some for each slot, and join them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from namegen.data.spelling import in_plain_letters, normalise
from namegen.errors import TooFewNames
from namegen.sampling import slots
from namegen.sampling.cast import Twins
from namegen.sampling.likeness import likes_by_slot
from namegen.sampling.request import Request
from namegen.sampling.sharing import find_names
from namegen.sampling.slots import Piece, Steering
from namegen.sampling.syllables import syllable_range, voiced
from namegen.sampling.template import Form, Invented, Template, Words, fill, repeats_itself
from namegen.sampling.whole import Whole

ROUNDS = 4  # That bring too few new names, before it gives up.
MOST_PARTS, TRIES = 2000, 50_000  # For a slot, and of combinations, in one round.
INFLECTIONS = "aceinoprstv' "  # The letters that articles and plurals can add.
FIRST_PARTS, GROWTH = 32, 8  # With steady dice a round's size must not depend on `num`.

Part = tuple[str, str]  # As it is shown, and as it is scored.
FullName = tuple[str, list[Part]]


class Joiner:
    """Constraints hold for the whole name. Where one tells what a part must be, it steers that."""

    title = ""

    def __init__(self, template: Template, request: Request, share: float) -> None:
        self._template, self.share, self._steady = template, share, template.is_steady
        self._shapes = shapes = [slot.shape for slot in template.slots]
        self._invented = [i for i, slot in enumerate(template.slots) if isinstance(slot, Invented)]
        is_inflected = any(form != Form() for form in template.forms)
        letters = "".join(shape.alphabet for shape in shapes) + (
            INFLECTIONS if is_inflected else ""
        )
        room = sum(shape.longest for shape in shapes)
        room *= 2 if is_inflected or request.options.ascii else 1
        self._whole = whole = Whole(template, request, letters, room)
        self._request, self._options = whole.request, whole.options
        self._lowered = [whole.casing.lower(text) for text in whole.texts]

        part = f".*[{voiced(whole.vocabulary.characters)}].*" if whole.options.syllables else ".+"
        frame = part.join(map(re.escape, self._lowered))
        label = f"template={whole.options.template}" if whole.options.template else "the style"
        whole.constraints.require_room_for(label, frame, whole.vocabulary)

        self._likes = likes_by_slot(template, whole.options.like)
        self._random = np.random.default_rng(whole.options.seed)
        self._used: set[object] = set()  # Parts. Formats 1 and 2 count them by slot and round.

    def batches(self) -> Iterator[list[str]]:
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
            batch: list[str] = []
            for name, parts in self._combinations(pools, size if self._steady else missing):
                if not (options.unique and name in given):
                    given.add(name)
                    batch.append(name)
                    self._request.origins[name] = self._template, [own for _, own in parts]
                if len(batch) == missing:
                    break
            missing -= len(batch)
            poor_rounds += len(batch) < size / 4
            yield batch
        if missing:
            raise self._request.too_few(options.num - missing, "hardly any full name qualifies")

    def _combinations(self, pools: list[list[Part]], enough: int) -> Iterator[FullName]:
        """Those that qualify. No part is used twice while there are `enough`, and more to come."""
        if not all(pools):
            return
        sizes, again = [len(pool) for pool in pools], []
        drawn = [sizes[slot] for slot in self._invented]
        may_reuse = max(drawn) >= MOST_PARTS or min(drawn) < enough
        in_step = np.arange(max(drawn))[:, None] % sizes
        at_random = self._random.integers(sizes, size=(min(TRIES, 50 * max(drawn)), len(sizes)))
        for row in np.concatenate([in_step, at_random]).tolist():
            parts = [pool[index] for pool, index in zip(pools, row, strict=True)]
            uses = [(0 if self._steady else slot, parts[slot][0]) for slot in self._invented]
            if not self._used.isdisjoint(uses):
                again.append(parts)
            elif name := self._joined(parts):
                self._used.update(uses)
                yield name, parts
        for parts in again if may_reuse else ():
            if name := self._joined(parts):
                yield name, parts

    def _joined(self, parts: list[Part]) -> str | None:
        """The full name, if it qualifies."""
        whole, shown = self._whole, [part for part, _ in parts]
        name = fill(whole.texts, shown)
        if len(set(shown)) < len(shown) or not all(shown):
            return None
        if not whole.constraints.allows(normalise(name, whole.casing), whole.vocabulary):
            return None
        if self._steady and repeats_itself([own for _, own in parts], whole.texts):
            return None
        return name if whole.is_welcome(name) else None

    def _steering(self) -> tuple[Steering, int | None]:
        """How the parts start and end, and which of them is to hold all of `contains`, if any."""
        options, texts = self._options, self._lowered
        typed = options.prefix, options.suffix, options.contains
        prefix, suffix, text = (self._whole.casing.lower(t or "") for t in typed)
        ends = slots.at_the_ends(prefix, suffix, texts)
        if any(text in own for own in texts):
            return ends, None
        able = [slot for slot in range(len(self._shapes)) if self._can_hold(slot, text)]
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

    def _can_hold(self, index: int, text: str) -> bool:
        slot, plain = self._template.slots[index], self._options.ascii
        if isinstance(slot, Words):
            return text in "\n".join(slot.shown(self._template.forms[index], plain)).lower()
        return set(text) <= set(
            in_plain_letters(slot.shape.alphabet) if plain else slot.shape.alphabet
        )

    def _can_spell(self, span: Steering) -> bool:
        return all(
            piece.text.isalpha() or set(piece.text) <= set(shape.alphabet)
            for side in span
            for piece, shape in zip(side, self._shapes, strict=True)
        )

    def _parts(
        self, index: int, num: int, start: Piece, end: Piece, held: str | None
    ) -> list[Part]:
        slot, form = self._template.slots[index], self._template.forms[index]
        if isinstance(slot, Words):
            return self._words(slot, form, start, end, held)
        for piece in (start, end):
            if piece.is_whole:  # The user has spelled this part out.
                text = slot.shape.capitalise(piece.text) if self._options.capitalize else piece.text
                return [(text, text)]
        if form.article:
            start = Piece(start.text.partition(" ")[2])
        others = sum(other.lengths[0] for other in self._shapes) - slot.shape.lengths[0]
        room = self._whole.constraints.max_length - sum(map(len, self._lowered)) - others
        request = replace(self._request, turned_down=defaultdict(set), avoided=Twins(), origins={})
        request = request.changed(
            num=num,
            seed=int(self._random.integers(2**62)),
            prefix=start.text or None,
            suffix=end.text or None,
            contains=held,
            like=self._likes[index],
            min_length=None,
            max_length=max(room, 1) if room < slot.shape.lengths[2] else None,
            regex=slot.regex,
            exclude=slot.exclude,
            syllables=self._options.syllables and self._syllables_of_a_part(),
            template=None,
        )
        is_plain = self._options.ascii
        if is_plain and (slot.regex or slot.exclude):  # Those are for the part's own spelling.
            request = request.changed(ascii=False, prefix=None, suffix=None, contains=None)
        names: list[str] = []
        try:
            for batch in find_names(slot.judge, request):
                names += batch
        except TooFewNames:  # Only then can what it turned down be why full names are scarce.
            for cause, some in request.turned_down.items():
                self._request.turned_down[cause] |= some if len(some) > len(names) else set()
        own = [request.origins.get(name, (None, [name]))[1][0] for name in names]
        shown = map(form.of, map(in_plain_letters, names) if is_plain else names)
        return list(zip(shown, own, strict=True))

    def _words(
        self, slot: Words, form: Form, start: Piece, end: Piece, held: str | None
    ) -> list[Part]:
        shown, lower = slot.shown(form, self._options.ascii), self._whole.casing.lower
        order = self._random.permutation(len(shown))
        parts = [(shown[i], lower(shown[i]), slot.words[i]) for i in order]
        return [
            (word if self._options.capitalize else small, own)
            for word, small, own in parts
            if small.startswith(start.text) and small.endswith(end.text) and (held or "") in small
        ]

    def _syllables_of_a_part(self) -> str:
        """Each of the other parts takes at least one."""
        _, most = syllable_range(self._options.syllables)
        return f"1-{max(1, most - len(self._shapes) + 1)}"


def _longer(one: Piece, other: Piece) -> Piece:
    return max(one, other, key=lambda piece: (piece.is_whole, len(piece.text)))
