"""Excel workbooks."""

import io
import warnings
from typing import Any

from namegen.errors import NamegenError, listing
from namegen.lists.config import DataConfig
from namegen.lists.headings import fold
from namegen.lists.report import ReadReport
from namegen.lists.table import Row, Table, find_header
from namegen.lists.text_format import plain_list


def read_workbook(content: bytes, config: DataConfig, report: ReadReport) -> Table:
    sheets = _sheets(content)
    if config.sheet is None:
        title = max(sheets, key=lambda title: len(sheets[title]))
        if sum(map(bool, sheets.values())) > 1:
            report.note(f'read sheet "{title}" of {listing(sheets)}; data.sheet= chooses another')
    else:
        title = next((title for title in sheets if fold(title) == fold(config.sheet)), "")
        if not title:
            raise NamegenError(f'has no sheet "{config.sheet}"; choose from {listing(sheets)}')
    report.formats.add("Excel workbook")

    rows = []
    for line, cells in sheets[title]:
        if line > config.skip_lines:
            rows.append((line, cells))
        else:
            report.skip(f"data.skip_lines={config.skip_lines}", line)
    used = {i for _, cells in rows for i, cell in enumerate(cells) if cell}
    if len(used) == 1:
        return plain_list(((line, cells[-1:]) for line, cells in rows), config, report)
    return find_header(rows, config, report)


def _sheets(content: bytes) -> dict[str, list[Row]]:
    import openpyxl  # Slow to import, and most lists are text.

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They concern styles, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = {sheet.title: _rows(sheet) for sheet in book.worksheets}
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise NamegenError("is not a readable workbook; save it again as .xlsx or CSV") from error
    return sheets or {"": []}


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # Some programs record a wrong size.
    rows = []
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = ["" if value is None else str(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((line, cells))
    return rows
