"""A run's folder: files that always agree with each other."""

import json
import shlex
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import yaml

from namegen.errors import NamegenError
from namegen.files import PARTIAL, atomic_write, write_together, writing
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
            resume = (
                f", or continue with {shlex.quote(f'resume={folder}')}"
                if name == folders.LAST
                else ""
            )
            what = "a run" if name == folders.LAST else name
            raise NamegenError(f"{folder}: already holds {what}; choose another run_dir{resume}")


def append_to_log(folder: Path, lines: Iterable[str]) -> None:
    now, file = datetime.now().isoformat(" ", "seconds"), folder / folders.LOG
    with writing(file), file.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.writelines(f"[{now}] {line}\n" for line in lines)


class RunFolder:
    """Writes what training reports. `best` is what `best.pt` holds already."""

    def __init__(
        self,
        path: Path,
        config: TrainConfig,
        best: Checkpoint | None,
        origin: Origin,
        notify: Callable[[str], None],
        hydra_files: Mapping[str, str],  # By their paths in the folder.
    ) -> None:
        self.path, self._config, self._best, self._origin = path, config, best, origin
        self._notify, self._hydra_files = notify, hydra_files
        self._log: TensorBoardLog | None = None
        self._metrics: dict[str, object] = {}

    def record(self, report: Report) -> None:
        if self._log is None:
            self._log = self._begin(report)
            if report.last and report.step == 0:
                self._log.names(report.last, 0)
            return
        self._log.scalars(report.scalars, report.step)
        if "loss/val" in report.scalars or (
            "loss/train" in report.scalars and report.step % self._config.train.report_every == 0
        ):
            losses = [f"{tag} {loss:.4f}" for tag, loss in report.scalars.items() if "loss/" in tag]
            append_to_log(self.path, [f"step {report.step}: {', '.join(losses)}"])
        if report.gradients and report.last:
            self._log.histograms(report.last.weights, report.gradients, report.step)
        if report.early:
            self._log.names(report.early, report.step)
        if report.last:
            if report.step % self._config.train.sample_every == 0 and report.step < report.steps:
                self._log.show(report.last, report.step)
            self._log.flush()  # So that the curve reaches as far as the checkpoint, come what may.
            self._keep(report.best or report.last, folders.RUNNING, is_best=report.best is not None)
            report.last.save(self.path / folders.LAST)
            if (every := self._config.train.keep_every) and report.step % every == 0:
                replace(report.last, training=None).save(self.path / f"step_{report.step}.pt")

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

    def mark_diverged(self) -> None:
        self._metrics = self._metrics | {"diverged": True}
        if self._log is not None:
            self.mark(folders.RUNNING)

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
        del settings["allow_changed_model"]
        text = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, width=10_000)
        atomic_write(self.path / folders.CONFIG, text.encode())
        self._keep_code(report)
        self._keep(report.best or report.last, folders.RUNNING, is_best=report.best is not None)
        return TensorBoardLog(self.path, origin, self._config, text, report.step, self._notify)

    def _keep_code(self, report: Report) -> None:
        """The model's source, and Hydra's own record. A resumed run keeps those that it has."""
        assert report.source is not None
        source, before = self.path / folders.SOURCE, folders.metrics_of(self.path).get("code")
        if before not in (None, report.source.digest):
            source /= f"from_step_{report.step}"
        files = {self.path / name: text.encode() for name, text in self._hydra_files.items()}
        for file, content in report.source.files.items():
            is_taken = source / file.name in files
            files[source / (f"{file.parent.name}_{file.name}" if is_taken else file.name)] = content
        for path, content in files.items():
            if not path.exists():
                with writing(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                atomic_write(path, content)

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
