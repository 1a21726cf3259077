"""A run from start to end: read the list, claim a folder, train, and write down each report."""

import contextlib
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from namegen.data.dataset import Dataset
from namegen.errors import Cancelled, Diverged, NamegenError, about
from namegen.files import user_path
from namegen.lists.data_config import MIN_NAMES
from namegen.lists.loading import load_dataset, require_names
from namegen.lists.names import NameList
from namegen.runs import folders
from namegen.runs.checkpoint import Checkpoint
from namegen.runs.lock import locked
from namegen.runs.origin import Origin
from namegen.training import resume
from namegen.training.config import TrainConfig
from namegen.training.processes import Processes, join_processes
from namegen.training.recipe import Notify, Recipe
from namegen.training.reports import Hooks, Report
from namegen.training.run_folder import RunFolder, append_to_log, require_unused
from namegen.training.start import settings_of
from namegen.training.trainer import train_model

CLOSING_NAMES = 20


@dataclass(frozen=True)
class Result:
    folder: Path
    checkpoint: Checkpoint
    names: list[str]  # New names from it; none for a process that is not rank 0.
    plain_draws: list[str]  # With nothing left out.
    ran_out_of_time: bool = False  # In the search for those new names.

    @property
    def metrics(self) -> dict[str, Any]:
        return self.checkpoint.metrics

    @property
    def loss(self) -> float:
        """What a sweeper optimises: the loss on all held-out names, or the last training loss."""
        held_out, last = self.metrics["val_loss_all"], self.metrics["train_loss"][-1]["loss"]
        return last if held_out is None or self.metrics["diverged"] else held_out


def run_training(
    config: TrainConfig,
    recipe: Recipe,
    names: NameList | None = None,
    *,
    notify: Notify = lambda text: None,
    on_progress: Callable[[Report], object] = lambda report: None,
    cancel: threading.Event | None = None,
    origin: Origin | None = None,
    hydra_files: Mapping[str, str] | None = None,
) -> Result:
    """Train on `names` or else on `config.data`, or resume; `config` is then the whole run's.

    A job of a sweep takes up a run of the very same settings in `run_dir`, as a sweep needs when
    it is started again, and a cluster's job when it is put back in the queue.
    """
    processes, origin = join_processes(config.device), origin or Origin()
    unlogged: list[str] = []  # Notices that are still to be written to the run's log.

    def tell(text: str) -> None:
        if processes.rank == 0:
            unlogged.append(text)
            notify(text)

    with contextlib.ExitStack() as stack:
        if config.resume is None:
            dataset, start = new_run(config, recipe, names, tell)
            config, best = settings_of(start), None
            path = _on_rank_0(processes, lambda: _claim(config, origin, stack))
        else:
            path = resume.run_folder(config.resume)
            _on_rank_0(processes, lambda: stack.enter_context(locked(path)))
        if config.resume is not None or processes.broadcast((path / folders.LAST).exists()):
            dataset, start, best = _resumed_run(path, config, names, tell)
            processes.broadcast("everyone has read the folder, so rank 0 may write to it")

        several = f" in {processes.size} processes" if processes.size > 1 else ""
        tell(f"{path}: {start.parameters:,} parameters on {processes.device}{several}")
        folder = RunFolder(path, config, best, origin, tell, hydra_files or {})
        stack.callback(folder.close)

        def record(report: Report) -> None:
            if processes.rank == 0:
                if unlogged:
                    append_to_log(path, unlogged)
                    unlogged.clear()
                folder.record(report)
            on_progress(report)

        hooks = Hooks(processes, record, tell, cancel or threading.Event())
        with _ending_noted(folder, processes):
            best = train_model(dataset, config, start, recipe, hooks, best)
        return (
            Result(path, best, [], [])
            if processes.rank
            else _finish(folder, best, recipe, config.seed)
        )


def new_run(
    config: TrainConfig, recipe: Recipe, names: NameList | None, notify: Notify
) -> tuple[Dataset, Checkpoint]:
    """A run's names and its first checkpoint."""
    if names is None and config.data.path is None:  # The base has seen the bundled names.
        config = config.changed({"train.base_below": 0})
    dataset = load_dataset(config.data, notify, names, 1 if config.train.base_below else MIN_NAMES)
    held_out = len(dataset.held_out_names)
    notify(f"training on {len(dataset.names) - held_out:,} names, {held_out:,} held out")
    list_hash = resume.list_hash(dataset)
    if config.list_hash not in (None, list_hash):
        notify("the list has changed since this config was saved, so the run will not be the same")
    start = recipe.first_checkpoint(dataset, replace(config, list_hash=list_hash), notify)
    assert start.training is not None
    if "reader_blocks" not in start.architecture:  # Only a reader makes do with fewer.
        with about(config.data.path or "names"):
            require_names(len(dataset.names))
    digests = resume.digests(config.data)
    return dataset, replace(start, training=replace(start.training, digests=digests))


def _claim(config: TrainConfig, origin: Origin, stack: contextlib.ExitStack) -> Path:
    path = folders.new_folder(origin.label) if config.run_dir is None else user_path(config.run_dir)
    stack.enter_context(locked(path))
    has_a_run = (path / folders.LAST).exists()
    if not (origin.sweep and has_a_run) or resume.differences(config, resume.load_last(path)[1]):
        require_unused(path)
    return path


def _resumed_run(
    path: Path, config: TrainConfig, names: NameList | None, notify: Notify
) -> tuple[Dataset, Checkpoint, Checkpoint | None]:
    last, saved = resume.load_last(path)
    start = resume.continued(last, saved, config)
    dataset = resume.resumed_dataset(last, saved.data, config.data, names, notify)
    last.build_model()  # This refuses a run whose model's code has changed.
    assert start.training is not None
    if start.training.progress["stopped_early"] or start.step == config.train.steps:
        notify(f"all its steps are taken; a train.steps above {config.train.steps} extends it")
    else:
        notify(f"resuming at step {start.step:,} of {config.train.steps:,}")
    state = replace(start.training, digests=resume.digests(config.data) or start.training.digests)
    return dataset, replace(start, training=state), resume.load_best(path, notify)


@contextlib.contextmanager
def _ending_noted(folder: RunFolder, processes: Processes) -> Iterator[None]:
    """If the run is cancelled or diverges, its folder says so."""
    try:
        yield
    except Cancelled as cancelled:
        cancelled.folder = folder.path
        if processes.rank == 0:
            folder.mark(folders.INTERRUPTED)
            append_to_log(folder.path, [str(cancelled)])
        raise
    except Diverged as error:
        if processes.rank == 0:
            folder.mark_diverged()
            append_to_log(folder.path, [str(error)])
        raise


def _finish(folder: RunFolder, best: Checkpoint, recipe: Recipe, seed: int) -> Result:
    try:
        names, ran_out_of_time = recipe.closing_names(best, CLOSING_NAMES, seed), False
    except Cancelled:
        names, ran_out_of_time = [], True
    return Result(folder.path, best, names, folder.finish(best, names), ran_out_of_time)


def _on_rank_0(processes: Processes, action: Callable[[], Any]) -> Any:
    """Rank 0 acts and tells the others the outcome, or why it could not."""
    outcome = None
    if processes.rank == 0:
        try:
            outcome = action()
        except NamegenError as error:
            outcome = error
    outcome = processes.broadcast(outcome)
    if isinstance(outcome, NamegenError):
        raise outcome
    return outcome
