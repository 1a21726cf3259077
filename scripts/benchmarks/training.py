"""The benchmark's sections on training: quality against time, and the speed of a step."""

import itertools
import statistics
from collections.abc import Callable
from pathlib import Path

import matplotlib.pyplot as plt
import torch
from namegen.training.learner import Learner
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch.utils.tensorboard import SummaryWriter

from benchmarks import baselines
from benchmarks.measuring import Bench, Run, seconds_of, table
from namegen.checkpoint import Checkpoint
from namegen.cli.arguments import parse
from namegen.cli.launch import compose, typed_config
from namegen.config.commands import COMMANDS
from namegen.data.batches import Batches
from namegen.data.dataset import Dataset, build_tree
from namegen.training import pictures
from namegen.training.config import LoopConfig
from namegen.training.recipe import sized
from namegen.training.start import fresh_start
from namegen.training.world import World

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


def _picture_seconds(run: Run, folder: Path) -> float:
    checkpoint = Checkpoint.load(run.folder)

    def log() -> None:
        with SummaryWriter(str(folder / "pictures")) as writer:
            for tag, image in pictures.draw(checkpoint).items():
                writer.add_image(tag, image, dataformats="HWC")

    return seconds_of(log)


def quality(bench: Bench, out: Path) -> None:
    # The machine's speed drifts, so the short runs are spread around the long ones.
    fast = [bench.run_on_split("experiment=fast", "seed=0")]
    best = bench.run_on_split("experiment=best")
    fast.append(bench.run_on_split("experiment=fast", "seed=1"))
    makemore = makemore_curve(bench)
    fast.append(bench.run_on_split("experiment=fast", "seed=2"))
    default = bench.run_on_split()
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
            row("default", default),
            row("`fast`, mean of 3 seeds", *fast),
            row("`best`", best),
        ],
    )
    shows = default.metrics["steps"] / LoopConfig.sample_every
    share = shows * _picture_seconds(default, bench.scratch) / default.metrics["train_seconds"]
    print(f"\nThe TensorBoard pictures take {share:.1%} of the default run.")

    figure, axes = plt.subplots(figsize=(7, 4.2), layout="constrained")
    axes.axhline(ngram_loss, color="0.4", linestyle=":", label="Kneser-Ney 6-gram")
    axes.plot(*zip(*makemore, strict=True), color="black", label="makemore's recipe")
    axes.plot(*zip(*_curve(default, "loss/val"), strict=True), color="C2", label="default")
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


def _stepper(bench: Bench, experiment: str) -> tuple[Callable[[], object], float]:
    """A function that takes one of the recipe's steps, and the mean FLOPs of a step."""
    config = typed_config(COMMANDS["train"], compose(parse(COMMANDS["train"], [experiment])))
    names = [name for name in bench.train if len(name) <= config.data.max_length]
    config, dataset = sized(config, len(names)), Dataset({(n, ""): 1.0 for n in names}, {})
    start = fresh_start(config, dataset)
    tree = build_tree(dataset.train, start.vocabulary, [])
    learner = Learner(start.build_model(), tree, config, World(torch.device("cpu")))
    batches = Batches(tree, config.train.batch_size or 0, config.train.neighbours or 0, 0)
    rows = statistics.mean(len(batches.batch(step).tokens) for step in range(50))
    steps = itertools.count()
    return lambda: learner.step(next(steps), 10**6), _flops(learner.model, rows)


def _flops(model: torch.nn.Module, rows: float) -> float:
    """Of the linear layers alone, forwards and backwards."""
    layers = [module for module in model.modules() if isinstance(module, torch.nn.Linear)]
    return 6 * rows * sum(layer.weight.numel() for layer in layers)


def step_speed(bench: Bench) -> None:
    short = [name for name in bench.train if len(name) < 10]
    plain = baselines.PaddedLoop(short, bench.characters, 11, makemore=False)
    square = torch.randn(1024, 1024)
    steppers: dict[str, tuple[Callable[[], object], float]] = {
        "plain padded book loop": (plain.step, _flops(plain.model, 64 * 11)),
        **{f"`{name}`": _stepper(bench, f"experiment={name}") for name in ("book", "fast", "best")},
        "1024 x 1024 matrix product": (lambda: square @ square, 2 * 1024**3),
    }
    most = torch.get_num_threads()
    for threads in sorted({1, most}):
        torch.set_num_threads(threads)
        # Taking turns lets a change in the machine's speed hit all alike.
        rounds = [[seconds_of(step, 20) / 20 for step, _ in steppers.values()] for _ in range(11)]
        medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
        rates = [flops / s for (_, flops), s in zip(steppers.values(), medians, strict=True)]
        table(
            f"One step on {threads} thread(s)",
            ["", "Time", "GFLOP/s", "Of the matrix rate"],
            [
                [label, f"{1000 * seconds:.1f} ms", f"{rate / 1e9:.0f}", f"{rate / rates[-1]:.0%}"]
                for label, seconds, rate in zip(steppers, medians, rates, strict=True)
            ],
        )
        ratio = statistics.median(times[0] / times[1] for times in rounds)
        print(f"\n`book` steps {ratio:.2f} times as fast as the plain loop.")
