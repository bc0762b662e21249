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
        self._numbers = plan.grid[rows][:, columns].astype(np.intp)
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
        x, y, width, height = box
        window = _span(y, height + 2 * reach), _span(x, width + 2 * reach)
        across, down = int(width // _STEP) + 1, int(height // _STEP) + 1
        worth = lands.take(self._numbers[window])
        if worth.shape[0] < down or worth.shape[1] < across:
            return None
        if polite:
            worth -= 0.3 * self._wanted[window]
        worth[self._taken[window]] = -1e5
        sums = _run_sums(_run_sums(worth, down).T, across).T
        # In cells, the middle of the first box that was summed.
        top, left = window[0].start + down / 2, window[1].start + across / 2
        rows, columns = sums.shape
        dy, dx = np.arange(rows) + (top - y / _STEP), np.arange(columns) + (left - x / _STEP)
        distances = np.sqrt(dx * dx + (dy * dy)[:, None])
        area = across * down
        best = (sums - distances * (_WANDER * area * _STEP / reach)).argmax()
        row, column = divmod(int(best), columns)
        if (fit := sums.item(row, column) / area) < -1:
            return None
        return Place(Box((left + column) * _STEP, (top + row) * _STEP, width, height), fit)


def _cells_of(box: Box) -> tuple[slice, slice]:
    return _span(box.y, box.height), _span(box.x, box.width)


def _span(middle: float, length: float) -> slice:
    first, last = middle - length / 2, middle + length / 2 - 0.01
    return slice(max(0, int(first // _STEP)), max(0, int(last // _STEP) + 1))


def _run_sums(cells: Field, length: int) -> Field:
    """The sum of each run of so many rows."""
    totals = cells.cumsum(axis=0)
    runs: Field = totals[length - 1 :].copy()
    runs[1:] -= totals[:-length]
    return runs
