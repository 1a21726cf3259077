"""The training loop."""

import math
import threading
import time
from dataclasses import replace
from statistics import fmean

import torch
from torch import Tensor

from namegen.errors import NamegenError
from namegen.runs import BEST, LAST
from namegen.training.job import Job
from namegen.training.learner import Learner
from namegen.training.log import RunLog
from namegen.training.observer import Observer
from namegen.training.progress import Progress


class Trainer:
    def __init__(
        self,
        job: Job,
        learner: Learner,
        progress: Progress,
        log: RunLog,
        observer: Observer,
        interrupt: threading.Event,
    ) -> None:
        self.job, self.learner, self.progress, self.log = job, learner, progress, log
        self._observer, self._interrupt = observer, interrupt
        self._losses: list[Tensor] = []
        # Reading a loss waits for the device, so the losses are read several steps at a time.
        self._collect_every = 10 if job.world.device.type == "cpu" else 50
        self._held_out_loss: float | None = None
        self._reported = progress.step, time.perf_counter()

    def run(self) -> None:
        """Train to the last step, or until the held-out loss stops improving."""
        progress, plan, config = self.progress, self.job.plan, self.job.config.train
        self._observer.begin("training", progress.step, plan.steps)
        while progress.step < plan.steps and not progress.stopped_early:
            self._losses.append(self.learner.step(progress.step, plan.steps))
            progress.step += 1
            report, evaluate = self._due(config.report_every), self._due(plan.eval_every)
            show = progress.step % config.sample_every == 0 and progress.step < plan.steps
            if not (report or evaluate or show or self._due(self._collect_every)):
                continue

            losses, interrupted = self._collect()
            progress.unreported += losses
            if evaluate or show or interrupted:
                self._check_weights()
            if evaluate:
                self._evaluate()
            self._observer.advance(progress.step, fmean(losses), self._held_out_loss)
            if report or progress.stopped_early:
                self._report()
            if show:
                self.log.show(self.job.checkpoint(self.learner, progress), progress.step)
            if evaluate or interrupted:
                self.save()
            if interrupted:
                raise KeyboardInterrupt

    def refit(self) -> None:
        """Repeat the run up to its best step on every name, and make that the best checkpoint."""
        job, progress = self.job, self.progress
        learner, ngram = job.on_all_names()
        self._observer.begin("retraining on all names", 0, progress.best_step)
        for step in range(1, progress.best_step + 1):
            self._losses.append(learner.step(step - 1, progress.best_of_steps))
            if step % self._collect_every == 0 or step == progress.best_step:
                losses, interrupted = self._collect()
                self._observer.advance(step, fmean(losses), None)
                if interrupted:
                    raise KeyboardInterrupt
        final = job.checkpoint(learner, progress)
        self.log.save(BEST, replace(final, ngram=ngram, step=progress.best_step))

    def save(self) -> None:
        """Write `last.pt`, and `best.pt` too until there has been an evaluation."""
        if not self.progress.best_step and self.progress.step:
            self.log.save(BEST, self.job.checkpoint(self.learner, self.progress))
        self.progress.seconds = self.job.seconds()
        self.log.save(LAST, self.job.checkpoint(self.learner, self.progress, resumable=True))
        self.log.write_metrics(self.job.metrics(self.progress))

    def _due(self, interval: int) -> bool:
        return self.progress.step % interval == 0 or self.progress.step == self.job.plan.steps

    def _collect(self) -> tuple[list[float], bool]:
        """The losses not yet read, and whether any process has been asked to stop."""
        stop = self._losses[0].new_full((), self._interrupt.is_set())
        *losses, interrupted = self.job.world.mean(torch.stack([*self._losses, stop])).tolist()
        self._losses = []
        self._require(all(map(math.isfinite, losses)))
        return losses, interrupted > 0

    def _check_weights(self) -> None:
        """The last update has not shown in any loss yet, and must not spoil a checkpoint."""
        self._require(self.job.predicts_finitely(self.learner.model))

    def _require(self, finite: bool) -> None:
        if not finite:
            raise NamegenError(
                f"the loss is not finite by step {self.progress.step:,}; try a lower optimizer.lr "
                f"than {self.job.config.optimizer.lr:g}. The last good checkpoint is kept in "
                f"{self.job.folder}"
            )

    def _evaluate(self) -> None:
        job, progress = self.job, self.progress
        losses = job.world.agree(job.evaluate and job.evaluate(self.learner.model))
        if losses:
            self._require(math.isfinite(losses.network))
            self._held_out_loss = losses.model
            self.log.held_out(losses, progress.step)
        if progress.record(losses, job.plan.steps, job.plan.patience):
            self.log.save(BEST, job.checkpoint(self.learner, progress))

    def _report(self) -> None:
        (before, then), step, now = self._reported, self.progress.step, time.perf_counter()
        scalars = {
            "loss/train": self.progress.report(),
            "optimizer/learning_rate": self.learner.rate,
            "optimizer/gradient_norm": self.learner.gradient_norm(),
            "speed/steps_per_second": (step - before) / (now - then),
        }
        self.log.scalars(scalars, step)
        self._reported = step, now
