"""The dark before a world: places with a shape, of which none is yet land or sea."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from rules.geography.graphs import Graph, graph_of
from rules.geography.outlines import (
    STEP,
    Outlines,
    Points,
    cells_around,
    even_points,
    shared_edges,
    weathered,
)
from rules.world import Region, World

_CORNER = (38, 30)
_HALF_WAY = np.divide(_CORNER, 2)
_BEARINGS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_QUARTER_LIES = np.array([3.2, 2.4])
"""How far from the middle, across and down."""
ELBOW_ROOM = 4
"""Steps between the first lands of two gods, unless one asks to be beside the other."""
_OUT_OF_THE_QUESTION = 1000


class Void(NamedTuple):
    """Places are numbered, and each is about 1 across."""

    middles: Points
    """Measured from the middle of the dark."""
    outlines: Sequence[Outlines]
    graph: Graph
    around: NDArray[np.int64]
    """A row of neighbours for each place, filled out with the place itself."""

    def steps_from(self, places: Collection[int]) -> NDArray[np.int64]:
        """To each place from the nearest of these."""
        steps = np.full(len(self.middles), _OUT_OF_THE_QUESTION)
        ring, count = np.array(list(places), dtype=int), 0
        while ring.size:
            steps[ring] = count
            is_beside = np.zeros(len(steps), dtype=bool)
            is_beside[self.around[ring]] = True
            ring, count = np.flatnonzero(is_beside & (steps == _OUT_OF_THE_QUESTION)), count + 1
        return steps

    def distances_from(self, point: Points) -> Points:
        return np.asarray(np.linalg.norm(self.middles - point, axis=1))


@lru_cache(maxsize=4)
def void_of(seed: int) -> Void:
    chance, frame = np.random.default_rng(seed), shapely.box(0, 0, *_CORNER)
    cells = cells_around(even_points(chance, frame), frame)
    cells = cells[~shapely.intersects(cells, frame.exterior)]
    graph = graph_of(len(cells), ((a, b) for a, b, _ in shared_edges(cells)))
    outlines = weathered(cells, chance)
    most = max(map(len, graph))
    around = [[*near] + [place] * (most - len(near)) for place, near in enumerate(graph)]
    middles = np.array([_middle_of(each) for each in outlines])
    return Void(middles, outlines, graph, np.array(around))


def _middle_of(outlines: Outlines) -> Points:
    across, down = outlines[0][::2], outlines[0][1::2]
    middle = np.array([sum(across) / len(across), sum(down) / len(down)])
    return np.asarray(middle / STEP - _HALF_WAY)


def places_of(world: World, void: Void) -> dict[int, int]:
    """Where each region that has been drawn lies."""
    return {
        shape.id: int(void.distances_from(_middle_of(shape.outlines)).argmin())
        for shape in world.shapes
    }


def place_for(
    world: World, void: Void, maker: int | None, near: Region | None, quarter: str | None
) -> int:
    """The free place that best answers a wish, so that two who wish alike both have one."""
    places = places_of(world, void)
    by_maker: dict[int | None, list[int]] = {}
    for region, place in sorted(places.items()):
        by_maker.setdefault(world.regions[region].raised_by, []).append(place)
    own = by_maker.pop(maker, [])
    if near and near.id in places:
        cost = _cost_beside(void, places[near.id], by_maker)
    elif own and not quarter:
        cost = _cost_beside(void, own[0], by_maker)
    else:
        # No quarter is the middle, which would otherwise go to whoever came first.
        quarters = [quarter] if quarter else _BEARINGS
        cost = _cost_apart(void, quarters, by_maker)
    cost[list(places.values())] = np.inf
    return int(cost.argmin())


def _cost_beside(void: Void, anchor: int, others: Mapping[int | None, Sequence[int]]) -> Points:
    """Touching it if there is room, and on the side that crowds other gods least."""
    strangers = [place for places in others.values() for place in places if place != anchor]
    crowding = np.maximum(0, 3 - void.steps_from(strangers))
    closeness = void.distances_from(void.middles[anchor])
    return np.asarray(10 * void.steps_from([anchor]) + crowding + closeness)


def _cost_apart(
    void: Void, quarters: Collection[str], others: Mapping[int | None, Sequence[int]]
) -> Points:
    """As far into one of the quarters as it takes to be clear of other gods."""
    firsts = [places[0] for places in others.values()]
    strangers = [place for places in others.values() for place in places]
    crowding = np.maximum(0, ELBOW_ROOM - void.steps_from(firsts))
    crowding += np.maximum(0, 2 - void.steps_from(strangers))
    astray = np.min([_astray_from(void, quarter) for quarter in quarters], axis=0)
    return np.asarray(_OUT_OF_THE_QUESTION * crowding + astray)


def _astray_from(void: Void, quarter: str) -> Points:
    bearing = np.array(_BEARINGS[quarter])
    # A world is wider than it is tall, as its map is.
    offsets = (void.middles - bearing * _QUARTER_LIES) * (0.75, 1)
    wrong_side = np.maximum(0, -void.middles @ bearing)
    return np.asarray(np.linalg.norm(offsets, axis=1) + 2 * wrong_side)
