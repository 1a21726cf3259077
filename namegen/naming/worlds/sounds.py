"""A world's roots: the commonest beginnings and ends of many names, and how they may be joined."""

import functools
import itertools
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from namegen.data.english import lexicon
from namegen.data.rudeness import is_rude
from namegen.data.spelling import in_plain_letters, main_script, plain_form
from namegen.naming.constraints import fame
from namegen.naming.styles import stock
from namegen.naming.styles.kinds import is_a_first_name

ALPHABETS = ("LATIN", "CYRILLIC", "GREEK")  # The scripts that have letters for vowels.
KANA = ("HIRAGANA", "KATAKANA")
ATTESTED = 2  # Letters may meet at a joint if this many of the names have them together.
SAME_START = 2  # The most roots that have the same first three letters.
TWO_SYLLABLES = 0.8  # The weight of such a root against a shorter one.
# How two roots are joined, with each way's weight. The second root starts with a consonant
# (gor+nak) or a vowel (gord+ash), or a vowel or a punctuation mark stands between the two.
JOINT_KINDS = {"consonant": 9, "vowel": 5, "linking vowel": 4, "mark": 2}


class Sounds:
    """Made from names in lower case. The random choices give each world its own grammar."""

    def __init__(self, names: Sequence[str], mark: str, random: Random, attempt: int) -> None:
        """`mark` is a hyphen or an apostrophe that the examples have, if any.

        From the second `attempt`, roots also come from the middle of names, as those may all end
        alike. Later ones use the joints that fit any roots.
        """
        self._script, self._names, self._taken = main_script(names), names, list[str]()
        self._is_alphabet, self._too_alike = self._script in ALPHABETS, set[str]()
        self._vowels = "".join(sorted(filter(self._is_vowel, set("".join(names)))))
        self._inside = Counter(piece for name in names for piece in self._pieces(name))
        self._pairs = Counter(_pairs(" ".join(names)))
        self._starts = _usual(self._runs(name)[0] for name in names)
        self._ends = _usual(self._runs(name)[-1] for name in names)
        if attempt and self._is_alphabet:
            inner = _usual(run for name in names for run in self._runs(name)[1:-1] if len(run) == 1)
            self._starts, self._ends = self._starts | inner, self._ends | inner
            self._names = [*names, *names, *(n[2:] for n in names), *(n[:-3] for n in names)]

        self.is_noun_first = random.random() < 0.35
        self.space = "" if self._script in KANA else " "
        self._joint_kind = random.choices(list(JOINT_KINDS), list(JOINT_KINDS.values()))[0]
        if not self._is_alphabet or (self._joint_kind == "vowel" and self.is_noun_first):
            self._joint_kind = "consonant"
        if self._is_alphabet and attempt > 1:
            self._joint_kind = "linking vowel" if attempt == 2 else "mark"
        self._joint_kind = "mark" if mark else self._joint_kind
        vowels = Counter(c for name in names for c in name[2:-1] if c in self._vowels)
        links = [letter for letter, _ in vowels.most_common(2)] or [""]
        joints = {"linking vowel": random.choice(links), "mark": mark or random.choice("- ")}
        self.joint = joints.get(self._joint_kind, "")

        firsts, seconds = self._candidates(True, random), self._candidates(False, random)
        self.nouns, self.modifiers = (firsts, seconds) if self.is_noun_first else (seconds, firsts)
        self.words = list(filter(self.stands_alone, self.modifiers))

    def in_order(self, modifier: str, noun: str) -> tuple[str, str]:
        return (noun, modifier) if self.is_noun_first else (modifier, noun)

    def joined(self, modifier: str, noun: str) -> str:
        return self.joint.join(self.in_order(modifier, noun))

    def typicality(self, text: str) -> float:
        """The mean log-ratio of its bigrams' counts in this language and in real names."""
        own, usual = self._pairs, _everyday_pairs()
        ratios = [(own[pair] + 0.5) / (usual[pair] + 5) for pair in _pairs(text)]
        return sum(map(math.log, ratios)) / len(ratios) if ratios else 0.0

    def unused(self, roots: Iterable[str]) -> Iterator[str]:
        """Leave out roots that are one edit from a taken one, or whose start is used too often."""
        for root in itertools.filterfalse(self._too_alike.__contains__, roots):
            plain = in_plain_letters(root).lower()
            near = process.extractOne(
                plain, self._taken, scorer=Levenshtein.distance, score_cutoff=1
            )
            if near or sum(other[:3] == plain[:3] for other in self._taken) >= SAME_START:
                self._too_alike.add(root)
            else:
                yield root

    def take(self, root: str) -> str:
        self._taken.append(in_plain_letters(root).lower())
        return root

    def can_be_said(self, modifier: str, noun: str) -> bool:
        """Whether the letters that would meet at the joint also occur together in the names."""
        first, second = self.in_order(modifier, noun)
        if self._joint_kind == "mark":
            return True
        pairs = [(first, self.joint), (self.joint, second)] if self.joint else [(first, second)]
        for left, right in pairs:
            piece = left[-1] + right[0]
            if (left[-1] in self._vowels) == (right[0] in self._vowels):
                piece = self._runs(left)[-1] + self._runs(right)[0]
            if self._inside[piece] < ATTESTED or (right[0] == "h" and left[-1] in "cgkpst"):
                return False
        return first[-2:] != second[:2]

    def can_join(self, modifier: str, noun: str) -> bool:
        return self.can_be_said(modifier, noun) and not is_taken(self.joined(modifier, noun))

    def _is_vowel(self, letter: str) -> bool:
        return self._is_alphabet and bool(re.search("[aeiouy]", plain_form(letter)))

    def _runs(self, text: str) -> Sequence[str]:
        """Split into runs of vowels and of consonants, or in other scripts into letters."""
        return _runs(text, self._vowels) if self._is_alphabet else text

    def _pieces(self, name: str) -> set[str]:
        return {*_pairs(name), *self._runs(name)[1:-1]}

    def stands_alone(self, root: str) -> bool:
        return self._runs(root)[0] in self._starts and self._runs(root)[-1] in self._ends

    def _candidates(self, come_first: bool, random: Random) -> list[str]:
        """Possible roots for the start or the end of a name, the most frequent first.

        To get enough of them, each common onset is also combined with other roots' endings.
        """
        sizes = range(2, 6) if self._is_alphabet else range(2, 5)
        cuts = (
            name[:n] if come_first else name[-n:] for name in self._names if name for n in sizes
        )
        counts = Counter({r: n for r, n in Counter(cuts).items() if self._suits(r, come_first)})
        onsets, rests = Counter[str](), Counter[str]()
        for root, count in counts.items():
            onset = "" if root[0] in self._vowels else self._runs(root)[0]
            onsets[onset] += count
            rests[root.removeprefix(onset)] += count
        weights = {root: float(count) for root, count in counts.items()}
        for (onset, a), (rest, b) in itertools.product(
            onsets.most_common(40), rests.most_common(200)
        ):
            root = onset + rest
            if len(root) in sizes and (not onset or self._inside[onset[-1] + rest[0]] >= ATTESTED):
                weights[root] = weights.get(root, 0) + a * b / counts.total()
        for root in weights:
            weights[root] *= math.exp(self.typicality(f" {root}" if come_first else f"{root} "))
            weights[root] *= random.uniform(0.6, 1) * TWO_SYLLABLES ** (self._syllables(root) - 1)
        roots = sorted(weights, key=lambda root: -weights[root])
        if come_first and self._script == "GREEK":  # A word has one accent, near its end.
            roots = [unicodedata.normalize("NFD", root).replace("\u0301", "") for root in roots]
        return [
            root
            for root in roots
            if len(root) >= (3 if self._is_alphabet else 2) and self._suits(root, come_first)
            if not (root in lexicon() or is_a_first_name(root) or is_rude(root))
        ]

    def _syllables(self, root: str) -> int:
        return sum(run[0] in self._vowels for run in self._runs(root)) if self._is_alphabet else 1

    def _suits(self, root: str, is_first: bool) -> bool:
        """Whether it has one or two syllables, can be pronounced, and fits the kind of joint."""
        runs = self._runs(root)
        edge = runs[-1] if is_first else runs[0]
        is_open = edge[0] in self._vowels
        wanted = {"vowel": not is_first, "linking vowel": False, "consonant": is_first and is_open}
        if not 0 < self._syllables(root) < 3 or is_open != wanted.get(self._joint_kind, is_open):
            return False
        if self._joint_kind != "mark" and len(edge) == 1 and (is_first or self._is_alphabet):
            return runs[0] in self._starts if is_first else runs[-1] in self._ends
        return self.stands_alone(root)


def is_taken(name: str) -> bool:
    """Whether it is an English word, a real name, a famous one or rude."""
    is_english = name in lexicon() or name.removesuffix("s") in lexicon()
    return is_english or name in _real_names() or fame.is_coined(name) or is_rude(name)


@functools.cache
def _real_names() -> frozenset[str]:
    return frozenset("\n".join(stock.real_texts().values()).lower().split("\n"))


@functools.lru_cache(2**14)
def _runs(text: str, vowels: str) -> list[str]:
    return ["".join(run) for _, run in itertools.groupby(text, vowels.__contains__)]


@functools.cache
def _everyday_pairs() -> Counter[str]:
    return Counter(_pairs(" ".join(sorted(_real_names())[::20])))


def _pairs(text: str) -> list[str]:
    return list(map("".join, itertools.pairwise(text)))


def _usual(runs: Iterable[str]) -> set[str]:
    counts = Counter(runs)
    return {run for run, count in counts.items() if count >= max(ATTESTED, counts.total() / 250)}
