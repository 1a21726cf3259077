"""Workbooks: .xlsx, .xls, .xlsb and .ods."""

import io
import re
import zipfile
from collections import defaultdict
from functools import partial
from typing import Any

from defusedxml import ElementTree

from namegen.errors import NamegenError
from namegen.lists.choosing import NamedList, Under
from namegen.lists.columns import labels_in
from namegen.lists.config import FormatConfig
from namegen.lists.files import ZIP
from namegen.lists.headings import fold
from namegen.lists.report import ReadReport
from namegen.lists.table import Row, Table, cell_text, find_header
from namegen.lists.text_format import plain_list

WORKBOOK_STARTS = (*ZIP, b"\xd0\xcf\x11\xe0")
MAX_CELLS = 20_000_000  # From a sheet's first cell to its last.
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
Span = tuple[tuple[int, int], tuple[int, int]]  # The row and column of two corners.
_UNSAVED_FORMULA = re.compile(rb"</f>(<v\s*/>|<v></v>)?</c>")


def read_workbook(content: bytes, config: FormatConfig, report: ReadReport) -> list[NamedList]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        asked = set(map(fold, labels_in(config.sheet or "", book.sheet_names)))
        titles = [t for t in book.sheet_names if t in visible or fold(t) in asked]
        spans = _spans_of_ods(content)
        sheets = {t: _rows(book.get_sheet_by_name(t), spans.get(t, [])) for t in titles}
        formulas = _unsaved_formulas(content)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in the library's Rust is not an Exception.
        raise NamegenError(
            f"is not a readable workbook ({error}); save it again as .xlsx or CSV"
        ) from error
    if formulas:
        report.note(
            f"{formulas:,} formulas have no saved value and are read as empty; open the workbook "
            "in a spreadsheet program and save it again"
        )
    report.formats.add("workbook")
    return [
        NamedList(title, Under.SHEET, len(rows), partial(_table, rows, config))
        for title, rows in sheets.items()
        if rows or config.sheet is not None
    ]


def _table(rows: list[Row], config: FormatConfig, report: ReadReport) -> Table:
    rows = [row for row in rows if row[0] > config.skip_lines]
    if len({i for _, cells in rows for i, cell in enumerate(cells) if cell}) == 1:
        return plain_list(((line, ["".join(cells)]) for line, cells in rows), config, report)
    return find_header(rows, config, report)


def _rows(sheet: Any, spans: list[Span]) -> list[Row]:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MAX_CELLS:
        raise ValueError(f'sheet "{sheet.name}" spans over {MAX_CELLS:,} cells')
    grid = [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or spans:
        for row in grid[top + 1 : bottom + 1]:  # A cell merged downwards belongs to each row.
            if left < len(row) and any(row):
                row[left] = grid[top][left]
    return [(line, cells) for line, cells in enumerate(grid, 1) if any(cells)]


def _spans_of_ods(content: bytes) -> dict[str, list[Span]]:
    """By sheet, the cells that are merged downwards. The library has those only for Excel."""
    archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(ZIP) else None
    xml = archive.read("content.xml") if archive and "content.xml" in archive.namelist() else b""
    spans: dict[str, list[Span]] = defaultdict(list)
    for sheet in ElementTree.fromstring(xml).iter(f"{_ODS}table") if b"rows-spanned" in xml else ():
        top = 0
        for row in sheet.iter(f"{_ODS}table-row"):
            left = 0
            for cell in row:
                bottom = top + int(cell.get(f"{_ODS}number-rows-spanned", 1)) - 1
                spans[sheet.get(f"{_ODS}name", "")] += (
                    [((top, left), (bottom, left))] if bottom > top else []
                )
                left += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            top += int(row.get(f"{_ODS}number-rows-repeated", 1))
    return spans


def _unsaved_formulas(content: bytes) -> int:
    if not content.startswith(ZIP):
        return 0
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = [name for name in archive.namelist() if name.startswith("xl/worksheets/sheet")]
    return sum(len(_UNSAVED_FORMULA.findall(archive.read(name))) for name in parts)
