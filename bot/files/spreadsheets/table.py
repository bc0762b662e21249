"""A sheet's rows, as columns under their headings."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, TextIOWrapper
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from bot.files.spreadsheets.header import (
    MOST_COLUMNS,
    Header,
    Rows,
    find_header,
    is_comment,
    keys_in,
    top_of,
    trimmed,
    width_of,
)
from bot.files.spreadsheets.vocabulary import WORDS, column_called, column_like
from bot.files.tabs import MOST_CELLS
from rules.base import limits
from rules.base.refusal import Refusal
from rules.gm.problems import rows_named
from rules.gm.readings import Basis

# A file of pairs may give each border from both sides.
_MOST_ROWS = 2 * limits.BORDERS + 100
_MOST_ASIDES = 2 * limits.ROWS["regions"]
_RULED = re.compile(r"[-=:\s]*")
_SAMPLE = 100_000


class Column(NamedTuple):
    heading: str
    cells: dict[int, str]
    """By row, and only those that are filled in."""
    guess: tuple[str, Basis] | None = None
    """What its source takes it for, if that knows better than the heading."""


def delimited(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    # A StringIO would take four bytes for each letter.
    stream = TextIOWrapper(BytesIO(text.encode()), "utf-8")
    padding = re.compile(rf'" +(?={re.escape(separator)}|$)')
    lines = (padding.sub('"', line) for line in stream)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def separator_of(text: str) -> str:
    """The one that gives the best header. `csv.Sniffer` is misled by a title above a short table."""
    tops = {each: top_of(delimited(text[:_SAMPLE], each)) for each in ",;\t|:"}
    headers = {each: find_header(top) for each, top in tops.items() if each != ":"}
    if any(header.is_sure for header in headers.values()):
        return max(
            headers, key=lambda each: (headers[each].is_grid, *headers[each][:2], _fit(tops[each]))
        )
    return max(tops, key=lambda each: _fit(tops[each]))


def _fit(top: Sequence[Sequence[str]]) -> tuple[int, int]:
    """Best if it parts most rows, and evenly. Failing that, it should part none."""
    widths = [len(row) for row in top if any(row) and not is_comment(row)]
    parted = Counter(width for width in widths if width > 1)
    if 2 * parted.total() <= len(widths):
        return 0, -parted.total()
    return max((count, width) for width, count in parted.items())


def columns_of(rows: Rows, header: Header) -> list[Column]:
    numbered = enumerate(rows, 1)
    above = [trimmed(row) for _, row in islice(numbered, header.place)]
    if header.is_data:
        return _filled([], [], numbered, header)
    headings = first = trimmed(next(numbered, (0, []))[1])
    if above and _continues(above[-1], first):
        headings = _joined(above[-1], first)
    body: Iterable[tuple[int, Sequence[str]]] = numbered
    if second := next(numbered, None):
        if _continues(first, trimmed(second[1])):
            headings = _joined(first, trimmed(second[1]))
        else:
            body = chain([second], numbered)
    return _filled(headings, first, body, header)


def _continues(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """A header of two rows, as merged cells leave it: the regions are headed in the upper alone."""
    if "region" in keys_in(lower, column_like) or not keys_in(lower, column_like):
        return False
    pairs = zip_longest(upper, lower, fillvalue="")
    return width_of(upper) > 1 and any(
        column_like(top) == "region" and not bottom for top, bottom in pairs
    )


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    return [
        bottom if column_called(bottom) else f"{top} {bottom}".strip()
        for top, bottom in zip_longest(upper, lower, fillvalue="")
    ]


def _filled(
    headings: Sequence[str],
    repeated: Sequence[str],
    body: Iterable[tuple[int, Sequence[str]]],
    header: Header,
) -> list[Column]:
    columns = [Column(heading, {}) for heading in headings]
    known = [column for column in columns if header.names_regions and column_like(column.heading)]
    # A stray separator would move the cells that follow it into the wrong columns.
    is_fixed = not header.is_grid and bool(keys_in(headings, column_like) - {"region"})
    blanks = WORDS.blanks | {"0"} if header.is_grid else WORDS.blanks
    overlong, count, asides, filled = [], 0, 0, 0
    for number, row in body:
        if not any(row) or _RULED.fullmatch("".join(row)):
            continue
        cells = trimmed(row)
        is_header_again = repeated and cells[: len(headings)] == repeated
        if is_header_again or _is_remark(cells):
            continue
        if any(cells[len(columns) :]):
            if is_fixed:
                overlong.append(number)
            else:
                columns += (Column("", {}) for _ in cells[len(columns) :])
        for place, (column, cell) in enumerate(zip(columns, cells, strict=False)):
            if cell.lower() not in (blanks if place else WORDS.blanks):
                column.cells[number] = cell
                filled += 1
        if not known or any(number in column.cells for column in known):
            count += 1
        elif (asides := asides + 1) > _MOST_ASIDES:
            # Nothing bounds a column of notes or numbers that runs on below the table.
            for column in columns:
                filled -= column.cells.pop(number, None) is not None
        _check_size(count, filled, row)
    if overlong:
        raise Refusal(
            "{rows}: there are more cells than the header has. Put a list, such as "
            "neighbours, or a number with a comma, in quotes.",
            rows=rows_named(overlong),
        )
    return columns


def _is_remark(cells: Sequence[str]) -> bool:
    """A line of comment. A name may begin in the same way, so a full row is not one."""
    return is_comment(cells) and (width_of(cells) == 1 or len(cells[0].split()) > 3)


def _check_size(rows: int, cells: int, last: Sequence[str]) -> None:
    if rows > _MOST_ROWS:
        raise Refusal(
            "That file has over {regions} regions or {borders} borders, which is the limit.",
            regions=limits.ROWS["regions"],
            borders=limits.BORDERS,
        )
    if cells > MOST_CELLS or any(last[MOST_COLUMNS:]):
        raise Refusal(
            "That sheet has over {columns} columns or {cells} cells, which is the limit.",
            columns=MOST_COLUMNS,
            cells=MOST_CELLS,
        )
