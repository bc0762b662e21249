"""A spreadsheet of regions, as people save it: CSV, TSV or XLSX."""

import csv
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from bot.files.spreadsheets.columns import assign_columns
from bot.files.spreadsheets.figures import FIGURES, read_figures
from bot.files.spreadsheets.reader import LEFT_OUT, Context, Reader
from bot.files.spreadsheets.rows import BORDERS, place_loners, region_names, without_repeats
from bot.files.spreadsheets.table import Column, columns_of, delimited, find_header, separator_of
from bot.files.spreadsheets.vocabulary import WORDS
from bot.files.spreadsheets.words import (
    NO_REGION,
    read_borders,
    read_capitals,
    read_nations,
    read_terrains,
    read_traits,
)
from bot.files.tabs import read_tabs
from bot.files.text import ENCODINGS, USUAL, decoding
from bot.files.uploads import Upload
from bot.locales import listed, tr, worded
from rules.base.names import fold, quoted
from rules.base.phrases import content
from rules.base.refusal import Refusal
from rules.gm.importing import MapImport
from rules.gm.lands import Land
from rules.gm.readings import Basis, Reading
from rules.world import World

if TYPE_CHECKING:
    from bot.files.spreadsheets.drawn import Drawing

__all__ = ["Context", "delimited", "read_spreadsheet", "read_table", "reader_for", "sheet_columns"]


def read_spreadsheet(upload: Upload, context: Context | None = None) -> MapImport:
    """With no lands if the GM's answers leave none, so that they can still be changed."""
    reader = reader_for(context)
    return read_table(reader, sheet_columns(reader, upload))


def reader_for(context: Context | None) -> Reader:
    return Reader(context or Context(World.blank().rules.groups))


def sheet_columns(reader: Reader, upload: Upload) -> list[Column]:
    try:
        if upload.data.startswith(b"PK"):
            return _from_workbook(reader, read_tabs(upload.data))
        if upload.name.lower().endswith((".xls", ".numbers")):
            raise Refusal("I cannot read that kind of workbook. Save it as XLSX or CSV.")
        return _from_text(reader, upload.data)
    except csv.Error as error:
        raise Refusal(
            "That file cannot be read as a spreadsheet: {error}. Look for an unclosed quote.",
            error=str(error),
        ) from None


def read_table(
    reader: Reader, columns: Sequence[Column], drawing: "Drawing | None" = None
) -> MapImport:
    """Every source of regions comes through here, as columns, with the shapes that it has."""
    assigned = assign_columns(reader, columns)
    ids = next((each.cells for each in columns if fold(each.heading).strip(".") in WORDS.ids), {})
    lands = _lands(reader, assigned, ids) if "region" in assigned else []
    if not lands and not reader.context.answers:
        raise Refusal("That sheet has a header, but no regions under it.")
    table = MapImport(lands, reader.notes, columns=frozenset(assigned), readings=reader.readings)
    if drawing is None:
        return table
    from bot.files.spreadsheets.drawn import drawn_lands

    lands, wilds = drawn_lands(lands, drawing)
    return table._replace(lands=lands, wilds=wilds, columns=table.columns.union(BORDERS))


def _from_text(reader: Reader, data: bytes) -> list[Column]:
    subject = tr("The file's letters")
    stated = reader.context.answers.get(("file", subject), reader.context.encoding)
    text, encoding = decoding(data, stated)
    if encoding in ENCODINGS and not text.isascii():
        sample = _first_accented(text)
        if stated:
            basis, why = Basis.CHOSEN, tr("as in {sample}", sample=quoted(sample))
        else:
            basis = Basis.SAFE
            why = tr(
                "it is not Unicode. If {sample} is wrong, change this or give an encoding",
                sample=quoted(sample),
            )
        options = {key: worded(content(name)) for key, name in ENCODINGS.items()}
        reader.settle(Reading("file", subject, options, stated or USUAL, basis, why))
    separator = separator_of(text)
    header = find_header(delimited(text[:100_000], separator))
    return columns_of(delimited(text, separator, strict=True), header)


def _first_accented(text: str) -> str:
    at = next(re.finditer(r"[^\x00-\x7f]", text)).start()
    cells = re.split(r'[,;|"\t\r\n]', text[max(0, at - 20) : at + 20])
    return next(cell for cell in cells if not cell.isascii())


def _from_workbook(reader: Reader, tabs: Mapping[str, Sequence[Sequence[str]]]) -> list[Column]:
    """One tab is read: by choice, one with a column that is really called Region."""
    headers = {tab: find_header(rows) for tab, rows in tabs.items()}

    def claim(tab: str) -> tuple[bool, bool, int]:
        header = headers[tab]
        headings = tabs[tab][header.place] if header.names_regions else ()
        says_region = any(fold(heading[:100]).startswith("region") for heading in headings)
        return says_region, header.names_regions, header.known_columns

    best = max(tabs, key=claim, default="")
    options = {tab: quoted(tab) for tab in tabs if headers[tab].known_columns}
    if len(options) > 1:
        best = reader.settle(Reading("file", tr("The tab"), options, best, Basis.PLAIN))
    if others := [quoted(tab) for tab in tabs if tab != best and tabs[tab]]:
        reader.notes.append(
            tr("I read the tab {tab}, and not {others}.", tab=quoted(best), others=listed(others))
        )
    rows = tabs.get(best, [])
    return columns_of(rows, find_header(rows))


def _lands(reader: Reader, columns: Mapping[str, Column], ids: Mapping[int, str]) -> list[Land]:
    listed_names = region_names(reader, columns)
    terrains = read_terrains(reader, _of_rows(columns.get("terrain"), listed_names))
    on_land = {n: name for n, name in listed_names.items() if terrains.get(n) != NO_REGION}
    names = without_repeats(reader, on_land)
    aliases = {fold(name): LEFT_OUT for n, name in listed_names.items() if n not in names}
    aliases |= {fold(text): names.get(number, LEFT_OUT) for number, text in ids.items()}
    rows: dict[int, dict[str, str]] = {number: {} for number in names}
    for key, column in columns.items():
        cells = _of_rows(column, names)
        if key == "region":
            continue
        if key == "terrain":
            cells = terrains
        elif key in FIGURES:
            cells = read_figures(reader, key, Column(column.heading, cells))
        elif key in BORDERS:
            cells = read_borders(reader, key, cells, names.values(), aliases)
        elif key in ("lifestyle", "regional", "social", "traits"):
            cells = read_traits(reader, key, cells)
        elif key == "capital":
            cells = read_capitals(reader, cells)
        elif key == "nation":
            cells = read_nations(reader, cells)
        for number, text in cells.items():
            if text and number in rows:
                rows[number][key] = text
    if "nation" in columns:
        place_loners(reader, rows)
    return [Land(number, names[number], cells) for number, cells in rows.items()]


def _of_rows(column: Column | None, rows: Mapping[int, str]) -> dict[int, str]:
    return {n: text for n, text in column.cells.items() if n in rows} if column else {}
