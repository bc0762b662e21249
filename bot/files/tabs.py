"""The tabs of an XLSX, XLS or ODS workbook, as rows of text."""

import re
import struct
from collections.abc import Iterable
from functools import reduce
from io import BytesIO
from itertools import islice
from xml.etree.ElementTree import ParseError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetVisibleEnum,
)

from bot.files.ods import Extras, Span, extras_of
from bot.files.uploads import opened_zip
from rules.base import limits
from rules.base.refusal import Refusal

MOST_CELLS = 2_000_000
_XLS = b"\xd0\xcf\x11\xe0"
_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
# The record in which an XLS tab states its last row and column.
_DIMENSIONS = re.compile(
    rb"\x00\x02\x0e\x00..\x00\x00(...\x00).\x00(.[\x00\x01])\x00\x00", re.DOTALL
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _XLS))


def read_tabs(data: bytes) -> dict[str, list[list[str]]]:
    """Those that a person sees."""
    try:
        extras = _surveyed(data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        tabs = {}
        for tab in book.sheets_metadata:
            if tab.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(tab.name, load_merged_cells=tab.name not in extras)
                tabs[tab.name] = _rows(sheet, extras.get(tab.name))
    except (CalamineError, ParseError, ValueError):
        raise _unreadable() from None
    return tabs


def _unreadable() -> Refusal:
    return Refusal("That workbook cannot be read. Save it as XLSX, ODS or CSV, with no password.")


def _surveyed(data: bytes) -> dict[str, Extras]:
    """The reader fills in every cell up to the furthest one, which a small file can make ruinous."""
    if data.startswith(_XLS):
        for record in _DIMENSIONS.finditer(data):
            _check_size(*struct.unpack("<IH", record[1] + record[2]))
        return {}
    with opened_zip(data) as book:
        parts = {entry.filename: entry for entry in book.infolist()}
        if "xl/workbook.xml" in parts:
            for entry in parts.values():
                _check_extent(book.open(entry).read(entry.file_size))
            return {}
        if "content.xml" not in parts:
            raise _unreadable()
        return extras_of(book.open("content.xml"), _check_size)


def _check_size(height: int, width: int) -> None:
    if height * width > MOST_CELLS:
        raise Refusal(
            "That workbook reaches row {row} and column {column}, and the limit is {most} cells "
            "in a tab.",
            row=str(height),
            column=str(width),
            most=MOST_CELLS,
        )


def _check_extent(part: bytes) -> None:
    width = height = 0
    for cell in _CELL.finditer(part):
        width = max(width, reduce(lambda n, letter: 26 * n + letter - ord("A") + 1, cell[1], 0))
        height = max(height, int(cell[2]))
        if width * height > MOST_CELLS:
            raise Refusal(
                "That workbook reaches cell {cell}, and the limit is {most} cells in a tab.",
                cell=(cell[1] + cell[2]).decode(),
                most=MOST_CELLS,
            )


def _rows(sheet: CalamineSheet, extras: Extras | None) -> list[list[str]]:
    cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [list(map(_text, row)) for row in cells]
    for (top, left), error in extras.errors.items() if extras else ():
        if top < len(rows) and left < len(rows[top]):
            rows[top][left] = error
    _fill_merged(rows, extras.merged if extras else sheet.merged_cell_ranges)
    return rows


def _fill_merged(rows: list[list[str]], spans: Iterable[Span]) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    most = limits.ROWS["regions"]
    for (top, left), (bottom, _) in islice(spans, most):
        for row in rows[top + 1 : min(bottom, top + most) + 1]:
            row[left : left + 1] = rows[top][left : left + 1]


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
