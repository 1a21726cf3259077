"""From a path to the text of each list in it: folders, gzip, zip and encodings."""

import gzip
import io
import itertools
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from namegen.errors import NamegenError, hinted, listing
from namegen.lists.data_config import MAX_BYTES
from namegen.lists.office import document_text

ZIP, _GZIP = (b"PK\x03\x04", b"PK\x05\x06"), b"\x1f\x8b"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_NOT_A_LIST = re.compile(
    r"\..*|~\$.*|__MACOSX|(readme|licen[cs]e|copying)(\..*)?|thumbs\.db|desktop\.ini", re.I
)
_TOO_LARGE = f"is over the limit of {MAX_BYTES // 10**6} MB unpacked; give a part of it"


def lists_under(path: Any, note: Callable[[str], None] = lambda text: None) -> list[Any]:
    """The file itself, or a folder's lists. It is a `Path`, or a `zipfile.Path`."""
    if not path.is_dir():
        return [path]
    entries = sorted(
        (e for e in path.iterdir() if not _NOT_A_LIST.fullmatch(e.name)), key=lambda e: e.name
    )
    files = [entry for entry in entries if entry.is_file()]
    if not entries or (len(entries) > 1 and not files):
        raise NamegenError("holds no files; give a file, or a folder with one file per category")
    for entry in entries if files else ():
        if not entry.is_file():
            note(f"passed over {entry.name}")
    return files or lists_under(entries[0], note)


def read_lists(
    path: Path, note: Callable[[str], None], limit: int = MAX_BYTES
) -> list[tuple[str, bytes]]:
    """Each list's file name and unpacked content. A workbook stays a zip; a document is text."""
    room = limit

    def unpacked(name: str, stream: Any, layers: int) -> Iterator[tuple[str, bytes]]:
        nonlocal room
        with stream:
            content = stream.read(room + 1)
        archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(ZIP) else None
        size = sum(member.file_size for member in archive.infolist()) if archive else 0
        if max(size, len(content)) > room or not layers:
            raise NamegenError(_TOO_LARGE)
        if content.startswith(_GZIP):
            inner = gzip.GzipFile(fileobj=io.BytesIO(content))
            yield from unpacked(name.removesuffix(".gz"), inner, layers - 1)
        elif archive and size and (text := document_text(archive, content)) is not None:
            room -= size
            yield f"{Path(name).stem}.md", text.encode()
        elif archive and not _WORKBOOK_PARTS & set(archive.namelist()):
            if {"mimetype", "[Content_Types].xml"} & set(archive.namelist()):
                raise NamegenError("is an office document; save the names as .xlsx, CSV or text")
            for member in lists_under(zipfile.Path(archive), note):
                yield from unpacked(member.name, member.open("rb"), layers - 1)
        else:
            room -= max(size, len(content))
            yield name, content

    try:
        return [one for f in lists_under(path, note) for one in unpacked(f.name, f.open("rb"), 4)]
    except FileNotFoundError as error:
        raise NamegenError("no such file or folder; check the path") from error
    except (OSError, EOFError, ValueError, RuntimeError, zlib.error, zipfile.BadZipFile) as error:
        if getattr(error, "strerror", None):
            raise NamegenError(f"cannot be read ({error}); check the path") from error
        raise NamegenError("is a damaged or encrypted archive; unpack it first") from error


SAVE_AS = "save the names as text, CSV, JSON or .xlsx"


def decode(
    content: bytes,
    given: str | None,
    note: Callable[[str], None],
    remedy: str = "set data.encoding=",
) -> tuple[str, str]:
    """The text, with "\\n" for every kind of line end, and its encoding. A guess is announced."""
    import chardet  # Slow to import, and most commands read no list.

    size = len(content) + 1
    guess = given or chardet.detect(content, compat_names=False, max_bytes=size)["encoding"]
    try:
        text = content.decode(encoding := guess or "utf-8")
    except LookupError as error:
        raise NamegenError(
            f"data.encoding={given} is not known; give one such as cp1252"
        ) from error
    except UnicodeError as error:
        if not guess:
            raise NamegenError(f"is a picture or another binary file; {SAVE_AS}") from error
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise NamegenError(hinted(f"line {line} is not valid {encoding}", f"; {remedy}")) from error
    if not given and not encoding.startswith("utf") and not text.isascii():
        words = (match[0] for match in re.finditer(r"[^\s,;\"|]+", text) if not match[0].isascii())
        examples = listing(dict.fromkeys(word[:30] for word in itertools.islice(words, 100)), 6)
        cause = f"guessed the encoding {encoding} (it gives {examples})"
        note(hinted(cause, f"; if wrong, {remedy}"))
        encoding += " (guessed)"
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    if '"' not in text:  # In a quoted string or cell, Unicode's own line ends end no line.
        text = re.sub("[\x85\u2028\u2029]", "\n", text)
    return text, "utf-8" if encoding == "ascii" else encoding
