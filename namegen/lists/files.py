"""From a path to bytes: folders, gzip and zip, within the size limit."""

import gzip
import io
import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Protocol

from namegen.errors import NamegenError, listing
from namegen.lists.config import MAX_BYTES

_ZIP, _GZIP = (b"PK\x03\x04", b"PK\x05\x06"), b"\x1f\x8b"
_NOT_A_LIST = re.compile(
    r"\..*|~\$.*|__MACOSX|(readme|licen[cs]e|copying)(\..*)?|thumbs\.db|desktop\.ini", re.I
)
_MAX_LAYERS = 3
_TOO_LARGE = f"is over the limit of {MAX_BYTES // 10**6} MB unpacked; give a part of it"


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def lists_under(path: Path) -> list[Path]:
    """The files that reading `path` would read, other than pipes, which can be read only once."""
    return folder_files(path)[0] if path.is_dir() else [path] * path.is_file()


def folder_files(folder: Path) -> tuple[list[Path], list[Path]]:
    """The lists in a folder, and the visible entries that are passed over."""
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
        lists = [e for e in entries if e.is_file() and not _NOT_A_LIST.fullmatch(e.name)]
    except OSError as error:
        raise NamegenError(f"cannot be read ({error.strerror}); check the path") from error
    if not lists:
        raise NamegenError("holds no files; give a file, or a folder with one file per category")
    return lists, [entry for entry in entries if entry not in lists]


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The file's content, unpacked. A workbook stays the zip that it is."""
    try:
        if path.stat().st_size > limit:
            raise NamegenError(_TOO_LARGE)
        with path.open("rb") as file:
            content = _read_within(file, limit)
    except FileNotFoundError as error:
        raise NamegenError("no such file or folder; check the path") from error
    except OSError as error:
        raise NamegenError(f"cannot be read ({error.strerror}); check the path") from error
    try:
        for _ in range(_MAX_LAYERS):
            if content.startswith(_GZIP):
                content = _read_within(gzip.GzipFile(fileobj=io.BytesIO(content)), limit)
            elif content.startswith(_ZIP):
                archive = zipfile.ZipFile(io.BytesIO(content))
                if sum(member.file_size for member in archive.infolist()) > limit:
                    raise NamegenError(_TOO_LARGE)
                if "xl/workbook.xml" in archive.namelist():
                    break
                content = _read_within(archive.open(_only_member(archive)), limit)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError) as error:
        raise NamegenError("is a damaged or encrypted archive; unpack it first") from error
    return content


def is_workbook(content: bytes) -> bool:
    return content.startswith(_ZIP)


def _read_within(stream: _Readable, limit: int) -> bytes:
    content = stream.read(limit + 1)
    if len(content) > limit:
        raise NamegenError(_TOO_LARGE)
    return content


def _only_member(archive: zipfile.ZipFile) -> str:
    members = [
        name
        for name in archive.namelist()
        if not name.endswith("/") and not any(map(_NOT_A_LIST.fullmatch, PurePosixPath(name).parts))
    ]
    if {"mimetype", "[Content_Types].xml"} & set(members):
        raise NamegenError("is an office document of another kind; save it as .xlsx, CSV or text")
    if len(members) != 1:
        held = f"{len(members)} files ({listing(members, 3)})" if members else "no list"
        raise NamegenError(f"is a zip of {held}; unpack it and give one file or the folder")
    return members[0]
