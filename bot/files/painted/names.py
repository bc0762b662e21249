"""The file that names a painted map's regions: by colour, by number, or in order."""

import csv
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from bot.files.spreadsheets.reader import Reader
from bot.files.spreadsheets.table import Column, delimited
from bot.files.spreadsheets.vocabulary import WORDS, column_called, column_like
from bot.files.tabs import is_workbook, read_tabs
from bot.files.text import decoding
from bot.files.uploads import Upload
from bot.locales import tr
from rules.base import limits
from rules.base.names import fold
from rules.base.refusal import Refusal
from rules.gm.problems import rows_named

Colour: TypeAlias = tuple[int, int, int]
Rows: TypeAlias = Mapping[int, Sequence[str]]

REGION = "Region"

# Paradox's files list the sea and spare colours too.
_MOST_ROWS = 10 * limits.ROWS["regions"]
_MOST_COLUMNS = 60
_NEAR = 12
_HEX = re.compile(r"(?:#|0x)?([0-9a-f]{6})(?:ff)?", re.IGNORECASE)
_CHANNELS = re.compile(r"(?:rgb)?[ ({]*(\d{1,3})[ ,;]+(\d{1,3})[ ,;]+(\d{1,3})[ )}]*", re.I)
_NUMBERED = re.compile(r"^#?(\d{1,4})(?:\s*[.):=–-]\s*|\s+)(?=[^\d\s,;|])")
_BULLET = re.compile(r"^[-*•]\s+")


class Names(NamedTuple):
    columns: Sequence[Column]
    """By the file's rows. The one that names regions, if any does, is headed `REGION`."""
    by_colour: Mapping[Colour, int] = {}
    by_number: Mapping[int, int] = {}
    """Each gives a row."""
    is_in_order: bool = False

    @property
    def regions(self) -> Mapping[int, str]:
        return next((each.cells for each in self.columns if each.heading == REGION), {})

    def rekeyed(self, rows: Mapping[int, int | None]) -> list[Column]:
        """By the regions' numbers, given the row of each."""
        return [
            each._replace(
                cells={n: each.cells[row] for n, row in rows.items() if row in each.cells}
            )
            for each in self.columns
        ]


def read_names(upload: Upload, colours: Collection[Colour], encoding: str | None) -> Names:
    rows = _rows(upload, encoding)
    if not rows:
        raise Refusal("The names file is empty.")
    width = max(map(len, rows.values()))
    rows = {number: [*row, *[""] * (width - len(row))] for number, row in rows.items()}
    keys = [(places, painted, _matched(painted, colours)) for places, painted in _colour_keys(rows)]
    if keys:
        places, painted, matched = max(keys, key=lambda key: len(key[2]))
        if matched:
            return Names(_columns(rows, painted, places), by_colour=matched)
    header = next((number for number in islice(rows, 5) if _is_header(rows[number])), 0)
    for place in range(width if width > 1 else 0):
        may_be_ids = fold(rows[header][place]).strip(".") in WORDS.ids if header else place == 0
        if may_be_ids:
            numbers = {n: int(row[place]) for n, row in rows.items() if _is_number(row[place])}
            if 2 * len(numbers) >= len(rows) and not _is_paradox(rows):
                by_number = {number: row for row, number in numbers.items()}
                return Names(_columns(rows, numbers, [place]), by_number=by_number)
    if _is_paradox(rows) or any("#" in rows[min(each)][at[0]] for at, each, _ in keys):
        raise Refusal(
            "None of the colours in the names file is in the picture. "
            "Give the picture that it was made for as “file”, and this as “names”."
        )
    body = [number for number in rows if number > header]
    return Names(_columns(rows, body, []), by_number=dict(enumerate(body, 1)), is_in_order=True)


def note_spare_rows(reader: Reader, names: Names, used: Mapping[int, int | None]) -> None:
    if spare := sorted(set(names.regions) - set(used.values())):
        reader.notes.append(
            tr("{rows} of the names file: left out, since no land matches.", rows=rows_named(spare))
        )


