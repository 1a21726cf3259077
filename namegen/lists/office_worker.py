"""Turns a workbook or a document into JSON. `office.py` runs this file as a separate process.

Standard input is the file, and the arguments are its kind and the limits to keep to. It imports
nothing from namegen, so that it starts quickly.

A *grid* is `{"rows": [[number, cells], ...], "merged": [[top, left, bottom, right], ...]}`. Rows
are numbered from 1 and columns from 0. A document is a list of *blocks*, each a grid or a line of
Markdown.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple
from xml.etree import ElementTree

UNREADABLE, TOO_LARGE = 3, 4  # Exit statuses.
MAX_SPAN = 20_000_000  # Cells from a sheet's first to its last.
FEWEST_ROWS = 3  # A table with tables in it, and fewer rows of text, is only their frame.
Grid = dict[str, Any]
Block = str | Grid

_WORD_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Subtitle'] => h2:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ul > li:fresh
"""
# mammoth drops the text inside these tags, so they are taken off it, and furigana with them.
_WORD_WRAPPERS = re.compile(
    rb"(?s)<w:ruby>.*?<w:rubyBase>|</w:rubyBase>\s*</w:ruby>|</?w:(fldSimple|dir|bdo)\b[^>]*>"
)
_WRITER_ASIDES = (
    *("text:note", "office:annotation", "text:tracked-changes", "text:ruby-text"),
    *("text:table-of-content", "svg:title", "svg:desc"),
)


@dataclass
class Budget:
    """How much may still be read. A small file can repeat a cell or a text any number of times."""

    cells: int
    characters: int

    def spend(self, cells: list[Any]) -> None:
        self.cells -= len(cells)
        self.characters -= sum(len(cell) for cell in cells if isinstance(cell, str))
        if self.cells < 0 or self.characters < 0:
            sys.exit(TOO_LARGE)


