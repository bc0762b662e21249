"""Finds each label a place on the picture that no other has taken."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.maps.fields import Field
from bot.maps.pen import Frame
from bot.maps.plan import CELL, Plan

_STEP = 4
"""Pixels of the picture to a cell."""
_WANDER = 0.25
"""The share of a label that may as well lie off its land, as have it move by its whole reach."""


class Box(NamedTuple):
    x: float
    y: float
    """Of its middle."""
    width: float
    height: float


class Place(NamedTuple):
    box: Box
    fit: float
    """How much of it is on the ground that it wanted, up to 1."""


class Room:
    def __init__(self, plan: Plan, frame: Frame) -> None:
        def cells(start: float, length: int, most: int) -> NDArray[np.int_]:
            along = (np.arange(0, length, _STEP) + _STEP / 2) / frame.scale + start
            return np.clip(along // CELL, 0, most - 1).astype(int)

        rows = cells(frame.top, frame.height, plan.grid.shape[0])
        columns = cells(frame.left, frame.width, plan.grid.shape[1])
        self._numbers = plan.grid[rows][:, columns]
        self._taken = np.ones(self._numbers.shape, bool)
        self._taken[4:-4, 4:-4] = False
        self._wanted = np.zeros(self._numbers.shape, bool)
        self.boxes: list[Box] = []

    def take(self, box: Box) -> None:
        self.keep_clear(box)
        self.boxes.append(box)

    def keep_clear(self, box: Box) -> None:
        self._taken[_cells_of(box)] = True

    def want(self, box: Box) -> None:
        """A later label would like this, so others should keep off it if they can."""
        self._wanted[_cells_of(box)] = True

    def is_free(self, box: Box) -> bool:
        return not self._taken[_cells_of(box)].any()

    def find(self, box: Box, reach: float, lands: Field, *, polite: bool = False) -> Place | None:
        """The best free place near this one. `lands` gives the worth of each, by its number."""
        window = _cells_of(box._replace(width=box.width + 2 * reach, height=box.height + 2 * reach))
        across, down = int(box.width // _STEP) + 1, int(box.height // _STEP) + 1
        worth = lands[self._numbers[window]]
        if worth.shape[0] < down or worth.shape[1] < across:
            return None
        if polite:
            worth = worth - 0.3 * self._wanted[window]
        fits = _box_sums(worth - 1e5 * self._taken[window], across, down) / (across * down)
        y = (np.arange(fits.shape[0]) + window[0].start + down / 2) * _STEP
        x = (np.arange(fits.shape[1]) + window[1].start + across / 2) * _STEP
        distances = np.hypot(x - box.x, (y - box.y)[:, None])
        row, column = np.unravel_index((fits - _WANDER * distances / reach).argmax(), fits.shape)
        if fits[row, column] < -1:
            return None
        return Place(box._replace(x=float(x[column]), y=float(y[row])), float(fits[row, column]))


def _cells_of(box: Box) -> tuple[slice, slice]:
    def span(middle: float, length: float) -> slice:
        first, last = middle - length / 2, middle + length / 2 - 0.01
        return slice(max(0, int(first // _STEP)), max(0, int(last // _STEP) + 1))

    return span(box.y, box.height), span(box.x, box.width)


def _box_sums(cells: Field, across: int, down: int) -> Field:
    sums = np.zeros((cells.shape[0] + 1, cells.shape[1] + 1))
    sums[1:, 1:] = cells.cumsum(axis=0).cumsum(axis=1)
    rows = sums[down:] - sums[:-down]
    boxes: Field = rows[:, across:] - rows[:, :-across]
    return boxes
