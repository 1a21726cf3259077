"""`namegen train`."""

import os
import sys
import threading
from collections.abc import Collection
from typing import Any, NoReturn

from tqdm import tqdm

from namegen.cli.output import notice, shell_command
from namegen.training.config import TrainConfig
from namegen.training.observer import Observer
from namegen.training.run import Interrupted, Result, train

LOG_FILE_INTERVAL = 30  # Seconds between redraws when standard error is not a terminal.


class ProgressBar(Observer):
    def __init__(self) -> None:
        self._bar: tqdm[NoReturn] | None = None

    def notice(self, text: str) -> None:
        notice(text)

    def begin(self, label: str, step: int, steps: int) -> None:
        self.end()
        interval = 0.2 if sys.stderr.isatty() else LOG_FILE_INTERVAL
        self._bar = tqdm(
            desc=label,
            initial=step,
            total=steps,
            unit="step",
            mininterval=interval,
            maxinterval=10 * interval,
            dynamic_ncols=sys.stderr.isatty(),
        )

    def advance(self, step: int, loss: float, held_out_loss: float | None) -> None:
        if self._bar is not None:
            held_out = "" if held_out_loss is None else f", held out {held_out_loss:.3f}"
            self._bar.set_postfix_str(f"loss {loss:.3f}{held_out}", refresh=False)
            self._bar.update(step - self._bar.n)

    def end(self) -> None:
        if self._bar is not None:
            self._bar.close()


def run(config: TrainConfig, chosen: Collection[str]) -> float:
    """Returns the held-out loss, for sweepers to optimise."""
    leads = os.environ.get("RANK", "0") == "0"
    threading.excepthook = _unless_disk_error
    try:
        result = train(config, ProgressBar(), chosen)
    except Interrupted as stop:
        if leads:
            resume = shell_command("namegen", "train", f"resume={stop.folder}")
            notice(f"saved; continue with: {resume}")
        raise
    if leads:
        _report(result)
    return result.loss


def _unless_disk_error(failure: Any) -> None:
    """TensorBoard's thread hands a write error to the loop, which explains it."""
    if not issubclass(failure.exc_type, OSError):
        threading.__excepthook__(failure)


def _report(result: Result) -> None:
    metrics, folder = result.metrics, str(result.folder)
    early = "; stopped as the held-out loss no longer improved" * metrics["stopped_early"]
    notice(f"{metrics['steps']:,} steps in {metrics['train_seconds']:.1f} s{early}")
    if metrics["val_loss"] is not None:
        notice(_losses(metrics))
    notice("\nnew names:" if result.names else "\nno new names were found; try a longer list")
    for name in result.names:
        print(name, flush=True)
    more = f"train.steps={2 * max(metrics['steps'], metrics['planned_steps'])}"
    notice(
        f"\nmore names:   {shell_command('namegen', 'sample', f'checkpoint={folder}')}\n"
        f"resume:       {shell_command('namegen', 'train', f'resume={folder}', more)}\n"
        f"TensorBoard:  {shell_command('tensorboard', '--logdir', folder)}"
    )


def _losses(metrics: dict[str, Any]) -> str:
    text = f"held-out loss at step {metrics['best_step']:,}: "
    if metrics["val_loss_blend"] is not None:
        text += f"blend {metrics['val_loss_blend']:.3f}, "
    text += f"network {metrics['val_loss_network']:.3f}, "
    text += f"{metrics['ngram_order']}-gram to beat {metrics['val_loss_ngram']:.3f}"
    if metrics["refit"]:
        text += "\nthe final model then learned from the held-out names too"
    elif metrics["val_loss_blend"] is None and metrics["val_loss"] > metrics["val_loss_ngram"]:
        text += "\nexperiment=fast or experiment=best will give better names"
    return text
