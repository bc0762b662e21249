"""One picture in the making: what it shows, and at what size."""

from typing import NamedTuple

import numpy as np

from bot.maps.pen import Frame
from bot.maps.plan import USUAL_WIDTH, Plan
from bot.maps.scene import Scene
from rules.geography.outlines import Points

_CLOSE_WIDTH = 1200
_CLOSE_TITLE = 150
_CLOSEST = 260
"""The most pixels across a usual region."""


class Sheet(NamedTuple):
    plan: Plan
    scene: Scene
    frame: Frame
    is_ornate: bool

    @property
    def unit(self) -> float:
        """Sizes what must be read with the whole picture on a phone."""
        has_room = self.scene.focus or self.scene.lit is not None
        return self.frame.width / USUAL_WIDTH * (1.4 if has_room else 1)

    @property
    def grain(self) -> float:
        """The pixels across a usual region."""
        return self.plan.grain * self.frame.scale

    @property
    def line(self) -> float:
        """Sizes borders and arrows."""
        return float(np.clip(self.grain / 105, 0.55, 1.7))

    def heart(self, region: int) -> Points:
        return self.frame.place(self.plan.lands[region].heart)

    def shows(self, region: int) -> bool:
        x, y = self.heart(region).tolist()
        return bool(0 < x < self.frame.width and 0 < y < self.frame.height)


def sheet_for(plan: Plan, scene: Scene, zoom: float, *, is_ornate: bool) -> Sheet:
    frame = _around(plan, scene) if scene.focus else Frame(*plan.size)
    width, height = (int(length * zoom) for length in frame.size)
    zoomed = frame._replace(width=width, height=height, scale=frame.scale * zoom)
    return Sheet(plan, scene, zoomed, is_ornate)


def _around(plan: Plan, scene: Scene) -> Frame:
    """The focus, with a region's width around it and room above for the title."""
    points = np.concatenate([ring for each in scene.focus for ring in plan.lands[each].rings])
    low, high = points.min(axis=0), points.max(axis=0)
    across, down = high - low + 1.5 * plan.grain
    scale = min(_CLOSE_WIDTH / across, (_CLOSE_WIDTH - _CLOSE_TITLE) / down, _CLOSEST / plan.grain)
    scale = max(scale, _CLOSE_WIDTH / plan.size[0])
    height = min(np.clip(down * scale + _CLOSE_TITLE, 900, _CLOSE_WIDTH), plan.size[1] * scale)
    span = np.array([_CLOSE_WIDTH, height]) / scale
    corner = (low + high - span - (0, _CLOSE_TITLE / scale)) / 2
    left, top = np.clip(corner, 0, np.maximum(plan.size - span, 0)).tolist()
    return Frame(_CLOSE_WIDTH, int(height), float(scale), left, top)
