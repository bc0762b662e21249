"""A spreadsheet of regions, as people save it: CSV, TSV or XLSX."""

import csv
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO, StringIO
from itertools import islice

from bot.files.text import decoded
from bot.files.uploads import Upload
from rules import limits
from rules.gm.importing import Atlas
from rules.gm.lands import Land
from rules.names import fold, quoted
from rules.refusal import Refusal, listed

_SPELLINGS = {
    "region": "regions, region name, province, territory, name",
    "nation": "nations, country, state, realm, owner",
    "terrain": "biome",
    "neighbours": "neighbors, neighbour, neighbor, borders, adjacent",
    "sea_links": "sea link, sea routes",
    "population": "pop",
    "production": "prod, potential",
    "culture": "cult, cul",
    "faith": "",
    "military": "mil, army",
    "patron": "god, deity, patron god",
    "ethos": "religion",
    "species": "race",
    "people": "",
    "capital": "",
    "lifestyle": "lifestyle trait",
    "regional": "regional trait",
    "social": "social trait",
    "traits": "trait",
}
_COLUMNS = {
    fold(word): key
    for key, words in _SPELLINGS.items()
    for word in (key, *words.split(", "))
    if word
}
_BLANK = {"", "-", "–", "—", "n/a", "```"}
_HEADER_ROWS = 50
_MOST_COLUMNS = 200
_MOST_CELLS = 2_000_000
_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')

Rows = Iterable[Sequence[str]]


def _column(heading: str) -> str | None:
    return _COLUMNS.get(fold(re.sub(r"\(.*\)", "", heading[:100])).strip(" .:*"))


def _header(rows: Rows) -> tuple[int, int]:
    """How many known columns the best of the first rows has, and its place. It must name regions."""
    known = [{*map(_column, row[:_MOST_COLUMNS])} - {None} for row in islice(rows, _HEADER_ROWS)]
    return max(
        ((len(keys), n) for n, keys in enumerate(known) if "region" in keys),
        key=lambda h: h[0],
        default=(0, 0),
    )


def delimited(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(
        StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=strict
    )


def read_spreadsheet(upload: Upload) -> Atlas:
    try:
        if upload.data.startswith(b"PK"):
            return _from_workbook(dict(_sheets(upload.data)))
        if upload.name.lower().endswith((".xls", ".numbers")):
            raise Refusal("I cannot read that kind of workbook. Save it as XLSX or CSV.")
        text = decoded(upload.data)
        separator = max(",;\t|", key=lambda each: _header(delimited(text[:100_000], each))[0])
        return _atlas(
            delimited(text, separator, strict=True), _header(delimited(text[:100_000], separator))
        )
    except csv.Error as error:
        raise Refusal(
            f"That file cannot be read as a spreadsheet: {error}. Look for an unclosed quote."
        ) from None


def _from_workbook(sheets: Mapping[str, Sequence[Sequence[str]]]) -> Atlas:
    """One tab is read: by choice, one with a column that is really called Region."""

    def claim(tab: str) -> tuple[bool, int]:
        known, place = _header(sheets[tab])
        return bool(known) and any(
            fold(cell[:100]).startswith("region") for cell in sheets[tab][place]
        ), known

    best = max(sheets, key=claim, default="")
    atlas, others = (
        _atlas(sheets.get(best, []), None),
        [quoted(tab) for tab in sheets if tab != best and sheets[tab]],
    )
    note = f"I read the tab {quoted(best)}, and not {listed(others)}."
    return atlas._replace(notes=[*atlas.notes, note]) if others else atlas


def _sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    _check_extent(data)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            # A cell that is merged downwards holds for each of its rows.
            for (top, left), (bottom, _) in islice(
                sheet.merged_cell_ranges or (), limits.ROWS["regions"]
            ):
                for row in rows[top + 1 : min(bottom, top + limits.ROWS["regions"]) + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            yield name, rows
    except CalamineError:
        raise Refusal("That workbook cannot be read. Save it as XLSX or CSV.") from None


def _check_extent(data: bytes) -> None:
    """The reader fills in every cell up to the furthest one, which a small file can make ruinous."""
    with zipfile.ZipFile(BytesIO(data)) as book:
        if "xl/workbook.xml" not in book.namelist():
            raise Refusal("That workbook is not XLSX. Save it as XLSX or CSV.")
        for sheet in (entry for entry in book.infolist() if entry.filename.startswith("xl/")):
            width = height = 0
            for cell in _CELL.finditer(book.open(sheet).read(sheet.file_size)):
                width, height = max(width, 26 ** len(cell[1])), max(height, int(cell[2]))
                if width * height > _MOST_CELLS:
                    raise Refusal(
                        f"That workbook reaches cell {cell[1].decode()}{cell[2].decode()}, which is past the limit."
                    )


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _atlas(rows: Rows, header: tuple[int, int] | None) -> Atlas:
    found, place = header or _header(rows)
    if not found:
        raise Refusal(
            "I found no column called Region. Give the sheet a header row, such as Region, Nation, Terrain."
        )
    numbered = islice(enumerate(rows, 1), place, None)
    headings = [heading.strip() for heading in next(numbered)[1][:_MOST_COLUMNS]]
    keys, lands = _keys(headings), list[Land]()
    unknown = [
        quoted(heading) for heading, key in zip(headings, keys, strict=True) if heading and not key
    ]
    notes = [f"These columns are unknown, and were ignored: {listed(unknown)}."] if unknown else []
    for number, row in numbered:
        if not any(row) or [cell.strip() for cell in row[: len(headings)]] == headings:
            continue
        cells = {
            key: cell.strip()
            for key, cell in zip(keys, row, strict=False)
            if key and cell.strip().lower() not in _BLANK
        }
        if "".join(row[len(headings) :]).strip() and len(headings) < _MOST_COLUMNS:
            raise Refusal(
                f"Row {number} has more cells than the header. Put a list, such as neighbours, in quotes."
            )
        if fold(cells.get("region", "")).strip(":") in ("total", "totals", "sum", "grand total"):
            notes.append(f"Row {number} is a total, and was ignored.")
        elif cells:
            lands.append(Land(number, cells.pop("region", ""), cells))
        if len(lands) > limits.ROWS["regions"] or len(notes) > _HEADER_ROWS:
            break
    if "nation" in keys and (
        loners := [
            land for land in lands if "nation" not in land.cells and "population" in land.cells
        ]
    ):
        notes.append(
            f"{len(loners)} peopled rows name no nation. Each that is new becomes a nation of its own."
        )
    if not lands:
        raise Refusal("That sheet has a header, but no regions under it.")
    return Atlas(lands, notes)


def _keys(headings: Sequence[str]) -> list[str | None]:
    """A column under its own name wins over one under another spelling."""
    exact = {
        key for heading in headings if (key := _column(heading)) and fold(key) == fold(heading)
    }
    keys = [
        None if (key := _column(h)) in exact and fold(key or "") != fold(h) else key
        for h in headings
    ]
    if twice := [
        heading for heading, key in zip(headings, keys, strict=True) if key and keys.count(key) > 1
    ]:
        raise Refusal(f"The columns {listed(map(quoted, twice))} mean the same. Keep one of them.")
    return keys
