"""Everything that a run writes into its folder."""

import contextlib
import json
import shutil
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml
from torch.utils.tensorboard import SummaryWriter
from torch.utils.tensorboard.summary import hparams

from namegen.checkpoint import Checkpoint
from namegen.errors import TooFewNames
from namegen.runs import CONFIG, METRICS, PARTIAL, SAMPLES, atomic_write, writing
from namegen.sampling.generator import NameGenerator
from namegen.training import pictures
from namegen.training.config import TrainConfig
from namegen.training.evaluation import Losses

SHOWN_NAMES = 20
DRAWS = 200  # For the share that are new.
_NOT_TUNED = ("data.", "run_dir", "device", "train.report", "train.sample", "train.pictures")


class RunLog:
    """This one writes nothing: it serves the processes other than rank 0."""

    def scalars(self, values: dict[str, float], step: int) -> None: ...

    def save(self, name: str, checkpoint: Checkpoint) -> None: ...

    def write_metrics(self, metrics: dict[str, Any]) -> None: ...

    def show(self, checkpoint: Checkpoint, step: int) -> None:
        """Log what the model can do at this step: names and pictures."""

    def finish(self, best: Path, step: int) -> list[str]:
        """Show the best checkpoint and return some new names from it."""
        return []

    def close(self) -> None: ...

    def held_out(self, losses: Losses, step: int) -> None:
        values = {"loss/val": losses.model, "loss/val_ngram": losses.ngram}
        if losses.blend is not None:
            values["loss/val_network"] = losses.network
        self.scalars(values, step)


class FolderLog(RunLog):
    def __init__(self, folder: Path, config: TrainConfig, step: int) -> None:
        self._folder, self._config = folder, config
        settings = {key: value for key, value in asdict(config).items() if key != "sizing"}
        settings["run_dir"] = None  # So that `--config` can repeat the run in a new folder.
        text = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, width=10_000)
        atomic_write(folder / CONFIG, text.encode())
        with writing(folder):
            for leftover in folder.glob(f".*{PARTIAL}"):
                leftover.unlink()
            # Purging hides what a killed run logged after its last checkpoint.
            self._writer = SummaryWriter(str(folder), purge_step=step and step + 1, flush_secs=5)
        with self._events() as writer:
            shown = {
                key: value if isinstance(value, int | float) else _encodable(value)
                for key, value in config.flat().items()
                if value is not None and (key == "data.path" or not key.startswith(_NOT_TUNED))
            }
            # Unlike add_hparams, this shows from the start and opens no second event file.
            for summary in hparams(shown, {"loss/train": 0, "loss/val": 0}):
                writer._get_file_writer().add_summary(summary, step and step + 1)
            writer.add_text("config", _literal(text.splitlines()), step and step + 1)

    @contextlib.contextmanager
    def _events(self) -> Iterator[SummaryWriter]:
        with writing(self._folder):
            yield self._writer

    def scalars(self, values: dict[str, float], step: int) -> None:
        with self._events() as writer:
            for tag, value in values.items():
                writer.add_scalar(tag, value, step)

    def save(self, name: str, checkpoint: Checkpoint) -> None:
        with self._events() as writer:
            writer.flush()  # So that the curve reaches as far as the checkpoint, come what may.
        checkpoint.save(self._folder / name)

    def write_metrics(self, metrics: dict[str, Any]) -> None:
        atomic_write(self._folder / METRICS, json.dumps(metrics, indent=2).encode() + b"\n")

    def show(self, checkpoint: Checkpoint, step: int) -> None:
        generator = NameGenerator(checkpoint)
        names = self._sample(generator, DRAWS, novel=False, unique=False, capitalize=False)
        known = set(checkpoint.names)
        share = sum(name not in known for name in names) / max(1, len(names))
        lines = [name + "  (in the list)" * (name in known) for name in names[:SHOWN_NAMES]]
        with self._events() as writer:
            writer.add_scalar("samples/share_new", share, step)
            writer.add_text("samples", _literal([f"{share:.0%} are new", "", *lines]), step)
            if self._config.train.pictures:
                for tag, image in pictures.draw(checkpoint).items():
                    writer.add_image(tag, image, step, dataformats="HWC")

    def finish(self, best: Path, step: int) -> list[str]:
        checkpoint = Checkpoint.load(best)
        self.show(checkpoint, step)
        if self._config.train.pictures:
            with self._events() as writer:
                shutil.rmtree(self._folder / "00000" / "characters", ignore_errors=True)
                labels = pictures.token_labels(checkpoint.vocabulary.characters)
                writer.add_embedding(
                    checkpoint.weights["char_embedding.weight"], labels, tag="characters"
                )
        names = self._sample(NameGenerator(checkpoint), SHOWN_NAMES)
        atomic_write(self._folder / SAMPLES, "".join(f"{name}\n" for name in names).encode())
        return names

    def close(self) -> None:
        with contextlib.suppress(OSError):  # A full disk has been reported already.
            self._writer.close()

    def _sample(self, generator: NameGenerator, num: int, **options: Any) -> list[str]:
        try:
            return generator.sample(num, seed=self._config.seed, **options)
        except TooFewNames as error:
            return error.names


def _encodable(text: str) -> str:
    """A path need not be valid Unicode, but an event must."""
    return text.encode(errors="backslashreplace").decode()


def _literal(lines: list[str]) -> str:
    """TensorBoard renders Markdown; only an indented block stays as it is."""
    return "\n".join(f"    {line}" for line in lines)
