"""Patches of pixels as shapes, whose borders meet exactly."""

from typing import Any

import numpy as np
import shapely

from bot.files.painted.pixels import Grid

_SMOOTHING = 1.8
"""In pixels. It takes the stairs out of a slanting line."""


def shapes_of(grid: Grid) -> dict[int, Any]:
    fenced = np.pad(grid, 1, constant_values=-1)
    uprights = np.argwhere(fenced[1:-1, :-1] != fenced[1:-1, 1:])[:, ::-1]
    levels = np.argwhere(fenced[:-1, 1:-1] != fenced[1:, 1:-1])[:, ::-1]
    starts = np.concatenate([uprights, levels])
    ends = np.concatenate([np.add(uprights, (0, 1)), np.add(levels, (1, 0))])
    edges = shapely.multilinestrings(shapely.linestrings(np.stack([starts, ends], axis=1)))
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.line_merge(edges))))
    across, down = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    pieces: dict[int, list[Any]] = {}
    smooth = shapely.coverage_simplify(faces, min(_SMOOTHING, max(grid.shape) / 200))
    for patch, face in zip(grid[down, across].tolist(), smooth, strict=True):
        pieces.setdefault(patch, []).append(face)
    return {patch: shapely.union_all(parts) for patch, parts in pieces.items()}
