"""A user's own list: showing what was understood, and training on it in the background."""

import hashlib
import io
import json
import re
import tempfile
import threading
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import namegen
from namegen.config.overrides import as_typed
from namegen.data.spelling import main_script
from namegen.errors import Cancelled, Message, NamegenError, joined
from namegen.files import atomic_write, writing
from namegen.lists.data_config import MIN_NAMES, DataConfig
from namegen.lists.names import NameList, examples_of
from namegen.lists.reader import read_names
from namegen.naming.base.pretrained import Base
from namegen.runs import folders
from namegen.runs.lock import is_locked
from namegen.web import shelf
from namegen.web.guards import Refusal
from namegen.web.models import run_id
from namegen.web.shelf import LIST_FILE, SHOWN, TITLE_FILE, UPLOADS, checked_title
from namegen.web.wording import details_of, plain_of

if TYPE_CHECKING:
    from namegen.training.reports import Report

TRAINED_FROM = 300  # Fewer names do as well as examples, with no wait.
FAST_FROM = 10_000  # From here `best` takes minutes.
_SETTINGS = ("column", "category_column", "encoding", "delimiter", "sheet", "pattern", "insist")


class Upload:
    """A file's bytes, and the query that came with them: its `name`, `title` and `data` keys.

    Several files come end to end, with a `name` and a `size` for each, and are kept as a zip.
    """

    def __init__(self, content: bytes, pairs: list[tuple[str, str]]) -> None:
        names = [_file_name(value) for key, value in pairs if key == "name"] or ["names.txt"]
        sizes = [value for key, value in pairs if key == "size"]
        self.file, self.content = names[0], content
        if len(names) > 1:
            self.file, self.content = "lists.zip", _zipped(content, names, sizes)
        query = {key: value for key, value in pairs if key not in ("name", "size")}
        self.title = checked_title(query.pop("title")) if "title" in query else None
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
                text, plain = (
                    t.replace(str(path), self.file) for t in (str(error), error.message.plain)
                )
                error.args = (Message(text, plain, **error.remedies),)
                raise

    def understood(self) -> dict[str, Any]:
        found = self.read()
        is_readable = main_script(found.names[:100]) in {s.script for s in Base.bundled().shapes}
        is_short = len(found.names) < TRAINED_FROM and is_readable
        groups = defaultdict(list)
        for (_, category), name in zip(found.counts, found.typed, strict=True) if is_short else ():
            groups[category].append(name)
        notices = found.report.notices()
        return {
            "count": len(found.names),
            "fewest": MIN_NAMES,
            "examples": examples_of(found.typed, 12),
            "categories": found.sizes,
            "columns": sorted(found.report.columns),
            "notices": notices,
            "choices": found.report.choices,
            "chosen": sorted({*found.report.columns, *found.sizes, *found.report.lists}),
            "details": details_of(notices),
            "remedies": joined(notices).remedies,
            "names": groups if is_short else None,
        }

    def keep(self) -> Path:
        """Beside the runs, so that they can be repeated and resumed like any other."""
        path = UPLOADS / hashlib.sha256(self.content).hexdigest()[:12] / self.file
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        atomic_write(path, self.content)
        return path


def _file_name(typed: str) -> str:
    """It must not pass for a run's."""
    name = re.sub(r"[^\w.-]+", "_", typed)[-50:].lstrip(".")
    return re.sub(r"(?i)\.pt$", ".txt", name) or "names.txt"


def _zipped(content: bytes, names: list[str], sizes: list[str]) -> bytes:
    is_sound = all(size.isdecimal() and len(size) < 10 for size in sizes)
    if not is_sound or len(sizes) != len(set(names)) or sum(map(int, sizes)) != len(content):
        raise NamegenError("several files each need their own name and size; rename one")
    source, buffer = io.BytesIO(content), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, size in zip(dict.fromkeys(names), sizes, strict=True):
            archive.writestr(zipfile.ZipInfo(name), source.read(int(size)))
    return buffer.getvalue()


class Training:
    """One at a time. `status` is replaced whole, so any thread may read it."""

    def __init__(self) -> None:
        self.status: dict[str, Any] = {"state": "none"}
        self._cancel, self._starting = threading.Event(), threading.Lock()
        self._thread: threading.Thread | None = None

    def start(self, upload: Upload) -> None:
        found = upload.read()
        if (count := len(found.names)) < MIN_NAMES:
            raise NamegenError(f"there are {count} distinct names; give at least {MIN_NAMES}")
        with self._starting:
            if self.status["state"] == folders.RUNNING:
                raise Refusal(409, "another list is being learned; wait for it, or cancel it")
            path, folder = upload.keep(), folders.new_folder(Path(upload.file).stem)
            known: dict[str, Any] = {
                "upload": path.as_posix(),
                "settings": upload.settings,
                "count": count,
            }
            known["examples"] = examples_of(found.typed, SHOWN)
            atomic_write(folder / LIST_FILE, json.dumps(known).encode())
            if upload.title:
                atomic_write(folder / TITLE_FILE, upload.title.encode())
            self.status = {"state": folders.RUNNING, "run": run_id(folder), "stage": "reading"}
            self._cancel = threading.Event()
            recipe = "best" if count < FAST_FROM else "fast"
            overrides = [as_typed(f"data.{key}", value) for key, value in upload.settings.items()]
            arguments = path, recipe, [*overrides, "train.pictures=false"], folder
            self._thread = threading.Thread(target=self._train, args=arguments)
            self._thread.start()

    def start_again(self, wanted: str) -> None:
        """For a run of the page's that did not finish. A new one takes its place."""
        folder = shelf.find_any_run(wanted)
        if folders.state_of(folder) == folders.FINISHED and (folder / folders.BEST).exists():
            raise Refusal(409, "this list is learned already; use it, or give its names again")
        if self.is_learning(wanted) or is_locked(folder):
            raise shelf.being_learned()
        saved, known = folders.saved_settings(folder), shelf.list_of(folder)
        if not ((path := shelf.upload_of(folder)) and path.is_file()):
            raise NamegenError("its names are no longer here; give them again")
        settings = known.get("settings") or {key: saved.get(f"data.{key}") for key in _SETTINGS}
        pairs = [(key, "true" if v is True else str(v)) for key, v in settings.items() if v]
        title = shelf.described(folder)["title"][: shelf.LONGEST_TITLE]
        self.start(Upload(path.read_bytes(), [("name", path.name), ("title", title), *pairs]))
        shelf.delete(wanted)

    def is_learning(self, wanted: str) -> bool:
        return self.status["state"] == folders.RUNNING and self.status["run"] == wanted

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
            outcome |= {"message": str(error), "plain": plain_of(error.message)}
        finally:
            self.status = self.status | outcome

    def _follow(self, report: "Report") -> None:
        self.status = self.status | {
            "stage": report.stage,
            "step": report.step,
            "steps": report.steps,
        }
