"""The sea links that make a drawn map one piece."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import networkx as nx
import numpy as np
import shapely

Pair: TypeAlias = tuple[int, int]

_SHORE_STEP = 40
"""Stored units between the points of a shore from which a crossing may start."""


def shortest_crossings(shores: Mapping[int, Any], borders: Iterable[Pair]) -> list[Pair]:
    """Those that join every land to the rest. Each land's shore is a Shapely line, or several."""
    joined = nx.utils.UnionFind(shores)
    for pair in borders:
        joined.union(*pair)
    if len(list(joined.to_sets())) == 1:
        return []
    crossings = []
    for one, other in _ways(shores):
        if one != other and joined[one] != joined[other]:
            joined.union(one, other)
            crossings.append((min(one, other), max(one, other)))
    return crossings


def _ways(shores: Mapping[int, Any]) -> Iterator[Pair]:
    """From land to land, the shortest first."""
    owners: dict[tuple[float, ...], int] = {}
    for land, shore in shores.items():
        points = shapely.get_coordinates(shapely.segmentize(shore, _SHORE_STEP)).round()
        for point in map(tuple, points.tolist()):
            # Two lands that share a point are no distance apart.
            yield owners.setdefault(point, land), land
    # The shortest way between two lands is always a side of one of these triangles.
    mesh = shapely.delaunay_triangles(shapely.multipoints(list(owners)), only_edges=True)
    sides = shapely.get_coordinates(mesh).reshape(-1, 2, 2)
    lengths = np.linalg.norm(sides[:, 0] - sides[:, 1], axis=1)
    for start, end in sides[np.argsort(lengths)].tolist():
        yield owners[tuple(start)], owners[tuple(end)]
