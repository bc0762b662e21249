"""Which regions meet the sea."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from rules.world import Border, Group, Nation, Shape, Table, Wild, World

Point: TypeAlias = tuple[int, int]
Edge: TypeAlias = tuple[Point, Point]


def is_coast(world: World, region_id: int) -> bool:
    """A region that was never drawn may lie anywhere, so it counts."""
    if region_id not in world.shapes:
        return True
    if region_id in world.borders.derive(_ports):
        return True
    return not world.shapes.derive(_unshared)[region_id] <= world.wilds.derive(_all_edges)


def _ports(borders: Table[Border]) -> set[int]:
    return {end for lane in borders.where("sea", True) for end in (lane.low, lane.high)}


def coasts_of(world: World, nation: Nation | None) -> list[Group]:
    return [group for group in world.groups_of(nation) if is_coast(world, group.id)]


def shore_of(world: World, region_id: int) -> frozenset[Edge]:
    """The edges of its outline that no other land shares."""
    return world.shapes.derive(_unshared)[region_id] - world.wilds.derive(_all_edges)


def _unshared(shapes: Table[Shape]) -> Mapping[int, frozenset[Edge]]:
    edges = {shape.id: _edges_of(shape.outlines) for shape in shapes}
    uses = Counter(edge for outline in edges.values() for edge in outline)
    inland = frozenset(_edges(_enclaves([ring for shape in shapes for ring in shape.outlines])))
    return {
        region: frozenset(edge for edge in outline if uses[edge] == 1) - inland
        for region, outline in edges.items()
    }


def _enclaves(rings: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """An outline has no holes, so land that lies within another's shares no edge with it."""
    import numpy as np
    import shapely

    rings = [ring for ring in rings if len(ring) >= 6]
    lands = np.array([shapely.Polygon(np.reshape(ring, (-1, 2))) for ring in rings], dtype=object)
    _, inner = shapely.STRtree(lands).query(lands, "contains_properly")
    return [rings[place] for place in inner]


def _all_edges(wilds: Table[Wild]) -> frozenset[Edge]:
    return frozenset(edge for wild in wilds for edge in _edges(wild.outlines))


# Each new island makes a new table, in which every other outline is as it was.
@lru_cache(maxsize=256)
def _edges_of(outlines: tuple[tuple[int, ...], ...]) -> tuple[Edge, ...]:
    return tuple(_edges(outlines))


def _edges(outlines: Iterable[tuple[int, ...]]) -> Iterator[Edge]:
    for ring in outlines:
        points = list(zip(ring[::2], ring[1::2], strict=True))
        for one, other in pairwise([*points, points[0]]):
            if one != other:
                yield min(one, other), max(one, other)
