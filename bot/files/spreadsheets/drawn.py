"""The shapes that come with a table, as its regions' outlines, borders and sea links."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from rules.geography.crossings import Pair, shortest_crossings
from rules.geography.outlines import outlines_of
from rules.gm.lands import Land

SPAN = 8_000
"""Stored units along a drawn map's longer side."""
_FINE = 1.5
"""Detail below this many stored units is under a pixel on the widest page."""
_LEAST_RADIUS = 20


class Drawing(NamedTuple):
    shapes: Mapping[int, Any]
    """A Shapely geometry for each row, in any units, with y downwards."""
    borders: Collection[Pair]
    """The rows that touch."""
    tolerance: float = 0
    """The widest gap between two shapes that is closed."""


def drawn_lands(lands: Sequence[Land], drawing: Drawing) -> list[Land]:
    """A row that is no region takes its shape and borders with it."""
    names = {land.row: land.name for land in lands}
    kept = [row for row in names if row in drawing.shapes]
    if not kept:
        return list(lands)
    fitted = _fitted([drawing.shapes[row] for row in kept], drawing.tolerance)
    shapes = dict(zip(kept, fitted, strict=True))
    borders = [pair for pair in drawing.borders if all(row in shapes for row in pair)]
    shores = {row: shape.boundary for row, shape in shapes.items()}
    crossings = shortest_crossings(shores, borders)
    links = {"neighbours": _by_row(borders), "sea_links": _by_row(crossings)}
    drawn = []
    for land in lands:
        cells = dict(land.cells)
        for column, others in links.items():
            listed = [cells.get(column), *(names[row] for row in others.get(land.row, ()))]
            if text := "\n".join(filter(None, listed)):
                cells[column] = text
        drawn.append(land._replace(cells=cells, outlines=outlines_of(shapes.get(land.row))))
    return drawn


def _fitted(shapes: Sequence[Any], tolerance: float) -> list[Any]:
    """In stored units. Neighbours come to share their corners exactly."""
    west, north, east, south = shapely.total_bounds(shapes)
    scale = SPAN / max(east - west, south - north)
    scaled = shapely.transform(shapes, lambda points: (points - (west, north)) * scale)
    radius = min(_LEAST_RADIUS, np.median(shapely.area(scaled)) ** 0.5 / 4)
    radius = max(radius, 4 * _FINE)
    rough = [_visible(shape, radius) for shape in scaled]
    gap = max(2 * _FINE, tolerance * scale)
    # Where shapes overlap, the smaller keeps the land, so that an enclave is not swallowed.
    clean = shapely.coverage_clean(
        rough, snapping_distance=_FINE, gap_width=2 * gap, merge_strategy="min_area"
    )
    return [after if after.area else before for before, after in zip(rough, clean, strict=True)]


def _simplified(shape: Any, radius: float) -> Any:
    """Without its specks, which would be all outline."""
    pieces = shapely.get_parts(shape)
    pieces = shapely.simplify(
        pieces[shapely.area(pieces) >= radius**2], _FINE, preserve_topology=False
    )
    land = shapely.MultiPolygon(list(shapely.get_parts(pieces)))
    return shapely.make_valid(land, method="structure", keep_collapsed=False)


def _visible(shape: Any, radius: float) -> Any:
    """A region that is too small to see, such as Monaco, is drawn as a dot."""
    simple, chief = _simplified(shape, radius), max(shapely.get_parts(shape), key=shapely.area)
    dot = chief.centroid.buffer(radius, quad_segs=3)
    return simple if chief.area >= dot.area and simple.area else simple.union(dot)


def _by_row(pairs: Iterable[Pair]) -> dict[int, list[int]]:
    others: dict[int, list[int]] = {}
    for one, other in sorted(pairs):
        others.setdefault(one, []).append(other)
    return others
