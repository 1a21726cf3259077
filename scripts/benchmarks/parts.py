"""The benchmark's sections on examples with parts, and on when a run can spell real words."""

import random
import re
import string
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import namegen
from namegen.data.english import content_words, lexicon, singulars

from base.table import Lists, read_table
from benchmarks import measuring
from benchmarks.measuring import names_in, table
from benchmarks.usable import ASKED, Trial, everyday_names
from benchmarks.waiting import medians

SHOWN, SHUFFLES = 6, 5
SIZES = (100, 300, 500, 900)
Judge = Callable[[str, Sequence[str]], bool]  # Of a name, and the examples.


def parts(files: list[str], corpus: Path | None) -> None:
    if len(files) < 2 or corpus is None:
        return print("\nThe section on parts needs --corpus and two or more --invented.")
    lists = read_table(corpus)
    invented = [[name for name in names_in(file) if name.isalpha()] for file in files]
    measures: dict[str, tuple[list[list[str]], Judge]] = {
        "Full names: two new parts, the first no English word": (
            _full_names(lists, invented),
            _is_new,
        ),
        '"X the Y": a new name and a new, real epithet': (
            _with_epithets(lists, invented),
            _has_an_epithet,
        ),
        "Compounds: both halves real words": (_compounds(lists), _is_a_compound),
        "Codes: the shape of an example": (_codes(), _has_a_known_shape),
    }
    rows = [
        [
            label,
            f"{fmean(shares := [_share(own, judge) for own in sets]):.0%}",
            f"{min(shares):.0%}",
        ]
        for label, (sets, judge) in measures.items()
    ]
    table(f"From {SHOWN} examples", ["", "Mean", "Worst list"], rows)
    _joined_lists(invented, lists)
    _speed(invented)


def _drawn(examples: Sequence[str]) -> list[str]:
    try:
        return namegen.sample(ASKED, examples=examples, seed=0)
    except namegen.TooFewNames as error:
        return error.names


def _share(names: list[str], judge: Judge) -> float:
    """A name that is asked for and not given is a miss."""
    sets = [random.Random(seed).sample(names, SHOWN) for seed in range(SHUFFLES)]
    return fmean(sum(judge(name, own) for name in _drawn(own)) / ASKED for own in sets)


def _paired(form: str, one: Sequence[str], other: Sequence[str]) -> list[str]:
    one, other = ([name.title() for name in own if name.isalpha()] for own in (one, other))
    choose = random.Random(0).choice
    return [form.format(choose(one), choose(other)) for _ in range(300)]


def _full_names(lists: Lists, invented: list[list[str]]) -> list[list[str]]:
    real = [
        (lists[f"given/{p}-{sex}"], lists[f"surname/{p}"])
        for p, sex in (("british", "male"), ("italian", "female"), ("hungarian", "female"))
    ]
    return [_paired("{} {}", *pair) for pair in [*real, *pairwise(invented)]]


def _with_epithets(lists: Lists, invented: list[list[str]]) -> list[list[str]]:
    rulers = [name for name in lists["history/rulers"] if re.fullmatch(r"\w+ the \w+", name)]
    made = [_paired("{} the {}", names, lists["word/moods"]) for names in invented[:3]]
    return [rulers, *made] if len(rulers) > SHOWN else made


def _compounds(lists: Lists) -> list[list[str]]:
    def short(label: str) -> list[str]:
        return [word for word in lists[label] if 2 < len(word) < 7 and word.lower() in lexicon()]

    kinds = [("nature/trees", "word/buildings"), ("science/weather-terms", "word/weapons")]
    made = [[n.capitalize() for n in _paired("{}{}", *map(short, pair))] for pair in kinds]
    found = [
        [n for n in lists[label] if _is_a_compound(n, [])]
        for label in ("fantasy/human-towns", "place/england")
    ]
    return [*found, *made]


def _codes() -> list[list[str]]:
    choose = random.Random(0).choice
    kinds = {"A": string.ascii_uppercase, "a": string.ascii_lowercase, "0": string.digits}
    shapes = (
        ["AA-00", "AA-000"],
        ["A0A 0A0"],
        ["NGC 0000", "NGC 000a"],
        ["00.0-AAA"],
        ["AAA0000", "A-00"],
    )
    return [
        ["".join(choose(kinds.get(c, c)) for c in choose(own)) for _ in range(300)]
        for own in shapes
    ]