def _rows(upload: Upload, encoding: str | None) -> Rows:
    if is_workbook(upload.data):
        longest: list[list[str]] = max(read_tabs(upload.data).values(), key=len, default=[])
        found = iter(longest)
    else:
        found = _split(decoding(upload.data, encoding)[0])
    try:
        rows = [[cell.strip() for cell in row[:_MOST_COLUMNS]] for row in islice(found, _MOST_ROWS)]
    except csv.Error:
        raise Refusal("The names file is not a list or a sheet. Save it as CSV.") from None
    return {number: row for number, row in enumerate(rows, 1) if any(row)}


def _split(text: str) -> Iterator[list[str]]:
    """A list is a sheet of one column, or of two if its lines are numbered."""
    lines = [line.strip() for line in text.splitlines()[:_MOST_ROWS]]
    filled = [line for line in lines if line]
    for separator in "\t;|,":
        if sum(separator in line for line in filled) > 0.7 * len(filled):
            rows = delimited(text, separator)
            return ([cell] for row in rows for cell in row) if len(filled) == 1 else rows
    if 2 * sum(bool(_NUMBERED.match(line)) for line in filled) > len(filled):
        return (_NUMBERED.sub("\\1\t", line).split("\t") for line in lines)
    return ([_BULLET.sub("", line).strip('"')] for line in lines)


def _is_number(cell: str) -> bool:
    return cell.isdecimal() and len(cell) < 7


def _is_header(row: Sequence[str]) -> bool:
    if any(map(_is_number, row)):
        return False
    return any(column_called(cell) or fold(cell) in (*WORDS.ids, "names") for cell in row)


def _is_paradox(rows: Rows) -> bool:
    defined = (len(row) > 4 and all(map(_is_number, row[:4])) for row in rows.values())
    return 2 * sum(defined) >= len(rows)


def _colour_of(text: str) -> Colour | None:
    if code := _HEX.fullmatch(text):
        red, green, blue = bytes.fromhex(code[1])
    elif channels := _CHANNELS.fullmatch(text):
        red, green, blue = map(int, channels.groups())
    else:
        return None
    return red, green, blue


def _colour_keys(rows: Rows) -> Iterator[tuple[range, dict[int, Colour]]]:
    """Each column, or run of three, that could hold colours. With the colour of each row."""
    width = len(next(iter(rows.values())))
    for span in (1, 3):
        for start in range(width - span + 1):
            cells = {n: " ".join(row[start : start + span]) for n, row in rows.items()}
            painted = {n: colour for n, text in cells.items() if (colour := _colour_of(text))}
            if 2 * len(painted) >= len(rows):
                yield range(start, start + span), painted


def _matched(painted: Mapping[int, Colour], colours: Collection[Colour]) -> dict[Colour, int]:
    """Saving a picture may shift its colours a little, so a near one will do if it is spare."""
    spare = {colour: row for row, colour in reversed(list(painted.items()))}
    matched = {colour: spare.pop(colour) for colour in colours if colour in spare}
    if spare and (others := [colour for colour in colours if colour not in matched]):
        from scipy.spatial import KDTree

        listed = list(spare)
        gaps, places = KDTree(listed).query(others, p=float("inf"))
        for gap, place, colour in sorted(zip(gaps, places, others, strict=True)):
            if gap <= _NEAR and listed[place] in spare:
                matched[colour] = spare.pop(listed[place])
    return matched


def _columns(rows: Rows, body: Collection[int], keys: Collection[int]) -> list[Column]:
    """The header is the row above the first that has a key."""
    above = [row for number, row in rows.items() if number < min(body, default=0)]
    headings = above[-1] if above else [""] * len(next(iter(rows.values())))
    columns = []
    for place, heading in enumerate(headings):
        cells = {n: rows[n][place] for n in body if rows[n][place].lower() not in WORDS.blanks}
        is_filler = all(cell.lower() == "x" for cell in cells.values())
        is_id = column_like(heading) == "region" or fold(heading) in WORDS.ids or not heading
        if not (place in keys or is_filler or (is_id and all(map(_is_number, cells.values())))):
            columns.append(Column(heading, cells))
    named = [each for each in columns if column_like(each.heading) == "region"]
    unknown = [each for each in columns if not column_like(each.heading) and _is_varied(each)]
    best = max(named or unknown[:1], key=lambda each: len(set(each.cells.values())), default=None)
    return [Column(REGION, each.cells) if each is best else each for each in columns]


def _is_varied(column: Column) -> bool:
    words = {cell for cell in column.cells.values() if not _is_number(cell)}
    return 2 * len(words) > len(column.cells)
