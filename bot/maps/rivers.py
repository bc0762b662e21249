"""Rivers, found by letting rain drain from every cell to the sea."""

import heapq
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.maps.fields import Field
from rules.geography.outlines import Points

_SHORTEST = 7


class River(NamedTuple):
    points: Points
    """From its spring, in cells."""
    flow: Field
    """At each point. A river begins at 1."""


def rivers_of(is_land: NDArray[np.bool_], height: Field, rain: Field) -> list[River]:
    drains = _drains(is_land, height)
    flow = rain.ravel().tolist()
    for cell, lower in reversed(drains.items()):
        flow[lower] += flow[cell]
    wet = [cell for cell in reversed(drains) if flow[cell] >= 1]
    rivers, followed = [], set[int]()
    # The farthest springs come first, so a tributary ends where it joins.
    for spring in wet:
        course = [spring]
        while course[-1] in drains and course[-1] not in followed:
            course.append(drains[course[-1]])
        if len(course) >= _SHORTEST:
            followed.update(course)
            rows, columns = np.unravel_index(course, height.shape)
            points = _smoothed(np.stack([columns, rows], axis=1).astype(np.float64) + 0.5)
            rivers.append(River(points, np.array([flow[cell] for cell in course])))
    return rivers


def _drains(is_land: NDArray[np.bool_], height: Field) -> dict[int, int]:
    """Where each cell's water goes, in the order in which a rising sea would flood them."""
    width = height.shape[1]
    around = (-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1)
    flat = is_land.ravel()
    is_shore = ~flat & np.any([np.roll(flat, step) for step in around[:4]], axis=0)
    dry, heights = set(np.flatnonzero(flat).tolist()), height.ravel().tolist()
    rising = [(-np.inf, cell) for cell in np.flatnonzero(is_shore).tolist()]
    drains = {}
    while rising:
        _, cell = heapq.heappop(rising)
        for step in around:
            if cell + step in dry:
                dry.remove(cell + step)
                drains[cell + step] = cell
                heapq.heappush(rising, (heights[cell + step], cell + step))
    return drains


def _smoothed(points: Points) -> Points:
    for _ in range(2):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    return points
