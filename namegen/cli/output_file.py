"""`output=`: which files a command may replace, and writing one."""

import contextlib
import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from namegen.bundled import CONF_DIR, DATA_DIR
from namegen.errors import NamegenError, about
from namegen.files import atomic_write, read_json_object, user_path, writing
from namegen.runs import folders

_READ_KEYS = ("examples", "avoid", "blocklist", "women", "men")
_YAML = (".yaml", ".yml")


def check_output(config: Any, config_file: str | None) -> None:
    """Refuse, before any work, an `output` that cannot be written or would destroy something."""
    if getattr(config, "output", None) is None:
        return
    path = user_path(config.output)
    with about(config.output, "output"):
        if path.is_dir() or config.output.endswith(("/", os.sep)):
            raise NamegenError("is a folder; give the name of a file")
        if _is_a_stream(path):
            return
        target = Path(os.path.realpath(path))
        if not target.parent.is_dir():
            raise NamegenError(f"there is no folder {target.parent}; make it, or give another")
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise NamegenError("cannot be written; change its permissions, or give another file")
        if what := _what_would_be_lost(path, target, config, config_file):
            raise NamegenError(f"{what}, and would be lost; give another file")


def _what_would_be_lost(path: Path, target: Path, config: Any, config_file: str | None) -> str:
    if folders.is_written_by_a_run(target):
        return "is a checkpoint, or another file of a run"
    if not target.exists() or not target.stat().st_size:
        return ""
    for key, source in _inputs(config, config_file):
        if any(target.samefile(file) for file in _files_at(source)):
            return f"is read by this command, as {key}"
    if any(target.is_relative_to(folder) for folder in (CONF_DIR, DATA_DIR)):
        return "is part of namegen"
    is_a_favourite = target.parent.name == "outputs" and target.name.startswith("favourites.")
    if is_a_favourite or target.is_relative_to(os.path.realpath(folders.OUTPUTS / "lists")):
        return "holds names that you saved on the page"
    has_yaml_name = any(file.suffix.lower() in _YAML for file in (path, target))
    if (has_yaml_name and not _is_a_pack(target)) or getattr(config, "format", "") == "yaml":
        return "exists already, may have been edited"
    return ""


def _inputs(config: Any, config_file: str | None) -> Iterator[tuple[str, Path]]:
    given = {key: getattr(config, key, None) for key in _READ_KEYS}
    given |= {"data.path": getattr(config.data, "path", None), "--config": config_file}
    return ((key, user_path(text)) for key, text in given.items() if text)


def _files_at(path: Path) -> Iterable[Path]:
    """The file, or those in the folder."""
    files = path.rglob("*") if os.path.isdir(path) else [path]
    return filter(os.path.isfile, files)


def _is_a_pack(file: Path) -> bool:
    """JSON is YAML too, so it may have been exported under such a name."""
    keys = read_json_object(file).keys()
    return bool(keys) and keys.isdisjoint({"examples", "templates", "parts", "style"})


def _is_a_stream(path: Path) -> bool:
    """A pipe or a device, such as /dev/stdout, which must be written to and not replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


def write_output(output: str, content: bytes) -> None:
    if _is_a_stream(path := user_path(output)):
        with writing(path):
            path.write_bytes(content)
    else:
        atomic_write(path, content)


@contextlib.contextmanager
def printing_to(output: str | None, encoding: str = "utf-8") -> Iterator[None]:
    """With an `output`, what is printed goes to that file, whole or not at all."""
    if output is None:
        yield
        return
    with contextlib.redirect_stdout(io.StringIO()) as text:
        yield
    write_output(output, text.getvalue().encode(encoding, "backslashreplace"))
