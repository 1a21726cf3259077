"""The benchmark's section on the recipes' quality against time."""

import statistics
from pathlib import Path

import matplotlib.pyplot as plt
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from benchmarks import baselines
from benchmarks.measuring import Bench, Run, seconds_of, table

Curve = list[tuple[float, float]]  # Seconds and held-out loss.
EVAL_EVERY, PATIENCE, MOST_STEPS = 500, 3000, 20_000


def makemore_curve(bench: Bench) -> Curve:
    """makemore's recipe until it stops improving. Its clock stands still while it is evaluated."""
    torch.manual_seed(0)
    width = max(map(len, bench.train + bench.held_out)) + 1
    loop = baselines.PaddedLoop(bench.train, bench.characters, width, makemore=True)
    held_out = baselines.padded(bench.held_out, bench.characters, width)
    curve: Curve = []
    seconds = 0.0
    for _ in range(MOST_STEPS // EVAL_EVERY):
        seconds += seconds_of(loop.step, EVAL_EVERY)
        with torch.no_grad():
            curve.append((seconds, baselines.padded_loss(loop.model, *held_out).item()))
        if (len(curve) - 1 - curve.index(_best(curve))) * EVAL_EVERY >= PATIENCE:
            break
    return curve


def _best(curve: Curve) -> tuple[float, float]:
    return min(curve, key=lambda point: point[1])


def _curve(run: Run, tag: str) -> Curve:
    points = EventAccumulator(str(run.folder)).Reload().Scalars(tag)
    began = points[-1].wall_time - run.metrics["train_seconds"]
    return [(point.wall_time - began, point.value) for point in points]


def default_recipe(bench: Bench) -> None:
    run = bench.run_on_split()
    row = [
        f"{run.metrics['val_loss']:.4f}",
        f"{run.cost.seconds:.0f} s",
        f"{run.cost.megabytes:.0f} MB",
    ]
    table("The default recipe", ["Held-out loss", "Whole command", "Peak memory"], [row])


def quality(bench: Bench, out: Path) -> None:
    # The machine's speed drifts, so the short runs are spread around the long ones.
    fast = [bench.run_on_split("experiment=fast", "seed=0")]
    best = bench.run_on_split("experiment=best")
    fast.append(bench.run_on_split("experiment=fast", "seed=1"))
    makemore = makemore_curve(bench)
    fast.append(bench.run_on_split("experiment=fast", "seed=2"))
    t, makemore_loss = _best(makemore)

    size, ngrams = len(bench.characters) + 1, []
    ngram_seconds = seconds_of(
        lambda: ngrams.append(baselines.KneserNey(bench.train, size, 6, 0.85))
    )
    ngram_loss = ngrams[0].loss(bench.held_out)

    def row(label: str, *runs: Run) -> list[str]:
        def mean(key: str) -> float:
            return statistics.mean(run.metrics[key] or 0 for run in runs)

        blend, seconds = mean("val_loss_blend"), mean("train_seconds")
        return [
            *(label, f"{mean('val_loss_network'):.4f}", f"{blend:.4f}" if blend else ""),
            *(f"{seconds:.1f} s", f"T/{t / seconds:.1f}"),
            f"{statistics.mean(run.cost.seconds for run in runs):.1f} s",
            f"{max(run.cost.megabytes for run in runs):.0f} MB",
        ]

    step = (makemore.index(_best(makemore)) + 1) * EVAL_EVERY
    table(
        "Quality and time",
        ["Recipe", "Alone", "Blended", "Training", "Against T", "Whole command", "Peak memory"],
        [
            [
                f"makemore's, best at step {step:,}",
                f"{makemore_loss:.4f}",
                "",
                f"{t:.0f} s",
                "T",
                "",
                "",
            ],
            ["Kneser-Ney 6-gram", f"{ngram_loss:.4f}", "", f"{ngram_seconds:.1f} s", "", "", ""],
            row("`fast`, mean of 3 seeds", *fast),
            row("`best`", best),
        ],
    )

    figure, axes = plt.subplots(figsize=(7, 4.2), layout="constrained")
    axes.axhline(ngram_loss, color="0.4", linestyle=":", label="Kneser-Ney 6-gram")
    axes.plot(*zip(*makemore, strict=True), color="black", label="makemore's recipe")
    for colour, (label, run) in enumerate({"fast": fast[0], "best": best}.items()):
        for tag, style, kind in (("val", ".-", "blended"), ("val_network", "--", "network alone")):
            points = zip(*_curve(run, f"loss/{tag}"), strict=True)
            axes.plot(*points, style, color=f"C{colour}", label=f"{label}, {kind}")
    axes.set(
        xscale="log", xlabel="seconds of training", ylabel="held-out loss (nats per character)"
    )
    axes.set_ylim(top=2.25)
    axes.legend(fontsize=8)
    figure.savefig(out / "loss_against_seconds.png", dpi=90)
