"""Shapes for regions that were typed in by hand, and so have none."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray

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
_CROWDED = 0.5
_BERTH = 0.8
_LONG = 25
_PIVOTS = 100
_NEAR = 20
"""Each region is placed against this many spread over the map, and this many around it."""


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
    graph = nx.empty_graph(len(regions))
    for border in borders:
        length = _SEA_CROSSING if border.sea else 1
        graph.add_edge(place[border.low], place[border.high], weight=length)
    chance = np.random.default_rng(0)
    points = _uncrowded(_coiled(_spread(_moored(graph), chance)), graph, chance)
    overland = {(a, b) for a, b, length in graph.edges(data="weight") if length == 1}
    cells = cells_around(points, shapely.box(*points.min(axis=0) - 1, *points.max(axis=0) + 1))
    roads, straits = [], []
    for a, b, edge in shared_edges(cells):
        if (a, b) in overland:
            roads.append(shapely.LineString(points[[a, b]]).buffer(_REACH * 0.7, 2))
        else:
            # Regions that meet on the page but not in the game are parted by water.
            straits.append(edge.buffer(_STRAIT, 1))
    land = np.array([*shapely.buffer(shapely.points(points), _REACH, quad_segs=3), *roads])
    ashore = shapely.intersection(cells, _touching(cells, land))
    parted = shapely.difference(ashore, _touching(cells, np.array(straits)))
    detail = 0.06 if len(regions) <= _PIVOTS else 0.15
    return weathered(parted, chance, detail)


def _touching(cells: Any, shapes: Any) -> list[Any]:
    """For each cell, all the shapes that reach it, as one. Cutting by the whole world's would be slow."""
    tree = shapely.STRtree(shapes)
    return [shapely.union_all(shapes[tree.query(cell, "intersects")]) for cell in cells]


def _moored(graph: Any) -> Any:
    """The graph in one piece: lands with no route between them lie side by side."""
    lands = sorted(map(sorted, nx.connected_components(graph)))
    columns = round(len(lands) ** 0.5 * 1.2)
    moored = graph.copy()
    for n in range(1, len(lands)):
        beside = n - 1 if n % columns else -1
        above = n - columns
        for other in {beside, above}:
            if other >= 0:
                moored.add_edge(lands[other][-1], lands[n][0], weight=_SEA_CROSSING)
    return moored


def _spread(graph: Any, chance: np.random.Generator) -> Points:
    """Points whose distances are as near to the steps as can be: stress majorization."""
    size = len(graph)
    steps_from = partial(nx.single_source_dijkstra_path_length, graph)
    pivots = np.sort(chance.permutation(size)[:_PIVOTS])
    from_pivots = map(steps_from, pivots.tolist())
    far = np.array([[steps[n] for n in range(size)] for steps in from_pivots]).T

    # Each pair is a row: one region, another, and the steps between them.
    far_pairs = np.stack([*np.meshgrid(range(size), pivots, indexing="ij"), far], -1).reshape(-1, 3)
    near = [(n, *pair) for n in range(size) for pair in _nearby(graph, n).items()]
    pairs = np.concatenate([far_pairs, np.reshape(near, (-1, 3))])
    pairs = pairs[pairs[:, 2] > 0]
    ours, theirs = pairs[:, :2].astype(int).T
    wanted = pairs[:, 2] ** (0.92 if size < 30 else 1)
    # A pivot stands for all the far regions that are left out.
    weights = wanted**-2.0 * np.where(wanted > 6, size / len(pivots), 1)

    spots = _first_guess(far, chance) @ [1, 1j]
    for _ in range(80 if size > 1 else 0):
        apart = spots[ours] - spots[theirs]
        pull = weights * (spots[theirs] + apart * (wanted / np.maximum(np.abs(apart), 1e-6)))
        goal = np.bincount(ours, pull.real) + 1j * np.bincount(ours, pull.imag)
        spots = (spots + goal / np.bincount(ours, weights)) / 2
    return np.stack([spots.real, spots.imag], axis=1)


