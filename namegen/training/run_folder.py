"""A run's folder: files that always agree with each other."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import yaml

from namegen.errors import NamegenError
from namegen.files import PARTIAL, atomic_write, shell_word, write_together, writing
from namegen.runs import folders
from namegen.runs.checkpoint import Checkpoint
from namegen.runs.origin import Origin
from namegen.training.architecture import settings_in_use
from namegen.training.config import TrainConfig
from namegen.training.reports import Report
from namegen.training.tensorboard_log import TensorBoardLog


def require_unused(folder: Path) -> None:
    """A run that ended before its first checkpoint has left nothing that could be lost."""
    for name in (folders.LAST, folders.BEST, folders.METRICS, folders.SAMPLES, folders.CONFIG):
        if (folder / name).exists() and (folder / name).stat().st_size:
            resume = f", or continue with {shell_word(f'resume={folder}')}" * (name == folders.LAST)
            what = "a run" if name == folders.LAST else name
            raise NamegenError(f"{folder}: already holds {what}; choose another run_dir{resume}")


class RunFolder:
    """Writes what `fit` reports. `best` is what `best.pt` holds already."""

    def __init__(
        self,
        path: Path,
        config: TrainConfig,
        best: Checkpoint | None,
        origin: Origin,
        notify: Callable[[str], None],
    ) -> None:
        self.path, self._config, self._best, self._origin = path, config, best, origin
        self._notify = notify
        self._log: TensorBoardLog | None = None
        self._metrics: dict[str, object] = {}

    def record(self, report: Report) -> None:
        if self._log is None:
            self._log = self._begin(report)
            if report.last and report.step == 0:
                self._log.names(report.last, 0)
            return
        self._log.scalars(report.scalars, report.step)
        if report.early:
            self._log.names(report.early, report.step)
        if report.last:
            if report.step % self._config.train.sample_every == 0 and report.step < report.steps:
                self._log.show(report.last, report.step)
            self._log.flush()  # So that the curve reaches as far as the checkpoint, come what may.
            self._keep(report.best or report.last, folders.RUNNING, is_best=report.best is not None)
            report.last.save(self.path / folders.LAST)

    def finish(self, best: Checkpoint, names: list[str]) -> list[str]:
        """Returns some plain draws."""
        assert self._log is not None
        self._keep(best, folders.RUNNING, is_best=True)
        draws = self._log.show(best, best.metrics["steps"], final=True)
        atomic_write(self.path / folders.SAMPLES, "".join(f"{name}\n" for name in names).encode())
        self.mark(folders.FINISHED)
        return draws

    def mark(self, state: str) -> None:
        atomic_write(self.path / folders.METRICS, self._metrics_file(state))

    def close(self) -> None:
        if self._log is not None:
            self._log.close()

    def _begin(self, report: Report) -> TensorBoardLog:
        """`last.pt` comes early: without it the folder can be used again, and with it resumed."""
        assert report.last is not None
        with writing(self.path):
            for leftover in self.path.glob(f".*{PARTIAL}"):
                leftover.unlink()
        origin = self._keep_origin(resumed=(self.path / folders.LAST).exists())
        report.last.save(self.path / folders.LAST)
        # Without these, `--config` can repeat the run in a new folder.
        settings = settings_in_use(self._config) | dict.fromkeys(["run_dir", "resume", "trust"])
        text = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, width=10_000)
        atomic_write(self.path / folders.CONFIG, text.encode())
        self._keep(report.best or report.last, folders.RUNNING, is_best=report.best is not None)
        return TensorBoardLog(self.path, origin, self._config, text, report.step, self._notify)

    def _keep_origin(self, resumed: bool) -> Origin:
        """A resumed run adds to its overrides, and keeps its events where they are."""
        origin = self._origin
        if resumed:
            before = Origin.load(self.path)
            if before is None:
                return Origin()
            origin = replace(before.changed(origin.overrides), sweep=origin.sweep)
        origin.save(self.path)
        return origin

    def _keep(self, checkpoint: Checkpoint, state: str, is_best: bool) -> None:
        """Write the metrics, together with `best.pt` if that is to change."""
        self._metrics = checkpoint.metrics
        if is_best and (self._best is None or checkpoint.weights is not self._best.weights):
            files = {
                folders.BEST: checkpoint.to_bytes(),
                folders.METRICS: self._metrics_file(state),
            }
            write_together({self.path / name: content for name, content in files.items()})
            self._best = checkpoint
        else:
            self.mark(state)

    def _metrics_file(self, state: str) -> memoryview:
        return memoryview(json.dumps(self._metrics | {"state": state}, indent=2).encode() + b"\n")
