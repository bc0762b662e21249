"""The outline of a new island, in the open water nearest a coast."""

from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from rules.geography.coasts import Point, shore_of
from rules.geography.outlines import Outlines, outlines_of
from rules.world import World

_SIZES = (0.4, 0.28, 0.18, 0.1)
"""Radii to try, as shares of the coast region's width."""
_BEARINGS = np.linspace(0, 2 * np.pi, 28, endpoint=False)
_MOST_SPOTS = 40


def island_off(world: World, region_id: int) -> Outlines | None:
    """None where no open water is near."""
    shore = sorted(shore_of(world, region_id))
    if not shore:
        return None
    points = tuple(start for start, _ in shore[:: 1 + len(shore) // _MOST_SPOTS])
    lands = tuple(each.outlines for each in (*world.shapes, *world.wilds))
    return _island(region_id, world.shapes[region_id].outlines, points, lands)


# The panel rehearses an island each time that it offers one.
@lru_cache(maxsize=32)
def _island(
    seed: int, coast: Outlines, shore: tuple[Point, ...], lands: tuple[Outlines, ...]
) -> Outlines | None:
    home, starts = _land(coast), np.array(shore)
    every_land = np.array([_land(each) for each in lands])
    compass = np.stack([np.cos(_BEARINGS), np.sin(_BEARINGS)], axis=1)
    for size in _SIZES:
        radius = size * np.sqrt(home.area)
        spots = shapely.points((starts[:, None] + 1.7 * radius * compass).reshape(-1, 2))
        _, crowded = shapely.STRtree(spots).query(every_land, "dwithin", distance=1.4 * radius)
        if (clear := np.delete(spots, crowded)).size:
            nearest = clear[shapely.distance(clear, home.centroid).argmin()]
            ragged = _raggedness(np.random.default_rng(seed))[:, None]
            ring = shapely.get_coordinates(nearest) + radius * ragged * compass
            return outlines_of(shapely.Polygon(ring))
    return None


@lru_cache(maxsize=4096)
def _land(outlines: Outlines) -> Any:
    rings = [np.reshape(ring, (-1, 2)) for ring in outlines if len(ring) >= 6]
    return shapely.MultiPolygon([shapely.Polygon(ring) for ring in rings])


def _raggedness(chance: np.random.Generator) -> Any:
    """About 1 at each bearing, and never above 1.35."""
    waves = [np.sin(pitch * _BEARINGS + chance.uniform(0, 2 * np.pi)) for pitch in (2, 3, 5, 8)]
    return 1 + np.dot([0.14, 0.1, 0.07, 0.04], waves)
