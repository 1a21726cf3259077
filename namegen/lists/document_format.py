"""Word and Writer documents, as the text or Markdown that the other readers take."""

import re
import zipfile

from namegen.lists.office import read_office_file, rows_of
from namegen.lists.office_worker import Grid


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
