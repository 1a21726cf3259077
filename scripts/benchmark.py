"""Measure namegen beside plain baselines, all in one run. Prints Markdown tables.

The whole takes about 15 minutes on two cores. Run nothing else meanwhile.
"""

import argparse
import gc
import platform
import tempfile
from pathlib import Path

import benchmark_lists
import benchmark_sampling
import benchmark_training
import torch
from benchmarks.measuring import Bench

from namegen.data.dataset import load_dataset
from namegen.lists.config import DataConfig

SECTIONS = ("quality", "steps", "short", "tuning", "sampling", "scale")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--data", help="names to train on; by default the bundled ones")
    parser.add_argument("--held-out", help="names to measure on; by default 10%% of --data")
    parser.add_argument("--lists", nargs="+", default=[], help="short lists; by default made here")
    parser.add_argument("--device", default="cpu", help="where namegen's own runs train")
    parser.add_argument("--out", type=Path, default=Path("outputs"), help="where the plot goes")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    gc.set_threshold(100_000)  # As the namegen program does, and so for the baselines too.

    config = DataConfig(path=arguments.data, val_path=arguments.held_out)
    dataset = load_dataset(config, lambda _: None)
    train, held_out = ([name for name, _ in side] for side in (dataset.train, dataset.held_out))
    print(
        f"torch {torch.__version__}, {torch.get_num_threads()} threads, {platform.machine()}; "
        f"{len(train):,} names to train on, {len(held_out):,} held out"
    )
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(train, held_out, Path(scratch), arguments.device)
        sections = {
            "quality": lambda: benchmark_training.quality(bench, arguments.out),
            "steps": lambda: benchmark_training.step_speed(bench),
            "short": lambda: benchmark_lists.short_lists(bench, arguments.lists),
            "tuning": lambda: benchmark_lists.fine_tuning(bench, arguments.lists),
            "sampling": lambda: benchmark_sampling.sampling(bench),
            "scale": lambda: benchmark_lists.scale(bench),
        }
        for section in arguments.only:
            sections[section]()


if __name__ == "__main__":
    main()
