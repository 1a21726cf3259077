"""Measure namegen beside plain baselines, all in one run. Prints Markdown tables.

The whole takes about 45 minutes on two cores. Run nothing else meanwhile.
"""

import argparse
import gc
import platform
import tempfile
from pathlib import Path

import torch

from namegen.lists.data_config import DataConfig
from namegen.lists.loading import load_dataset

from benchmarks import (
    examples,
    packs,
    parts,
    sampling,
    scale,
    short_lists,
    steps,
    subjects,
    training,
    waiting,
    worlds,
)
from benchmarks.measuring import Bench

SECTIONS = (
    *("quality", "default", "steps", "busy", "examples", "parts", "spelling", "subjects"),
    "worlds",
    *("usable", "short", "tuning", "sampling", "waiting", "hard", "packs", "scale", "reading"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--data", help="names to train on; by default the bundled ones")
    parser.add_argument("--held-out", help="names to measure on; by default 10%% of --data")
    parser.add_argument(
        "--lists", nargs="+", default=[], help="FILE or FILE::COLUMN; by default US names"
    )
    parser.add_argument("--corpus", type=Path, help="the base's corpus, for the lists set aside")
    parser.add_argument("--invented", nargs="+", default=[], help="lists of invented styles")
    parser.add_argument("--previous", type=Path, help="a checkout of a release to compare with")
    parser.add_argument("--no-training", action="store_true", help="leave `best` out of examples")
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
            "quality": lambda: training.quality(bench, arguments.out),
            "default": lambda: training.default_recipe(bench),
            "steps": lambda: steps.step_speed(bench),
            "busy": lambda: waiting.idle_threads(bench),
            "examples": lambda: examples.true_names(
                arguments.invented, arguments.corpus, arguments.previous, not arguments.no_training
            ),
            "parts": lambda: parts.parts(arguments.invented, arguments.corpus),
            "spelling": lambda: parts.real_words(arguments.corpus),
            "subjects": subjects.on_subject,
            "worlds": lambda: worlds.worlds(arguments.invented),
            "usable": lambda: short_lists.usable_names(bench, arguments.lists, arguments.corpus),
            "short": lambda: short_lists.whole_command(bench),
            "tuning": lambda: short_lists.fine_tuning(bench, arguments.lists),
            "sampling": lambda: sampling.sampling(bench),
            "waiting": lambda: waiting.waiting(bench, arguments.previous),
            "hard": lambda: waiting.hard_requests(bench),
            "packs": packs.packs,
            "scale": lambda: scale.scale(bench),
            "reading": lambda: scale.reading(bench, arguments.previous),
        }
        for section in arguments.only:
            sections[section]()


if __name__ == "__main__":
    main()
