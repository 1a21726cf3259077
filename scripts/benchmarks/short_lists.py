"""The benchmark's sections on short lists: usable names, loss, the wait, and fine-tuning."""

import itertools
import random
import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

import namegen
from namegen import NameGenerator, NamegenError
from namegen.lists.data_config import DataConfig
from namegen.lists.names import given_names
from namegen.naming.base.pretrained import Base

from base.table import BENCHMARK_LISTS, read_table
from benchmarks.baselines import KneserNey
from benchmarks.measuring import Bench, names_in, table
from benchmarks.usable import ASKED, Trial, markov_names

SHOWN = (25, 200)
FEWEST_TO_JUDGE, MOST_TO_JUDGE = 900, 20_000
FEWEST_TESTS, MOST_TESTS = 30, 300
DISCOUNTS = (0.6, 0.75, 0.85, 0.95)
WAYS = (
    "`examples=`",
    "`best`",
    "`best`, `curate=false`",
    "`init_from=none`",
    "Markov chain",
    "Real names",
)


def _lists(bench: Bench, files: list[str], corpus: Path | None) -> dict[str, list[str]]:
    lists = {}
    if corpus:
        typed = read_table(corpus)
        lists = {label: given_names(typed[label], DataConfig()).names for label in BENCHMARK_LISTS}
    lists |= {Path(file.partition("::")[0]).stem: names_in(file) for file in files}
    return lists or {"US names": bench.train}


def _loss(generator: NameGenerator, names: list[str], ngram_weight: float | None = None) -> float:
    logprobs = generator.score(names, ngram_weight=ngram_weight)
    return -sum(logprobs) / sum(len(name) + 1 for name in names)


def _spellable(names: list[str], shown: list[str]) -> list[str]:
    letters, longest = set("".join(shown)), max(map(len, shown))
    return [name for name in names if set(name) <= letters and len(name) <= longest]


def asked_of(generator: NameGenerator, **keys: Any) -> list[str]:
    try:
        return generator.sample(ASKED, seed=0, capitalize=False, words=False, **keys)
    except NamegenError as error:  # Too few names, or examples in a script that the base lacks.
        return getattr(error, "names", [])


def _gains(shown: list[str], tests: list[str], *generators: NameGenerator) -> list[float]:
    """The baseline is given its best order and discount on the test names; namegen is not."""
    if len(tests) < FEWEST_TESTS:
        return [np.nan] * len(generators)
    size = len(set("".join(shown))) + 1
    ngram = min(
        KneserNey(shown, size, order, discount).loss(tests)
        for order, discount in itertools.product(range(2, 7), DISCOUNTS)
    )
    return [ngram - _loss(generator, tests) for generator in generators]


def _mean(gains: Iterable[float], digits: int) -> str:
    """Blank if no list had enough unseen names, as the bundled one has not."""
    measured = [gain for gain in gains if not np.isnan(gain)]
    return f"{np.mean(measured):.{digits}f}" if measured else ""


def usable_names(bench: Bench, files: list[str], corpus: Path | None) -> None:
    base, seen = NameGenerator.load("base"), Base.bundled().seen
    lists = _lists(bench, files, corpus)
    for shown in SHOWN:
        judged, gains, rows = [], [], []
        for label, names in lists.items():
            if len(names) < FEWEST_TO_JUDGE:
                continue
            some = random.Random(0).sample(sorted(names), min(len(names), MOST_TO_JUDGE))
            trial = Trial.of(some, shown)
            best = namegen.train(trial.shown)
            scratch = namegen.train(trial.shown, overrides=["init_from=none"])
            drawn = (
                asked_of(base, examples=trial.shown),
                asked_of(best),
                asked_of(best, curate=False),
                asked_of(scratch),
                markov_names(trial.shown),
            )
            judged.append([(trial.usable(n), trial.variety(n)) for n in (*drawn, trial.real)])
            unseen = list(itertools.compress(trial.rest, ~seen.holds(trial.rest)))
            tests = _spellable(unseen, trial.shown)[:MOST_TESTS]
            gains.append(_gains(trial.shown, tests, best, scratch))
            cells = (f"{usable:.0%}, {variety:.2f}" for usable, variety in judged[-1])
            rows.append([label, *cells, *(_mean([gain], 2) for gain in gains[-1])])
        means = (f"{usable:.1%}, {variety:.2f}" for usable, variety in np.mean(judged, 0))
        rows.append(["mean", *means, *(_mean(column, 3) for column in np.transpose(gains))])
        header = ["List", *WAYS, "Gain over Kneser-Ney", "with `init_from=none`"]
        table(f"Usable share and variety, from {shown} names", header, rows)


def whole_command(bench: Bench) -> None:
    rows = []
    for size in (*SHOWN, 2000):
        path = bench.write(random.Random(0).sample(bench.train, size))
        costs = [bench.run("experiment=best", f"data.path={path}").cost for _ in range(3)]
        seconds = statistics.median(cost.seconds for cost in costs)
        rows.append([f"{size:,}", f"{seconds:.1f} s", f"{max(c.megabytes for c in costs):.0f} MB"])
    table("The whole `best` command, from the base", ["US names", "Time", "Peak memory"], rows)


def fine_tuning(bench: Bench, files: list[str]) -> None:
    us, rows = bench.run_on_split("experiment=fast").folder, []
    seen = set(bench.train + bench.held_out) if files else set(bench.train)
    lists = _lists(bench, files, None) if files else {"US names": bench.held_out}
    for label, names in lists.items():
        names = random.Random(0).sample(sorted(names), len(names))
        cut = min(2000, len(names) * 4 // 5)
        tests = [name for name in _spellable(names[cut:], names[:cut]) if name not in seen]
        runs = [namegen.train(names[:cut], overrides=[f"init_from={x}"]) for x in ("none", us)]
        losses = (_loss(run, tests, weight) for weight in (0, None) for run in runs)
        rows.append([label, cut, *(f"{loss:.3f}" for loss in losses)])
    header = ["List", "Names", "Network, fresh", "fine-tuned", "Blend, fresh", "fine-tuned"]
    table("Fine-tuning a `fast` model of the US names", header, rows)
