"""The benchmark's section on `namegen world`."""

import random
import statistics
import tempfile
from pathlib import Path

import namegen
from namegen import TooFewNames

from benchmarks import measuring
from benchmarks.baselines import KneserNey
from benchmarks.usable import JUDGE_DISCOUNT, JUDGE_ORDER

PLACES = ("town", "river", "mountain", "forest", "lake", "island", "realm")
SHOWN, SHUFFLES, ASKED, JUDGES_NAMES = 5, 3, 50, 300


def worlds(files: list[str], shuffles: int = SHUFFLES) -> None:
    """A name is classified rightly if its own list's judge gives it the lowest loss."""
    if len(files) < 2:
        return print("\nThe section on worlds needs two or more lists as --invented.")
    lists = {Path(file).stem: sorted(measuring.names_in(file)) for file in files}
    letters = len(set("".join(name for names in lists.values() for name in names))) + 2
    found: dict[str, list[tuple[float, float, int, float]]] = {label: [] for label in lists}
    for seed in range(shuffles):
        mixed = {k: random.Random(seed).sample(names, len(names)) for k, names in lists.items()}
        judges = {
            label: KneserNey(names[SHOWN:][:JUDGES_NAMES], letters, JUDGE_ORDER, JUDGE_DISCOUNT)
            for label, names in mixed.items()
        }
        for label, names in mixed.items():
            examples = [name.title() for name in names[:SHOWN]]
            places, fewest, seconds = _places(examples, seed)
            plain = namegen.sample(len(places), examples=examples, seed=seed, words=False)
            shares = (_told_for(label, some, judges) for some in (places, plain))
            found[label].append((next(shares), next(shares), fewest, seconds))
    found["All"] = [trial for trials in found.values() for trial in trials]
    rows = []
    for label, trials in found.items():
        of_places, of_draws, counts, times = zip(*trials, strict=True)
        ours, usual = statistics.fmean(of_places), statistics.fmean(of_draws)
        timing = f"{statistics.median(times):.1f} ({max(times):.1f})"
        rows.append(
            [label, f"{ours:.0%}", f"{usual:.0%}", f"{ours / usual:.2f}", min(counts), timing]
        )
    header = ["List", "Places", "Plain draws", "Ratio", "Fewest names", "Seconds (most)"]
    measuring.table("Worlds: names classified as of their own language", header, rows)


def _places(examples: list[str], seed: int) -> tuple[list[str], int, float]:
    """Some places of each kind, the size of the smallest kind, and the time to make the world."""
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "world.yaml"))
        keys = f"examples={','.join(examples)}", f"seed={seed}", f"output={file}"
        seconds = measuring.namegen("world", *keys).seconds
        places = [
            n for part in PLACES for n in namegen.sample(ASKED, style=file, part=part, seed=0)
        ]
        return places, min(_count(file, part) for part in PLACES), seconds


def _count(file: str, part: str) -> int:
    try:
        return len(namegen.sample(10_000, style=file, part=part, seed=0))
    except TooFewNames as error:
        return len(error.names)


def _told_for(label: str, names: list[str], judges: dict[str, KneserNey]) -> float:
    return statistics.fmean(
        min(judges, key=lambda key: judges[key].loss([name.lower()])) == label for name in names
    )
