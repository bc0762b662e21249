"""Shapes for regions that were typed in by hand, and so have none."""

from collections.abc import Mapping, Sequence
from typing import Any

import networkx as nx
import numpy as np
import shapely

from rules.geography.outlines import (
    Outlines,
    Points,
    cells_around,
    outlines_of,
    shared_edges,
    weathered,
)
from rules.world import Border

_SEA_CROSSING = 2.1
_REACH = 0.72
_STRAIT = 0.05
_WORK = 6e7
"""How many pairs of regions the layout may weigh in all, so that a huge world is still quick."""


def all_outlines(
    regions: Sequence[int], borders: Sequence[Border], known: Mapping[int, Outlines]
) -> Mapping[int, Outlines]:
    """A few newcomers to a drawn map become islands. Otherwise the whole map is made up."""
    missing = [region for region in regions if region not in known]
    if len(missing) > len(known):
        return dict(zip(regions, _invent(regions, borders), strict=True))
    return {**known, **_islands(missing, borders, known)} if missing else known


def land_of(outlines: Outlines) -> Any:
    rings = [np.reshape(ring, (-1, 2)) for ring in outlines]
    return shapely.MultiPolygon([shapely.Polygon(ring) for ring in rings]).buffer(0)


def _invent(regions: Sequence[int], borders: Sequence[Border]) -> list[Outlines]:
    place = {region: n for n, region in enumerate(regions)}
    graph, chance = nx.empty_graph(len(regions)), np.random.default_rng(0)
    for border in borders:
        graph.add_edge(
            place[border.low], place[border.high], weight=_SEA_CROSSING if border.sea else 1
        )
    points = _spread(_distances(graph), chance)
    overland = {(a, b) for a, b, length in graph.edges(data="weight") if length == 1}
    roads = [
        shapely.LineString(points[[a, b]]).buffer(_REACH * 0.7, 2) for a, b in sorted(overland)
    ]
    land = shapely.union_all([*shapely.buffer(shapely.points(points), _REACH, quad_segs=3), *roads])
    cells = cells_around(points, land.envelope)
    # Regions that meet on the page but not in the game are parted by water.
    straits = [
        edge.buffer(_STRAIT, 1) for a, b, edge in shared_edges(cells) if (a, b) not in overland
    ]
    return weathered(shapely.intersection(cells, land - shapely.union_all(straits)), chance, 0.06)


def _distances(graph: Any) -> Points:
    """Steps between each pair. Lands with no route between them are moored side by side."""
    graph, lands = graph.copy(), sorted(map(sorted, nx.connected_components(graph)))
    columns = round(len(lands) ** 0.5 * 1.2)
    for n in range(1, len(lands)):
        for other in {n - 1 if n % columns else -1, n - columns}:
            if other >= 0:
                graph.add_edge(lands[other][-1], lands[n][0], weight=_SEA_CROSSING)
    steps = np.zeros((len(graph), len(graph)))
    for start, lengths in nx.all_pairs_dijkstra_path_length(graph):
        steps[start, list(lengths)] = list(lengths.values())
    return steps


def _spread(steps: Points, chance: np.random.Generator) -> Points:
    """Points whose distances are as near to the steps as can be: stress majorization."""
    size, wanted = len(steps), steps**0.92
    pivots = wanted[:, :: max(1, size // 50)] ** 2
    centred = pivots - pivots.mean(axis=0) - pivots.mean(axis=1, keepdims=True) + pivots.mean()
    axes, lengths, _ = np.linalg.svd(centred, full_matrices=False)
    points = chance.normal(0, 0.3, (size, 2))
    points[:, : len(lengths)] += (axes * np.sqrt(lengths))[:, :2]
    weights = np.divide(1, wanted**2, where=wanted > 0, out=np.zeros_like(wanted))
    for _ in range(min(200, int(_WORK / size**2)) if size > 1 else 0):
        across, down = (axis[:, None] - axis[None] for axis in points.T)
        push = weights * wanted / np.maximum(np.hypot(across, down), 1e-6)
        shoves = np.stack([(push * across).sum(axis=1), (push * down).sum(axis=1)], axis=1)
        points = (points + (weights @ points + shoves) / weights.sum(axis=1, keepdims=True)) / 2
    return points


def _islands(
    missing: Sequence[int], borders: Sequence[Border], known: Mapping[int, Outlines]
) -> Mapping[int, Outlines]:
    lands = {region: land_of(outlines) for region, outlines in known.items()}
    radius = float(np.median([land.area for land in lands.values()])) ** 0.5 / 2
    west, north, east, south = shapely.total_bounds(list(lands.values()))
    margin = radius * (3 + 2 * len(missing) ** 0.5)
    grid = np.mgrid[
        west - margin : east + margin : radius, north - margin : south + margin : radius
    ]
    berths = shapely.points(grid.reshape(2, -1).T)
    berths = np.delete(
        berths, shapely.STRtree(berths).query(list(lands.values()), "dwithin", radius * 1.3)[1]
    )
    for region in missing:
        ends = (end for b in borders if region in (b.low, b.high) for end in (b.low, b.high))
        near = [lands[end].centroid for end in ends if end in lands] or [shapely.Point(east, south)]
        berth = berths[shapely.distance(berths, shapely.MultiPoint(near).centroid).argmin()]
        lands[region] = berth.buffer(radius)
        berths = berths[shapely.distance(berths, berth) > radius * 2.3]
    return {region: outlines_of(lands[region]) for region in missing}