def workbook(content: bytes, budget: Budget) -> list[Grid]:
    """A grid for each sheet, with its `title`. One that spans too many cells has no `rows`."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    book, grids = CalamineWorkbook.from_filelike(io.BytesIO(content)), []
    for about in book.sheets_metadata:
        grid: Grid = {"title": about.name, "is_visible": about.visible == SheetVisibleEnum.Visible}
        grids.append(grid)
        try:
            sheet = book.get_sheet_by_name(about.name)
        except CalamineError as error:
            if "limit exceeded" in str(error):  # calamine's own, on the span.
                continue
            raise
        last_row, last_column = sheet.end or (0, 0)
        if (last_row + 1) * (last_column + 1) <= MAX_SPAN:
            grid["rows"] = list(_filled_rows(sheet, budget))
            ranges = sheet.merged_cell_ranges or ()
            grid["merged"] = [[r1 + 1, c1, r2 + 1, c2] for (r1, c1), (r2, c2) in ranges]
        del sheet  # Before the next is loaded, as it may be large.
    return grids


def _filled_rows(sheet: Any, budget: Budget) -> Iterator[tuple[int, list[Any]]]:
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # calamine leaves out the empty columns on the left.
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if cells.count("") < len(cells):
            while cells[-1] == "":
                cells.pop()
            budget.spend(row := margin + cells)
            yield number, row


class Cell(NamedTuple):
    blocks: list[Block]
    width: int
    height: int


def word(content: bytes) -> list[Block]:
    import mammoth

    unwrapped = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(unwrapped, "w") as new:
        for part in old.namelist():
            if part.endswith((".xml", ".rels")):
                new.writestr(part, _WORD_WRAPPERS.sub(b"", old.read(part)))
    html = mammoth.convert_to_html(
        unwrapped,
        style_map=_WORD_STYLES,
        include_embedded_style_map=False,
        ignore_empty_paragraphs=False,
        convert_image=lambda image: [],
    )
    return list(_html_blocks(ElementTree.fromstring(f"<body>{html.value}</body>")))


def _html_blocks(parent: ElementTree.Element, indent: str = "") -> Iterator[Block]:
    for element in parent:
        if _is_a_footnote(element):
            continue
        if element.tag == "table":
            rows = element.findall("tr") or element.findall("*/tr")
            yield from _table([[_html_cell(cell) for cell in row] for row in rows])
        elif element.tag in ("ul", "ol"):
            yield from _html_blocks(element, indent)
        elif element.tag == "li":
            yield from _lines(_html_text(element), f"{indent}- ")
            yield from _html_blocks(element, indent + "  ")
        elif re.fullmatch("p|h[1-6]", element.tag):
            yield from _lines(_html_text(element), "" if element.tag == "p" else "# ")


def _html_cell(cell: ElementTree.Element) -> Cell:
    return Cell(list(_html_blocks(cell)), int(cell.get("colspan", 1)), int(cell.get("rowspan", 1)))


def _html_text(element: ElementTree.Element) -> str:
    text = "\n" if element.tag == "br" else element.text or ""
    for child in element:
        if child.tag not in ("ul", "ol") and not _is_a_footnote(child):
            text += _html_text(child)
        text += child.tail or ""
    return text


def _is_a_footnote(element: ElementTree.Element) -> bool:
    return element.get("id", "").startswith(("footnote-", "endnote-"))


def writer(content: bytes) -> list[Block]:
    from odfdo import Document

    body = Document(io.BytesIO(content)).body
    for aside in body.get_elements("|".join(f"descendant::{tag}" for tag in _WRITER_ASIDES)):
        aside.delete()
    return list(_writer_blocks(body))


def _writer_blocks(parent: Any, mark: str = "") -> Iterator[Block]:
    for element in parent.children:
        if element.tag in ("text:p", "text:h"):
            boxes = element.get_elements("draw:*|text:span/draw:*")
            inside = [block for box in boxes for block in _writer_blocks(box)]
            for box in boxes:
                box.delete()
            is_heading = element.tag == "text:h" or element.style in ("Title", "Subtitle")
            yield from _lines(element.inner_text, "# " if is_heading else mark)
            yield from inside
        elif element.tag == "table:table":
            rows = element.get_elements("table:table-row|*/table:table-row")
            cells = [row.get_elements("table:table-cell") for row in rows]
            yield from _table([[_writer_cell(cell) for cell in row] for row in cells])
        elif element.tag == "text:list":
            yield from _writer_blocks(element, f"  {mark}" if mark else "- ")
        else:
            yield from _writer_blocks(element, mark)


def _writer_cell(cell: Any) -> Cell:
    width, height = (
        int(cell.get_attribute(f"table:number-{axis}-spanned") or 1) for axis in ("columns", "rows")
    )
    return Cell(list(_writer_blocks(cell)), width, height)


def _lines(text: str, mark: str) -> Iterator[str]:
    for line in text.replace("\u2011", "-").split("\n"):  # The hyphen that does not break a line.
        yield mark + line if line.strip() else ""


def _table(rows: list[list[Cell]]) -> list[Block]:
    """One grid; or, if the table only lays out other tables, the contents of its cells."""
    blocks = [block for row in rows for cell in row for block in cell.blocks]
    has_tables = any(isinstance(block, dict) for block in blocks)
    if has_tables and sum(bool(_text_of(row[0].blocks)) for row in rows if row) < FEWEST_ROWS:
        return blocks
    grid: Grid = {"rows": [], "merged": []}
    covered_until: dict[int, int] = {}  # By column, the last row of a merged cell above.
    for number, row in enumerate(rows, 1):
        texts: list[str] = []
        for cell in row:
            while covered_until.get(len(texts), 0) >= number:
                texts.append("")
            left, bottom = len(texts), number + cell.height - 1
            texts += [_text_of(cell.blocks)] + [""] * (cell.width - 1)
            covered_until |= dict.fromkeys(range(left, len(texts)), bottom)
            if cell.width > 1 or cell.height > 1:
                grid["merged"].append([number, left, bottom, len(texts) - 1])
        grid["rows"].append([number, texts])
    return [grid]


def _text_of(blocks: Iterable[Block]) -> str:
    """A cell's own lines, without bullets, heading marks and any table inside it."""
    lines = [re.sub("^ *[-#] ", "", block) for block in blocks if isinstance(block, str)]
    return "\n".join(filter(None, lines))


def _count_blocks(blocks: list[Block], budget: Budget) -> None:
    """They go on to be parsed as Markdown, which pads a table's rows and is slower than a sheet."""
    budget.cells //= 5
    for block in blocks:
        rows = [[block]] if isinstance(block, str) else [cells for _, cells in block["rows"]]
        width = max(map(len, rows), default=0)
        for cells in rows:
            budget.spend(cells + [""] * (width - len(cells)))


def main(kind: str, most_bytes: int, budget: Budget) -> None:
    if sys.platform == "linux":  # Other systems do not enforce it.
        import resource

        _, allowed = resource.getrlimit(resource.RLIMIT_AS)
        limit = most_bytes if allowed == resource.RLIM_INFINITY else min(most_bytes, allowed)
        resource.setrlimit(resource.RLIMIT_AS, (limit, allowed))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    content = sys.stdin.buffer.read()
    try:
        if kind == "workbook":
            result: list[Any] = workbook(content, budget)
        else:
            result = word(content) if kind == "word" else writer(content)
            _count_blocks(result, budget)
    except (MemoryError, RecursionError):
        sys.exit(TOO_LARGE)
    except (SystemExit, ImportError):
        raise
    except BaseException as error:  # A panic in calamine's Rust is not an Exception.
        sys.stdout.write(json.dumps(str(error)))
        sys.exit(UNREADABLE)
    sys.stdout.write(json.dumps(result, default=str))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Budget(int(sys.argv[3]), int(sys.argv[4])))
