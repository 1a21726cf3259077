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
FEW_KINDS = 3  # A meaning that suits no more kinds than this is never dropped for its sound.
KEPT = 0.7  # The share of a kind's modifiers that stay, if that leaves enough pairs.


class Language:
    def __init__(self, sounds: Sounds, suits: Mapping[str, Sequence[str]]) -> None:
        """`suits` has the kinds of name that each modifier's meaning suits."""
        self.sounds, self.roots = sounds, dict[str, str]()  # The roots are by meaning.
        self.modifiers: dict[str, list[str]] = {}  # By kind, those that join all its nouns.
        self._suits = suits
        self._nouns: dict[str, list[str]] = table()["nouns"]
        for nth in itertools.zip_longest(*self._nouns.values()):  # The kinds take turns to choose.
            for meaning in filter(None, nth):
                self._choose(meaning, sounds.nouns, self._fit_as_a_noun)
        for meaning in [*table()["qualifiers"], "child"]:
            self._choose(meaning, sounds.words, lambda root: len(root) < 5)
        needed = [*itertools.chain(*self._nouns.values()), *table()["qualifiers"], "child"]
        if len(self.roots) < len(needed):
            return
        # A meaning that suits many kinds chooses early, as its root must join the most nouns.
        for meaning in sorted(suits, key=lambda meaning: -len(suits[meaning])):
            self._choose(meaning, sounds.modifiers, partial(self._share_joined, suits[meaning]))
        self.roots = {m: self.roots[m] for m in [*needed, *suits] if m in self.roots}
        for kind in self._nouns:
            suited = [meaning for meaning in self.roots if kind in suits.get(meaning, ())]
            self.modifiers[kind] = self._best_for(kind, suited)

    @property
    def richness(self) -> float:
        """From 0, if some kind has no names, to 1, if there are enough roots and names."""
        pairs = [len(self.modifiers.get(kind, ())) * len(own) for kind, own in self._nouns.items()]
        places = pairs[: list(self._nouns).index("god")]
        return min(1, min(pairs), min(places) / ENOUGH_PAIRS, len(self.roots) / ENOUGH_ROOTS)

    def _best_for(self, kind: str, meanings: Sequence[str]) -> list[str]:
        """Keep the modifiers that can join all the kind's nouns and give the most typical names."""
        nouns, typicalities = [self.roots[noun] for noun in self._nouns[kind]], {}
        for meaning in meanings:
            if self._share_joined([kind], root := self.roots[meaning]):
                names = (f" {self.sounds.joined(root, noun)} " for noun in nouns)
                typicalities[meaning] = fmean(map(self.sounds.typicality, names))
        kept = max(math.ceil(ENOUGH_PAIRS / len(nouns)), int(KEPT * len(typicalities)))
        best = sorted(typicalities, key=lambda meaning: -typicalities[meaning])[:kept]
        return [m for m in typicalities if m in best or len(self._suits[m]) <= FEW_KINDS]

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
        """The share of these kinds in which it can stand beside every noun."""
        each = (self._nouns[kind] for kind in kinds)
        return fmean(all(self.sounds.can_join(root, self.roots[n]) for n in own) for own in each)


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
