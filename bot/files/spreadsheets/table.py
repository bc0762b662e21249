"""Finding the table in a sheet: its header, under any titles, and the rows beneath."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO, TextIOWrapper
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from bot.files.spreadsheets.vocabulary import WORDS, column_called, column_like
from rules.base import limits
from rules.base.refusal import Refusal
from rules.gm.problems import rows_named
from rules.gm.readings import Basis

_HEADER_ROWS = 50
_MOST_COLUMNS = 200
# Totals and notes are rows too, so there may be more rows than regions.
_MOST_ROWS = 2 * limits.ROWS["regions"]
_RULED = re.compile(r"[-=:\s]*")

Rows = Iterable[Sequence[str]]


class Header(NamedTuple):
    """The better of two is the greater."""

    names_regions: bool
    known_columns: int
    place: int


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
    return max(",;\t|", key=lambda each: find_header(delimited(text[:100_000], each))[:2])


def find_header(rows: Rows) -> Header:
    """Of the first rows, the one with the most known columns. By choice, it names regions."""
    top = [row[:_MOST_COLUMNS] for row in islice(rows, _HEADER_ROWS)]
    named = guessed = Header(False, 0, 0)
    for place, row in enumerate(top):
        known, likely = _keys(row, column_called), _keys(row, column_like)
        if "region" in known and len(known) > named.known_columns:
            named = Header(True, len(known), place)
        if len(likely) > max(1, guessed.known_columns):
            guessed = Header(False, len(likely), place)
    # A title such as "Regions" is no header, if a fuller one follows it.
    is_title = named.place < guessed.place and (
        sum(map(bool, top[named.place])) == 1 or guessed.known_columns > 2 * named.known_columns
    )
    return named if named.names_regions and not is_title else guessed


def _keys(row: Sequence[str], key_of: Callable[[str], str | None]) -> set[str | None]:
    return set(map(key_of, row)) - {None}


def columns_of(rows: Rows, header: Header) -> list[Column]:
    if not header.known_columns:
        raise Refusal(
            "I found no column called Region. "
            "Give the sheet a header row, such as Region, Nation, Terrain."
        )
    numbered = enumerate(rows, 1)
    *above, first = (_trimmed(row) for _, row in islice(numbered, header.place + 1))
    headings = first
    if above and _continues(above[-1], first):
        headings = _joined(above[-1], first)
    body: Iterable[tuple[int, Sequence[str]]] = numbered
    if second := next(numbered, None):
        if _continues(first, _trimmed(second[1])):
            headings = _joined(first, _trimmed(second[1]))
        else:
            body = chain([second], numbered)
    return _filled(headings, first, body)


def _trimmed(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row[:_MOST_COLUMNS]]


def _continues(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """A header of two rows, as merged cells leave it: the regions are headed in the upper alone."""
    if "region" in _keys(lower, column_like) or not _keys(lower, column_like):
        return False
    pairs = zip_longest(upper, lower, fillvalue="")
    return sum(map(bool, upper)) > 1 and any(
        column_like(top) == "region" and not bottom for top, bottom in pairs
    )


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    return [
        bottom if column_called(bottom) else f"{top} {bottom}".strip()
        for top, bottom in zip_longest(upper, lower, fillvalue="")
    ]


def _filled(
    headings: Sequence[str], repeated: Sequence[str], body: Iterable[tuple[int, Sequence[str]]]
) -> list[Column]:
    columns = [Column(heading, {}) for heading in headings]
    known = [column for column in columns if column_like(column.heading)]
    overlong, count, asides = [], 0, 0
    for number, row in body:
        if not any(row) or _RULED.fullmatch("".join(row)):
            continue
        cells = _trimmed(row[: len(headings)])
        if cells == repeated:
            continue
        if "".join(row[len(headings) :]).strip() and len(headings) < _MOST_COLUMNS:
            overlong.append(number)
        for column, cell in zip(columns, cells, strict=False):
            if cell.lower() not in WORDS.blanks:
                column.cells[number] = cell
        if any(number in column.cells for column in known):
            count += 1
        elif (asides := asides + 1) > _MOST_ROWS:
            # Nothing bounds a column of notes or numbers that runs on below the table.
            for column in columns:
                column.cells.pop(number, None)
        if count > _MOST_ROWS:
            raise Refusal(
                "That file has over {most} regions, which is the limit.",
                most=limits.ROWS["regions"],
            )
    if overlong:
        raise Refusal(
            "{rows}: there are more cells than the header has. Put a list, such as "
            "neighbours, or a number with a comma, in quotes.",
            rows=rows_named(overlong),
        )
    return columns
