"""Rows that are water, and the crossings that they leave behind."""

from collections.abc import Collection, Mapping
from itertools import combinations, pairwise

from bot.files.spreadsheets.lists import names_in
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import is_water, is_yes
from bot.locales import tr
from rules.base.names import fold
from rules.gm.lands import LONGEST_CELL
from rules.gm.readings import Basis, Reading

# The shores of a larger sea are linked in a ring, and not each to each.
_SMALL_SEA = 5


def sea_rows(kinds: Column) -> set[int]:
    is_sea = is_yes if is_water(kinds.heading) else is_water
    return {row for row, text in kinds.cells.items() if is_sea(text)}


def read_seas(reader: Reader, kinds: Column, names: Collection[int]) -> set[int]:
    if not (rows := sea_rows(kinds).intersection(names)):
        return set()
    options = {LEFT_OUT: tr("Sea, and no region"), "regions": tr("Regions")}
    reading = Reading(
        "rows", tr("Rows of water"), options, LEFT_OUT, Basis.DOUBTFUL, rows=sorted(rows)
    )
    return set() if reader.settle(reading) else rows


def read_crossings(
    reader: Reader, neighbours: Column, rows: Mapping[str, int], seas: Collection[int]
) -> list[tuple[int, int]]:
    """Pairs of rows that face each other over water. `rows` has each by its folded name or id."""
    touching: dict[int, set[int]] = {row: set() for row in rows.values()}
    for row, text in neighbours.cells.items():
        for name in names_in(text[:LONGEST_CELL], rows) if row in touching else ():
            if (other := rows.get(fold(name))) is not None:
                touching[row].add(other)
                touching[other].add(row)
    shores = {sea: sorted(touching.get(sea, set()).difference(seas)) for sea in seas}
    pairs: set[tuple[int, int]] = set()
    for sea, lands in shores.items():
        is_small = len(lands) <= _SMALL_SEA
        pairs.update(combinations(lands, 2) if is_small else pairwise([*lands, lands[0]]))
        for beyond in touching.get(sea, set()).intersection(seas):
            if set(lands).isdisjoint(shores[beyond]):
                pairs.update(zip(lands[:1], shores[beyond][:1], strict=False))
    crossings = sorted(pair for pair in pairs if pair[1] not in touching[pair[0]])
    options = {"linked": tr("Joined by sea links"), LEFT_OUT: tr("Not joined")}
    reading = Reading("rows", tr("Regions on the same sea"), options, "linked", Basis.SAFE)
    return crossings if crossings and reader.settle(reading) else []
