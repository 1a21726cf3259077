"""Compare the position schemes over three seeds, in two Hydra sweeps on the bundled names.

The first sweep trains on names of every length and gives the held-out loss. The second trains on
short names alone, then scores the longer ones character by character.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from namegen.cli.help import group_options
from namegen.data.tree import PrefixTree
from namegen.data.vocabulary import BOUNDARY
from namegen.lists.data_config import DataConfig
from namegen.lists.reader import read_names
from namegen.model.inspection import position_similarity
from namegen.runs.checkpoint import Checkpoint

SHORT, LONGEST = 7, 12  # Train up to the first length and test up to the second.
SEEDS = (0, 1, 2)
# The embeddings of earlier characters and the n-gram would each supply order by another route.
RECIPE = [
    "experiment=fast",
    "model.previous_char=false",
    "model.pair_slots=0",
    "train.blend=false",
    "train.epochs=6",
]


def sweep(folder: Path, *overrides: str) -> dict[str, list[Path]]:
    """Run folders by scheme."""
    schemes = group_options("position")
    grid = [f"position={','.join(schemes)}", f"seed={','.join(map(str, SEEDS))}"]
    command = [sys.executable, "-m", "namegen", "train", "--multirun", f"run_dir={folder}"]
    subprocess.run([*command, *grid, *RECIPE, *overrides], check=True, stdout=subprocess.DEVNULL)
    return {
        scheme: [folder / str(i * len(SEEDS) + j) for j in range(len(SEEDS))]
        for i, scheme in enumerate(schemes)
    }


def losses_by_position(run: Path, names: list[str]) -> np.ndarray:
    """Per position, the loss on the next letter given that the name goes on.

    A model that has seen no long name rightly expects every name to end by then. Leaving the end
    mark out of the choice separates that from whether it can still spell.
    """
    checkpoint = Checkpoint.load(run)
    model = checkpoint.build_model()
    if model.longest is not None:  # Its table ends where the training names do.
        names = [name[: SHORT + 1] for name in names]
    tree = PrefixTree(names, checkpoint.vocabulary)
    batch = tree.pack(np.arange(len(tree)), tree.weights)
    logits = model.logits(batch).detach()
    logits[:, BOUNDARY] = -np.inf
    losses = -logits.log_softmax(-1)[batch.rows, batch.targets].numpy()
    letters = [(tree.depths == depth) & (tree.targets != BOUNDARY) for depth in range(LONGEST)]
    return np.array([losses[chosen].mean() if chosen.any() else np.nan for chosen in letters])


def spread(values: np.ndarray) -> str:
    return "cannot" if np.isnan(values).any() else f"{values.mean():.3f} ± {values.std(ddof=1):.3f}"


def plot(curves: dict[str, np.ndarray], runs: dict[str, list[Path]], out: Path) -> None:
    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    for scheme, losses in curves.items():
        axes.plot(losses.mean(0), marker=".", label=scheme)
        axes.fill_between(range(LONGEST), losses.min(0), losses.max(0), alpha=0.2)
    axes.axvspan(SHORT - 0.5, LONGEST - 1, color="0.93", zorder=0, label="no letter in training")
    axes.set(xlabel="position", ylabel="loss on the next letter (nats)")
    axes.legend()
    figure.savefig(out / "loss_by_position.png", dpi=90)

    figure, panels = plt.subplots(1, len(runs), figsize=(12, 2.8), layout="constrained")
    for panel, (scheme, folders) in zip(panels, runs.items(), strict=True):
        network = Checkpoint.load(folders[0]).build_model().network
        values, meaning = position_similarity(network, LONGEST)
        image = panel.imshow(values, cmap="RdBu_r", vmin=-1, vmax=1)
        panel.set_title(f"{scheme}\n{meaning}", fontsize=10)
    figure.colorbar(image)
    figure.savefig(out / "position_similarity.png", dpi=80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="more overrides for both sweeps")
    parser.add_argument("--out", type=Path, default=Path("outputs"), help="where pictures go")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    longer = [name for name in read_names(DataConfig()).names if len(name) > SHORT]

    with tempfile.TemporaryDirectory() as scratch:
        whole = sweep(Path(scratch, "whole"), *arguments.overrides)
        short = sweep(Path(scratch, "short"), f"data.max_length={SHORT}", *arguments.overrides)
        curves = {s: np.array([losses_by_position(r, longer) for r in short[s]]) for s in short}
        plot(curves, whole, arguments.out)
        print(f"Mean ± standard deviation of {len(SEEDS)} seeds; {len(longer):,} longer names.\n")
        ranges = {"0-6": slice(SHORT), "7": slice(SHORT, SHORT + 1), "8-11": slice(SHORT + 1, None)}
        print("| Scheme | Held-out loss |", *(f"Positions {label} |" for label in ranges))
        print("|---" * (2 + len(ranges)) + "|")
        for scheme, runs in whole.items():
            held_out = [json.loads((run / "metrics.json").read_text())["val_loss"] for run in runs]
            columns = [np.array(held_out), *(curves[scheme][:, r].mean(1) for r in ranges.values())]
            print(f"| `{scheme}` |", *(f"{spread(column)} |" for column in columns))


if __name__ == "__main__":
    main()
