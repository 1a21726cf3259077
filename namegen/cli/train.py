"""`namegen train`."""

import contextlib
import functools
import signal
import sys
import threading
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NoReturn

from tqdm import tqdm

from namegen.cli.output import is_first_process, notice, printable
from namegen.config.commands import COMMANDS
from namegen.config.overrides import key_of, with_names
from namegen.config.resolving import recipe_for, resolved_config
from namegen.errors import Cancelled
from namegen.files import shell_command
from namegen.lists.report import DOUBT
from namegen.runs.origin import Origin
from namegen.targets import trust_for
from namegen.training.config import TrainConfig
from namegen.training.evaluation import FEWEST_UNSEEN
from namegen.training.reports import Report
from namegen.training.run import Result, run_training
from namegen.training.run_folder import append_to_log

LOG_FILE_INTERVAL = 30  # Seconds between redraws when standard error is not a terminal.
# Without tqdm's rate, so that the losses fit in 80 columns.
BAR = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}{postfix}]"
SHORT_LIST = 10_000
PLAIN_DRAWS = 8


def run(
    config: TrainConfig, chosen: Collection[str], origin: Origin, hydra_files: Mapping[str, str]
) -> float:
    """Returns the held-out loss, for sweepers to optimise."""
    leads, is_a_job = is_first_process(), origin.sweep is not None
    typed = with_names(set(map(key_of, origin.overrides)), COMMANDS["train"])
    threading.excepthook = _unless_disk_error
    shows_bar = leads and (not is_a_job or sys.stderr.isatty())
    try:
        with (
            contextlib.closing(ProgressBar(shows_bar, stays=not is_a_job)) as bar,
            _cancel_on_signals(bar) as cancel,
        ):
            config = resolved_config(config, chosen, in_file=set(chosen) - typed)
            result = run_training(
                config,
                recipe_for(config),
                notify=_notice_for_a_job if is_a_job else notice,
                on_progress=bar.show,
                cancel=cancel,
                origin=origin,
                hydra_files=hydra_files,
            )
    except Cancelled as stop:
        if leads:
            resume = shell_command(
                "namegen", "train", f"resume={stop.folder}", *trust_for(config.targets)
            )
            notice(f"saved; continue with: {resume}")
        raise KeyboardInterrupt from None
    if leads:
        summary = _summary(result)
        append_to_log(result.folder, summary)
        notice(f"{result.folder}: {'; '.join(summary[:2])}" if is_a_job else "\n".join(summary))
    if leads and not is_a_job:
        _print_names(result)
        _suggest_more(result, config)
    return result.loss


@functools.cache
def _notice_for_a_job(text: str) -> None:
    """Of a job's notices, which are all in its log, only warnings are shown, and each just once."""
    if text.startswith(("model=", "the decoder's code", "resuming at", DOUBT)):
        notice(text)


class ProgressBar:
    """One bar for each stage."""

    def __init__(self, shown: bool, stays: bool = True) -> None:
        self.stage, self._shown, self._stays = "", shown, stays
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
                bar_format=BAR,
                mininterval=interval,
                maxinterval=10 * interval,
                dynamic_ncols=sys.stderr.isatty(),
                disable=not self._shown,
                leave=self._stays,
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

    is_main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if is_main else ()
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


def _summary(result: Result) -> list[str]:
    metrics = result.metrics
    lines = [f"{metrics['steps']:,} steps in {metrics['train_seconds']:.1f} s"]
    if metrics["stopped_early"]:
        lines[0] += "; stopped as the held-out loss no longer improved"
    if metrics["diverged"]:
        lines[0] += "; it diverged, so try a lower optimizer.lr"
    count = metrics["val_seen"] or 0
    seen = f"the model that it started from had learned {count:,} of the held-out names"
    if metrics["val_loss"] is not None:
        lines.append(_losses(metrics))
        if metrics["val_seen"]:
            lines.append(f"{seen}, so these losses leave them out")
    elif metrics["val_seen"]:
        lines.append(f"no held-out loss, as {seen}, which leaves fewer than {FEWEST_UNSEEN}")
    if metrics["refit"]:
        lines.append("the final model then learned from the held-out names too")
    return lines


def _losses(metrics: dict[str, Any]) -> str:
    text = f"held-out loss at step {metrics['best_step']:,}: "
    if metrics["val_loss_blend"] is not None:
        text += f"blend {metrics['val_loss_blend']:.3f}, "
    text += f"network {metrics['val_loss_network']:.3f}, "
    return text + f"{metrics['ngram_order']}-gram to beat {metrics['val_loss_ngram']:.3f}"


def _print_names(result: Result) -> None:
    label = "new names, as the model draws them, less any that are known, repeated or rude"
    if result.checkpoint.curated:
        draws = ", ".join(map(printable, result.plain_draws[:PLAIN_DRAWS]))
        notice(f"\nplain draws, just as the model spells them (curate=false):\n{draws}")
        label = "new names, curated: only the better draws, or real words for a list of phrases"
    if result.ran_out_of_time:
        notice(
            "\nthe search for names ran out of time, as it can on a busy machine; "
            "`namegen sample` has no time limit"
        )
    else:
        notice(f"\n{label}:" if result.names else "\nno new names were found; try a longer list")
    for name in result.names:
        print(name, flush=True)


def _suggest_more(result: Result, config: TrainConfig) -> None:
    metrics, folder = result.metrics, str(result.folder)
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
