"""What never changes from week to week: sea, coasts, borders and the places of labels."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.present.maps.labels import Label, place_labels
from bot.present.maps.layout import all_outlines
from bot.present.maps.palette import HAIRLINE, INK, PAPER, SEA, SHALLOWS, SURF, WILDS, Pixels
from rules.geography.outlines import Outlines, Points
from rules.view import View
from rules.world import Border, Shape, Wild

Numbers: TypeAlias = NDArray[np.uint16]

_MARGIN = 40
_BEAD = 16
_SPARE_ROADS = 30
_SMALL_LAND = 70
_CELL = 16
_CLEAR = 255


class Patch(NamedTuple):
    """A region's pixels."""

    rows: slice
    columns: slice
    mask: NDArray[np.bool_]


class Rim(NamedTuple):
    """The pixels along borders: where each is, whose it is, and who is across. 0 is the sea."""

    places: NDArray[np.intp]
    inside: Numbers
    outside: Numbers


class Base(NamedTuple):
    """Regions are numbered from 1, in the order of `regions`."""

    regions: Sequence[int]
    backdrop: Pixels
    patches: Sequence[Patch]
    rim: Rim
    labels: Sequence[Label]


def base_of(view: View) -> Base:
    names = tuple((region.id, region.name) for region in view.regions)
    return _base(names, tuple(view.borders), tuple(view.shapes), tuple(view.wilds))


@lru_cache(maxsize=4)
def _base(
    names: tuple[tuple[int, str], ...],
    borders: tuple[Border, ...],
    shapes: tuple[Shape, ...],
    wilds: tuple[Wild, ...],
) -> Base:
    regions = [region for region, _ in names]
    outlines = all_outlines(regions, borders, {shape.id: shape.outlines for shape in shapes})
    width = int(np.clip(len(regions) ** 0.5 * 160, 1600, 4800)) // 4 * 4
    size = (width, width * 3 // 4)
    drawn = [outlines[region] for region in regions] + [wild.outlines for wild in wilds]
    lands = _fitted(drawn, size)
    rings, wild_rings = lands[: len(regions)], lands[len(regions) :]
    numbers = _numbered(rings, size)
    patches = [_patch(numbers, number, pieces) for number, pieces in enumerate(rings, 1)]
    labels = place_labels([name for _, name in names], rings, size)
    backdrop = _sea(lands, wild_rings, size)
    thin = _rim(numbers, 1)
    number_of = {region: number for number, region in enumerate(regions, 1)}
    roads = _roads(numbers, thin, labels, borders, number_of)
    _draw_lines(backdrop, patches, thin, roads)
    return Base(regions, backdrop, patches, _rim(numbers, 3), labels)


def _fitted(regions: Sequence[Outlines], size: tuple[int, int]) -> list[list[Points]]:
    rings = [[np.reshape(ring, (-1, 2)).astype(float) for ring in outlines] for outlines in regions]
    points = np.concatenate([ring for pieces in rings for ring in pieces])
    low, span = points.min(axis=0), np.ptp(points, axis=0)
    scale = ((np.array(size) - 2 * _MARGIN) / np.maximum(span, 1)).min()
    offset = (np.array(size) - span * scale) / 2
    return [[(ring - low) * scale + offset for ring in pieces] for pieces in rings]


def _numbered(rings: Sequence[Sequence[Points]], size: tuple[int, int]) -> Numbers:
    """Big pieces go first, so that a region inside another is not covered."""
    picture = Image.new("I", size)
    pieces = [(number, ring) for number, pieces in enumerate(rings, 1) for ring in pieces]
    for number, ring in sorted(pieces, key=lambda piece: -np.ptp(piece[1], axis=0).prod()):
        ImageDraw.Draw(picture).polygon(ring.ravel().tolist(), number)
    return np.asarray(picture).astype(np.uint16)


def _patch(numbers: Numbers, number: int, pieces: Sequence[Points]) -> Patch:
    points = np.concatenate(pieces).astype(int)
    left, top = points.min(axis=0) - 1
    right, bottom = points.max(axis=0) + 2
    rows, columns = slice(top, bottom), slice(left, right)
    return Patch(rows, columns, numbers[rows, columns] == number)


def _rim(numbers: Numbers, depth: int) -> Rim:
    """The sea along the edges of the picture lets it be read as one long row."""
    flat = numbers.ravel()
    places, across = [], []
    for shift in (depth, depth * numbers.shape[1]):
        found = np.flatnonzero(flat[:-shift] != flat[shift:])
        places += [found, found + shift]
        across += [found + shift, found]
    place = np.concatenate(places)
    return Rim(place, flat[place], flat[np.concatenate(across)])


def _sea(
    lands: Sequence[Sequence[Points]], wilds: Sequence[Sequence[Points]], size: tuple[int, int]
) -> Pixels:
    """Paler towards the coasts."""
    picture = Image.new("L", size, SEA)
    pen = ImageDraw.Draw(picture)
    coast = _coast([ring for pieces in lands for ring in pieces], size)
    for colour, reach in ((SHALLOWS, 30), (SURF, 13)):
        for x, y in coast[:: reach // 12].tolist():
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), colour)
    for pieces in wilds:
        for ring in pieces:
            pen.polygon(ring.ravel().tolist(), WILDS, INK, 2)
    return np.array(picture)


