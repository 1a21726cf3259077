"""The benchmark's section on what a user waits for, from the installed command or the server."""

import random
import shlex
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import httpx

from namegen.naming.styles.stock import all_styles

from benchmarks.measuring import Bench, Cost, namegen, python, seconds_of, table

ROUNDS, EXAMPLES = 7, 25
MARSH = """templates: {"{given} the {trade}": 3, "{given} of {place/wales}": 1}
parts:
  given: {examples: [Ysmeri, Olvenna, Tessaly, Quorra]}
  trade: [Reedcutter, Eelwife]
"""
COMPARED = [
    "style=place/finland",
    "style=venue/tavern",
    "style=person/irish",
    "style=person/american",
    "style=person/indian",
    "style=person/indian real=false",
    "'examples=Anna Kowalska,Piotr Nowak,Marek Lewandowski'",
    "examples=Ysmeri,Olvenna,Tessaly",
    "template={fantasy/dwarf}-{place/wales}",
    "style=place/england num=10000",
    "style=person/spanish num=100000",
    "checkpoint=RUN",
    "checkpoint=RUN num=10000",
    "checkpoint=RUN num=300000 novel=false unique=false",
]


def waiting(bench: Bench, previous: Path | None) -> None:
    small = bench.run_on_split("experiment=fast", "model.num_blocks=4", "model.n_embd=64").folder
    lists = [random.Random(seed).sample(bench.train, EXAMPLES) for seed in range(30)]
    commands = {
        '`python -c "import torch"`': partial(python, "-c", "import torch"),
        "`sample style=place/finland`": partial(namegen, "sample", "style=place/finland"),
        f"`sample examples=`, {EXAMPLES} of them": partial(
            namegen, "sample", f"examples={bench.write(lists[0])}"
        ),
        "`sample checkpoint=`": partial(namegen, "sample", f"checkpoint={small}"),
    }
    costs = medians(list(commands.values()), ROUNDS)
    rows = [
        [
            label,
            f"{cost.seconds:.2f} s",
            f"{cost.seconds / costs[0].seconds:.2f}",
            f"{cost.megabytes:.0f} MB",
        ]
        for label, cost in zip(commands, costs, strict=True)
    ]
    table("The whole command, for 20 names", ["", "Time", "Against torch", "Peak memory"], rows)

    asked: dict[str, Sequence[object]] = {
        "a style": [{"style": style.id} for style in all_styles()[::10]],
        f"{EXAMPLES} examples that it has not had before": [{"examples": names} for names in lists],
    }
    rows = [
        [label, f"{seconds * 1000:.0f} ms"]
        for label, seconds in zip(asked, _served(list(asked.values())), strict=True)
    ]
    table("20 names from `namegen serve`", ["", "Median"], rows)
    if previous:
        _against(previous, bench)


def medians(commands: Sequence[Callable[[], Cost]], rounds: int) -> list[Cost]:
    """They take turns, so that a slow spell of the machine falls on all."""
    costs = zip(*([command() for command in commands] for _ in range(rounds)), strict=True)
    return [
        Cost(
            statistics.median(c.seconds for c in own),
            max(c.megabytes for c in own),
            statistics.median(c.cpu_seconds for c in own),
        )
        for own in costs
    ]


def _served(kinds: Sequence[Sequence[object]]) -> list[float]:
    command = [sys.executable, "-m", "namegen", "serve", "port=0", "open=false"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().strip()
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:

                def ask(keys: object) -> None:
                    client.post("api/sample", json=keys).raise_for_status()

                return [
                    statistics.median(seconds_of(partial(ask, k)) for k in kind) for kind in kinds
                ]
        finally:
            server.terminate()


def hard_requests(bench: Bench) -> None:
    marsh, avoid = bench.scratch / "marsh.yaml", bench.write(bench.train[:10_000])
    marsh.write_text(MARSH)
    requests = {
        "The manual's `marsh.yaml`, `syllables=2-3`": [f"style={marsh}", "syllables=2-3"],
        "`The {music/k-pop-groups} & {drug/generic-names}`, `syllables=2-3`": [
            "template=The {music/k-pop-groups} & {drug/generic-names}",
            "syllables=2-3",
        ],
        "`fantasy/elf-female`, `min_length=15`": ["style=fantasy/elf-female", "min_length=15"],
        "1,000 of `fantasy/elf-female`": ["style=fantasy/elf-female", "num=1000"],
        "The same, avoiding 10,000 names": [
            "style=fantasy/elf-female",
            "num=1000",
            f"avoid={avoid}",
        ],
    }
    costs = medians([partial(namegen, "sample", "seed=0", *keys) for keys in requests.values()], 5)
    rows = [[label, f"{c.cpu_seconds:.1f} s"] for label, c in zip(requests, costs, strict=True)]
    table("Requests that few names meet", ["", "CPU time"], rows)


def _against(previous: Path, bench: Bench) -> None:
    """Both sample from a checkpoint that the previous release has trained."""
    run, rows = bench.scratch / "previous", []
    namegen("train", "experiment=fast", f"run_dir={run}", checkout=previous)
    for line in COMPARED:
        keys = [key.replace("RUN", str(run)) for key in shlex.split(line)]
        commands = [
            partial(namegen, "sample", "seed=0", *keys, checkout=c) for c in (None, previous)
        ]
        ours, theirs = medians(commands, 5)
        ratios = ours.seconds / theirs.seconds, ours.megabytes / theirs.megabytes
        rows.append([f"`{line}`", f"{ours.seconds:.2f} s", *(f"{r:.2f}" for r in ratios)])
    table("`sample`, against `--previous`", ["", "Time", "Time ratio", "Memory ratio"], rows)


def idle_threads(bench: Bench) -> None:
    """What the command's way of having idle threads wait costs, alone and beside a busy process."""
    small = bench.run_on_split("experiment=fast", "model.num_blocks=4", "model.n_embd=64").folder
    plain = "sample", f"checkpoint={small}", "num=100000", "novel=false", "unique=false"
    ways = {
        "As the command has it": {},
        "Spinning for a moment first": {"GOMP_SPINCOUNT": "10000"},
    }

    def times() -> list[list[float]]:
        draws = medians([partial(namegen, *plain, settings=way) for way in ways.values()], 3)
        runs = [
            bench.run("experiment=best", "train.steps=150", settings=way) for way in ways.values()
        ]
        return [[cost.seconds for cost in draws], [run.metrics["train_seconds"] for run in runs]]

    columns = times()
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
        try:
            columns += times()
        finally:
            busy.kill()
    rows = [[way, *(f"{s:.1f} s" for s in row)] for way, *row in zip(ways, *columns, strict=True)]
    header = ["", "100,000 plain draws", "150 steps of `best`", "Draws, busy", "`best`, busy"]
    table("Idle threads", header, rows)
