"""Where everything lies on the page: lands, the edges between them, and sea lanes."""

import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.maps.scene import Geography
from rules.geography.outlines import Outlines, Points, noise

Numbers: TypeAlias = NDArray[np.uint16]

SEA = 0
CELL = 4
"""Pixels to the side of a cell, in the plan's grids."""
USUAL_WIDTH = 1600
_WIDEST = 4400
_SIDE, _TOP = 50, 135
"""Margins on a page of the usual width. The title stands in the top one."""
_WRINKLES = (0.42, 0.17, 0.08)
"""The wavelengths that bend outlines, in widths of a region."""
_SPARE_LANES = 30


class Land(NamedTuple):
    number: int
    """Its value in the plan's grid, from 1."""
    rings: Sequence[Points]
    heart: Points
    """The point that is farthest from its edge."""
    extent: float
    """The area of the box around its largest piece."""


class Edge(NamedTuple):
    """A stretch of one region's outline, with one region or the sea across it."""

    inside: int
    outside: int
    points: Points
    is_repeat: bool
    """The region across has the same stretch, and it need be inked only once."""


class Lane(NamedTuple):
    ends: tuple[int, int]
    """The regions that it joins."""
    points: Points


class Plan(NamedTuple):
    size: tuple[int, int]
    seed: int
    grain: float
    """The width of a usual region."""
    lands: Mapping[int, Land]
    wilds: Sequence[Points]
    edges: Sequence[Edge]
    lanes: Sequence[Lane]
    grid: Numbers

    @property
    def rings(self) -> list[Points]:
        return [ring for land in self.lands.values() for ring in land.rings] + [*self.wilds]


