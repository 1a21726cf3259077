"""Workbooks: .xlsx, .xls, .xlsb and .ods."""

import io
import re
import zipfile
from typing import Any

from namegen.errors import NamegenError, listing
from namegen.lists.config import FormatConfig
from namegen.lists.files import ZIP
from namegen.lists.headings import fold
from namegen.lists.report import ReadReport
from namegen.lists.table import Row, Table, cell_text, find_header
from namegen.lists.text_format import plain_list

WORKBOOK_STARTS = (*ZIP, b"\xd0\xcf\x11\xe0")
MAX_CELLS = 20_000_000  # From a sheet's first cell to its last.
_UNSAVED_FORMULA = re.compile(rb"</f>(<v\s*/>|<v></v>)?</c>")


def read_workbook(content: bytes, config: FormatConfig, report: ReadReport) -> Table:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        titles = [t for t in book.sheet_names if fold(t) == fold(config.sheet or "")] or visible
        sheets = {title: _rows(book.get_sheet_by_name(title)) for title in titles}
        formulas = _unsaved_formulas(content)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in the library's Rust is not an Exception.
        raise NamegenError(
            f"is not a readable workbook ({error}); save it again as .xlsx or CSV"
        ) from error
    title = max(sheets, key=lambda title: len(sheets[title]), default="")
    if config.sheet is not None and fold(title) != fold(config.sheet):
        raise NamegenError(
            f'has no sheet "{config.sheet}"; choose from {listing(book.sheet_names)}'
        )
    if sum(map(bool, sheets.values())) > 1:
        report.note(f'read sheet "{title}" of {listing(sheets)}; data.sheet= chooses another')
    if formulas:
        report.note(
            f"{formulas:,} formulas have no saved value and are read as empty; open the workbook "
            "in a spreadsheet program and save it again"
        )
    report.formats.add("workbook")
    rows = [row for row in sheets.get(title, []) if row[0] > config.skip_lines]
    if len({i for _, cells in rows for i, cell in enumerate(cells) if cell}) == 1:
        return plain_list(((line, ["".join(cells)]) for line, cells in rows), config, report)
    return find_header(rows, config, report)


def _rows(sheet: Any) -> list[Row]:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MAX_CELLS:
        raise ValueError(f'sheet "{sheet.name}" spans over {MAX_CELLS:,} cells')
    grid = [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in grid[top + 1 : bottom + 1]:  # A cell merged downwards belongs to each row.
            if left < len(row) and any(row):
                row[left] = grid[top][left]
    return [(line, cells) for line, cells in enumerate(grid, 1) if any(cells)]


def _unsaved_formulas(content: bytes) -> int:
    if not content.startswith(ZIP):
        return 0
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = [name for name in archive.namelist() if name.startswith("xl/worksheets/sheet")]
    return sum(len(_UNSAVED_FORMULA.findall(archive.read(name))) for name in parts)
