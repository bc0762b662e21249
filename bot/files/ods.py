"""What the workbook reader does not tell of an ODS file: merged cells, errors and its size."""

from collections.abc import Callable
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element, iterparse

from rules.gm.lands import is_broken

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")

Place = tuple[int, int]
Span = tuple[Place, Place]


class Extras(NamedTuple):
    merged: list[Span]
    errors: dict[Place, str]


def extras_of(content: IO[bytes], check_size: Callable[[int, int], None]) -> dict[str, Extras]:
    """By tab. `check_size` is given the height and width of each, as its filled cells reach them."""
    tabs: dict[str, Extras] = {}
    extras, row, column, width, reach = Extras([], {}), 0, 0, 0, 0
    for _, element in iterparse(content):
        if element.tag in _CELLS:
            repeats = _count(element, "number-columns-repeated")
            if len(element) or _VALUE_TYPE in element.attrib:
                reach = column + repeats
                _note(extras, element, (row, column))
            column += repeats
        elif element.tag == f"{_TABLE}table-row":
            row += _count(element, "number-rows-repeated")
            if reach:
                width = max(width, reach)
                check_size(row, width)
            column = reach = 0
        elif element.tag == f"{_TABLE}table":
            tabs[element.get(f"{_TABLE}name", "")] = extras
            extras, row, width = Extras([], {}), 0, 0
        else:
            continue
        element.clear()
    return tabs


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(_TABLE + attribute, "1")))


def _note(extras: Extras, cell: Element, place: Place) -> None:
    if (height := _count(cell, "number-rows-spanned")) > 1:
        extras.merged.append((place, (place[0] + height - 1, place[1])))
    if is_broken(text := "".join(cell.itertext()).strip()):
        extras.errors[place] = text
