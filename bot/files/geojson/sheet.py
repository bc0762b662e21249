"""A sheet laid beside a GeoJSON, to give its regions names and figures."""

from collections.abc import Sequence
from itertools import product

from bot.files.geojson.properties import meaning_of
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import column_like, fold_cell
from bot.locales import tr
from rules.base.names import fold, quoted
from rules.base.refusal import Refusal
from rules.gm.problems import rows_named
from rules.gm.readings import Basis


def with_sheet(reader: Reader, own: Sequence[Column], sheet: Sequence[Column]) -> list[Column]:
    """Rows are matched by the names or ids that the two share. The sheet's columns win."""
    keys = [each for each in sheet if _is_key(each)] or sheet[:1]
    pairs = product(*([(each, _rows_by_cell(each)) for each in side] for side in (own, keys)))
    best = max(pairs, key=lambda pair: len(pair[0][1].keys() & pair[1][1].keys()), default=None)
    if best is None or best[0][1].keys().isdisjoint(best[1][1]):
        raise Refusal(
            "No row of the names sheet has the name or id of a shape in the GeoJSON. "
            "Give it a Region column with the shapes' names."
        )
    (ours, _), (theirs, lines) = best
    matched = {row: lines[fold(cell)] for row, cell in ours.cells.items() if fold(cell) in lines}
    reader.notes.append(
        tr(
            "I matched the sheet's {theirs} to the shapes' {ours}.",
            theirs=quoted(theirs.heading),
            ours=quoted(ours.heading),
        )
    )
    if strays := sorted(theirs.cells.keys() - matched.values()):
        reader.notes.append(
            tr(
                "{rows} of the sheet: no shape matches, so I left that out.",
                rows=rows_named(strays),
            )
        )
    columns, added = list(own), []
    for column in sheet:
        if column is theirs:
            continue
        cells = {row: column.cells[line] for row, line in matched.items() if line in column.cells}
        key = column_like(column.heading)
        for place, rival in enumerate(columns):
            if key and meaning_of(rival) == key:
                cells = rival.cells | cells if key in ("region", "nation") else cells
                columns[place] = rival._replace(guess=(LEFT_OUT, Basis.PLAIN))
        added.append(Column(column.heading, cells, (key, Basis.SAFE) if key == "region" else None))
    return [*added, *columns]


def _is_key(column: Column) -> bool:
    return column_like(column.heading) in ("region", None)


def _rows_by_cell(column: Column) -> dict[str, int]:
    return {fold_cell(cell): row for row, cell in reversed(column.cells.items())}
