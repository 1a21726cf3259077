"""Write the table from which the base learns to read examples: many short lists, most invented.

A real list teaches little about a handful of elves, as the base soon tells which country it is
from. So most of these are made-up tongues, or real lists altered until no country has them.
"""

import argparse
import gzip
import itertools
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from namegen.data.spelling import Casing, main_script, normalise

from base.table import LONGEST_NAME, Lists, read_table
from base.tongues import Stock, Tongue

LISTS, NAMES, FEWEST_NAMES = 50_000, 64, 24
SIZE_POWER = 0.4  # A real list is drawn by its size to this power,
FAVOURED = {"fantasy": 9, "myth": 4, "given": 1.6}  # times this for its kind.
ALIKE = ("aeiou", "iy", "ptk", "bdg", "ck", "lr", "mn", "fvw", "sz", "td", "gk", "bv", "jy", "sx")
SPELLINGS = (
    *(("t", "th"), ("s", "sh"), ("k", "kh"), ("f", "ph"), ("d", "dh"), ("g", "gh"), ("z", "zh")),
    *(("e", "ae"), ("a", "aa"), ("u", "oo"), ("i", "ie"), ("l", "ll"), ("r", "rr"), ("k", "q")),
    *(("o", "ö"), ("e", "ë"), ("a", "á"), ("u", "û"), ("i", "í"), ("th", "z"), ("ch", "k")),
)
_VOWELS = re.compile("[aeiouy]+")

Item = TypeVar("Item")


