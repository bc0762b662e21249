"""A spreadsheet of regions, as people save it: CSV, TSV or XLSX."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import NamedTuple

from bot.files.tabs import read_tabs
from bot.files.text import decoded
from bot.files.uploads import Upload
from rules import limits
from rules.gm.importing import MapImport
from rules.gm.lands import Land
from rules.names import fold, quoted, split_list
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
    "defense": "defence",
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
_TOTALS = ("total", "totals", "sum", "grand total")
_BORDERS = ("neighbours", "sea_links")
_HEADER_ROWS = 50
_MOST_COLUMNS = 200


Rows = Iterable[Sequence[str]]


class _Header(NamedTuple):
    known_columns: int
    place: int


def _column(heading: str) -> str | None:
    return _COLUMNS.get(fold(re.sub(r"\(.*\)", "", heading[:100])).strip(" .:*"))


def _header(rows: Rows) -> _Header:
    """Of the first rows that name regions, the one with the most known columns."""
    best = _Header(0, 0)
    for place, row in enumerate(islice(rows, _HEADER_ROWS)):
        keys = {_column(heading) for heading in row[:_MOST_COLUMNS]} - {None}
        if "region" in keys and len(keys) > best.known_columns:
            best = _Header(len(keys), place)
    return best


def delimited(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    # A StringIO would take four bytes for each letter.
    stream = TextIOWrapper(BytesIO(text.encode()), "utf-8")
    padding = re.compile(rf'" +(?={re.escape(separator)}|$)')
    lines = (padding.sub('"', line) for line in stream)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def read_spreadsheet(upload: Upload) -> MapImport:
    try:
        if upload.data.startswith(b"PK"):
            return _from_workbook(read_tabs(upload.data))
        if upload.name.lower().endswith((".xls", ".numbers")):
            raise Refusal("I cannot read that kind of workbook. Save it as XLSX or CSV.")
        return _from_text(decoded(upload.data))
    except csv.Error as error:
        raise Refusal(
            f"That file cannot be read as a spreadsheet: {error}. Look for an unclosed quote."
        ) from None


def _from_text(text: str) -> MapImport:
    headers = {separator: _header(delimited(text[:100_000], separator)) for separator in ",;\t|"}
    separator = max(headers, key=lambda each: headers[each].known_columns)
    return _atlas(delimited(text, separator, strict=True), headers[separator])


def _from_workbook(sheets: Mapping[str, Sequence[Sequence[str]]]) -> MapImport:
    """One tab is read: by choice, one with a column that is really called Region."""

    def claim(tab: str) -> tuple[bool, int]:
        header = _header(sheets[tab])
        headings = sheets[tab][header.place] if header.known_columns else ()
        says_region = any(fold(heading[:100]).startswith("region") for heading in headings)
        return says_region, header.known_columns

    best = max(sheets, key=claim, default="")
    rows = sheets.get(best, [])
    map_import = _atlas(rows, _header(rows))
    others = [quoted(tab) for tab in sheets if tab != best and sheets[tab]]
    if not others:
        return map_import
    note = f"I read the tab {quoted(best)}, and not {listed(others)}."
    return map_import._replace(notes=[*map_import.notes, note])


def _atlas(rows: Rows, header: _Header) -> MapImport:
    if not header.known_columns:
        raise Refusal(
            "I found no column called Region. Give the sheet a header row, such as Region, Nation, Terrain."
        )
    numbered = islice(enumerate(rows, 1), header.place, None)
    _, header_row = next(numbered)
    headings = [heading.strip() for heading in header_row[:_MOST_COLUMNS]]
    keys = _keys(headings)
    unknown = [
        quoted(heading) for heading, key in zip(headings, keys, strict=True) if heading and not key
    ]
    notes = [f"These columns are unknown, and were ignored: {listed(unknown)}."] if unknown else []
    lands, overlong = [], []
    for number, row in numbered:
        if not any(row) or [cell.strip() for cell in row[: len(headings)]] == headings:
            continue
        if "".join(row[len(headings) :]).strip() and len(headings) < _MOST_COLUMNS:
            overlong.append(f"Row {number} has more cells than the header.")
        cells = _filled_cells(keys, row)
        if _is_total(cells, lands):
            notes.append(f"Row {number} is a total, and was ignored.")
        elif cells:
            lands.append(Land(number, cells.pop("region", ""), cells))
        if len(lands) > limits.ROWS["regions"] or len(notes) > _HEADER_ROWS:
            break
    if overlong:
        advice = "Put a list, such as neighbours, in quotes."
        raise Refusal("\n".join([*overlong[:_HEADER_ROWS], advice]))
    if not lands:
        raise Refusal("That sheet has a header, but no regions under it.")
    loners = sum(_has_people(land) and "nation" not in land.cells for land in lands)
    if loners and "nation" in keys:
        notes.append(
            f"{loners} peopled rows name no nation. Each that is new becomes a nation of its own."
        )
    return MapImport(lands, notes, columns=frozenset(filter(None, keys)))


def _is_total(cells: Mapping[str, str], above: Sequence[Land]) -> bool:
    """A region may be called Sum, but a total has no terrain and no borders."""
    name = fold(cells.get("region", "")).strip(":")
    if name not in _TOTALS:
        return False
    if any(letter.isalpha() for key in ("terrain", *_BORDERS) for letter in cells.get(key, "")):
        return False
    lists = (land.cells.get(key, "") for land in above for key in _BORDERS)
    return not any(name in map(fold, split_list(cell)) for cell in lists)


def _has_people(land: Land) -> bool:
    return bool(land.cells.get("population", "").strip("0.,"))


def _filled_cells(keys: Sequence[str | None], row: Sequence[str]) -> dict[str, str]:
    cells = zip(keys, map(str.strip, row), strict=False)
    return {key: cell for key, cell in cells if key and cell.lower() not in _BLANK}


def _keys(headings: Sequence[str]) -> list[str | None]:
    """A column under its own name wins over one under another spelling."""
    exact = {_column(heading) for heading in headings if _is_own_name(heading)}
    keys = []
    for heading in headings:
        key = _column(heading)
        outranked = key in exact and not _is_own_name(heading)
        keys.append(None if outranked else key)
    twice = [
        heading for heading, key in zip(headings, keys, strict=True) if key and keys.count(key) > 1
    ]
    if twice:
        raise Refusal(f"The columns {listed(map(quoted, twice))} mean the same. Keep one of them.")
    return keys


def _is_own_name(heading: str) -> bool:
    key = _column(heading)
    return key is not None and fold(key) == fold(heading)
