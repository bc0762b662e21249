"""The geometry of made-up land: cells around points, and coasts that wander."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.float64]
Noise: TypeAlias = Callable[[Points], NDArray[np.float64]]
Outlines: TypeAlias = tuple[tuple[int, ...], ...]

STEP = 100
"""Stored units between the middles of two neighbouring regions."""

_WAVES = 12


def noise(chance: np.random.Generator, wavelength: float) -> Noise:
    """A smooth field with a spread of about 1."""
    angles = chance.uniform(0, 2 * np.pi, _WAVES)
    pitches = 2 * np.pi / (wavelength * chance.uniform(0.7, 1.4, _WAVES))
    waves = np.stack([np.cos(angles), np.sin(angles)]) * pitches
    phases = chance.uniform(0, 2 * np.pi, _WAVES)
    return lambda points: np.sin(points @ waves + phases).sum(axis=1) * np.sqrt(2 / _WAVES)


def cells_around(points: Points, frame: Any) -> Any:
    """For each point, the part of the frame that is nearer to it than to any other."""
    cells = shapely.voronoi_polygons(shapely.multipoints(points), extend_to=frame, ordered=True)
    return shapely.intersection(shapely.get_parts(cells), frame)


def even_points(chance: np.random.Generator, frame: Any) -> Points:
    """Scattered over a box from the origin, about 1 apart."""
    points = chance.uniform(0, frame.bounds[2:], (round(frame.area), 2))
    for _ in range(3):
        points = shapely.get_coordinates(shapely.centroid(cells_around(points, frame)))
    return points


def shared_edges(cells: Any) -> list[tuple[int, int, Any]]:
    """Each pair of cells that touch along a line, with that line."""
    low, high = shapely.STRtree(cells).query(cells, "intersects")
    low, high = low[low < high], high[low < high]
    edges = zip(
        low.tolist(), high.tolist(), shapely.intersection(cells[low], cells[high]), strict=True
    )
    return sorted((edge for edge in edges if edge[2].length), key=lambda edge: edge[:2])


def weathered(cells: Any, chance: np.random.Generator, detail: float = 0.1) -> list[Outlines]:
    """Cells about 1 across, as stored outlines. One warp bends them all, so borders still meet."""
    warps = [
        (noise(chance, wavelength), noise(chance, wavelength), wavelength * 0.045)
        for wavelength in (2.6, 1.0, 0.42, 0.2)
        if wavelength >= 2 * detail
    ]

    def warp(points: Points) -> Points:
        for across, down, depth in warps:
            points = points + depth * np.stack([across(points), down(points)], axis=1)
        return points * STEP

    return [
        outlines_of(cell) for cell in shapely.transform(shapely.segmentize(cells, detail), warp)
    ]


def outlines_of(land: Any) -> Outlines:
    pieces = [piece for piece in shapely.get_parts(land) if piece.area]
    rings = (shapely.get_coordinates(piece.exterior)[:-1] for piece in pieces)
    return tuple(tuple(ring.round().astype(int).ravel().tolist()) for ring in rings)
