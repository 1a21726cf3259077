"""Workbooks: .xlsx, .xls, .xlsb and .ods."""

import io
import re
import zipfile
from functools import partial

from namegen.errors import NamegenError
from namegen.lists.choosing import NamedList, Under
from namegen.lists.data_config import FormatConfig
from namegen.lists.header import find_header
from namegen.lists.headings import fold
from namegen.lists.name_columns import labels_in
from namegen.lists.office import read_office_file, rows_of
from namegen.lists.office_worker import MAX_SPAN
from namegen.lists.report import ReadReport
from namegen.lists.table import Row, Table
from namegen.lists.text_format import plain_list
from namegen.lists.unpacking import ZIP

WORKBOOK_STARTS = (*ZIP, b"\xd0\xcf\x11\xe0")
_UNSAVED_FORMULA = re.compile(rb"</f>(<v\s*/>|<v></v>)?</c>")


def read_workbook(content: bytes, config: FormatConfig, report: ReadReport) -> list[NamedList]:
    """Its visible sheets, and any hidden one that `data.sheet` names."""
    grids = read_office_file("workbook", content)
    asked = set(map(fold, labels_in(config.sheet or "", [grid["title"] for grid in grids])))
    lists = []
    for grid in grids:
        title, is_asked_for = grid["title"], fold(grid["title"]) in asked
        if not (grid["is_visible"] or is_asked_for):
            continue
        if "rows" in grid and (grid["rows"] or config.sheet is not None):
            rows = rows_of(grid)
            lists.append(NamedList(title, Under.SHEET, len(rows), partial(_table, rows, config)))
        elif "rows" not in grid and (is_asked_for or not config.sheet):
            raise NamegenError(
                f'sheet "{title}" spans over {MAX_SPAN:,} cells; delete what lies far from the '
                "names, or copy them into a new workbook"
            )
    if formulas := _unsaved_formulas(content):
        report.note(
            f"{formulas:,} formulas have no saved value and are read as empty; open the workbook "
            "in a spreadsheet program and save it again"
        )
    report.formats.add("workbook")
    return lists


def _table(rows: list[Row], config: FormatConfig, report: ReadReport) -> Table:
    rows = [row for row in rows if row[0] > config.skip_lines]
    if len({i for _, cells in rows for i, cell in enumerate(cells) if cell}) == 1:
        return plain_list(((line, ["".join(cells)]) for line, cells in rows), config, report)
    return find_header(rows, config, report)


def _unsaved_formulas(content: bytes) -> int:
    if not content.startswith(ZIP):
        return 0
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = [name for name in archive.namelist() if name.startswith("xl/worksheets/sheet")]
    return sum(len(_UNSAVED_FORMULA.findall(archive.read(name))) for name in parts)
