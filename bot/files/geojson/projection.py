"""From a GeoJSON's coordinates to a flat page, with y downwards."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import shapely

from bot.files.geojson.features import Rings
from bot.files.spreadsheets.reader import Reader
from bot.locales import tr, tr_plural
from rules.geography.outlines import Points
from rules.gm.readings import Basis, Reading

_LEAP = 270
"""A step of more degrees than this goes the other way round the globe."""
_WORLDWIDE = 200
_ISLET = 0.001
"""Against the largest land. An islet does not decide where the globe is cut."""
_MARGIN = 0.06
_OUTPOST = 0.25
_GREAT = 0.03
"""A far piece is still drawn if it is this much of its region, or this much of the whole map."""


def projected(reader: Reader, polygons: Mapping[int, Sequence[Rings]]) -> dict[int, Any]:
    """Each row's land as one valid shape. A row whose polygons enclose nothing is not here."""
    rows = np.array([row for row, each in polygons.items() for _ in each])
    outlines = [rings for each in polygons.values() for rings in each]
    way = _way(reader, np.concatenate([rings[0] for rings in outlines]))
    if way == "globe":
        pieces = _side_by_side(np.array([_unwrapped(rings) for rings in outlines]))
    else:
        pieces = np.array([shapely.Polygon(rings[0], rings[1:]) for rings in outlines])
    near = _without_outposts(reader, rows, pieces)
    rows, pieces = rows[near], pieces[near]
    if way == "globe":
        pieces = _flattened(pieces)
    if way != "pixels":
        pieces = shapely.transform(pieces, lambda points: points * (1, -1))
    numbers, owners = np.unique(rows, return_inverse=True)
    order = np.argsort(owners, kind="stable")
    shapes = shapely.multipolygons(pieces[order], indices=owners[order])
    shapes = shapely.make_valid(shapes, method="structure", keep_collapsed=False)
    return {row: shape for row, shape in zip(numbers.tolist(), shapes, strict=True) if shape.area}


def _way(reader: Reader, points: Points) -> str:
    options = {
        "globe": tr("Longitude and latitude"),
        "flat": tr("A flat map, with y upwards"),
        "pixels": tr("Pixels, with y downwards"),
    }
    # A map that is scrolled round the world is saved with longitudes beyond 180.
    if (np.abs(points) > (540, 90.5)).any():
        del options["globe"]
    guess = next(iter(options))
    why = "" if guess == "globe" else tr("change this if the map comes out upside down")
    return reader.settle(Reading("rows", tr("Coordinates"), options, guess, Basis.SAFE, why))


def _unwrapped(rings: Rings) -> Any:
    """A polygon that runs on past the antimeridian, where the file leaps back."""
    shell, *holes = map(_continuous, rings)
    middle = shell[:, 0].mean()
    holes = [np.add(hole, (360 * round((middle - hole[:, 0].mean()) / 360), 0)) for hole in holes]
    polygon = shapely.Polygon(shell, holes)
    # A band right round the globe has nothing but leaps.
    return polygon if polygon.area else shapely.Polygon(rings[0], rings[1:])


def _continuous(ring: Points) -> Points:
    steps = np.diff(ring[:, 0], prepend=ring[0, 0])
    turns = np.cumsum(np.where(np.abs(steps) > _LEAP, -np.sign(steps), 0))
    if not turns[-1]:
        return np.stack([ring[:, 0] + 360 * turns, ring[:, 1]], axis=1)
    # It goes round a pole, so its one leap is made by way of that pole.
    leap = int(np.abs(steps).argmax())
    pole = np.copysign(90, ring[:, 1].mean())
    return np.insert(ring, leap, [(ring[leap - 1, 0], pole), (ring[leap, 0], pole)], axis=0)


def _side_by_side(pieces: Any) -> Any:
    """The globe is cut through open sea, and each piece is moved whole to its side of the cut."""
    west, _, east, _ = shapely.bounds(pieces).T
    areas = np.where(east - west < _LEAP, shapely.area(pieces), 0)
    chief = areas > _ISLET * areas.max()
    if not chief.any():
        return pieces
    cut = _open_sea(west[chief], east[chief])
    turns = np.floor(((west + east) / 2 - cut) / 360)
    points, owners = shapely.get_coordinates(pieces, return_index=True)
    points[:, 0] -= 360 * turns[owners]
    return shapely.set_coordinates(pieces.copy(), points)


def _open_sea(west: Points, east: Points) -> float:
    """A longitude with no land. The antimeridian's own sea is kept unless it is far narrower."""
    order = np.argsort((west + 180) % 360)
    starts = (west[order] + 180) % 360 - 180
    ends = starts + (east - west)[order]
    reached = np.maximum.accumulate([ends.max() - 360, *ends])[:-1]
    gaps = starts - reached
    best = 0 if 3 * gaps[0] >= gaps.max() else gaps.argmax()
    return float(starts[best] - gaps[best] / 2)


def _without_outposts(reader: Reader, rows: Any, pieces: Any) -> Any:
    """Which pieces to draw. An overseas islet would shrink the rest of the map to a corner."""
    areas = shapely.area(pieces)
    homelands = []
    for row in np.unique(rows):
        own = np.flatnonzero(rows == row)
        homelands += own[areas[own] >= min(areas[own].max(), _OUTPOST * areas[own].sum())].tolist()
    west, south, east, north = shapely.total_bounds(pieces[homelands])
    margin = _MARGIN * max(east - west, north - south)
    page = shapely.box(west - margin, south - margin, east + margin, north + margin)
    near = shapely.intersects(page, shapely.envelope(pieces))
    near |= areas >= _GREAT * areas.sum()
    if far := int((~near).sum()):
        reader.notes.append(
            tr_plural(
                "I left off {count} outlying piece of land, far from its region and the rest.",
                "I left off {count} outlying pieces of land, far from their regions and the rest.",
                far,
            )
        )
    return near


def _flattened(pieces: Any) -> Any:
    """Kavrayskiy's seventh projection for a world, and Lambert's azimuthal one for a part of it."""
    west, south, east, north = shapely.total_bounds(pieces)
    middle = np.radians((south + north) / 2)

    def flatten(points: Points) -> Points:
        across, up = np.radians(points - ((west + east) / 2, 0)).T
        if east - west > _WORLDWIDE:
            return np.stack([1.5 * across * np.sqrt(1 / 3 - (up / np.pi) ** 2), up], axis=1)
        facing = np.cos(up) * np.cos(across)
        stretch = np.sqrt(2 / (1 + np.sin(middle) * np.sin(up) + np.cos(middle) * facing))
        x = np.cos(up) * np.sin(across)
        y = np.cos(middle) * np.sin(up) - np.sin(middle) * facing
        return np.stack([stretch * x, stretch * y], axis=1)

    # A long straight side must bend, as the shorter sides that lie along it do.
    outlines = shapely.length(pieces).sum()
    step = max(1, outlines / 100_000)
    return shapely.transform(np.array([_divided(piece, step) for piece in pieces]), flatten)


def _divided(piece: Any, step: float) -> Any:
    """Ring by ring, since Shapely would drop a part of a polygon that crosses itself."""
    shell, *holes = shapely.segmentize(shapely.get_rings(piece), step)
    return shapely.Polygon(shell, holes)
