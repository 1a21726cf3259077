"""Where a run stands: the part of its state that is not weights."""

from dataclasses import asdict, dataclass, field
from typing import Any

from namegen.training.evaluation import Losses


@dataclass
class Progress:
    step: int = 0
    train_loss: list[dict[str, float]] = field(default_factory=list)
    unreported: list[float] = field(default_factory=list)  # Each step's loss since the last report.
    best: Losses | None = None
    best_step: int = 0
    best_of_steps: int = 0  # How long the run was to be then, which set the learning rates.
    waiting_since: int = 0  # The step that patience is counted from.
    stopped_early: bool = False
    seconds: float = 0.0

    def report(self) -> float:
        """Close a point of the training curve and return its loss."""
        loss = sum(self.unreported) / len(self.unreported)
        self.train_loss.append({"step": self.step, "loss": loss})
        self.unreported = []
        return loss

    def record(self, losses: Losses | None, steps: int, patience: int) -> bool:
        """Take in an evaluation and say if it is the best. With none held out, the latest is."""
        improved = losses is None or self.best is None or losses.model < self.best.model
        if improved:
            self.best, self.best_of_steps = losses, steps
            self.best_step = self.waiting_since = self.step
        self.stopped_early = 0 < patience <= self.step - self.waiting_since and self.step < steps
        return improved

    def state_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_state_dict(cls, state: dict[str, Any]) -> "Progress":
        best = state["best"] and Losses(**state["best"])
        return cls(**{**state, "best": best})
