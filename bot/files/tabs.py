"""The tabs of an XLSX workbook, as rows of text."""

import re
import zipfile
from functools import reduce
from io import BytesIO
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from rules.base import limits
from rules.base.refusal import Refusal

_MOST_CELLS = 2_000_000
_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_ERROR_CELL = re.compile(rb'(<(?:\w+:)?c [^>]*?\bt=)"e"')


def read_tabs(data: bytes) -> dict[str, list[list[str]]]:
    """Those that a person sees."""
    try:
        book = CalamineWorkbook.from_filelike(_readable(data))
        shown = (tab for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible)
        return {tab.name: _rows(book.get_sheet_by_name(tab.name)) for tab in shown}
    except CalamineError:
        raise Refusal("That workbook cannot be read. Save it as XLSX or CSV.") from None


def _readable(data: bytes) -> BytesIO:
    """The reader makes an error such as #REF! an empty cell, so each is first marked as text."""
    marked = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as book, zipfile.ZipFile(marked, "w") as copy:
        if "xl/workbook.xml" not in book.namelist():
            raise Refusal("That workbook is not XLSX. Save it as XLSX or CSV.")
        for entry in book.infolist():
            part = book.open(entry).read(entry.file_size)
            _check_extent(part)
            copy.writestr(entry.filename, _ERROR_CELL.sub(rb'\1"str"', part))
    marked.seek(0)
    return marked


def _check_extent(part: bytes) -> None:
    """The reader fills in every cell up to the furthest one, which a small file can make ruinous."""
    width = height = 0
    for cell in _CELL.finditer(part):
        width = max(width, reduce(lambda n, letter: 26 * n + letter - ord("A") + 1, cell[1], 0))
        height = max(height, int(cell[2]))
        if width * height > _MOST_CELLS:
            raise Refusal(
                "That workbook reaches cell {cell}, and the limit is {most} cells in a tab.",
                cell=(cell[1] + cell[2]).decode(),
                most=_MOST_CELLS,
            )


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    # A cell that is merged downwards holds for each of its rows.
    most = limits.ROWS["regions"]
    for (top, left), (bottom, _) in islice(sheet.merged_cell_ranges or (), most):
        for row in rows[top + 1 : min(bottom, top + most) + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
