"""Where each region's name goes, with room above it for signs, so that nothing collides."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from bot.present.maps.lettering import Stamp, lettered, shortened, width_of
from rules.geography.outlines import Points

_SMALLEST, _LARGEST = 13, 46


class Label(NamedTuple):
    """The name hangs below the point, and signs stand above it."""

    x: int
    y: int
    size: int
    stamp: Stamp | None


def place_labels(
    names: Sequence[str], rings: Sequence[Sequence[Points]], frame: tuple[int, int]
) -> list[Label]:
    """Small regions choose first. A name with no room anywhere is left off."""
    lands = [max(map(shapely.Polygon, pieces), key=lambda land: land.area) for pieces in rings]
    usual = int(np.clip(np.median([land.area for land in lands]) ** 0.5 / 4.4, _SMALLEST, _LARGEST))
    taken = np.zeros(frame[::-1], bool)
    smallest_first = sorted(range(len(names)), key=lambda n: lands[n].area)
    labels = {n: _claim(taken, names[n], lands[n], usual) for n in smallest_first}
    return [labels[n] for n in range(len(names))]


def _claim(taken: NDArray[np.bool_], name: str, land: shapely.Polygon, usual: int) -> Label:
    """The first free place near the heart of the land, which is then marked as taken."""
    heart = land.centroid if land.contains(land.centroid) else land.representative_point()
    x, y = int(heart.x), int(heart.y)
    west, _, east, _ = land.bounds
    for text, size, dx, dy in _tries(name, usual, east - west):
        half = int(width_of(text, size)) // 2 + 5
        middle = min(max(x + dx, half), taken.shape[1] - half)
        box = taken[max(0, y + dy - size) : y + dy + size + 4, middle - half : middle + half]
        if not box.any():
            box[:] = True
            return Label(middle, y + dy, size, lettered(text, size))
    return Label(x, y, _SMALLEST, None)


def _tries(name: str, usual: int, room: float) -> Iterator[tuple[str, int, int, int]]:
    fitting = int(np.clip(usual * room * 0.9 / max(1, width_of(name, usual)), usual * 0.62, usual))
    for size in sorted({max(_SMALLEST, fitting * n // 10) for n in (10, 9, 8, 6)}, reverse=True):
        text = shortened(name, size, max(room * 1.3, size * 7))
        for dx, dy in product((0, size, -size), (0, size // 2, -size // 2)):
            yield text, size, dx, dy
    for dx, dy in product((0, 1, -1, 2, -2), repeat=2):
        yield shortened(name, _SMALLEST, _SMALLEST * 6), _SMALLEST, dx * _SMALLEST, dy * _SMALLEST
