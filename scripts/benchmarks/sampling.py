"""The benchmark's section on sampling."""

import statistics
from functools import partial
from typing import Any

from namegen import NameGenerator
from namegen.runs.checkpoint import Checkpoint

from benchmarks import baselines
from benchmarks.measuring import Bench, namegen, seconds_of, table

PLAIN: dict[str, Any] = {"novel": False, "unique": False, "capitalize": False}
DRAWS, PLAIN_LOOP_BATCH = 100_000, 500


def sampling(bench: Bench) -> None:
    run = bench.run_on_split("experiment=fast", "model.num_blocks=4", "model.n_embd=64")
    generator, checkpoint = NameGenerator.load(run.folder), Checkpoint.load(run.folder)
    _speed(generator, checkpoint)
    _curated_speed(generator)
    _faithfulness(generator)

    million = namegen(
        "sample", f"checkpoint={run.folder}", "num=1000000", "novel=false", "unique=false"
    )
    rare = {"suffix": "xq", "regex": "z.*q.*a"}
    table(
        "Waiting for names",
        ["Request", "Time"],
        [
            *(
                [
                    f"20 names for `{key}={text}`, after start-up",
                    f"{_time(generator, key, text):.2f} s",
                ]
                for key, text in rare.items()
            ),
            ["a million plain draws", f"{million.seconds:.0f} s, in {million.megabytes:.0f} MB"],
        ],
    )


def _time(generator: NameGenerator, key: str, text: str) -> float:
    constraint: dict[str, Any] = {key: text}
    return seconds_of(partial(generator.sample, 20, **constraint))


def _speed(generator: NameGenerator, checkpoint: Checkpoint) -> None:
    model, characters = checkpoint.build_model().network, checkpoint.vocabulary.characters
    steps = checkpoint.architecture["block_size"] - 1
    ways = {
        "plain loop": partial(baselines.sample, model, characters, PLAIN_LOOP_BATCH, steps),
        "namegen, network alone": partial(generator.sample, DRAWS, ngram_weight=0, **PLAIN),
        "namegen, blended": partial(generator.sample, DRAWS, **PLAIN),
    }
    rounds = [[seconds_of(way) for way in ways.values()] for _ in range(5)]
    seconds = [statistics.median(column) for column in zip(*rounds, strict=True)]
    rates = [n / s for n, s in zip((PLAIN_LOOP_BATCH, DRAWS, DRAWS), seconds, strict=True)]
    rows = [[w, f"{r:,.0f}", f"{r / rates[0]:.0f}"] for w, r in zip(ways, rates, strict=True)]
    table("Plain draws (4 blocks, width 64)", ["", "Names a second", "Times the plain loop"], rows)


def _curated_speed(generator: NameGenerator) -> None:
    base = NameGenerator.load("base")
    rows = []
    for label, sample in {
        "10,000 US names": partial(generator.sample, 10_000),
        "2,000 of `style=place/england`": partial(base.sample, 2000, style="place/england"),
    }.items():
        rounds = [[seconds_of(partial(sample, curate=c)) for c in (False, True)] for _ in range(3)]
        plain, curated = (statistics.median(column) for column in zip(*rounds, strict=True))
        rows.append([label, f"{plain:.2f} s", f"{curated:.2f} s", f"{plain / curated:.2f}"])
    table("Distinct new names", ["", "`curate=false`", "Curated", "Share of the speed"], rows)


def _faithfulness(generator: NameGenerator) -> None:
    draws = generator.sample(600_000, seed=0, **PLAIN)
    routes = {"plain draws, filtered": [name for name in draws if name.endswith("lyn")]}
    for method in ("rejection", "smc"):
        routes[method] = generator.sample(5000, suffix="lyn", method=method, seed=1, **PLAIN)

    def mean(values: list[float]) -> str:
        return (
            f"{statistics.mean(values):.2f} ± {statistics.stdev(values) / len(values) ** 0.5:.2f}"
        )

    table(
        "Names that end in lyn (mean ± standard error)",
        ["Route", "Names", "Length", "Log-probability"],
        [
            [route, f"{len(names):,}", mean([*map(len, names)]), mean(generator.score(names))]
            for route, names in routes.items()
        ],
    )
