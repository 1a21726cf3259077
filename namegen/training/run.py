"""A run in a folder: `fit`, with its list read before it, and its reports written down."""

import contextlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from namegen.data.dataset import Dataset
from namegen.errors import Cancelled, NamegenError, about
from namegen.files import user_path
from namegen.lists.data_config import MIN_NAMES
from namegen.lists.loading import load_dataset, require_names
from namegen.lists.names import NameList
from namegen.naming.generator import some_names
from namegen.options import SampleOptions
from namegen.runs import folders
from namegen.runs.checkpoint import Checkpoint
from namegen.runs.lock import locked
from namegen.runs.origin import Origin
from namegen.training import resume
from namegen.training.config import TrainConfig
from namegen.training.loop import fit
from namegen.training.processes import World, join_world
from namegen.training.reports import Report
from namegen.training.run_folder import RunFolder, require_unused
from namegen.training.start import first_checkpoint, settings_of

CLOSING_NAMES = 20
Notify = Callable[[str], None]


@dataclass(frozen=True)
class Result:
    folder: Path
    checkpoint: Checkpoint
    names: list[str]  # New names from it; none for a process that is not rank 0.
    plain_draws: list[str]  # Without curation.

    @property
    def metrics(self) -> dict[str, Any]:
        return self.checkpoint.metrics

    @property
    def loss(self) -> float:
        """The held-out loss; with nothing held out, the last training loss."""
        held_out = self.metrics["val_loss"]
        return self.metrics["train_loss"][-1]["loss"] if held_out is None else held_out


def run_training(
    config: TrainConfig,
    names: NameList | None = None,
    *,
    notify: Notify = lambda text: None,
    on_progress: Callable[[Report], object] = lambda report: None,
    cancel: threading.Event | None = None,
    origin: Origin | None = None,
) -> Result:
    """Train on `names` or else on `config.data`, or resume; `config` is then the whole run's.

    A job of a sweep resumes an unfinished run of the very same settings in `run_dir`, as a
    cluster's job needs when it is put back in the queue.
    """
    world, origin = join_world(config.device), origin or Origin()
    notify = notify if world.rank == 0 else lambda text: None
    with contextlib.ExitStack() as stack:
        if config.resume is None:
            dataset, start = new_run(config, names, notify)
            config, best = settings_of(start), None
            path = _on_rank_0(world, lambda: _claim(config, origin, stack, notify))
        else:
            path = resume.run_folder(config.resume)
            _on_rank_0(world, lambda: stack.enter_context(locked(path, notify)))
        if config.resume is not None or world.agree((path / folders.LAST).exists()):
            dataset, start, best = _resumed_run(path, config, names, notify)
            world.agree("everyone has read the folder, so rank 0 may write to it")

        processes = f" in {world.size} processes" * (world.size > 1)
        notify(f"{path}: {start.parameters:,} parameters on {world.device}{processes}")
        folder = RunFolder(path, config, best, origin, notify)
        stack.callback(folder.close)

        def record(report: Report) -> None:
            if world.rank == 0:
                folder.record(report)
            on_progress(report)

        try:
            best = fit(
                dataset,
                config,
                start=start,
                best=best,
                on_progress=record,
                notify=notify,
                cancel=cancel,
                world=world,
            )
        except Cancelled as cancelled:
            cancelled.folder = path
            if world.rank == 0:
                folder.mark(folders.INTERRUPTED)
            raise
        if world.rank:
            return Result(path, best, [], [])
        closing = some_names(best, SampleOptions(CLOSING_NAMES, config.seed))
        return Result(path, best, closing, folder.finish(best, closing))


def new_run(
    config: TrainConfig, names: NameList | None, notify: Notify
) -> tuple[Dataset, Checkpoint]:
    """A run's names and its first checkpoint."""
    if names is None and config.data.path is None:  # The base has seen the bundled names.
        config = config.changed({"train.base_below": 0})
    dataset = load_dataset(config.data, notify, names, 1 if config.train.base_below else MIN_NAMES)
    held_out = len({name for name, _ in dataset.held_out})
    notify(f"training on {len(dataset.names) - held_out:,} names, {held_out:,} held out")
    list_hash = resume.list_hash(dataset)
    if config.list_hash not in (None, list_hash):
        notify("the list has changed since this config was saved, so the run will not be the same")
    start = first_checkpoint(dataset, replace(config, list_hash=list_hash), notify)
    assert start.training is not None
    if "reader_blocks" not in start.architecture:  # Only a reader makes do with fewer.
        with about(config.data.path or "names"):
            require_names(len(dataset.names))
    digests = resume.digests(config.data)
    return dataset, replace(start, training=replace(start.training, digests=digests))


def _claim(
    config: TrainConfig, origin: Origin, stack: contextlib.ExitStack, notify: Notify
) -> Path:
    path = folders.new_folder(origin.label) if config.run_dir is None else user_path(config.run_dir)
    stack.enter_context(locked(path, notify))
    unfinished = (path / folders.LAST).exists() and folders.state_of(path) != folders.FINISHED
    if not (origin.sweep and unfinished) or resume.differences(config, resume.load_last(path)[1]):
        require_unused(path)
    return path


def _resumed_run(
    path: Path, config: TrainConfig, names: NameList | None, notify: Notify
) -> tuple[Dataset, Checkpoint, Checkpoint | None]:
    last, saved = resume.load_last(path)
    start = resume.continued(last, saved, config)
    dataset = resume.resumed_dataset(path, last, saved.data, config.data, names, notify)
    assert start.training is not None
    if start.training.progress["stopped_early"] or start.step == config.train.steps:
        notify(f"all its steps are taken; a train.steps above {config.train.steps} extends it")
    else:
        notify(f"resuming at step {start.step:,} of {config.train.steps:,}")
    state = replace(start.training, digests=resume.digests(config.data) or start.training.digests)
    return dataset, replace(start, training=state), resume.load_best(path, last, notify)


def _on_rank_0(world: World, action: Callable[[], Any]) -> Any:
    """Rank 0 acts and tells the others the outcome, or why it could not."""
    outcome = None
    if world.rank == 0:
        try:
            outcome = action()
        except NamegenError as error:
            outcome = error
    outcome = world.agree(outcome)
    if isinstance(outcome, NamegenError):
        raise outcome
    return outcome