class Lessons:
    def __init__(self, table: Lists, seed: int) -> None:
        self._rng = random.Random(seed)
        self._lists = {
            label: sorted({normalise(name, Casing.USUAL) for name in names})
            for label, names in table.items()
        }
        self._alphabet = set("".join(itertools.chain(*self._lists.values())))
        self._latin = [
            label
            for label, names in self._lists.items()
            if main_script(names[:200]) == "LATIN" and sum(map(len, names)) < 12 * len(names)
        ]

    def lists(self) -> Iterator[tuple[str, list[str]]]:
        """Without end: a kind, and a list of that kind."""
        shares: dict[Callable[[], list[str]], int] = {
            self._tongue: 24,
            self._recombined: 16,
            self._liked: 20,
            self._chained: 6,
            self._respelled: 8,
            self._real: 26,
        }
        while True:
            (kind,) = self._rng.choices(list(shares), list(shares.values()))
            names = [name for name in dict.fromkeys(kind()) if self._is_fit(name)]
            if len(names) >= FEWEST_NAMES:
                yield kind.__name__.strip("_"), self._some(names, NAMES)

    def _real(self) -> list[str]:
        return self._some(self._source(list(self._lists)), NAMES)

    def _respelled(self) -> list[str]:
        return self._swapped(self._some(self._source(self._latin), NAMES), 1)

    def _tongue(self) -> list[str]:
        tongue = Tongue(self._rng)
        return [tongue.name() for _ in range(2 * NAMES)]

    def _liked(self) -> list[str]:
        """The names of one or two real lists that best suit a random liking for some letters."""
        rng = self._rng
        labels = self._latin if rng.random() < 0.9 else list(self._lists)
        names = self._some(self._source(labels), rng.choice([400, 1000, 2500]))
        if labels is self._latin and rng.random() < 0.4:
            names += self._some(self._source(labels), len(names))
        liking: dict[str, float] = defaultdict(lambda: rng.gauss(0, 1))
        pairs, ends = rng.uniform(0, 1.2), rng.uniform(0, 2)

        def appeal(name: str) -> float:
            letters = sum(liking[letter] for letter in name)
            runs = sum(liking[a + b] for a, b in itertools.pairwise(f"^{name}$"))
            return (letters + pairs * runs + ends * liking[name[-2:] + "$"]) / len(name) ** 0.6

        return self._swapped(sorted(names, key=appeal)[-NAMES:], 0.5)

    def _recombined(self) -> list[str]:
        """Beginnings, perhaps middles, and endings of a few names, put together anew."""
        rng = self._rng
        names = (
            self._tongue() if rng.random() < 0.25 else self._some(self._source(self._latin), 150)
        )
        after_vowel = rng.random() < 0.4
        cuts = [parts for name in names if len(parts := _cut(name, after_vowel)) > 1]
        starts = Stock([parts[0] for parts in cuts[: rng.choice([6, 12, 20, 40, 80])]], 0.4, rng)
        ends = [parts[rng.choice([1, -1, -1]) :] for parts in cuts]
        endings = Stock(
            ["".join(e) for e in self._some(ends, rng.choice([4, 8, 14, 25, 50]))], 0.5, rng
        )
        inner = [parts[1] for parts in cuts if len(parts) > 2]
        middles = Stock(self._some(inner, rng.choice([0, 0, 3, 6, 15])), 0.4, rng)
        longer = rng.choice([0.2, 0.5, 0.8, 1])
        names = [
            starts.draw() + (middles.draw() if rng.random() < longer else "") + endings.draw()
            for _ in range(2 * NAMES)
        ]
        return self._swapped(names, 0.5)

    def _chained(self) -> list[str]:
        """What a Markov chain makes of a few dozen names from two lists."""
        rng, following = self._rng, defaultdict(list)
        seeds = [
            n for _ in range(2) for n in self._some(self._source(self._latin), rng.randint(15, 50))
        ]
        for text in (f"\n\n{name}\n" for name in seeds):
            for i in range(2, len(text)):
                following[text[i - 2 : i]].append(text[i])
        names = []
        for _ in range(4 * NAMES):
            text = "\n\n" + rng.choice(following["\n\n"])
            while text[-1] != "\n":
                text += rng.choice(following[text[-2:]])
            names.append(text.strip())
        return self._swapped([name for name in names if 4 <= len(name) <= 11], 0.5)

    def _swapped(self, names: list[str], chance: float) -> list[str]:
        """With that chance, letters that sound alike change places, or are spelled another way."""
        rng = self._rng
        if rng.random() >= chance:
            return names
        text = "\n".join(names)
        for group in rng.sample(ALIKE, rng.randint(1, 5)):
            one, other = rng.sample(group, 2)
            swap = {one: other, other: one} if rng.random() < 0.7 else {one: other}
            # The first letter of th, sh or ch stays, as few others could stand before the h.
            text = re.sub(f"[{''.join(swap)}](?!h)", lambda m, swap=swap: swap[m[0]], text)  # type: ignore[misc]
        for old, new in rng.sample(SPELLINGS, rng.choice([0, 0, 1, 2])):
            text = re.sub(f"(?<!{old}){old}(?![h{old}])", new, text)
        return text.split("\n")

    def _source(self, labels: list[str]) -> list[str]:
        weights = [
            len(self._lists[label]) ** SIZE_POWER * FAVOURED.get(label.partition("/")[0], 1)
            for label in labels
        ]
        return self._lists[self._rng.choices(labels, weights)[0]]

    def _some(self, items: list[Item], most: int) -> list[Item]:
        return self._rng.sample(items, min(most, len(items)))

    def _is_fit(self, name: str) -> bool:
        is_tidy = name == normalise(name, Casing.USUAL)
        return 2 <= len(name) <= LONGEST_NAME and is_tidy and self._alphabet.issuperset(name)


def _cut(name: str, after_vowel: bool) -> list[str]:
    """In syllables of a kind: ga-la-driel after each run of vowels, else gal-adr-iel before it."""
    runs = list(_VOWELS.finditer(name))
    places = [run.end() for run in runs[:-1]] if after_vowel else [run.start() for run in runs[1:]]
    return [name[start:end] for start, end in itertools.pairwise([0, *places, len(name)])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="what table.py wrote")
    parser.add_argument("lessons", type=Path, help="the .tsv.gz to write")
    parser.add_argument("--lists", type=int, default=LISTS)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    lists = Lessons(read_table(arguments.table), arguments.seed).lists()
    with gzip.open(arguments.lessons, "wt", encoding="utf-8", compresslevel=1) as lessons:
        lessons.write("list\tname\n")
        for number, (kind, names) in zip(range(arguments.lists), lists, strict=False):
            lessons.writelines(f"{kind}/{number}\t{name}\n" for name in names)


if __name__ == "__main__":
    main()
