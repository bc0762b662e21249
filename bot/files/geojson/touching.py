"""Which shapes share a border."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import shapely

from rules.base import limits
from rules.base.refusal import Refusal
from rules.geography.crossings import Pair

_OF_A_SIDE, _OF_A_WIDTH = 0.05, 0.02
_CORNER = 5
"""Two shapes that meet at a corner lie close for fewer tolerances than this."""
_MOST_LAYERS = 4


def tolerance_of(shapes: Mapping[int, Any]) -> float:
    """The widest gap that is a slip of the pen. A finely drawn map has real straits that narrow."""
    lands = list(shapes.values())
    side = shapely.length(lands).sum() / shapely.get_num_coordinates(lands).sum()
    width = np.median(shapely.area(lands)) ** 0.5
    return float(min(_OF_A_SIDE * side, _OF_A_WIDTH * width))


def borders_of(shapes: Mapping[int, Any], tolerance: float) -> set[Pair]:
    rows = list(shapes)
    pieces, owners = shapely.get_parts(list(shapes.values()), return_index=True)
    edges, areas = shapely.boundary(pieces), shapely.area(pieces)
    if areas.sum() > _MOST_LAYERS * shapely.box(*shapely.total_bounds(pieces)).area:
        raise Refusal(
            "That GeoJSON's shapes lie on top of one another. Export one layer of regions alone."
        )
    shapely.prepare(pieces)
    boxes = shapely.bounds(pieces) + 2 * tolerance * np.array([-1, -1, 1, 1])
    borders: set[Pair] = set()
    for large, small in shapely.STRtree(pieces).query(shapely.box(*boxes.T)).T.tolist():
        one, other = sorted((rows[owners[large]], rows[owners[small]]))
        if one == other or (one, other) in borders or (areas[large], large) < (areas[small], small):
            continue
        if not shapely.dwithin(pieces[large], pieces[small], tolerance):
            continue
        ours = shapely.clip_by_rect(edges[small], *boxes[large])
        theirs = shapely.clip_by_rect(edges[large], *boxes[small])
        if _run_together(ours, theirs, pieces[large], tolerance):
            borders.add((one, other))
        if len(borders) > limits.BORDERS:
            raise Refusal(
                "That file has over {most} borders, which is the limit.", most=limits.BORDERS
            )
    return borders


def _run_together(ours: Any, theirs: Any, their_land: Any, tolerance: float) -> bool:
    if ours.intersection(theirs).length > tolerance:
        return True
    astray = ours.difference(theirs.buffer(tolerance, quad_segs=2))
    close = ours.length - astray.length + astray.intersection(their_land).length
    is_enclave = ours.is_closed and close > 0.99 * ours.length
    return bool(close > _CORNER * tolerance or is_enclave)
