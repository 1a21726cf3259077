"""Climb the ladder of models in one Hydra sweep, and print and plot what each rung reaches."""

import argparse
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from namegen.runs import folders
from namegen.runs.best import RunLosses
from namegen.runs.checkpoint import Checkpoint
from namegen.training.samples import new_names

RUNGS = ("bigram", "mlp", "attention", "bow", "rnn", "gru", "book")
NAMES = 6


def climb(overrides: list[str]) -> list[Path]:
    """The jobs' folders, in order."""
    if not any(override.startswith("model=") for override in overrides):
        overrides = [f"model={','.join(RUNGS)}", *overrides]
    with folders.reserved("ladder") as folder:
        command = [sys.executable, "-m", "namegen", "train", "--multirun", f"run_dir={folder}"]
        command.append("train.name_curves=true")
        if status := subprocess.run([*command, *overrides], stdout=subprocess.DEVNULL).returncode:
            sys.exit(status)
    return sorted(folders.newest_first(folder), key=lambda job: int(job.name))


def curve(job: Path, tag: str) -> tuple[list[int], list[float]]:
    events = EventAccumulator(str(next(job.rglob("events.out.*")).parent)).Reload().Scalars(tag)
    return [event.step for event in events], [event.value for event in events]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="such as data.path=FILE or model=gru,mine")
    parser.add_argument("--out", type=Path, default=folders.OUTPUTS, help="where the picture goes")
    arguments = parser.parse_args()
    jobs = climb(arguments.overrides)
    held_out = folders.metrics_of(jobs[0])["val_loss"] is not None
    meaning = "Held-out loss" if held_out else "Training loss"

    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    print(f"| `model=` | Parameters | {meaning} | Its first names |\n|---|---|---|---|")
    for job in jobs:
        best = Checkpoint.load(job)
        names = new_names(best, NAMES, seed=0)
        losses = RunLosses.of(best.metrics)
        loss = losses.val_loss if held_out else losses.train_loss
        print(f"| `{best.model_name}` | {best.parameters:,} | {loss:.3f} | {', '.join(names)} |")
        axes.plot(*curve(job, "loss/val" if held_out else "loss/train"), label=best.model_name)
    if held_out:
        ngram = f"Kneser-Ney {best.metrics['ngram_order']}-gram"
        axes.axhline(best.metrics["val_loss_ngram"], color="0.3", linestyle=":", label=ngram)
        print(f"\n{ngram}: {best.metrics['val_loss_ngram']:.3f}")

    axes.set(xlabel="step", ylabel=f"{meaning.lower()} (nats per character)")
    figure.legend(loc="outside right upper")
    arguments.out.mkdir(parents=True, exist_ok=True)
    figure.savefig(arguments.out / "ladder.png", dpi=90)
    print(f"The plot is {arguments.out / 'ladder.png'}.", file=sys.stderr)


if __name__ == "__main__":
    main()
