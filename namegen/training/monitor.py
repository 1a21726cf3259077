"""What the loop does between steps: reading its losses, evaluating, and keeping the best model."""

import math
import time
from dataclasses import replace
from statistics import fmean
from typing import Any

import torch
from torch import Tensor, nn

from namegen.errors import Cancelled, Diverged
from namegen.model.fingerprint import source_of_model
from namegen.model.interface import Model
from namegen.runs.best import RunLosses
from namegen.runs.checkpoint import Checkpoint
from namegen.training.config import TrainConfig
from namegen.training.evaluation import Evaluator, HeldOut
from namegen.training.optimizers import after_evaluation, optimizer_state
from namegen.training.processes import versions
from namegen.training.recipe import Stage, stage_at
from namegen.training.reports import TRAINING, Hooks, Progress, Report, own_metrics
from namegen.training.sizing import Plan, log_interval

UNTUNED_NGRAM_WEIGHT = 0.5  # For blending when no names are held out to choose it on.
DIVERGING_LOSS = 100
RETRAINING_SLACK = 0.1  # Learning the held-out names may not make it this much worse on them.


class Monitor:
    def __init__(
        self,
        model: Model,
        stages: list[Stage],
        evaluator: Evaluator,
        config: TrainConfig,
        start: Checkpoint,
        best: Checkpoint | None,
        plan: Plan,
        hooks: Hooks,
    ) -> None:
        assert start.training is not None
        self._model, self._stages, self._evaluator = model, stages, evaluator
        self._config, self._plan, self._hooks = config, plan, hooks
        self._start, self._state = replace(start, is_padded=model.is_padded), start.training
        self._processes = hooks.processes
        self.progress = Progress.from_state_dict(start.training.progress)
        self._began = time.perf_counter() - self.progress.seconds
        self._source = source_of_model(model.network)

        # With nothing held out the latest is the best, unless new settings have done it harm.
        self._best, self._loss_to_keep = best, None
        if best and self.progress.earlier_settings and not evaluator.has_held_out:
            self._loss_to_keep = evaluator.training_loss(best.build_model())
        self._unread: list[Tensor] = []  # Losses that are still on the device; one for each step.
        self._recent: list[float] = []
        self._rate = 0.0
        self._gradient_norm: Tensor | None = None
        self._held_out: HeldOut | None = None
        self._evaluated_at, self._is_cancelled = -1, False
        self._timed = self.progress.step, time.perf_counter()

    @property
    def stopped_early(self) -> bool:
        return self.progress.stopped_early

    def record_step(self, loss: Tensor, rate: float, gradient_norm: Tensor | None) -> bool:
        """Record the step's loss. Return True if it is time to log, which forces a device sync."""
        self._unread.append(loss)
        self._rate, self._gradient_norm = float(rate), gradient_norm
        self.progress.step += 1
        train, plan = self._config.train, self._plan
        for_the_bar = 5 if self._processes.device.type == "cpu" else 50
        intervals = (
            for_the_bar,
            train.sample_every,
            train.keep_every,
            plan.eval_every,
            plan.curve_every,
        )
        # Several processes must agree to stop, so they wait for the next reading.
        stops_now = self._hooks.cancel.is_set() and self._processes.size == 1
        is_sampled = self.progress.step in plan.early_samples
        return stops_now or is_sampled or self._log_is_due or any(map(self._due, intervals))

    def read_losses(self) -> None:
        """Fetch the recorded losses, and learn whether any process has been asked to stop."""
        stop = self._unread[0].new_full((), self._hooks.cancel.is_set())
        *losses, stops = self._processes.all_reduce(torch.stack([*self._unread, stop])).tolist()
        self._require_finite(all(map(math.isfinite, losses)))
        self._unread, self._recent = [], self._recent[-10:] + losses
        self.progress.unreported += losses
        self._is_cancelled = stops > 0

    @property
    def evaluation_is_due(self) -> bool:
        return self._due(self._plan.eval_every)

    def evaluate(self) -> None:
        self._check_weights()
        self._held_out = self._processes.broadcast(self._evaluator.held_out(self._model))
        self._evaluated_at = self.progress.step
        self._require_finite(self._held_out is None or math.isfinite(self._held_out.all.network))
        loss = self._held_out.all.model if self._held_out else fmean(self.progress.unreported)
        self.progress.evaluated.append(loss)
        for stage in self._stages:
            after_evaluation(stage.scheduler, loss)
        improved = self.progress.record(self._held_out, self._plan.steps, self._plan.patience)
        if improved and self._processes.broadcast(self._losses_now().replaces(self._losses_kept)):
            self._best = self._checkpoint()

    def report(self) -> None:
        """Tell the caller how it stands. If it has asked to stop, raise `Cancelled` after that."""
        progress, train = self.progress, self._config.train
        is_first, evaluated = not self._recent, self._evaluated_at == progress.step
        scalars = self._held_out_scalars(self._held_out if evaluated else self._curve_point())
        if not is_first:
            scalars |= self._training_scalars()
        unseen = self._held_out and self._held_out.unseen
        report = Report(
            TRAINING,
            progress.step,
            self._plan.steps,
            None if is_first else fmean(self._recent),
            unseen.model if unseen else None,
            scalars,
            source=self._source if is_first else None,
        )
        if progress.step in self._plan.early_samples and not is_first and self._can_spell():
            report = replace(report, early=self._snapshot())
        if train.pictures and (self._due(train.sample_every) or self.stopped_early):
            weights = self._model.network.named_parameters()
            gradients = {
                key: w.grad.to("cpu", copy=True) for key, w in weights if w.grad is not None
            }
            report = replace(report, gradients=gradients)
        is_due = evaluated or self._due(train.sample_every) or self._due(train.keep_every)
        if is_first or is_due or self._is_cancelled:
            report = replace(report, last=self._last(), best=self.result() if self._best else None)
        self._hooks.on_progress(report)
        if self._is_cancelled:
            raise Cancelled(f"training was cancelled at step {progress.step:,}")

    @property
    def should_retrain(self) -> bool:
        if self._state.first_weights is None or self.progress.best is None:
            return False
        losses = RunLosses(val_loss_all=self.progress.best.all.model, refit=True)
        return losses.replaces(self._losses_kept)

    def take_retrained(self, retrained: Checkpoint) -> None:
        before = self.progress.best
        after = self._processes.broadcast(self._evaluator.held_out(retrained.build_model()))
        assert before is not None
        if after.all.network < before.all.network + RETRAINING_SLACK or self._best is None:
            order = self._evaluator.ngram.order
            self._best = replace(
                retrained,
                ngram=self._evaluator.ngram_of_all_names(),
                ngram_weight=before.all.ngram_weight,
                generalisation_gap=max(0.0, before.all.network - after.all.network),
                metrics=own_metrics(before, self.progress.best_step, order, refit=True),
                training=None,
            )

    def result(self) -> Checkpoint:
        """The best checkpoint, with its own metrics and the run's."""
        best = self._best or self._checkpoint()
        unknown = own_metrics(None, best.step, None, refit=False)
        own = {key: best.metrics.get(key, value) for key, value in unknown.items()}
        return replace(best, metrics=self._run_metrics() | own)

    def _last(self) -> Checkpoint:
        """The latest model, with all that resuming needs."""
        progress = self.progress
        if self._evaluated_at != progress.step:
            self._check_weights()
        last = self._checkpoint()
        if progress.step and not progress.best_step and RunLosses().replaces(self._losses_kept):
            self._best = last  # Until there has been an evaluation.
        progress.seconds = time.perf_counter() - self._began
        stage = stage_at(self._stages, progress.step)
        state = replace(
            self._state,
            config=self._config.flat(),
            progress=progress.state_dict(),
            optimizer=optimizer_state(stage.optimizer) if stage else [],
        )
        return replace(last, training=state)

    def _checkpoint(self) -> Checkpoint:
        return self._snapshot().with_outputs()

    def _snapshot(self) -> Checkpoint:
        """The current model, without the stored outputs that only a saved checkpoint needs."""
        progress, ngram = self.progress, self._evaluator.ngram
        held_out = self._held_out if self._evaluated_at == progress.step else None
        weights = self._model.network.state_dict()
        return replace(
            self._start,
            weights={key: weight.to("cpu", copy=True) for key, weight in weights.items()},
            ngram=ngram,
            ngram_weight=self._ngram_weight(held_out or progress.best),
            step=progress.step,
            metrics=self._run_metrics() | own_metrics(held_out, progress.step, ngram.order, False),
            training=None,
            outputs=None,
            file=None,
        )

    def _ngram_weight(self, held_out: HeldOut | None) -> float:
        train = self._config.train
        if held_out:
            return held_out.all.ngram_weight
        if not train.blend:
            return 0.0
        return UNTUNED_NGRAM_WEIGHT if train.ngram_prior is None else train.ngram_prior

    def _losses_now(self) -> RunLosses:
        if self._held_out is not None:
            return RunLosses(val_loss_all=self._held_out.all.model)
        if self._loss_to_keep is None:
            return RunLosses()
        return RunLosses(train_loss=self._evaluator.training_loss(self._model))

    @property
    def _losses_kept(self) -> RunLosses | None:
        """Those of the best checkpoint, which after resuming may be ahead of `progress`."""
        if self._best is None:
            return None
        return replace(RunLosses.of(self._best.metrics), train_loss=self._loss_to_keep)

    @property
    def _names_left_out(self) -> int | None:
        """How many held-out names the reported loss leaves out.

        None if nothing is held out, or if the loss is from an older release, which left none out.
        """
        seen, best = self._evaluator.seen, self.progress.best
        counts_them = bool(seen and best and best.unseen == best.all)
        return len(seen) if self._evaluator.has_held_out and not counts_them else None

    def _run_metrics(self) -> dict[str, Any]:
        curve = self.progress.train_loss
        chance = math.log(len(self._start.vocabulary))  # The loss of guessing evenly.
        return {
            "parameters": sum(weight.numel() for weight in self._model.network.parameters()),
            "train_loss": list(curve),
            "val_curve": list(self.progress.val_curve),
            "val_seen": self._names_left_out,
            "val_hash": self._evaluator.names_hash,
            "steps": self.progress.step,
            "planned_steps": self._plan.steps,
            "stopped_early": self.progress.stopped_early,
            "diverged": bool(curve) and curve[-1]["loss"] > 2 * chance + 1,
            "train_seconds": time.perf_counter() - self._began,
            "versions": versions(),
            "code": self._source.digest,
            "git_commit": self._source.commit,
        }

    def _curve_point(self) -> HeldOut | None:
        """Between evaluations, so that a short run too has a curve."""
        if not self._recent or self.progress.step % self._plan.curve_every:
            return None
        self._model.network.eval()
        return self._evaluator.held_out(self._model)

    def _held_out_scalars(self, held_out: HeldOut | None) -> dict[str, float]:
        scalars = {"loss/val_all": held_out.all.model} if held_out and self._evaluator.seen else {}
        if held_out and (losses := held_out.unseen):
            self.progress.val_curve.append({"step": self.progress.step, "loss": losses.model})
            scalars |= {"loss/val": losses.model, "loss/val_ngram": losses.ngram}
            if losses.blend is not None:
                scalars["loss/val_network"] = losses.network
        return scalars

    def _training_scalars(self) -> dict[str, float]:
        progress = self.progress
        if not (self._log_is_due or self.stopped_early):
            return {}
        loss = fmean(progress.unreported[progress.logged_at - progress.step :])
        progress.logged_at = progress.step
        if self._due(self._config.train.report_every) or self.stopped_early:
            progress.close_point()
        norm = self._gradient_norm  # From before any clipping.
        if norm is None:
            gradients = [w.grad for w in self._model.network.parameters() if w.grad is not None]
            norm = nn.utils.get_total_norm(gradients)
        (before, then), self._timed = self._timed, (progress.step, time.perf_counter())
        return {
            "loss/train": loss,
            "optimizer/learning_rate": self._rate,
            "optimizer/gradient_norm": norm.item(),
            "speed/steps_per_second": (self._timed[0] - before) / (self._timed[1] - then),
        }

    @property
    def _log_is_due(self) -> bool:
        every = self._config.train.report_every
        return self._due(every) or self._due(log_interval(self.progress.step, every))

    def _due(self, interval: int | None) -> bool:
        step = self.progress.step
        return bool(interval and (step % interval == 0 or step == self._stages[-1].steps.stop))

    def _can_spell(self) -> bool:
        """A run that is diverging cannot, some steps before its loss stops being finite."""
        self._model.network.eval()
        return self._evaluator.training_loss(self._model, most=16) < DIVERGING_LOSS

    def _check_weights(self) -> None:
        """The last update has not shown in any loss yet, and must not spoil a checkpoint."""
        network = self._model.network.eval()
        self._require_finite(all(weight.isfinite().all() for weight in network.parameters()))
        self._require_finite(math.isfinite(self._evaluator.training_loss(self._model, most=16)))

    def _require_finite(self, is_finite: bool) -> None:
        if not is_finite:
            raise Diverged(
                f"the loss is not finite by step {self.progress.step:,}; try a lower optimizer.lr "
                f"than {self._config.optimizer.lr:g}. The last good checkpoint is kept"
            )
