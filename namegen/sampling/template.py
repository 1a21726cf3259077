"""`template=`: full names, put together from names of several categories or styles."""

import contextlib
import functools
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from namegen.data.spelling import Casing, normalise, tidy
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError, TooFewNames
from namegen.lists.config import MAX_NAME_LENGTH
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import Constraints, build_constraints
from namegen.sampling.patterns import spelled_out
from namegen.sampling.request import Request, blocked_words
from namegen.sampling.rudeness import is_rude
from namegen.sampling.search import Search, remedies
from namegen.sampling.syllables import syllable_range
from namegen.sampling.voice import Voice

_SLOT = re.compile(r"\{([^{}]+)\}")
MAX_SLOTS = 8
ROUNDS = 4  # That bring too few new names, before it gives up.
MOST_PARTS, TRIES = 2000, 50_000  # For a slot, and of combinations, in one round.


def slots_of(template: str) -> list[str]:
    slots = [slot.strip() for slot in _SLOT.findall(template)]
    if not 0 < len(slots) <= MAX_SLOTS or re.search("[{}]", _SLOT.sub("", template)):
        raise NamegenError(
            f"template={template}: needs 1 to {MAX_SLOTS} slots, each a category or a style in "
            "braces, as in {given/irish-female} {surname/irish}"
        )
    return slots


def only_styles(template: str) -> bool:
    return all("/" in slot for slot in slots_of(template))


