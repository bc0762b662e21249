"""Where each region's name goes, with room above it for signs, so that nothing collides."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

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
    lands = [
        max((shapely.Polygon(ring) for ring in pieces), key=lambda p: p.area) for pieces in rings
    ]
    usual = int(np.clip(np.median([land.area for land in lands]) ** 0.5 / 4.4, _SMALLEST, _LARGEST))
    taken, labels = np.zeros(frame[::-1], bool), {}
    for n in sorted(range(len(names)), key=lambda n: lands[n].area):
        land = lands[n]
        heart = land.centroid if land.contains(land.centroid) else land.representative_point()
        x, y, room = int(heart.x), int(heart.y), land.bounds[2] - land.bounds[0]
        labels[n] = Label(x, y, _SMALLEST, None)
        for text, size, dx, dy in _tries(names[n], usual, room):
            half = int(width_of(text, size)) // 2 + 5
            middle = min(max(x + dx, half), frame[0] - half)
            box = taken[max(0, y + dy - size) : y + dy + size + 4, middle - half : middle + half]
            if not box.any():
                box[:] = True
                labels[n] = Label(middle, y + dy, size, lettered(text, size))
                break
    return [labels[n] for n in range(len(names))]


def _tries(name: str, usual: int, room: float) -> Iterator[tuple[str, int, int, int]]:
    fitting = int(np.clip(usual * room * 0.9 / max(1, width_of(name, usual)), usual * 0.62, usual))
    for size in sorted({max(_SMALLEST, fitting * n // 10) for n in (10, 9, 8, 6)}, reverse=True):
        text = shortened(name, size, max(room * 1.3, size * 7))
        for dx, dy in product((0, size, -size), (0, size // 2, -size // 2)):
            yield text, size, dx, dy
    for dx, dy in product((0, 1, -1, 2, -2), repeat=2):
        yield shortened(name, _SMALLEST, _SMALLEST * 6), _SMALLEST, dx * _SMALLEST, dy * _SMALLEST
