"""A run's TensorBoard events: curves, settings, names, histograms and pictures."""

import contextlib
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tensorboard.plugins.hparams.summary_v2 import hparams_pb
from torch import Tensor
from torch.utils.tensorboard import SummaryWriter

from namegen.data.seen import Known
from namegen.files import writing
from namegen.runs.checkpoint import Checkpoint, view_of
from namegen.runs.origin import Origin
from namegen.settings import flatten
from namegen.training.architecture import settings_in_use
from namegen.training.config import TrainConfig
from namegen.training.samples import plain_draws

SHOWN_NAMES = 20
BINS: Any = 50
DRAWS = 200  # For the share that are new.
LONG_NAMES = 40  # Longer ones get fewer draws, as the time for one grows with its length squared.


class TensorBoardLog:
    def __init__(
        self,
        run: Path,
        origin: Origin,
        config: TrainConfig,
        config_text: str,
        step: int,
        notify: Callable[[str], None],
    ) -> None:
        self._folder = folder = run / origin.legend
        self._config, self._notify, self._draws = config, notify, config.train.pictures
        first = step and step + 1
        with writing(folder):
            # Purging hides what a killed run logged after its last checkpoint.
            self._writer = SummaryWriter(str(folder), purge_step=first, flush_secs=5)
        # The tab opens on the first five keys that differ, in the alphabet's order.
        settings = {"command": " ".join(origin.overrides)} | flatten(settings_in_use(config))
        shown = {
            key: value if isinstance(value, int | float) else _encodable(str(value))
            for key, value in settings.items()
            if value is not None
            and key not in ("run_dir", "resume", "trust", "list_hash", "allow_changed_model")
        }
        with self._events() as writer:
            # add_hparams would also declare the table's columns, and TensorBoard would then take
            # one run's for all. Without that, it has a column for every key of any run.
            writer._get_file_writer().add_summary(hparams_pb(shown, trial_id=""), first)
            writer.add_text("config", _literal(config_text.splitlines()), first)

    def scalars(self, values: dict[str, float], step: int) -> None:
        with self._events() as writer:
            for tag, value in values.items():
                writer.add_scalar(tag, value, step)

    def names(self, checkpoint: Checkpoint, step: int, draws: int = SHOWN_NAMES) -> list[str]:
        """Log plain draws, and the share of them that are new."""
        random = torch.Generator().manual_seed(self._config.seed)
        names = plain_draws(checkpoint, checkpoint.build_model(), draws, random)
        known = Known(checkpoint.names, checkpoint.known_before).holds(names)
        share = known.count(False) / max(1, len(names))
        marked = [f"{n}  (in the list)" if old else n for n, old in zip(names, known, strict=True)]
        with self._events() as writer:
            writer.add_scalar("samples/share_new", share, step)
            lines = [f"{share:.0%} are new", "", *marked[:SHOWN_NAMES]]
            writer.add_text("samples", _literal(lines), step)
        return names

    def show(self, checkpoint: Checkpoint, step: int, final: bool = False) -> list[str]:
        """Like `names`, from more draws and with pictures."""
        are_long = checkpoint.shapes[0].longest > LONG_NAMES
        names = self.names(checkpoint, step, SHOWN_NAMES if are_long else DRAWS)
        if self._draws:
            with self._events():
                self._draw(checkpoint, step, final)
        return names

    def histograms(
        self, weights: dict[str, Tensor], gradients: dict[str, Tensor], step: int
    ) -> None:
        """Of the trained weights. The tags sort after `loss`, so TensorBoard shows that first."""
        with self._events() as writer:
            for key, gradient in gradients.items():
                for kind, values in (("weights", weights[key]), ("weights_gradient", gradient)):
                    if values.numel() and values.isfinite().all():
                        writer.add_histogram(f"{kind}/{key}", values.float(), step, bins=BINS)

    def flush(self) -> None:
        with self._events() as writer:
            writer.flush()

    def close(self) -> None:
        with contextlib.suppress(OSError):  # A full disk has been reported already.
            self._writer.close()

    def _draw(self, checkpoint: Checkpoint, step: int, final: bool) -> None:
        view = view_of(checkpoint, checkpoint.build_model())
        try:
            from namegen.model import pictures  # matplotlib is slow to import.

            images = pictures.images(view, pictures.example_of(checkpoint.names))
        except Exception as error:  # Whatever is wrong with matplotlib, it must not cost the run.
            self._draws = False
            return self._notify(f"TensorBoard gets no pictures, as drawing failed: {error!s:.200}")
        for tag, image in images.items():
            self._writer.add_image(tag, image, step, dataformats="HWC")
        if final and (vectors := view.embeddings()):
            shutil.rmtree(self._folder / "00000" / "characters", ignore_errors=True)
            labels = [pictures.label_of(character, "<boundary>") for character in vectors]
            self._writer.add_embedding(np.stack(list(vectors.values())), labels, tag="characters")

    @contextlib.contextmanager
    def _events(self) -> Iterator[SummaryWriter]:
        with writing(self._folder):
            yield self._writer


def _encodable(text: str) -> str:
    """A path need not be valid Unicode, but an event must."""
    return text.encode(errors="backslashreplace").decode()


def _literal(lines: list[str]) -> str:
    """TensorBoard renders Markdown; only an indented block stays as it is."""
    return "\n".join(f"    {line}" for line in lines)
