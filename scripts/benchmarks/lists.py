"""The benchmark's sections on other lists: short ones, fine-tuning, and very long ones."""

import itertools
import random
import statistics
from pathlib import Path

from benchmarks import baselines
from benchmarks.measuring import Bench, Run, namegen, names_in, table
from namegen import NameGenerator

MOST_NAMES = 2000
SIZES = (100, 200, 400, 800, 1400, 2000)
DISCOUNTS = (0.6, 0.75, 0.85, 0.95)
Split = tuple[list[str], list[str]]


def _splits(bench: Bench, files: list[str]) -> dict[str, Split]:
    """Training and test names. A test name with a letter that training lacks is left out."""
    shuffled = random.Random(0).sample
    splits = {}
    for file in files:
        names = sorted(names_in(file))
        names = shuffled(names, len(names))
        cut = min(MOST_NAMES, len(names) * 4 // 5)
        splits[Path(file).stem] = names[:cut], names[cut:]
    if not files:
        splits = {f"{n} US names": (shuffled(bench.train, n), bench.held_out) for n in SIZES}
    for label, (train, test) in splits.items():
        letters, longest = set("".join(train)), max(map(len, train))
        splits[label] = train, [n for n in test if set(n) <= letters and len(n) <= longest]
    return splits


def _test_loss(run: Run, names: list[str], ngram_weight: float | None = None) -> float:
    logprobs = NameGenerator.load(run.folder).score(names, ngram_weight=ngram_weight)
    return -sum(logprobs) / sum(len(name) + 1 for name in names)


def short_lists(bench: Bench, files: list[str]) -> None:
    rows, gains = [], []
    for label, (train, test) in _splits(bench, files).items():
        run = bench.run("experiment=best", f"data.path={bench.write(train)}")
        # The baseline is given its best order and discount on the test names; namegen is not.
        size = len(set("".join(train))) + 1
        ngram = min(
            baselines.KneserNey(train, size, order, discount).loss(test)
            for order, discount in itertools.product(range(2, 7), DISCOUNTS)
        )
        loss = _test_loss(run, test)
        gains.append(ngram - loss)
        losses = (f"{value:.3f}" for value in (ngram, loss, ngram - loss))
        rows.append([label, len(train), len(test), *losses, f"{run.cost.seconds:.0f} s"])
    rows.append(["mean", "", "", "", "", f"{statistics.mean(gains):.3f}", ""])
    header = ["List", "Names", "Test names", "Best Kneser-Ney", "`best`", "Gain", "Whole command"]
    table("Short lists", header, rows)


def fine_tuning(bench: Bench, files: list[str]) -> None:
    base, rows = bench.run_on_split("experiment=fast"), []
    seen = set(bench.train + bench.held_out) if files else set(bench.train)
    for label, (train, test) in list(_splits(bench, files).items())[:3]:
        test = [name for name in test if name not in seen]
        common = "experiment=best", f"data.path={bench.write(train)}"
        runs = bench.run(*common), bench.run(*common, f"init_from={base.folder}")
        losses = (_test_loss(run, test, weight) for weight in (0, None) for run in runs)
        rows.append([label, len(train), *(f"{loss:.3f}" for loss in losses)])
    header = ["List", "Names", "Network, fresh", "fine-tuned", "Blend, fresh", "fine-tuned"]
    table("Fine-tuning a `fast` model of the US names", header, rows)


def scale(bench: Bench) -> None:
    """Ten times the data is made of names that a model invents."""
    same_work = "experiment=fast", "train.epochs=2", "train.batch_size=256", "train.neighbours=16"
    once = bench.run(*same_work, f"data.path={bench.write(bench.train)}")
    invented = NameGenerator.load(once.folder).sample(1_000_000, seed=0)
    tenfold = bench.run(*same_work, f"data.path={bench.write(invented[: 10 * len(bench.train)])}")
    rows = (f"{name},{'FM'[i % 2]},{i % 1000}" for i, name in enumerate(invented))
    million = namegen("inspect", f"data.path={bench.write(rows)}")
    table(
        "Scale",
        ["Job", "Time", "Peak memory"],
        [
            [label, f"{seconds:.1f} s", f"{cost.megabytes:.0f} MB"]
            for label, seconds, cost in (
                ("`fast`, two epochs", once.metrics["train_seconds"], once.cost),
                ("the same on ten times the names", tenfold.metrics["train_seconds"], tenfold.cost),
                ("`inspect` on a table of a million names", million.seconds, million),
            )
        ],
    )
