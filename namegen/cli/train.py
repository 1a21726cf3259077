"""`namegen train`."""

import contextlib
import signal
import sys
import threading
from collections.abc import Collection, Iterator
from typing import Any, NoReturn

from tqdm import tqdm

from namegen.cli.output import is_first_process, notice, printable
from namegen.config.commands import COMMANDS
from namegen.config.overrides import key_of, with_names
from namegen.config.resolving import settled
from namegen.errors import Cancelled
from namegen.files import shell_command
from namegen.runs.origin import Origin
from namegen.targets import trust_for
from namegen.training.config import TrainConfig
from namegen.training.reports import Report
from namegen.training.run import Result, run_training

LOG_FILE_INTERVAL = 30  # Seconds between redraws when standard error is not a terminal.
SHORT_LIST = 10_000
PLAIN_DRAWS = 8


def run(config: TrainConfig, chosen: Collection[str], origin: Origin | None = None) -> float:
    """Returns the held-out loss, for sweepers to optimise."""
    leads = is_first_process()
    typed = with_names(set(map(key_of, origin.overrides if origin else [])), COMMANDS["train"])
    threading.excepthook = _unless_disk_error
    try:
        with contextlib.closing(ProgressBar(leads)) as bar, _cancel_on_signals(bar) as cancel:
            config = settled(config, chosen, in_file=set(chosen) - typed)
            result = run_training(
                config, notify=notice, on_progress=bar.show, cancel=cancel, origin=origin
            )
    except Cancelled as stop:
        if leads:
            resume = shell_command(
                "namegen", "train", f"resume={stop.folder}", *trust_for(config.targets)
            )
            notice(f"saved; continue with: {resume}")
        raise KeyboardInterrupt from None
    if leads:
        _report(result, config)
    return result.loss


class ProgressBar:
    """One bar for each stage."""

    def __init__(self, shown: bool) -> None:
        self.stage, self._shown = "", shown
        self._bar: tqdm[NoReturn] | None = None

    def show(self, report: Report) -> None:
        if self._bar is None or report.stage != self.stage:
            self.close()
            interval = 0.2 if sys.stderr.isatty() else LOG_FILE_INTERVAL
            self.stage = report.stage
            self._bar = tqdm(
                desc=report.stage,
                initial=report.step,
                total=report.steps,
                unit="step",
                mininterval=interval,
                maxinterval=10 * interval,
                dynamic_ncols=sys.stderr.isatty(),
                disable=not self._shown,
            )
        if report.loss is not None:
            held_out = f", held out {report.held_out_loss:.3f}" if report.held_out_loss else ""
            self._bar.set_postfix_str(f"loss {report.loss:.3f}{held_out}", refresh=False)
            self._bar.update(report.step - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


@contextlib.contextmanager
def _cancel_on_signals(bar: ProgressBar) -> Iterator[threading.Event]:
    """Ctrl-C or SIGTERM stops the set-up at once, and the loop between steps, after saving."""
    cancel = threading.Event()

    def handle(*_: object) -> None:
        cancel.set()
        if not bar.stage:
            raise KeyboardInterrupt

    numbers = (signal.SIGINT, signal.SIGTERM) * (
        threading.current_thread() is threading.main_thread()
    )
    before = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield cancel
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _unless_disk_error(failure: Any) -> None:
    """TensorBoard's thread hands a write error to the loop, which explains it."""
    if not issubclass(failure.exc_type, OSError):
        threading.__excepthook__(failure)


def _report(result: Result, config: TrainConfig) -> None:
    metrics, folder = result.metrics, str(result.folder)
    early = "; stopped as the held-out loss no longer improved" * metrics["stopped_early"]
    notice(f"{metrics['steps']:,} steps in {metrics['train_seconds']:.1f} s{early}")
    if metrics["val_loss"] is not None:
        notice(_losses(metrics))
    if result.plain_draws:
        draws = ", ".join(map(printable, result.plain_draws[:PLAIN_DRAWS]))
        notice(f"\nplain draws, just as the model spells them (curate=false):\n{draws}")
    label = "new names, curated: odd draws and those too near the list's own are left out"
    notice(f"\n{label}:" if result.names else "\nno new names were found; try a longer list")
    for name in result.names:
        print(name, flush=True)
    more = f"train.steps={2 * max(metrics['steps'], metrics['planned_steps'])}"
    trust = trust_for(config.targets)
    notice(
        f"\nmore names:   {shell_command('namegen', 'sample', f'checkpoint={folder}', *trust)}\n"
        f"resume:       {shell_command('namegen', 'train', f'resume={folder}', more, *trust)}\n"
        f"TensorBoard:  {shell_command('tensorboard', '--logdir', folder)}"
    )
    if config.experiment in (None, "book"):
        if len(result.checkpoint.names) < SHORT_LIST:
            notice("\non a list this short, experiment=best gives far better names, in seconds")
        elif (metrics["val_loss"] or 0) > (metrics["val_loss_ngram"] or 0):
            notice("\nexperiment=fast or experiment=best will give better names")


def _losses(metrics: dict[str, Any]) -> str:
    text = f"held-out loss at step {metrics['best_step']:,}: "
    if metrics["val_loss_blend"] is not None:
        text += f"blend {metrics['val_loss_blend']:.3f}, "
    text += f"network {metrics['val_loss_network']:.3f}, "
    text += f"{metrics['ngram_order']}-gram to beat {metrics['val_loss_ngram']:.3f}"
    if metrics["refit"]:
        text += "\nthe final model then learned from the held-out names too"
    return text