class Template:
    """Constraints hold for the whole name. Where one tells what a part must be, it steers that."""

    def __init__(
        self,
        voices: list[Voice],
        options: SampleOptions,
        notify: Callable[[str], None],
        deadline: float,
    ) -> None:
        self._deadline = deadline
        assert options.template is not None
        self._voices, self._notify = voices, functools.cache(notify)  # Each notice once.
        self._options = replace(options, blocklist=blocked_words(options.blocklist, notify) or None)
        self._texts = _SLOT.split(tidy(options.template))[::2]  # Before, between and after slots.
        self._random = np.random.default_rng(options.seed)
        turkish = all(voice.casing is Casing.TURKISH for voice in voices)
        self._casing = Casing.TURKISH if turkish else Casing.USUAL
        typed = [options.prefix, options.suffix, options.contains, spelled_out(options.regex or "")]
        letters = [
            *self._texts,
            *filter(None, typed),
            *(v.shape.alphabet for v in voices),
            options.like or "",
        ]
        self._vocabulary = Vocabulary("").extended([self._casing.lower(text) for text in letters])
        room = sum(map(len, self._texts)) + sum(voice.shape.longest for voice in voices)
        longest = min(options.max_length or room + (options.min_length or 0), MAX_NAME_LENGTH)
        self._constraints: Constraints = build_constraints(
            self._options, self._vocabulary, self._casing, longest, self._options.blocklist or []
        )
        curate = options.novel if options.curate is None else options.curate
        self._polite = options.bans_rude(curate)

    def batches(self) -> Iterator[list[tuple[str, list[str]]]]:
        """Lists of full names, each with its parts as their models spell them."""
        options, given, missing, poor_rounds = self._options, set(), self._options.num, 0
        while missing and poor_rounds < ROUNDS:
            size = min(MOST_PARTS, (missing + 10) * 4**poor_rounds)
            steered = self._slot_for_contains()
            pools = [self._parts(slot, size, slot == steered) for slot in range(len(self._voices))]
            batch: list[tuple[str, list[str]]] = []
            for name, parts in self._combinations(pools, missing):
                if len(batch) < missing and not (options.unique and name in given):
                    given.add(name)
                    batch.append((name, parts))
            missing -= len(batch)
            poor_rounds += len(batch) < size / 4
            yield batch
        if missing:
            raise TooFewNames(
                f"found {options.num - missing:,} of {options.num:,} names: hardly any full name "
                f"qualifies; try {remedies(options)}"
            )

    def _combinations(self, pools: list[list[str]], wanted: int) -> Iterator[tuple[str, list[str]]]:
        """Those that qualify. No part is used twice while that leaves enough."""
        if not all(pools):
            return
        shown = [
            voice.capitalise(pool) if self._options.capitalize else pool
            for voice, pool in zip(self._voices, pools, strict=True)
        ]
        sizes = [len(pool) for pool in pools]
        in_step = np.arange(max(sizes))[:, None] % sizes
        used: set[tuple[int, int]] = set()
        found, again = 0, []
        at_random = self._random.integers(sizes, size=(min(TRIES, 50 * max(sizes)), len(sizes)))
        for row in np.concatenate([in_step, at_random]).tolist():
            words = [shown[slot][index] for slot, index in enumerate(row)]
            name = "".join(
                text + word for text, word in zip(self._texts, [*words, ""], strict=True)
            )
            if self._qualifies(name):
                entry = name, [pools[slot][index] for slot, index in enumerate(row)]
                if used.isdisjoint(enumerate(row)):
                    used.update(enumerate(row))
                    found += 1
                    yield entry
                else:
                    again.append(entry)
            if found >= wanted:
                return
        if max(sizes) >= MOST_PARTS or min(sizes) < wanted:
            yield from again

    def _qualifies(self, name: str) -> bool:
        constraints, spelled = self._constraints, normalise(name, self._casing)
        if not self._vocabulary.spells(spelled) or len(spelled) > constraints.max_length:
            return False
        state = 0
        for group in constraints.automaton.groups[self._vocabulary.encode(spelled) - 1]:
            state = constraints.automaton.table[state, group]
        ends = constraints.may_end(np.array(state), len(spelled))
        return (
            bool(ends) and not constraints.blocks(spelled) and not (self._polite and is_rude(name))
        )

    def _slot_for_contains(self) -> int | None:
        """One that could hold the text, unless the template has it, or it spans several words."""
        text = self._casing.lower(self._options.contains or "")
        able = [i for i, voice in enumerate(self._voices) if set(text) <= set(voice.shape.alphabet)]
        if not able or any(text in self._casing.lower(fixed) for fixed in self._texts):
            return None
        return int(self._random.choice(able))

    def _parts(self, slot: int, num: int, holds_contains: bool) -> list[str]:
        options, voice = self._options, self._voices[slot]
        others = sum(v.shape.lengths[0] for v in self._voices) - voice.shape.lengths[0]
        room = self._constraints.max_length - sum(map(len, self._texts)) - others
        (prefix, is_whole), (suffix, is_all) = (
            self._pieces(options.prefix)[slot],
            self._pieces(options.suffix, backwards=True)[slot],
        )
        if is_whole or is_all:  # The user has spelled this part out.
            return [prefix if is_whole else suffix]
        own = replace(
            options,
            num=num,
            seed=int(self._random.integers(2**62)),
            prefix=prefix or None,
            suffix=suffix or None,
            contains=options.contains if holds_contains else None,
            like=options.like if slot == 0 else None,
            min_length=None,
            max_length=max(room, 1) if room < voice.shape.lengths[2] else None,
            regex=None,
            exclude=None,
            syllables=options.syllables and self._syllables_of_a_part(),
            template=None,
        )
        request, parts = Request(voice, own, self._notify, self._deadline), []
        with contextlib.suppress(TooFewNames):
            for batch in Search(request, self._notify).batches():
                parts += batch
        return parts

    def _syllables_of_a_part(self) -> str:
        """Each of the other parts takes at least one."""
        _, most = syllable_range(self._options.syllables)
        return f"1-{max(1, most - len(self._voices) + 1)}"

    def _pieces(self, text: str | None, backwards: bool = False) -> list[tuple[str, bool]]:
        """A prefix or suffix cut at the template's own text: each slot's piece, and if whole."""
        order = -1 if backwards else 1
        fixed = [self._casing.lower(each)[::order] for each in self._texts[::order]]
        rest = self._casing.lower(text or "")[::order][len(fixed[0]) :]
        pieces = []
        for following in fixed[1:]:
            piece, cut, rest = rest.partition(following) if following else (rest, "", "")
            pieces.append((piece[::order], bool(piece and cut)))
        return pieces[::order]
