"""Curation: keeping the better draws, by preferences that are learned from the list."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from namegen.data.english import lexicon
from namegen.data.shape import SHORT_WORD, TRIPLED, WORD_BREAK, outline
from namegen.naming.constraints.rules import Name, Rules, at_a_distance
from namegen.naming.sampling.like import Echo
from namegen.naming.sampling.rejection import WINDOW
from namegen.naming.sampling.source import Source
from namegen.naming.sampling.variety import PICKED_SHARE, Picker, Variety
from namegen.naming.words.forms import has_a_stray_particle

# The rules that may be loosened, as a notice names them.
SHARPENING, LENGTHS = "keeping to likely spellings", "the list's usual lengths"
SHAPE, PIECES = "the list's words and punctuation", "avoiding pieces of known names"
NEAR_COPIES, VARIETY = "avoiding near-copies of known names", "keeping the names unlike each other"

SHORT_LIST = 5000  # In a longer one, many a good name is one edit from a known one.
# A model of very few names, or of very many, soon repeats itself or its list at a low temperature.
# And each character is a chance to go wrong, so long names need a lower one than short names.
LIST_SIZES, TEMPERATURES = (25, 200, 2000, 30_000), (0.7, 0.64, 0.62, 0.68)
MEDIAN_LENGTHS, LENGTH_FACTORS = (3, 6, 10, 16), (1.25, 1.05, 0.95, 0.8)
# For examples, rows of: how many they are, the temperature, and the cost of repeating runs of
# letters. From few examples names stray more, so they get less of a push towards variety.
PICKING = ((5, 0.8, 0.9), (10, 1.0, 2.25), (25, 1.0, 2.4))
WARMING = 0.2  # Sharpening is given up in steps of this much temperature.
MIN_P = 0.07
ENDING = 3  # Characters, or half of a list's usual length if that is less.
ROOM_TO_VARY = 3  # Characters beyond a long prefix or suffix.
# Curation relaxes if this many candidates pass at so low a rate that the rest would take long.
STARVING_SAMPLE, STARVING_RATE, AFFORDABLE = 500, 0.15, 4000


class Curator:
    """Filters one search's candidates. Its own `rules` can be relaxed; the request's cannot."""

    def __init__(
        self,
        source: Source,
        final: Rules,
        asked: Sequence[str],  # The text that every name is to hold.
        echo: Echo | None,
    ) -> None:
        shape, known, options = source.shape, source.known.names, final.options
        self._shape, self._known, self._options, self._echo = shape, known, options, echo
        self._final, self._shunned = final, lexicon() if source.shuns_words else {}
        self._letters = set(shape.alphabet).union(*asked, echo.name if echo else "")
        expected = [*asked, echo.name if echo else ""]
        self._pieces, self._variety = _Pieces([*known, *source.real]), Variety(expected)
        # With the real names ruled out, the likeliest that are left are those cut short: Jennif.
        is_open = not (options.suffix or options.regex)
        self._ending = min(ENDING, max(1, shape.lengths[1] // 2))
        self._endings = {name[-self._ending :] for name in source.real if is_open}
        counts, *columns = zip(*PICKING, strict=True)
        size = np.log(max(1, len(shape.examples)))
        temperature, cost = (float(np.interp(size, np.log(counts), own)) for own in columns)
        self._picker = Picker(shape.examples, expected, cost) if source.picked else None
        wanted = {
            SHARPENING: options.temperature is None or source.picked,
            LENGTHS: True,
            SHAPE: True,
            PIECES: options.novel and bool(known or source.real),
            NEAR_COPIES: options.novel
            and options.min_distance is None
            and 0 < len(known) <= SHORT_LIST
            and shape.lengths[1] > 3,
            VARIETY: options.unique,
        }
        self.rules = {rule for rule, applies in wanted.items() if applies and final.is_curated}
        by_size = float(np.interp(np.log(shape.size), np.log(LIST_SIZES), TEMPERATURES))
        by_size = temperature if source.picked else by_size
        self._sharpened = float(
            by_size * np.interp(shape.lengths[1], MEDIAN_LENGTHS, LENGTH_FACTORS)
        )
        self.is_idle = not (self.rules or echo or final.late)
        self._refused: Counter[str] = Counter()
        self._looked_at = self._passed = 0

    @property
    def temperature(self) -> float:
        if self._options.temperature is not None:
            return self._options.temperature
        return self._sharpened if SHARPENING in self.rules else 1.0

    @property
    def min_p(self) -> float:
        """No character is ruled out if the user may be asking for an unlikely one."""
        options = self._options
        steered = options.suffix or options.contains or options.regex
        return MIN_P if SHARPENING in self.rules and not steered else 0.0

    @property
    def lengths(self) -> tuple[int, int] | None:
        """The list's usual range, at each end that the user has not set."""
        if LENGTHS not in self.rules:
            return None
        shortest, _, longest = self._shape.lengths
        options = self._options
        longest = max(longest, len((options.prefix or "") + (options.suffix or "")) + ROOM_TO_VARY)
        return (shortest if options.min_length is None else 1), options.max_length or longest

    @property
    def expected_rate(self) -> float:
        """The largest share of candidates that it can keep."""
        return PICKED_SHARE if self._picker and VARIETY in self.rules else 1.0

    def sift(
        self, names: list[Name], most: int, repeats: int, logprobs: Mapping[str, float]
    ) -> list[Name]:
        """Up to `most` of the names. `repeats` more were drawn, but were not new.

        With their `logprobs`, the best are picked.
        """
        if self.is_idle:
            return names[:most]
        self._refused[SHARPENING] += repeats
        self._looked_at += repeats
        kept: list[Name] = []
        start = 0
        while len(kept) < most and start < len(names):  # A few names should not pay for many.
            some = names[start : start + min(2 * (most - len(kept)) + WINDOW, 2000)]
            start += len(some)
            kept += self._sift(some, logprobs)
        return kept[:most]

    def starves(self, missing: int) -> bool:
        """Whether so few candidates pass that the search should stop and call `loosen`."""
        if self._looked_at < STARVING_SAMPLE or not self.costliest:
            return False
        rate = self._passed / self._looked_at
        if rate < STARVING_RATE and missing > rate * AFFORDABLE:
            return True
        if self._looked_at > AFFORDABLE:  # New names get rarer, so only the recent rate counts.
            self._start_counting()
        return False

    def loosen(self, fully: bool = False) -> str:
        """Relax the costliest rule, or all of them. Returns which; "" if that could not help."""
        rule = "all of it" if fully and self.rules else self.costliest
        self._sharpened += WARMING if rule == SHARPENING else 0
        if rule != SHARPENING or self._sharpened >= 1 or self._options.temperature is not None:
            self.rules -= self.rules if fully else {rule}
        self._start_counting()
        return rule

    @property
    def costliest(self) -> str:
        """The rule that has rejected most. Sharpening and lengths act on the draws, uncounted."""
        costs = {rule: self._refused[rule] for rule in (SHARPENING, LENGTHS)}
        costs |= {rule: count for rule, count in self._refused.items() if count}
        return max(filter(self.rules.__contains__, costs), key=costs.__getitem__, default="")

    def _start_counting(self) -> None:
        self._refused.clear()
        self._looked_at = self._passed = 0

    def _sift(self, candidates: list[Name], logprobs: Mapping[str, float]) -> list[Name]:
        self._looked_at += len(candidates)
        names = [name.own for name in candidates]
        by_spelling = dict(zip(names, candidates, strict=True))
        if self._echo:
            names = list(filter(self._echo.is_echoed_by, names))
        names = self._obeying(SHAPE, names, map(self._has_the_shape, names))
        names = self._obeying(PIECES, names, map(self._pieces.lacks, names))
        if NEAR_COPIES in self.rules:
            names = self._obeying(NEAR_COPIES, names, at_a_distance(names, self._known, 2))
        # The request's rules come before variety, which counts every name that it admits as given.
        names = [name.own for name in self._final.check_late([by_spelling[n] for n in names])]
        if self._picker and logprobs and VARIETY in self.rules:
            self._passed += len(names)  # Those passed over may be picked another time.
            names = self._picker.pick(names, logprobs)
        else:
            names = self._obeying(VARIETY, names, map(self._variety.admits, names))
            self._passed += len(names)
        return [by_spelling[name] for name in names]

    def _obeying(self, rule: str, names: list[str], obeys: Iterable[bool]) -> list[str]:
        kept = list(itertools.compress(names, obeys)) if rule in self.rules else names
        self._refused[rule] += len(names) - len(kept)
        return kept

    def _has_the_shape(self, name: str) -> bool:
        shape = self._shape
        if outline(name) not in shape.outlines or not self._letters.issuperset(name):
            return False
        if self._endings and name[-self._ending :] not in self._endings:
            return False
        if TRIPLED.search(name) and not set(TRIPLED.findall(name)) <= set(shape.tripled):
            return False
        if name.isalpha():
            return name not in shape.never_last and name not in self._shunned
        words = WORD_BREAK.split(name)
        return (
            all(len(word) > SHORT_WORD or word in shape.short_words for word in words)
            and words[-1] not in shape.never_last
            and len(set(words)) == len(words)
            and not has_a_stray_particle(words)
        )


class _Pieces:
    """Whether a text is part of any known name."""

    def __init__(self, known: Sequence[str]) -> None:
        self._known = known
        self._tails: dict[str, str] = {}

    def lacks(self, name: str) -> bool:
        return name not in self._tails_of(name[:3])

    def _tails_of(self, start: str) -> str:
        """Each known name that holds this text, from that text to its end."""
        if start not in self._tails:
            text = self._tails_of(start[:-1]) if start else ""
            tails = re.findall(re.escape(start) + ".*", text) if start else self._known
            self._tails[start] = "\n".join(tails)
        return self._tails[start]
