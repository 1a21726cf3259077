"""Plot the training loss of an `experiment=book` run on the book's own figures."""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt

from namegen.runs import folders

# The mean of each 1,000 steps, as chapter 9 prints it.
BOOK = [2.2924, 2.1520, 2.0999, 2.0626, 2.0346, 2.0107, 1.9852, 1.9629, 1.9477, 1.9299]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the run's folder")
    parser.add_argument("--out", type=Path, default=folders.OUTPUTS / "book_curve.png")
    arguments = parser.parse_args()
    curve = folders.metrics_of(arguments.run).get("train_loss")
    if not curve:
        parser.error(f"{arguments.run} has no losses; give the folder of a run")

    figure, axes = plt.subplots(figsize=(6, 2.6), layout="constrained")
    steps, losses = [point["step"] for point in curve], [point["loss"] for point in curve]
    axes.plot(steps, losses, label="namegen train experiment=book")
    axes.plot(range(1000, 10_001, 1000), BOOK, "o", color="0.2", fillstyle="none", label="the book")
    axes.set(xlabel="step", ylabel="training loss")
    axes.legend(frameon=False)
    arguments.out.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(arguments.out, dpi=90)
    print(f"The plot is {arguments.out}.")


if __name__ == "__main__":
    main()
