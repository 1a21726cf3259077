"""Where a run stands: the part of its state that is not weights, and what it tells its caller."""

import copy
import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from torch import Tensor

from namegen.model.fingerprint import SourceCode
from namegen.runs.checkpoint import Checkpoint
from namegen.training.evaluation import HeldOut, Losses
from namegen.training.processes import Processes

TRAINING, RETRAINING = "training", "retraining on all names"


@dataclass(frozen=True)
class Report:
    """What training hands to its `on_progress`: at the start, and then every few steps."""

    stage: str  # TRAINING or RETRAINING
    step: int
    steps: int
    loss: float | None  # The mean of the last few steps; None at the start.
    held_out_loss: float | None = None  # At the latest evaluation.
    scalars: dict[str, float] = field(default_factory=dict)  # New points of curves, by tag.
    # At the start, at evaluations and on being cancelled, the checkpoints worth keeping:
    last: Checkpoint | None = None  # The latest, from which training can go on.
    best: Checkpoint | None = None
    early: Checkpoint | None = None  # The model at a few early steps, to draw names from.
    gradients: dict[str, Tensor] = field(default_factory=dict)  # When pictures are due.
    source: SourceCode | None = None  # At the start, that of the model.


@dataclass
class Progress:
    step: int = 0
    train_loss: list[dict[str, float]] = field(default_factory=list)
    val_curve: list[dict[str, float]] = field(default_factory=list)
    # The loss at each evaluation: the held-out one or, with nothing held out, the training loss.
    evaluated: list[float] = field(default_factory=list)
    unreported: list[float] = field(default_factory=list)  # Each step's loss since the last report.
    best: HeldOut | None = None
    best_step: int = 0
    waiting_since: int = 0  # The step that patience is counted from.
    stopped_early: bool = False
    seconds: float = 0.0
    logged_at: int = 0  # The step of TensorBoard's latest point of training loss.
    # If it was resumed with other settings: [step, the settings up to that step] for each change.
    earlier_settings: list[list[Any]] = field(default_factory=list)

    def close_point(self) -> float:
        """Close a point of the training curve and return its loss."""
        loss = sum(self.unreported) / len(self.unreported)
        self.train_loss.append({"step": self.step, "loss": loss})
        self.unreported = []
        return loss

    def record(self, losses: HeldOut | None, steps: int, patience: int) -> bool:
        """Take in an evaluation and say if it is the best. With none held out, the latest is."""
        improved = losses is None or self.best is None or losses.all.model < self.best.all.model
        if improved:
            self.best, self.best_step, self.waiting_since = losses, self.step, self.step
        self.stopped_early = 0 < patience <= self.step - self.waiting_since and self.step < steps
        return improved

    def state_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_state_dict(cls, state: dict[str, Any]) -> "Progress":
        progress = cls(**copy.deepcopy(state))
        if best := state["best"]:
            progress.best = HeldOut(
                Losses(**best["all"]), best["unseen"] and Losses(**best["unseen"])
            )
        return progress


def own_metrics(
    held_out: HeldOut | None, step: int, ngram_order: int | None, refit: bool
) -> dict[str, Any]:
    """The metrics that describe one checkpoint. The others describe its run."""
    unseen = held_out.unseen if held_out else None
    parts = asdict(unseen) if unseen else {}
    return {
        "val_loss": unseen.model if unseen else None,
        **{f"val_loss_{part}": parts.get(part) for part in ("network", "ngram", "blend")},
        "val_loss_all": held_out.all.model if held_out else None,
        "ngram_order": ngram_order,
        "ngram_weight": held_out.all.ngram_weight if held_out else None,
        "best_step": step,
        "refit": refit,
    }


@dataclass(frozen=True)
class Hooks:
    """How training is followed and stopped, and where it runs."""

    processes: Processes
    on_progress: Callable[[Report], object] = lambda report: None
    notify: Callable[[str], None] = lambda text: None
    cancel: threading.Event = field(default_factory=threading.Event)