def plan_of(geography: Geography, width: int | None = None, clearance: float = 0) -> Plan:
    """By default the page is as wide as its regions need. `clearance` is in widths of a region."""
    # Slow to load, and a process that finds the plan kept has no need of it.
    from bot.maps.layout import all_outlines

    regions = list(geography.terrains)
    known = {shape.id: shape.outlines for shape in geography.shapes}
    outlines = all_outlines(regions, geography.borders, known)
    drawn = [outlines[region] for region in regions] + [wild.outlines for wild in geography.wilds]
    width = width or int(np.clip(len(regions) ** 0.5 * 160, USUAL_WIDTH, _WIDEST)) // 8 * 8
    size, pieces = _fitted(drawn, width, clearance)
    chief_pieces = [max(each, key=shapely.area) for each in pieces[: len(regions)]]
    grain = float(np.median(shapely.area(chief_pieces))) ** 0.5
    # One region seeds it, so that a new island leaves the rest of the world as it was.
    seed = zlib.crc32(repr(outlines[regions[0]]).encode())
    rings = _wrinkled(pieces, grain, np.random.default_rng(seed))
    lands = {
        region: Land(n + 1, rings[n], _heart(chief_pieces[n], grain), max(map(_extent, rings[n])))
        for n, region in enumerate(regions)
    }
    numbers = _numbered(lands, size)
    edges = _edges(lands, numbers)
    return Plan(
        size,
        seed,
        grain,
        lands,
        [ring for wild in rings[len(regions) :] for ring in wild],
        edges,
        _lanes(geography, lands, edges),
        numbers[CELL // 2 :: CELL, CELL // 2 :: CELL].copy(),
    )


def without(plan: Plan, sunk: Collection[int]) -> Plan:
    """The same page, with sea where these regions are."""
    edges = [
        edge._replace(outside=SEA, is_repeat=False) if edge.outside in sunk else edge
        for edge in plan.edges
        if edge.inside not in sunk
    ]
    is_sunk = np.isin(plan.grid, [plan.lands[region].number for region in sunk])
    return plan._replace(
        lands={region: land for region, land in plan.lands.items() if region not in sunk},
        edges=edges,
        lanes=[lane for lane in plan.lanes if not any(end in sunk for end in lane.ends)],
        grid=np.where(is_sunk, SEA, plan.grid).astype(np.uint16),
    )


def _fitted(
    drawn: Sequence[Outlines], width: int, clearance: float
) -> tuple[tuple[int, int], list[list[Any]]]:
    """The page's size, and each land's pieces as polygons on it."""
    rings = [[np.reshape(ring, (-1, 2)).astype(float) for ring in outlines] for outlines in drawn]
    points = np.concatenate([ring for pieces in rings for ring in pieces])
    clear = clearance * np.ptp(np.concatenate(rings[0]), axis=0).max()
    low, span = points.min(axis=0) - clear, np.maximum(np.ptp(points, axis=0), 1) + 2 * clear
    side, top = np.array([_SIDE, _TOP]) * width / USUAL_WIDTH
    across = width - 2 * side
    down = across * np.clip(span[1] / span[0], 0.45, 0.78)
    scale = min(across / span[0], down / span[1])
    offset = (side, top) + ((across, down) - span * scale) / 2
    pieces = [[shapely.Polygon((ring - low) * scale + offset) for ring in each] for each in rings]
    return (width, int(top + down + side) // 8 * 8), pieces


def _wrinkled(
    pieces: Sequence[Sequence[Any]], grain: float, chance: np.random.Generator
) -> list[list[Points]]:
    """One gentle field bends every outline, so the same regions still touch."""
    grain = min(grain, 200)
    outlines = shapely.get_exterior_ring([piece for each in pieces for piece in each])
    outlines = np.where(shapely.is_ccw(outlines), outlines, shapely.reverse(outlines))
    fine = shapely.segmentize(outlines, max(3.5, grain / 28))
    points, owners = shapely.get_coordinates(fine, return_index=True)
    for wavelength in (grain * share for share in _WRINKLES if grain * share > 7):
        across, down = noise(chance, wavelength), noise(chance, wavelength)
        points = points + 0.04 * wavelength * np.stack([across(points), down(points)], axis=1)
    rings = iter(np.split(points, np.flatnonzero(np.diff(owners)) + 1))
    return [[next(rings) for _ in each] for each in pieces]


def _heart(piece: Any, grain: float) -> Points:
    rough = shapely.make_valid(piece, method="structure").simplify(grain / 30)
    if not rough.area:
        return np.array(piece.exterior.coords[0])
    return np.array(shapely.maximum_inscribed_circle(rough, grain / 25).coords[0])


def _extent(ring: Points) -> float:
    return float(np.ptp(ring, axis=0).prod())


def _numbered(lands: Mapping[int, Land], size: tuple[int, int]) -> Numbers:
    """Big pieces go first, so that a region inside another is not covered."""
    picture = Image.new("I", size)
    pieces = [(land.number, ring) for land in lands.values() for ring in land.rings]
    for number, ring in sorted(pieces, key=lambda piece: -_extent(piece[1])):
        ImageDraw.Draw(picture).polygon(ring.ravel().tolist(), number)
    return np.asarray(picture).astype(np.uint16)


def _edges(lands: Mapping[int, Land], numbers: Numbers) -> list[Edge]:
    regions = [SEA, *lands]
    stretches = [
        (region, regions[across], points)
        for region, land in lands.items()
        for ring in land.rings
        for across, points in _stretches(ring, land.number, numbers)
    ]
    pairs = {(inside, outside) for inside, outside, _ in stretches}
    return [
        Edge(inside, outside, points, inside < outside and (outside, inside) in pairs)
        for inside, outside, points in stretches
    ]


def _stretches(ring: Points, own: int, numbers: Numbers) -> Iterator[tuple[int, Points]]:
    """The ring, cut wherever the land just outside it changes."""
    steps = np.diff(ring, axis=0)
    outwards = steps[:, ::-1] * (1, -1) / np.maximum(np.hypot(*steps.T), 1e-9)[:, None]
    x, y = (ring[:-1] + steps / 2 + 2.2 * outwards).astype(int).T
    across = numbers[y, x]
    # In a narrow inlet the land across is its own, so the stretch before it runs on.
    last_foreign = np.maximum.accumulate(np.where(across == own, 0, np.arange(len(across))))
    across = across[last_foreign]
    cuts = [0, *(np.flatnonzero(np.diff(across)) + 1).tolist(), len(across)]
    for start, stop in pairwise(cuts):
        if across[start] != own:
            yield int(across[start]), ring[start : stop + 1]


def _lanes(geography: Geography, lands: Mapping[int, Land], edges: Sequence[Edge]) -> list[Lane]:
    """A line for each sea link, and for each border that the shapes do not show."""
    touching = {frozenset((edge.inside, edge.outside)) for edge in edges}
    unseen = [
        (border.low, border.high)
        for border in geography.borders
        if border.sea or frozenset((border.low, border.high)) not in touching
    ]
    # More than these would bury the land, so the longest are left off.
    unseen.sort(key=lambda ends: dist(lands[ends[0]].heart, lands[ends[1]].heart))
    shown = unseen[: _SPARE_LANES + 2 * len(lands)]
    return [Lane((low, high), _crossing(lands[low], lands[high])) for low, high in shown]


def _crossing(one: Land, other: Land) -> Points:
    """From just inside one coast to just inside the other."""
    shores = (shapely.multipoints(np.concatenate(land.rings)[::3]) for land in (one, other))
    ends: Points = shapely.get_coordinates(shapely.shortest_line(*shores))
    return ends + (np.array([one.heart, other.heart]) - ends) * 0.12
