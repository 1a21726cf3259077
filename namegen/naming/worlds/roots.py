"""Giving each meaning a root that joins well with the roots that it will stand beside."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from statistics import fmean

from namegen.errors import NamegenError
from namegen.naming.worlds.meanings import table
from namegen.naming.worlds.sounds import Sounds

LOOKED_AT = 30  # Each meaning gets the best of this many roots.
EASY = 75  # A noun is good enough if this many of the first 100 modifiers can join it.
EASY_IF_FIRST = 95  # The same when nouns come first. With less, most modifiers would start alike.
ENOUGH_ROOTS, ENOUGH_PAIRS = 130, 62  # So many pairs give a kind 500 names, with the qualifiers.
FEWEST_NAMES, ATTEMPTS = 50, 4
NEEDED_NOUNS = 2  # For each kind.
LONGEST_JOIN, EASY_JOIN, COST_OF_A_LETTER = 9, 7, 0.1  # The cost is for each one past the easy.
KEPT = 0.35  # The share of a noun's modifiers that stay, if that leaves enough pairs.


class Language:
    def __init__(self, sounds: Sounds, suits: Mapping[str, Sequence[str]]) -> None:
        """`suits` has the kinds of name that each modifier's meaning suits."""
        self.sounds, self.roots = sounds, dict[str, str]()  # The roots are by meaning.
        self.nouns: dict[str, list[str]] = {}  # By kind, those that have a root.
        self.modifiers: dict[str, list[str]] = {}  # By noun, those that join it well.
        self._suits = suits
        turns = list(itertools.zip_longest(*table()["nouns"].values()))  # The kinds take turns.
        first_nouns = [noun for turn in turns[:NEEDED_NOUNS] for noun in turn]
        for meaning in first_nouns:
            self._choose(meaning, sounds.nouns, self._fit_as_a_noun)
        for meaning in [*table()["qualifiers"], "child"]:
            self._choose(meaning, sounds.words, lambda root: len(root) < 5)
        if len(self.roots) < len(first_nouns) + len(table()["qualifiers"]) + 1:
            return
        for meaning in (noun for turn in turns[NEEDED_NOUNS:] for noun in turn if noun):
            self._choose(meaning, sounds.nouns, self._fit_as_a_noun)
        for kind, nouns in table()["nouns"].items():
            self.nouns[kind] = [noun for noun in nouns if noun in self.roots]
        # A meaning that suits many kinds chooses early, as its root must join the most nouns.
        for meaning in sorted(suits, key=lambda meaning: -len(suits[meaning])):
            self._choose(meaning, sounds.modifiers, partial(self._share_joined, suits[meaning]))
        in_order = [*itertools.chain(*self.nouns.values()), *table()["qualifiers"], "child", *suits]
        self.roots = {meaning: self.roots[meaning] for meaning in in_order if meaning in self.roots}
        for kind, nouns in self.nouns.items():
            self.modifiers |= {noun: self._best_for(kind, noun) for noun in nouns}

    @property
    def richness(self) -> float:
        """From 0, if some kind has no names, to 1, if there are enough roots and names."""
        if not self.nouns:
            return 0
        pairs = {k: sum(len(self.modifiers[n]) for n in own) for k, own in self.nouns.items()}
        of_places = min(count for kind, count in pairs.items() if kind not in ("god", "family"))
        return min(1, *pairs.values(), of_places / ENOUGH_PAIRS, len(self.roots) / ENOUGH_ROOTS)

    def suited(self, kind: str) -> list[str]:
        return [meaning for meaning in self.roots if kind in self._suits.get(meaning, ())]

    def _best_for(self, kind: str, noun: str) -> list[str]:
        """The modifiers that make the shortest and most typical names with it."""
        merits = {}
        for meaning in self.suited(kind):
            if self._join_well(self.roots[meaning], self.roots[noun]):
                name = self.sounds.joined(self.roots[meaning], self.roots[noun])
                cost = COST_OF_A_LETTER * max(0, len(name) - EASY_JOIN)
                merits[meaning] = self.sounds.typicality(f" {name} ") - cost
        kept = max(math.ceil(ENOUGH_PAIRS / len(self.nouns[kind])), int(KEPT * len(merits)))
        best = sorted(merits, key=lambda meaning: -merits[meaning])[:kept]
        return [meaning for meaning in merits if meaning in best]

    def _join_well(self, modifier: str, noun: str) -> bool:
        is_one_word = self.sounds.joint.isalpha() or not self.sounds.joint
        is_long = is_one_word and len(self.sounds.joined(modifier, noun)) > LONGEST_JOIN
        return not is_long and self.sounds.can_join(modifier, noun)

    def _choose(self, meaning: str, roots: Iterable[str], fit: Callable[[str], float]) -> None:
        """Take the first root with a fit of 1, or else the best of a few."""
        fits = {}
        for root in itertools.islice(self.sounds.unused(roots), LOOKED_AT):
            fits[root] = fit(root)
            if fits[root] == 1:
                break
        if fits:
            self.roots[meaning] = self.sounds.take(max(fits, key=fits.__getitem__))

    def _fit_as_a_noun(self, root: str) -> float:
        joins = sum(self.sounds.can_be_said(other, root) for other in self.sounds.modifiers[:100])
        easy = EASY_IF_FIRST if self.sounds.is_noun_first else EASY
        return min(1, joins / easy) - (0.15 if len(root) > 4 else 0)

    def _share_joined(self, kinds: Sequence[str], root: str) -> float:
        """The share of these kinds' first nouns that it can stand beside."""
        nouns = [noun for kind in kinds for noun in self.nouns[kind][:NEEDED_NOUNS]]
        return fmean(self._join_well(root, self.roots[noun]) for noun in nouns)


def best_language(
    names: Sequence[str], mark: str, suits: Mapping[str, Sequence[str]], random: Random
) -> Language:
    """Another word order or joint is tried if the names give too few roots for the first."""
    tried: list[Language] = []
    for attempt in range(ATTEMPTS if len(set(names)) >= FEWEST_NAMES else 0):
        tried.append(Language(Sounds(names, mark, random, attempt), suits))
        if tried[-1].richness == 1:
            break
    if not any(language.richness for language in tried):
        raise too_few_sounds()
    return max(tried, key=lambda language: language.richness)


def too_few_sounds() -> NamegenError:
    cause = "these names have too few different sounds for a language; give more or longer ones"
    return NamegenError(cause, "examples")
