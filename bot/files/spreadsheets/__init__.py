"""A spreadsheet of regions or of borders, as people save it: CSV, TSV, XLSX, XLS or ODS."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from bot.files.spreadsheets.columns import assign_columns
from bot.files.spreadsheets.contents import folded
from bot.files.spreadsheets.figures import FIGURES, read_figures
from bot.files.spreadsheets.linking import as_regions, columns_told, with_links
from bot.files.spreadsheets.links import links_in, read_sheet
from bot.files.spreadsheets.owners import OWNERS, choose_capitals, read_owners
from bot.files.spreadsheets.reader import LEFT_OUT, Context, Reader, SecondReader
from bot.files.spreadsheets.rows import place_loners, region_names, without_repeats
from bot.files.spreadsheets.seas import read_crossings, read_seas
from bot.files.spreadsheets.sources import sheet_columns
from bot.files.spreadsheets.table import Column, delimited
from bot.files.spreadsheets.vocabulary import AIDS, BORDERS
from bot.files.spreadsheets.words import (
    NO_REGION,
    read_borders,
    read_capitals,
    read_terrains,
    read_traits,
)
from bot.files.uploads import Upload
from bot.locales import tr
from rules.base.names import fold
from rules.base.refusal import Refusal
from rules.gm.importing import MapImport
from rules.gm.lands import Land
from rules.world import World

if TYPE_CHECKING:
    from bot.files.spreadsheets.drawn import Drawing

__all__ = ["Context", "delimited", "read_spreadsheet", "read_table", "reader_for", "sheet_columns"]

_EMPTY = Column("", {})


def read_spreadsheet(
    upload: Upload, context: Context | None = None, borders: Upload | None = None
) -> MapImport:
    """With no lands if the GM's answers leave none, so that they can still be changed."""
    reader = reader_for(context)
    if borders and _is_of_borders(reader, upload) and not _is_of_borders(reader, borders):
        upload, borders = borders, upload
    game = set(map(fold, reader.context.regions or ()))
    sheet = read_sheet(reader, sheet_columns(reader, upload), game)
    columns = sheet.columns
    if sheet.links is not None:
        columns = as_regions(reader, sheet, sheet.links)
    if borders and "region" in columns:
        columns = _with_second(SecondReader(reader), columns, borders)
    told = None if sheet.links is None else columns_told(reader, columns)
    return _import_of(reader, columns, told)


def reader_for(context: Context | None) -> Reader:
    return Reader(context or Context(World.blank().rules.groups))


def read_table(
    reader: Reader, columns: Sequence[Column], drawing: "Drawing | None" = None
) -> MapImport:
    """A source that has a row for each region, with the shapes that it has."""
    table = _import_of(reader, assign_columns(reader, columns).columns)
    if drawing is None:
        return table
    from bot.files.spreadsheets.drawn import drawn_lands

    lands = drawn_lands(table.lands, drawing)
    return table._replace(lands=lands, columns=table.columns.union(BORDERS))


def _is_of_borders(reader: Reader, upload: Upload) -> bool:
    """Going by the file alone, so that no answer makes the two files change places."""
    trial = Reader(Context(reader.rules, encoding=reader.context.encoding))
    return read_sheet(trial, sheet_columns(trial, upload), ()).links is not None


def _with_second(
    reader: Reader, columns: Mapping[str, Column], upload: Upload
) -> dict[str, Column]:
    known = folded(columns["region"]) | folded(columns.get("id", _EMPTY))
    second = read_sheet(reader, sheet_columns(reader, upload), known)
    links = second.links
    if links is None and "region" in second.columns:
        links = links_in(second.columns, known)
    if not links:
        reader.notes.append(tr("I did not use the names file, since I found no borders in it."))
    return with_links(reader, columns, links or ())


def _import_of(
    reader: Reader, columns: Mapping[str, Column], told: set[str] | None = None
) -> MapImport:
    """`told` has the columns in which the game is to match the file, if that is not all of them."""
    lands = _lands(reader, columns) if "region" in columns else []
    if not reader.context.answers and not any(column.cells for column in columns.values()):
        raise Refusal("That sheet has no regions in it.")
    keys = frozenset(columns if told is None else told).difference(AIDS)
    return MapImport(lands, reader.notes, columns=keys, readings=reader.readings)


def _lands(reader: Reader, columns: Mapping[str, Column]) -> list[Land]:
    listed = region_names(reader, {key: each for key, each in columns.items() if key not in AIDS})
    seas = read_seas(reader, columns.get("kind", _EMPTY), listed)
    dry = {n: name for n, name in listed.items() if n not in seas}
    terrains = read_terrains(reader, _of_rows(columns.get("terrain", _EMPTY), dry))
    seas.update(n for n, terrain in terrains.items() if terrain == NO_REGION)
    names = without_repeats(reader, {n: name for n, name in listed.items() if n not in seas})
    numbers = {fold(text): n for n, text in columns.get("id", _EMPTY).cells.items()}
    numbers |= {fold(name): n for n, name in (listed | names).items()}
    aliases = {text: names.get(number, LEFT_OUT) for text, number in numbers.items()}
    rows: dict[int, dict[str, str]] = {number: {} for number in names}
    for key, column in columns.items():
        if key == "region" or key in AIDS:
            continue
        if key == "terrain":
            cells = terrains
        elif key in BORDERS:
            cells = read_borders(reader, key, _of_rows(column, names), names.values(), aliases)
        else:
            cells = _of_peoples(reader, key, Column(column.heading, _of_rows(column, names)))
        for number, text in cells.items():
            if text and number in rows:
                rows[number][key] = text
    if seas and "neighbours" in columns:
        for near, far in read_crossings(reader, columns["neighbours"], numbers, seas):
            if near in rows and far in rows:
                links = (rows[near].get("sea_links"), names[far])
                rows[near]["sea_links"] = ", ".join(filter(None, links))
    if "nation" in columns:
        place_loners(reader, rows)
        choose_capitals(reader, rows, names)
    return [Land(number, names[number], cells) for number, cells in rows.items()]


def _of_peoples(reader: Reader, key: str, column: Column) -> dict[int, str]:
    if key in FIGURES:
        return read_figures(reader, key, column)
    if key in OWNERS:
        return read_owners(reader, key, column.cells)
    if key == "capital":
        return read_capitals(reader, column.cells)
    return read_traits(reader, key, column.cells)


def _of_rows(column: Column, rows: Mapping[int, str]) -> dict[int, str]:
    return {n: text for n, text in column.cells.items() if n in rows}
