"""Workbooks and documents are read by libraries, in a process with limited time and memory.

A file of a few kilobytes can make those libraries work for minutes, or abort for lack of memory.
"""

import functools
import json
import re
import subprocess
import sys
import zipfile
from typing import Any

from namegen.errors import NamegenError
from namegen.lists import office_worker
from namegen.lists.headings import mentions_names
from namegen.lists.office_worker import Grid
from namegen.lists.table import TOP_ROWS, Row, cell_text, is_number

# Each limit is the first figure, or the second times the file's size in bytes if that is more.
SECONDS = 7, 2e-6
MEMORY = 1_200_000_000, 100
CELLS = 500_000, 0.5
CHARACTERS = 50_000_000, 50


def read_office_file(kind: str, content: bytes) -> list[Any]:
    """What `office_worker.py` makes of a file of the kind "workbook", "word" or "writer"."""
    return list(json.loads(_run_worker(kind, content)))


@functools.lru_cache(1)  # A file that reads oddly is read again, to find a setting that helps.
def _run_worker(kind: str, content: bytes) -> bytes:
    seconds, *sizes = (
        round(max(least, per_byte * len(content)))
        for least, per_byte in (SECONDS, MEMORY, CELLS, CHARACTERS)
    )
    # -P keeps the modules beside the script from hiding those of the libraries.
    command = [sys.executable, "-P", office_worker.__file__, kind, *map(str, sizes)]
    what, plain_form = ("workbook", "CSV") if kind == "workbook" else ("document", "text")
    remedy = f"copy the names into a new {what}, or save them as {plain_form}"
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise NamegenError(f"takes over {seconds} seconds to read; {remedy}") from None
    if done.returncode == office_worker.UNREADABLE:
        cause = json.loads(done.stdout)
        raise NamegenError(
            f"is not a readable {what} ({cause:.100}); save it again, or as {plain_form}"
        )
    if b"ModuleNotFoundError" in done.stderr:
        raise ImportError(done.stderr.decode(errors="replace"))
    if done.returncode:  # It has found too much, or has aborted for lack of memory.
        raise NamegenError(f"holds far more cells or text than its size suggests; {remedy}")
    return done.stdout


def rows_of(grid: office_worker.Grid) -> list[Row]:
    """The rows as text, with each merged heading over the columns that it stands for."""
    rows = [(number, [cell_text(cell) for cell in cells]) for number, cells in grid["rows"]]
    top = dict(rows[:TOP_ROWS])
    for first_row, left, last_row, right in grid["merged"]:
        cells = top.get(first_row, [])
        if left >= len(cells) or not (heading := cells[left]):
            continue
        if last_row in top and last_row > first_row and mentions_names(heading):
            cells = top[last_row]  # The header has two rows, and the lower one counts.
        elif left == right or sum(map(bool, cells)) == 1:  # The latter is a title.
            continue
        below = [row for number, row in rows[: 20 * TOP_ROWS] if number > last_row]
        if columns := _columns_under(below, left, right):
            cells += [""] * (columns[-1] + 1 - len(cells))
            cells[left] = ""
            for column in columns:
                cells[column] = heading
    return rows


def _columns_under(rows: list[list[str]], left: int, right: int) -> list[int]:
    """Of the columns from `left` to `right`, those of text; or else the first of numbers."""
    of_text, of_numbers = [], []
    for column in range(left, min(right + 1, max(map(len, rows), default=0))):
        cells = [row[column] for row in rows if column < len(row) and row[column]]
        if 2 * sum(map(is_number, cells)) > len(cells):
            of_numbers.append(column)
        elif cells:
            of_text.append(column)
    return of_text or of_numbers[:1]


def document_text(archive: zipfile.ZipFile, content: bytes) -> str | None:
    """None if the archive, whose bytes are `content`, is no such document."""
    if "word/document.xml" in archive.namelist():
        kind = "word"
    elif "mimetype" in archive.namelist() and b"opendocument.text" in archive.read("mimetype"):
        kind = "writer"
    else:
        return None
    blocks = read_office_file(kind, content)
    text = "\n".join(block if isinstance(block, str) else _table(block) for block in blocks)
    # Without a blank line, the text after a list would join its last bullet.
    return re.sub(r"(?m)^( *- .*\n)(?! *- )", r"\1\n", text)


def _table(grid: Grid) -> str:
    """Its header is left empty, so that the reader looks for one among the rows."""
    rows = [cells for _, cells in rows_of(grid)]
    width = max(map(len, rows), default=1)
    lines = ["", "| " * width + "|", "|---" * width + "|"]
    for cells in rows:
        escaped = (cell.replace("|", "/").replace("\n", "<br>") for cell in cells)
        lines.append("|" + "|".join(escaped) + "|")
    return "\n".join([*lines, ""])