def _is_a_word(word: str) -> bool:
    known = lexicon()
    return word.lower() in known or not known.keys().isdisjoint(singulars(word.lower()))


def _is_new(name: str, examples: Sequence[str]) -> bool:
    """The lexicon has John, but as a name."""
    words = name.split()
    is_english = _is_a_word(words[0]) and lexicon().get(words[0].lower(), ("", ""))[1] not in (
        "forename",
        "lass",
    )
    return len(words) == 2 and set(words).isdisjoint(" ".join(examples).split()) and not is_english


def _has_an_epithet(name: str, examples: Sequence[str]) -> bool:
    first, the, epithet = name.partition(" the ")
    return (
        bool(the)
        and _is_new(f"{first} {epithet}", examples)
        and all(map(_is_a_word, epithet.split("-")))
    )


def _is_a_compound(name: str, examples: Sequence[str]) -> bool:
    cuts = range(3, len(name) - 2)
    return name.isalpha() and any(_is_a_word(name[:i]) and _is_a_word(name[i:]) for i in cuts)


def _has_a_known_shape(name: str, examples: Sequence[str]) -> bool:
    def shape(code: str) -> str:
        return re.sub("[A-Z]", "A", re.sub("[a-z]", "a", re.sub(r"\d", "0", code)))

    return shape(name) in map(shape, examples)


def _joined_lists(invented: list[list[str]], lists: Lists) -> None:
    everyday, apart, joined = everyday_names(lists), [], []
    for seed, pair in enumerate(zip(invented, [*invented[1:], invented[0]], strict=True)):
        trials = [Trial.of(names, 10, seed) for names in pair]
        examples = [
            f"{one} {other}".title() for one, other in zip(*(t.shown for t in trials), strict=True)
        ]
        names = [name.lower().split() for name in _drawn(examples)]
        for side, trial in zip((0, -1), trials, strict=True):
            joined.append(trial.true([words[side] for words in names], everyday))
            apart.append(trial.true([name.lower() for name in _drawn(trial.shown)], everyday))
    row = [f"{fmean(joined):.1%}", f"{fmean(apart):.1%}", f"{fmean(joined) / fmean(apart):.2f}"]
    table("Two invented lists as full names, from ten", ["True as a part", "Alone", "Ratio"], [row])


def _speed(invented: list[list[str]]) -> None:
    single, other = ([name.title() for name in names[::20][:SHOWN]] for names in invented[:2])
    sets = {
        "Single words": single,
        "Full names": [f"{one} {two}" for one, two in zip(single, other, strict=True)],
        "Real full names": ["Kate Warner", "Allan McCarthy", "Sheila Freeman", "Nigel Davidson"],
        "Mixed forms": [
            *single[:2],
            f"Sir {single[2]}",
            f"{single[3]} the Tall",
            f"{single[4]} of {other[0]}",
        ],
    }
    columns = [
        medians(
            [
                partial(
                    measuring.namegen, "sample", f"num={num}", "seed=0", f"examples={','.join(own)}"
                )
                for own in sets.values()
            ],
            rounds,
        )
        for num, rounds in ((20, 7), (5000, 1))
    ]
    rows = [
        [label, *(f"{c[i].seconds:.1f} s, {c[i].seconds / c[0].seconds:.2f}" for c in columns)]
        for i, label in enumerate(sets)
    ]
    table("The whole command, and its ratio to single words", ["", "20 names", "5,000"], rows)


def real_words(corpus: Path | None) -> None:
    """The share of a model's own names in which every word is English or in its list."""
    if corpus is None:
        return print("\nThe section on spelling needs --corpus.")
    lists = read_table(corpus)
    sources = {label: lists[label] for label in ("colour/paints", "food/apple-cultivars")}
    sources["`venue/tavern`"] = namegen.sample(max(SIZES), style="venue/tavern", seed=0)

    def share(names: list[str], size: int) -> str:
        some = random.Random(0).sample(names, size)
        own = set(content_words(" ".join(some)))
        drawn = namegen.train(some).sample(ASKED, seed=0, words=False)
        return (
            f"{fmean(all(w in own or _is_a_word(w) for w in content_words(n)) for n in drawn):.0%}"
        )

    rows = [[label, *(share(names, size) for size in SIZES)] for label, names in sources.items()]
    table("`best`: names whose words are all real", ["", *map(str, SIZES)], rows)
