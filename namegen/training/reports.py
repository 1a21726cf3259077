"""Where a run stands: the part of its state that is not weights, and what it tells its caller."""

import copy
from dataclasses import asdict, dataclass, field
from typing import Any

from namegen.runs.checkpoint import Checkpoint
from namegen.training.evaluation import Losses

TRAINING, RETRAINING = "training", "retraining on all names"
# The metrics that describe one checkpoint. The others describe the run.
OWN_METRICS = (
    *("val_loss", "val_loss_network", "val_loss_ngram", "val_loss_blend"),
    *("ngram_order", "ngram_weight", "best_step", "refit"),
)


@dataclass(frozen=True)
class Report:
    """What `fit` hands to its `on_progress`: at the start, and then every few steps."""

    stage: str  # TRAINING or RETRAINING
    step: int
    steps: int
    loss: float | None  # The mean of the last few steps; None at the start.
    held_out_loss: float | None = None  # At the latest evaluation.
    scalars: dict[str, float] = field(default_factory=dict)  # New points of curves, by tag.
    # At the start, at evaluations and on being cancelled, the checkpoints worth keeping:
    last: Checkpoint | None = None  # The latest, from which `fit` can go on.
    best: Checkpoint | None = None
    early: Checkpoint | None = None  # The model at a few early steps, to draw names from.


@dataclass
class Progress:
    step: int = 0
    train_loss: list[dict[str, float]] = field(default_factory=list)
    val_curve: list[dict[str, float]] = field(default_factory=list)
    # The loss at each evaluation: the held-out one or, with nothing held out, the training loss.
    evaluated: list[float] = field(default_factory=list)
    unreported: list[float] = field(default_factory=list)  # Each step's loss since the last report.
    best: Losses | None = None
    best_step: int = 0
    waiting_since: int = 0  # The step that patience is counted from.
    stopped_early: bool = False
    seconds: float = 0.0
    # If it was resumed with other settings: [step, the settings up to that step] for each change.
    legs: list[list[Any]] = field(default_factory=list)

    def close_point(self) -> float:
        """Close a point of the training curve and return its loss."""
        loss = sum(self.unreported) / len(self.unreported)
        self.train_loss.append({"step": self.step, "loss": loss})
        self.unreported = []
        return loss

    def record(self, losses: Losses | None, steps: int, patience: int) -> bool:
        """Take in an evaluation and say if it is the best. With none held out, the latest is."""
        improved = losses is None or self.best is None or losses.model < self.best.model
        if improved:
            self.best, self.best_step, self.waiting_since = losses, self.step, self.step
        self.stopped_early = 0 < patience <= self.step - self.waiting_since and self.step < steps
        return improved

    def state_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_state_dict(cls, state: dict[str, Any]) -> "Progress":
        progress = cls(**copy.deepcopy(state))
        progress.best = state["best"] and Losses(**state["best"])
        return progress


def own_metrics(losses: Losses | None, step: int, ngram_order: int, refit: bool) -> dict[str, Any]:
    """The `OWN_METRICS` of a checkpoint that had these held-out losses at that step."""
    parts = asdict(losses) if losses else {}
    return {
        "val_loss": losses.model if losses else None,
        **{f"val_loss_{part}": parts.get(part) for part in ("network", "ngram", "blend")},
        "ngram_order": ngram_order,
        "ngram_weight": parts.get("ngram_weight"),
        "best_step": step,
        "refit": refit,
    }