def _nearby(graph: Any, region: int) -> Mapping[int, float]:
    """The steps to a few regions around this one. A full search from beside a hub visits them all."""
    steps = {other: way["weight"] for other, way in islice(graph[region].items(), _NEAR)}
    for middle in [other for other, length in steps.items() if length == 1]:
        for other, way in islice(graph[middle].items(), _NEAR):
            if len(steps) < _NEAR and other != region and way["weight"] == 1:
                steps.setdefault(other, 2)
    return steps


def _coiled(points: Points) -> Points:
    """A long, thin land is wound into a spiral, or it would be a thread across the page."""
    centred = points - points.mean(axis=0)
    _, axes = np.linalg.eigh(centred.T @ centred)
    across, along = (centred @ axes).T
    pitch = np.ptp(across) + _SEA_CROSSING
    if np.ptp(along) < max(_LONG, 4 * pitch):
        return points
    radius = np.sqrt(pitch**2 + (along - along.min()) * pitch / np.pi)
    spots = (radius + across) * np.exp(2j * np.pi * radius / pitch)
    return np.stack([spots.real, spots.imag], axis=1)


def _uncrowded(points: Points, graph: Any, chance: np.random.Generator) -> Points:
    """Borders that no flat map can hold pile regions up. Those move to the nearest free berths."""
    spots = points @ [1, 1j]
    settled: list[int] = []
    crowded = []
    for n in sorted(graph, key=graph.degree, reverse=True):
        if (np.abs(spots[settled] - spots[n]) < _CROWDED).any():
            crowded.append(n)
        else:
            settled.append(n)
    # Berths are the points of a grid. There are four about each settled region, which are taken.
    corners = np.floor(points[settled] / _BERTH) @ [1, 1j]
    taken = {corner + step for corner in corners.tolist() for step in (0, 1, 1j, 1 + 1j)}
    reach = int(len(points) ** 0.5) + 1
    span = range(-reach, reach + 1)
    steps = sorted((complex(x, y) for x in span for y in span), key=abs)
    for n in crowded:
        start = complex(np.round(spots[n] / _BERTH))
        berth = next(start + step for step in steps if start + step not in taken)
        taken.add(berth)
        # Four points on one circle, as a true grid has, give Voronoi cells that cross themselves.
        spots[n] = berth * _BERTH + complex(*chance.uniform(-0.1, 0.1, 2))
    return np.stack([spots.real, spots.imag], axis=1)


def _first_guess(far: NDArray[np.float64], chance: np.random.Generator) -> Points:
    """Classical scaling of each region's steps to the pivots, shaken so that no two coincide."""
    size, pivots = far.shape
    squares = far**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1, keepdims=True) + squares.mean()
    axes, lengths, _ = np.linalg.svd(centred, full_matrices=False)
    points = chance.normal(0, 0.3, (size, 2))
    points[:, : len(lengths)] += (axes * np.sqrt(lengths / 2 * (size / pivots) ** 0.5))[:, :2]
    return points


def _islands(
    missing: Sequence[int], borders: Sequence[Border], known: Mapping[int, Outlines]
) -> Mapping[int, Outlines]:
    lands = {region: land_of(outlines) for region, outlines in known.items()}
    radius = float(np.median([land.area for land in lands.values()])) ** 0.5 / 2
    west, north, east, south = shapely.total_bounds(list(lands.values()))
    margin = radius * (3 + 2 * len(missing) ** 0.5)
    across = slice(west - margin, east + margin, radius)
    down = slice(north - margin, south + margin, radius)
    berths = shapely.points(np.mgrid[across, down].reshape(2, -1).T)
    _, aground = shapely.STRtree(berths).query(list(lands.values()), "dwithin", radius * 1.3)
    berths = np.delete(berths, aground)
    for region in missing:
        ends = (end for b in borders if region in (b.low, b.high) for end in (b.low, b.high))
        near = [lands[end].centroid for end in ends if end in lands] or [shapely.Point(east, south)]
        berth = berths[shapely.distance(berths, shapely.MultiPoint(near).centroid).argmin()]
        lands[region] = berth.buffer(radius)
        berths = berths[shapely.distance(berths, berth) > radius * 2.3]
    return {region: outlines_of(lands[region]) for region in missing}
