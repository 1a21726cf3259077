"""A user's own list: showing what was understood, and training on it in the background."""

import hashlib
import re
import tempfile
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any

import namegen
from namegen.config.overrides import as_typed
from namegen.errors import Cancelled, NamegenError
from namegen.files import atomic_write, writing
from namegen.lists.config import MIN_NAMES, DataConfig
from namegen.lists.names import NameList, examples_of
from namegen.lists.reader import read_names
from namegen.runs import folders
from namegen.web.guards import Refusal
from namegen.web.models import run_id

if TYPE_CHECKING:
    from namegen.training.progress import Report

UPLOADS = folders.OUTPUTS / "lists"
LONG_LIST = 10_000  # From here `best` takes minutes, so `fast` is used.
_SETTINGS = ("column", "category_column", "encoding", "delimiter", "sheet", "insist")


class Upload:
    """A file's bytes, and the query that came with them: its `name` and any `data` keys."""

    def __init__(self, content: bytes, query: dict[str, str]) -> None:
        self.content = content
        name = re.sub(r"[^\w.-]+", "_", query.pop("name", ""))[-50:].lstrip(".")
        self.file = (
            re.sub(r"(?i)\.pt$", ".txt", name) or "names.txt"
        )  # It must not pass for a run's.
        if unknown := query.keys() - set(_SETTINGS):
            raise NamegenError(
                f'unknown key "{min(unknown):.40}"; choose from name, {", ".join(_SETTINGS)}'
            )
        self.settings: dict[str, Any] = query | {"insist": query.get("insist") == "true"}

    def read(self) -> NameList:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, self.file)
            atomic_write(path, self.content)
            try:
                return read_names(DataConfig(path=str(path), **self.settings))
            except NamegenError as error:
                error.args = (str(error).replace(str(path), self.file),)
                raise

    def understood(self) -> dict[str, Any]:
        found = self.read()
        return {
            "count": len(found.names),
            "fewest": MIN_NAMES,
            "examples": examples_of(found.typed, 12),
            "categories": found.sizes,
            "columns": sorted(found.report.columns),
            "notices": found.report.notices(),
        }

    def keep(self) -> Path:
        """Beside the runs, so that they can be repeated and resumed like any other."""
        path = UPLOADS / hashlib.sha256(self.content).hexdigest()[:12] / self.file
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        atomic_write(path, self.content)
        return path


class Training:
    """One at a time. `status` is replaced whole, so any thread may read it."""

    def __init__(self) -> None:
        self.status: dict[str, Any] = {"state": "none"}
        self._cancel, self._starting = threading.Event(), threading.Lock()
        self._thread: threading.Thread | None = None

    def start(self, upload: Upload) -> None:
        count = len(upload.read().names)
        if count < MIN_NAMES:
            raise NamegenError(f"there are {count} distinct names; give at least {MIN_NAMES}")
        with self._starting:
            if self.status["state"] == folders.RUNNING:
                raise Refusal(409, "another list is being learned; wait for it, or cancel it")
            path, folder = upload.keep(), folders.new_folder(Path(upload.file).stem)
            self.status = {"state": folders.RUNNING, "run": run_id(folder), "stage": "reading"}
            self._cancel = threading.Event()
            recipe = "best" if count < LONG_LIST else "fast"
            overrides = [as_typed(f"data.{key}", value) for key, value in upload.settings.items()]
            arguments = path, recipe, [*overrides, "train.pictures=false"], folder
            self._thread = threading.Thread(target=self._train, args=arguments)
            self._thread.start()

    def cancel(self) -> None:
        """Returns once the run has been saved."""
        self._cancel.set()
        if self._thread:
            self._thread.join()

    def _train(self, path: Path, recipe: str, overrides: list[str], folder: Path) -> None:
        outcome = {"state": "failed", "message": "training failed; the server's terminal says why"}
        try:
            namegen.train(
                path, recipe, overrides, folder, on_progress=self._follow, cancel=self._cancel
            )
            outcome = {"state": folders.FINISHED}
        except Cancelled:
            outcome = {"state": folders.INTERRUPTED}
        except NamegenError as error:
            outcome["message"] = str(error)
        finally:
            self.status = self.status | outcome

    def _follow(self, report: "Report") -> None:
        self.status = self.status | {
            "stage": report.stage,
            "step": report.step,
            "steps": report.steps,
        }