def _coast(rings: Sequence[Points], size: tuple[int, int]) -> Points:
    """The points of the rings that have water near them, judged on a coarse grid."""
    width, height = size
    grid = Image.new("1", (width // _CELL + 1, height // _CELL + 1))
    for ring in rings:
        ImageDraw.Draw(grid).polygon((ring / _CELL).ravel().tolist(), 1)
    is_land = np.asarray(grid)
    points = np.concatenate(rings)
    x, y = (points // _CELL).astype(int).T
    inland = np.all([is_land[y + dy, x + dx] for dx in (-2, 0, 2) for dy in (-2, 0, 2)], axis=0)
    coast: Points = points[~inland]
    return coast


def _roads(
    numbers: Numbers,
    thin: Rim,
    labels: Sequence[Label],
    borders: Sequence[Border],
    number_of: Mapping[int, int],
) -> Pixels:
    """A line of beads for each sea link, and for each border that the shapes do not show."""
    touching = set(np.unique(thin.inside.astype(np.int64) << 16 | thin.outside).tolist())
    picture = Image.new("L", numbers.shape[::-1], _CLEAR)
    pen = ImageDraw.Draw(picture)
    usual_width = (np.count_nonzero(numbers) / len(labels)) ** 0.5
    radius = 5 if usual_width > _SMALL_LAND else 3
    unseen = []
    for border in borders:
        low, high = number_of[border.low], number_of[border.high]
        if border.sea or low << 16 | high not in touching:
            unseen.append((dist(labels[low - 1][:2], labels[high - 1][:2]), low, high, border.sea))
    # More than these would bury the land, so the longest are left off.
    for length, low, high, sea in sorted(unseen)[: _SPARE_ROADS + 2 * len(labels)]:
        start, end = (np.array(labels[number - 1][:2]) for number in (low, high))
        beads = np.linspace(start, end, int(length) // _BEAD + 2).astype(int)
        under = numbers[beads[:, 1], beads[:, 0]]
        # From just inside one coast to just inside the other.
        first = max(0, (under == low).sum() - 2)
        last = len(beads) - max(0, (under == high).sum() - 2)
        for x, y in beads[first:last].tolist():
            pen.circle((x, y), radius, PAPER if sea else INK, INK, radius // 2)
    return np.asarray(picture)


def _draw_lines(backdrop: Pixels, patches: Sequence[Patch], thin: Rim, roads: Pixels) -> None:
    """Put the lines in the backdrop, and take them out of the patches, which then leave them be."""
    backdrop.flat[thin.places] = np.where((thin.inside == 0) | (thin.outside == 0), INK, HAIRLINE)
    lined = roads != _CLEAR
    np.copyto(backdrop, roads, where=lined)
    lined.flat[thin.places] = True
    for patch in patches:
        patch.mask[lined[patch.rows, patch.columns]] = False
