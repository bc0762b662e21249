"""Borders for regions that came without them, and where on the map such regions lie."""

import heapq
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import networkx as nx
import numpy as np
import shapely

from rules.draft import Draft
from rules.geography.borders import neighbours, pieces_of, rings_around
from rules.geography.crossings import Pair, shortest_crossings
from rules.geography.generation import grain, join_up
from rules.geography.outlines import (
    Points,
    cells_around,
    even_points,
    noise,
    shared_edges,
    weathered,
)
from rules.world import Border, Shape, World

_SEA_FOR_EACH = 3
_LEAST_WIDTH = 9
_PORTS = 3


def make_up_borders(draft: Draft, realms: Sequence[Sequence[int]]) -> None:
    """Make the map one piece. `realms` has every region, with those of a nation together."""
    world = draft.world
    if len(world.shapes) == len(world.regions):
        _add(draft, _crossings(world), sea=True)
    elif world.borders or world.shapes:
        _add(draft, list(_stitches(world, realms)), sea=False)
    else:
        _lay_out(draft, realms)


def _add(draft: Draft, pairs: Sequence[Pair], *, sea: bool) -> None:
    numbered = zip(draft.new_ids(len(pairs)), pairs, strict=True)
    draft.put(*(Border(number, min(pair), max(pair), sea) for number, pair in numbered))


def _crossings(world: World) -> list[Pair]:
    shores = {
        shape.id: shapely.MultiLineString(
            [np.reshape((*ring, *ring[:2]), (-1, 2)) for ring in shape.outlines]
        )
        for shape in world.shapes
    }
    return shortest_crossings(shores, ((border.low, border.high) for border in world.borders))


def _stitches(world: World, realms: Sequence[Sequence[int]]) -> Iterator[Pair]:
    """First within each nation and then across the map, where regions have fewest borders."""
    joined = nx.utils.UnionFind()
    for piece in pieces_of(world):
        joined.union(*piece)
    borders = {region.id: len(neighbours(world, region.id)) for region in world.regions}
    for regions in (*realms, list(borders)):
        pieces: dict[int, list[int]] = {}
        for region in regions:
            pieces.setdefault(joined[region], []).append(region)
        first, *others = sorted(pieces.values(), key=len, reverse=True)
        shore = deque(sorted(first, key=borders.__getitem__))
        for piece in others:
            piece.sort(key=borders.__getitem__)
            one, other = shore.popleft(), piece[0]
            yield one, other
            joined.union(one, other)
            borders[one] += 1
            borders[other] += 1
            shore.extend([*piece[:_PORTS], one])


def _lay_out(draft: Draft, realms: Sequence[Sequence[int]]) -> None:
    """Each realm grows beside those before it, over the highest cells of a sea."""
    ids = [region for realm in realms for region in realm]
    chance = np.random.default_rng(draft.dice.roll(2**31))
    width = _LEAST_WIDTH + np.sqrt(len(ids) * _SEA_FOR_EACH)
    frame = shapely.box(0, 0, width, width)
    points = even_points(chance, frame)
    cells = cells_around(points, frame)
    sea = nx.empty_graph(len(cells))
    sea.add_edges_from((a, b) for a, b, _ in shared_edges(cells))
    reach = np.sqrt(len(ids)) / 2
    outwards = np.linalg.norm((points - width / 2) * (0.75, 1), axis=1) / reach
    rough = noise(chance, 2 + reach * 1.5)(points) + 0.6 * noise(chance, 3.5)(points)
    depth = outwards**2 - 0.4 * rough + 100 * shapely.intersects(cells, frame.exterior)

    places: dict[int, None] = {}
    shore = [(0.0, int(depth.argmin()))]
    for realm in realms:
        land: list[int] = []
        while len(land) < len(realm):
            # A realm that does not fit in a bay leaves it to the sea, and tries further along.
            land = _grown(sea, points, depth, heapq.heappop(shore)[1], places, len(realm))
        places |= dict.fromkeys(land)
        for cell in sorted({near for each in land for near in sea[each]} - places.keys()):
            heapq.heappush(shore, (depth[cell], cell))

    taken = list(places)
    outlines = weathered(cells[taken], chance, grain(len(ids)))
    draft.put(*(Shape(region, each) for region, each in zip(ids, outlines, strict=True)))
    numbers = {cell: n for n, cell in enumerate(taken)}
    touching = [(numbers[a], numbers[b]) for a, b in sea.subgraph(taken).edges]
    join_up(draft, ids, touching, points[taken])


def _grown(
    sea: Any, points: Points, depth: Points, seed: int, taken: Mapping[int, None], size: int
) -> list[int]:
    """Free cells that touch, near the seed. There are fewer than `size` if it is hemmed in."""
    land: list[int] = []
    edge, seen = [] if seed in taken else [(0.0, seed)], {seed}
    while edge and len(land) < size:
        land.append(heapq.heappop(edge)[1])
        for cell in sea[land[-1]]:
            if cell not in seen and cell not in taken:
                seen.add(cell)
                away = np.linalg.norm(points[cell] - points[seed]) / np.sqrt(size)
                heapq.heappush(edge, (away + depth[cell], cell))
    return land


def middles_of(world: World) -> Points:
    """Of each region in turn, on a scale at which a region is about 1 across."""
    if len(world.shapes) < len(world.regions):
        return _middles_by_steps(world)
    pieces = (max(world.shapes[region.id].outlines, key=len) for region in world.regions)
    middles = np.array([np.reshape(ring, (-1, 2)).mean(axis=0) for ring in pieces])
    span = max(1.0, float(np.ptp(middles, axis=0).max()))
    return np.asarray(middles / span * 1.5 * np.sqrt(len(middles)))


def _middles_by_steps(world: World) -> Points:
    """With no shapes, a region's place is its steps from two far corners. Pieces lie in a row."""
    spots, west = dict[int, tuple[int, int]](), 0
    for piece in pieces_of(world):
        rings = list(rings_around(world, piece[:1]))
        down = list(rings_around(world, rings[-1][:1]))
        across = list(rings_around(world, down[len(down) // 2][:1]))
        ys = {region: y for y, ring in enumerate(down) for region in ring}
        spots |= {each: (west + x, ys[each]) for x, ring in enumerate(across) for each in ring}
        west += len(across)
    return np.array([spots[region.id] for region in world.regions], np.float64)
