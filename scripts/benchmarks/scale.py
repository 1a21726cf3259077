"""The benchmark's section on very long lists and very long names."""

import random
from pathlib import Path

from namegen import NameGenerator

from benchmarks.measuring import Bench, namegen, table


def scale(bench: Bench) -> None:
    """Ten times the data is made of names that a model invents."""
    same_work = "experiment=fast", "train.epochs=2", "train.batch_size=256", "train.neighbours=16"
    once = bench.run(*same_work, f"data.path={bench.write(bench.train)}")
    invented = NameGenerator.load(once.folder).sample(1_000_000, seed=0, curate=False)
    tenfold = bench.run(*same_work, f"data.path={bench.write(invented[: 10 * len(bench.train)])}")
    rows = (f"{name},{'FM'[i % 2]},{i % 1000}" for i, name in enumerate(invented))
    million = namegen("inspect", f"data.path={bench.write(rows)}")
    choose = random.Random(0).choices
    long_names = bench.write("".join(choose("abcdefgh", k=200)) for _ in range(400))
    long_runs = {
        f"two steps of {label} on 400 names of 200 characters": bench.run(
            f"data.path={long_names}", "train.steps=2", *overrides
        )
        for label, overrides in {
            "the default": [],
            "`fast` from scratch": ["experiment=fast", "init_from=none"],
            "`fast` from the base": ["experiment=fast", "train.vector_steps=0"],
        }.items()
    }
    table(
        "Scale",
        ["Job", "Time", "Peak memory"],
        [
            [label, f"{seconds:.1f} s", f"{cost.megabytes:.0f} MB"]
            for label, seconds, cost in (
                ("`fast`, two epochs", once.metrics["train_seconds"], once.cost),
                ("the same on ten times the names", tenfold.metrics["train_seconds"], tenfold.cost),
                ("`inspect` on a table of a million names", million.seconds, million),
                *((label, run.cost.seconds, run.cost) for label, run in long_runs.items()),
            )
        ],
    )


def reading(bench: Bench, previous: Path | None) -> None:
    """Three million distinct names of three to five syllables, one a line."""
    dice, names = random.Random(0), set[str]()
    syllables = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"]
    while len(names) < 3_000_000:
        names.add("".join(dice.choices(syllables, k=dice.choice([3, 4, 4, 5]))).title())
    file, rows = bench.write(names), []
    for label, checkout in [("Now", None), *([("Before", previous)] if previous else [])]:
        cost = namegen("inspect", f"data.path={file}", checkout=checkout)
        times = cost.megabytes * 1e6 / file.stat().st_size
        rows.append([label, f"{cost.seconds:.1f} s", f"{cost.megabytes:.0f} MB", f"{times:.0f}"])
    table("`inspect` on three million names", ["", "Time", "Peak memory", "Times the file"], rows)
