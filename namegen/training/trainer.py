"""The loop's book-keeping: its parts, its losses, and which checkpoint is the best so far."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor

from namegen.data.batches import Batches
from namegen.data.dataset import Dataset
from namegen.errors import NamegenError
from namegen.model.device import choose_device
from namegen.naming.base.reader_batches import Rows
from namegen.runs.best import Standing
from namegen.runs.checkpoint import Checkpoint
from namegen.training.config import TrainConfig
from namegen.training.evaluation import Evaluator, Losses
from namegen.training.optimizers import Optimizers
from namegen.training.processes import World, memory_explained, threads_for, versions
from namegen.training.reports import OWN_METRICS, TRAINING, Progress, Report, own_metrics
from namegen.training.sizing import Plan

UNTUNED_NGRAM_WEIGHT = 0.5  # For blending when no names are held out to choose it on.
DIVERGING_LOSS = 100
RETRAINING_SLACK = 0.1  # Learning the held-out names may not make it this much worse on them.


class Trainer:
    def __init__(
        self,
        dataset: Dataset,
        config: TrainConfig,
        start: Checkpoint,
        best: Checkpoint | None = None,
        until: int | None = None,
        world: World | None = None,
        notify: Callable[[str], None] = lambda text: None,
    ) -> None:
        train, state = config.train, start.training
        assert state is not None and train.batch_size and train.neighbours is not None
        self.progress = Progress.from_state_dict(state.progress)
        self._began = time.perf_counter() - self.progress.seconds
        self.config, self.world = config, world or World(choose_device(config.device))
        self._start, self._state = replace(start, attention=config.model.attention), state
        self._plan = Plan.of(train, len(dataset.train))
        self._last_step = self._plan.steps if until is None else until

        self._evaluator = Evaluator(dataset, start.vocabulary, start.categories, train)
        tree = self._evaluator.train
        self.batches = (
            Rows(dataset.train, start.vocabulary, train.batch_size, train.row_length, config.seed)
            if train.row_length
            else Batches(tree, train.batch_size, train.neighbours, config.seed, train.balance)
        )
        with memory_explained():
            self.model = self._start.build_model(self.world.device, notify, for_training=True)
        self._start = replace(self._start, is_padded=self.model.is_padded)
        self.optimizers = Optimizers(self.model, config, state.prior, len(tree.targets))
        self.optimizers.resume(state.optimizers, self.progress.step, self.progress.evaluated)
        nodes = len(self.batches.pieces(0)[0].tokens)
        work = nodes * sum(matrix.numel() for matrix in self.model.matrices())
        self.threads = config.threads or threads_for(work)

        # With nothing held out the latest is the best, unless new settings have done it harm.
        self._best, self._loss_to_keep = best, None
        if best and self.progress.legs and not dataset.held_out:
            self._loss_to_keep = self._evaluator.training_loss(best.build_model())
        self._losses: list[Tensor] = []  # Not yet read from the device; one for each step.
        self._recent: list[float] = []
        self._held_out: Losses | None = None
        self._evaluated_at = -1
        self._timed = self.progress.step, time.perf_counter()

    @property
    def finished(self) -> bool:
        return self.progress.step >= self._last_step or self.progress.stopped_early

    def start_dropout(self, step: int) -> None:
        """It depends on the step's number alone, so that a resumed run repeats an unbroken one."""
        device = self.world.device
        entropy = [self.config.seed, step, self.world.rank]
        seed = int(np.random.SeedSequence(entropy).generate_state(1)[0])
        (torch.default_generator if device.type == "cpu" else torch).manual_seed(seed)
        if not self.model.network.training:
            self.model.network.train()

    def precision(self) -> torch.autocast:
        half = self.config.train.precision == 16
        return torch.autocast(self.world.device.type, torch.bfloat16, enabled=half)

    def count_step(self, loss: Tensor, cancel: threading.Event | None) -> bool:
        """Also says whether to read the losses now, which waits for the device."""
        self._losses.append(loss)
        self.progress.step += 1
        train, usual = self.config.train, 5 if self.world.device.type == "cpu" else 50
        plan = self._plan
        intervals = usual, train.report_every, train.sample_every, plan.eval_every, plan.curve_every
        # Several processes must agree to stop, so they wait for the next reading.
        stops_now = cancel is not None and cancel.is_set() and self.world.size == 1
        is_sampled = self.progress.step in plan.early_samples
        return stops_now or is_sampled or any(map(self._due, intervals))

    def read_losses(self, cancel: threading.Event | None) -> bool:
        """Also says whether any process has been asked to stop."""
        stop = self._losses[0].new_full((), cancel is not None and cancel.is_set())
        *losses, stops = self.world.add_up(torch.stack([*self._losses, stop])).tolist()
        self._require(all(map(math.isfinite, losses)))
        self._losses, self._recent = [], self._recent[-10:] + losses
        self.progress.unreported += losses
        return stops > 0

    @property
    def evaluation_is_due(self) -> bool:
        return self._due(self._plan.eval_every)

    def evaluate(self) -> None:
        self._check_weights()
        self._held_out = self.world.agree(self._evaluator.held_out(self.model))
        self._evaluated_at = self.progress.step
        self._require(self._held_out is None or math.isfinite(self._held_out.network))
        loss = self._held_out.model if self._held_out else self._last_loss
        self.progress.evaluated.append(loss)
        self.optimizers.after_evaluation(loss)
        improved = self.progress.record(self._held_out, self._plan.steps, self._plan.patience)
        if improved and self.world.agree(self._standing().replaces(self._kept)):
            self._best = self._checkpoint()

    def report(self, keep: bool) -> Report:
        """It has checkpoints if `keep`, and also after an evaluation or when samples are due."""
        progress, train = self.progress, self.config.train
        evaluated = self._evaluated_at == progress.step
        scalars = _held_out_scalars(self._held_out if evaluated else self._curve_point())
        if "loss/val" in scalars:
            progress.val_curve.append({"step": progress.step, "loss": scalars["loss/val"]})
        if self._recent and (self._due(train.report_every) or progress.stopped_early):
            scalars |= self._training_scalars()
        loss = fmean(self._recent) if self._recent else None
        held_out = self._held_out.model if self._held_out else None
        report = Report(TRAINING, progress.step, self._plan.steps, loss, held_out, scalars)
        if progress.step in self._plan.early_samples and self._recent and self._can_spell():
            report = replace(report, early=self._checkpoint())
        if not (keep or evaluated or self._due(train.sample_every)):
            return report

        if not evaluated:
            self._check_weights()
        last = self._checkpoint()
        if progress.step and not progress.best_step and Standing().replaces(self._kept):
            self._best = last  # Until there has been an evaluation.
        progress.seconds = time.perf_counter() - self._began
        state = replace(
            self._state,
            config=self.config.flat(),
            progress=progress.state_dict(),
            optimizers=self.optimizers.state_dict(),
        )
        best = self.result() if self._best else None
        return replace(report, last=replace(last, training=state), best=best)

    @property
    def should_retrain(self) -> bool:
        if self._state.first_weights is None or self.progress.best is None:
            return False
        return Standing(self.progress.best.model, refit=True).replaces(self._kept)

    def take_retrained(self, retrained: Checkpoint) -> None:
        before = self.progress.best
        after = self.world.agree(self._evaluator.held_out(retrained.build_model()))
        assert before is not None
        if after.network < before.network + RETRAINING_SLACK or self._best is None:
            order = self._evaluator.ngram.order
            self._best = replace(
                retrained,
                ngram=self._evaluator.ngram_of_all_names(),
                ngram_weight=before.ngram_weight,
                optimism=max(0.0, before.network - after.network),
                metrics=own_metrics(before, self.progress.best_step, order, refit=True),
                training=None,
            )

    def result(self) -> Checkpoint:
        """The best checkpoint, with its own metrics and the run's."""
        best = self._best or self._checkpoint()
        own = {key: best.metrics[key] for key in OWN_METRICS}
        return replace(best, metrics=self._run_metrics() | own)

    @property
    def _last_loss(self) -> float:
        """The mean of the steps since the training loss was last logged."""
        return fmean(self.progress.unreported)

    def _standing(self) -> Standing:
        if self._held_out is not None:
            return Standing(self._held_out.model)
        return Standing(None, self._loss_to_keep and self._evaluator.training_loss(self.model))

    @property
    def _kept(self) -> Standing | None:
        """That of the best checkpoint, which after resuming may be ahead of `progress`."""
        if self._best is None:
            return None
        return replace(Standing.of(self._best.metrics), train_loss=self._loss_to_keep)

    def _checkpoint(self) -> Checkpoint:
        progress, ngram = self.progress, self._evaluator.ngram
        losses = self._held_out if self._evaluated_at == progress.step else None
        expected = self.config.train.ngram_prior
        untuned = (UNTUNED_NGRAM_WEIGHT if expected is None else expected) * self.config.train.blend
        tuned = losses or progress.best
        weights = self.model.network.state_dict()
        return replace(
            self._start,
            weights={key: weight.to("cpu", copy=True) for key, weight in weights.items()},
            ngram=ngram,
            ngram_weight=tuned.ngram_weight if tuned else untuned,
            step=progress.step,
            steady=self._start.steady or progress.step > self._start.step,
            metrics=self._run_metrics() | own_metrics(losses, progress.step, ngram.order, False),
            training=None,
        )

    def _run_metrics(self) -> dict[str, Any]:
        return {
            "parameters": self._start.parameters,
            "train_loss": list(self.progress.train_loss),
            "val_curve": list(self.progress.val_curve),
            "steps": self.progress.step,
            "planned_steps": self._plan.steps,
            "stopped_early": self.progress.stopped_early,
            "train_seconds": time.perf_counter() - self._began,
            "versions": versions(),
        }

    def _curve_point(self) -> Losses | None:
        """Between evaluations, so that a short run too has a curve."""
        if not self._recent or self.progress.step % self._plan.curve_every:
            return None
        self.model.network.eval()
        return self._evaluator.held_out(self.model)

    def _training_scalars(self) -> dict[str, float]:
        (before, then), self._timed = self._timed, (self.progress.step, time.perf_counter())
        return {
            "loss/train": self.progress.close_point(),
            "optimizer/learning_rate": self.optimizers.rate,
            "optimizer/gradient_norm": self.optimizers.gradient_norm(),
            "speed/steps_per_second": (self._timed[0] - before) / (self._timed[1] - then),
        }

    def _due(self, interval: int) -> bool:
        return self.progress.step % interval == 0 or self.progress.step == self._last_step

    def _can_spell(self) -> bool:
        """A run that is diverging cannot, some steps before its loss stops being finite."""
        self.model.network.eval()
        return self._evaluator.training_loss(self.model, most=16) < DIVERGING_LOSS

    def _check_weights(self) -> None:
        """The last update has not shown in any loss yet, and must not spoil a checkpoint."""
        network = self.model.network.eval()
        self._require(all(weight.isfinite().all() for weight in network.parameters()))
        self._require(math.isfinite(self._evaluator.training_loss(self.model, most=16)))

    def _require(self, finite: bool) -> None:
        if not finite:
            raise NamegenError(
                f"the loss is not finite by step {self.progress.step:,}; try a lower optimizer.lr "
                f"than {self.config.optimizer.lr:g}. The last good checkpoint is kept"
            )


def _held_out_scalars(losses: Losses | None) -> dict[str, float]:
    if losses is None:
        return {}
    scalars = {"loss/val": losses.model, "loss/val_ngram": losses.ngram}
    if losses.blend is not None:
        scalars["loss/val_network"] = losses.network
    return scalars
