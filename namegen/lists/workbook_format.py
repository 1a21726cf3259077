"""Workbooks: .xlsx, .xls, .xlsb and .ods."""

import io
import re
import zipfile
from functools import partial
from typing import Any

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
_UNSAVED_FORMULA = re.compile(rb"</f>(<v\s*/>|<v></v>)?</c>")


def read_workbook(content: bytes, config: FormatConfig, report: ReadReport) -> list[NamedList]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        asked = set(map(fold, labels_in(config.sheet or "", book.sheet_names)))
        titles = [t for t in book.sheet_names if t in visible or fold(t) in asked]
        opened = {title: book.get_sheet_by_name(title) for title in titles}
        used = [t for t in titles if not config.sheet or fold(t) in asked or _fits(opened[t])]
        sheets = {title: _rows(opened[title]) for title in used}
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


def _fits(sheet: Any) -> bool:
    return not sheet.end or (sheet.end[0] + 1) * (sheet.end[1] + 1) <= MAX_CELLS


def _rows(sheet: Any) -> list[Row]:
    if not _fits(sheet):
        raise ValueError(f'sheet "{sheet.name}" spans over {MAX_CELLS:,} cells')
    grid = ([cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False))
    return [(line, cells) for line, cells in enumerate(grid, 1) if any(cells)]


def _unsaved_formulas(content: bytes) -> int:
    if not content.startswith(ZIP):
        return 0
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = [name for name in archive.namelist() if name.startswith("xl/worksheets/sheet")]
    return sum(len(_UNSAVED_FORMULA.findall(archive.read(name))) for name in parts)
