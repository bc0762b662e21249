"""The shapes that come with a table, as its regions' outlines, borders and sea links."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import networkx as nx
import numpy as np
import shapely

from rules.geography.outlines import Outlines, outlines_of
from rules.gm.lands import Land

SPAN = 8_000
"""Stored units along a drawn map's longer side."""

Pair = tuple[int, int]


class Drawing(NamedTuple):
    shapes: Mapping[int, Any]
    """A Shapely geometry for each row, in any units, with y downwards."""
    borders: Collection[Pair]
    """The rows that touch."""
    wild: Any = None
    """Land that is drawn, but is in no row."""


def drawn_lands(lands: Sequence[Land], drawing: Drawing) -> tuple[list[Land], Outlines]:
    """With the wild land's outlines. A row that is no region takes its shape and borders with it."""
    names = {land.row: land.name for land in lands}
    kept = [row for row in names if row in drawing.shapes]
    if not kept:
        return list(lands), ()
    *fitted, wild = _fitted([*(drawing.shapes[row] for row in kept), drawing.wild])
    shapes = dict(zip(kept, fitted, strict=True))
    borders = [pair for pair in drawing.borders if all(row in shapes for row in pair)]
    links = {"neighbours": _by_row(borders), "sea_links": _by_row(_crossings(shapes, borders))}
    drawn = []
    for land in lands:
        cells = dict(land.cells)
        for column, others in links.items():
            listed = [cells.get(column), *(names[row] for row in others.get(land.row, ()))]
            if text := "\n".join(filter(None, listed)):
                cells[column] = text
        drawn.append(land._replace(cells=cells, outlines=outlines_of(shapes.get(land.row))))
    return drawn, outlines_of(wild)


def _fitted(shapes: Sequence[Any]) -> Any:
    west, north, east, south = shapely.total_bounds(shapes)
    scale = SPAN / max(east - west, south - north)
    return shapely.transform(shapes, lambda points: (points - (west, north)) * scale)


def _by_row(pairs: Iterable[Pair]) -> dict[int, list[int]]:
    others: dict[int, list[int]] = {}
    for one, other in sorted(pairs):
        others.setdefault(one, []).append(other)
    return others


def _crossings(shapes: Mapping[int, Any], borders: Collection[Pair]) -> list[Pair]:
    """The shortest crossings that join every land to the rest."""
    rows = list(shapes)
    lands = np.array(list(shapes.values()))
    joined = nx.utils.UnionFind(rows)
    for pair in borders:
        joined.union(*pair)
    crossings = []
    while len(groups := list(joined.to_sets())) > 1:
        for group in sorted(groups, key=len)[:-1]:
            inside = np.isin(rows, list(group))
            ours, theirs = np.flatnonzero(inside), np.flatnonzero(~inside)
            tree = shapely.STRtree(lands[theirs])
            pairs, lengths = tree.query_nearest(lands[ours], return_distance=True)
            near, far = pairs[:, lengths.argmin()]
            one, other = rows[ours[near]], rows[theirs[far]]
            if joined[one] != joined[other]:
                joined.union(one, other)
                crossings.append((one, other))
    return crossings
