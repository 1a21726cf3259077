"""What a user keeps: short lists, worlds, and runs. Each has a title."""

import contextlib
import json
import os
import re
import secrets
import shutil
import threading
from pathlib import Path
from typing import Any

from namegen.data.spelling import tidy
from namegen.errors import Message, NamegenError
from namegen.files import atomic_write, read_json_object, remove_if_empty, writing
from namegen.lists.names import texts
from namegen.naming.styles.style_file import read_style
from namegen.runs import folders
from namegen.runs.lock import is_locked
from namegen.web.guards import Refusal
from namegen.web.models import run_id

UPLOADS = folders.OUTPUTS / "lists"
TITLE_FILE, LONGEST_TITLE = "title.txt", 100
LIST_FILE = "list.json"  # What the page knew of a run's list when its training began.
SHOWN = 8
_DAMAGE = OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError, NamegenError
_CHANGING = threading.Lock()


def everything() -> dict[str, list[dict[str, Any]]]:
    """Short lists and worlds, the newest first, and the files of either that cannot be read."""
    found: dict[str, list[dict[str, Any]]] = {"lists": [], "worlds": [], "damaged": []}
    for file in _files():
        if entry := _entry(file):
            found["lists" if file.suffix == ".json" else "worlds"].append({"id": file.stem} | entry)
        elif file.exists():
            found["damaged"].append({"id": file.stem, "file": str(file.absolute())})
    return found


def runs() -> dict[str, list[dict[str, Any]]]:
    """Runs that have a model and, as `unfinished`, the page's runs that stopped before that."""
    trained = folders.newest_first()
    others = [folder for folder in _all_runs() if folder not in trained and upload_of(folder)]
    return {"runs": list(map(described, trained)), "unfinished": list(map(described, others))}


def keep(title: str, names: list[str], categories: dict[str, list[str]]) -> str:
    """Returns its id. `examples=` reads such a file."""
    entry: dict[str, Any] = {"title": title, "names": names}
    entry |= {"categories": categories} if categories else {}
    with _CHANGING:
        for file in _files():
            if file.suffix == ".json" and _entry(file) == entry:
                return file.stem
        return _write_new(".json", json.dumps(entry, ensure_ascii=False))


def keep_world(text: str) -> str:
    return _write_new(".yaml", text)


def world_file(wanted: object) -> Path:
    if not (file := _file(wanted)) or file.suffix != ".yaml":
        text = "world: there is no such world; GET /api/lists lists them"
        raise Refusal(404, Message(text, "that world has been deleted"))
    return file


def change(wanted: str, changes: dict[str, Any]) -> None:
    """Give a new `title` or, to a short list, new `names` and `categories`."""
    with _CHANGING:
        file = _file(wanted)
        if file and not _entry(file):
            raise NamegenError("its file is damaged; mend it in an editor, or delete it")
        if file and file.suffix == ".json":
            entry = {k: value for k, value in (_short_list(file) | changes).items() if value}
            atomic_write(file, json.dumps(entry, ensure_ascii=False).encode())
        elif file:
            rest = re.sub(rb"(?m)^title:.*\n( .*\n)*", b"", file.read_bytes())
            title = json.dumps(changes["title"], ensure_ascii=False)
            atomic_write(file, rest.rstrip() + f"\n\ntitle: {title}\n".encode())
        else:
            atomic_write(find_any_run(wanted) / TITLE_FILE, changes["title"].encode())


def delete(wanted: str) -> None:
    """Of runs, only those that the page made, with their upload if no other run has it."""
    if file := _file(wanted):
        with _CHANGING, writing(UPLOADS):
            return file.unlink(missing_ok=True)
    folder = find_any_run(wanted)
    if (upload := upload_of(folder)) is None:
        raise Refusal(403, "this run was not made here; delete its folder yourself")
    if is_locked(folder):
        raise being_learned()
    with writing(folder):
        shutil.rmtree(folder)
        if upload not in map(upload_of, _all_runs()):
            upload.unlink(missing_ok=True)
            remove_if_empty([upload.parent])


def being_learned() -> Refusal:
    return Refusal(409, "this list is being learned; cancel that first")


def checked_title(title: object) -> str:
    if not isinstance(title, str) or not 0 < len(tidy(title)) <= LONGEST_TITLE:
        raise NamegenError(f"a list needs a title; give 1 to {LONGEST_TITLE} characters", "title")
    return tidy(title)


def find_any_run(wanted: object) -> Path:
    if folder := next((folder for folder in _all_runs() if run_id(folder) == wanted), None):
        return folder
    raise Refusal(404, Message("there is no such list; GET /api/lists has them", "it is gone"))


def list_of(folder: Path) -> dict[str, Any]:
    """Empty for a run from the command line, or from the page of release 3."""
    return read_json_object(folder / LIST_FILE)


def described(folder: Path) -> dict[str, Any]:
    known, names = list_of(folder), []
    path = known.get("upload") or folders.saved_settings(folder).get("data.path")
    title = Path(path).stem if isinstance(path, str) else folder.name
    with contextlib.suppress(OSError, ValueError):
        title = tidy((folder / TITLE_FILE).read_text("utf-8")) or title
    with contextlib.suppress(OSError, ValueError):
        names = (folder / folders.SAMPLES).read_text("utf-8").splitlines()[:SHOWN]
    return {
        "id": run_id(folder),
        "title": title,
        "folder": str(folder),
        "state": folders.state_of(folder),
        "deletable": upload_of(folder) is not None,
        "count": known.get("count"),
        "examples": known.get("examples", names),
    }


def _all_runs() -> list[Path]:
    begun = sorted((file.parent for file in folders.OUTPUTS.glob(f"*/{LIST_FILE}")), reverse=True)
    return list(dict.fromkeys([*folders.newest_first(untrained=True), *begun]))


def _files() -> list[Path]:
    written = {}
    for file in [*UPLOADS.glob("*.json"), *UPLOADS.glob("*.yaml")]:
        with contextlib.suppress(OSError):  # It may be removed at any moment.
            written[file] = file.stat().st_mtime
    return sorted(written, key=lambda file: -written[file])


def _file(wanted: object) -> Path | None:
    return next((file for file in _files() if file.stem == wanted), None)


def _entry(file: Path) -> dict[str, Any] | None:
    """The title and names of a short list or a world. None if its file is damaged."""
    with contextlib.suppress(*_DAMAGE):
        if file.suffix == ".json":
            return _short_list(file)
        world = read_style(file, lambda text: None)
        return {"title": world.title, "names": world.examples}
    return None


def _short_list(file: Path) -> dict[str, Any]:
    kept = json.loads(file.read_bytes())
    entry = {"title": checked_title(kept["title"]), "names": texts("names", kept["names"])}
    groups = {label: texts("names", names) for label, names in kept.get("categories", {}).items()}
    return entry | ({"categories": groups} if groups else {})


def _write_new(suffix: str, text: str) -> str:
    with writing(UPLOADS):
        UPLOADS.mkdir(parents=True, exist_ok=True)
    name = secrets.token_hex(6)
    atomic_write(UPLOADS / f"{name}{suffix}", text.encode())
    return name


def upload_of(folder: Path) -> Path | None:
    saved = list_of(folder).get("upload") or folders.saved_settings(folder).get("data.path")
    path = Path(os.path.abspath(str(saved)))
    is_ours = folder.parent == folders.OUTPUTS and path.parent.parent == UPLOADS.absolute()
    return path if is_ours else None
