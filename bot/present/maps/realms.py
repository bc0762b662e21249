"""Who holds what: a light wash, a ribbon inside each frontier, and hatching on what changed."""

from collections.abc import Sequence

import numpy as np
from matplotlib.path import Path

from bot.present.maps.palette import INK, legible_on, mixed
from bot.present.maps.pen import Pen, path_of
from bot.present.maps.scene import Holder
from bot.present.maps.sheet import Sheet
from rules.geography.outlines import Points

_STITCHES: Sequence[Sequence[float] | None] = (None, (0.01, 7), (7, 7), (), (9, 6, 0.01, 6))
"""The dashes along a ribbon, by pattern, which tell it from its neighbours without colour."""


def draw_realms(pen: Pen, sheet: Sheet) -> None:
    spots = sheet.scene.spots
    lands: dict[Holder, list[Points]] = {}
    rims: dict[Holder, list[Points]] = {}
    frontiers = []
    for region, spot in spots.items():
        if spot.holder:
            lands.setdefault(spot.holder, []).extend(sheet.plan.lands[region].rings)
    for edge in sheet.plan.edges:
        ours, theirs = spots[edge.inside], spots.get(edge.outside)
        points = edge.points if sheet.is_ornate else _rough(edge.points)
        if ours.holder and ours.holder != (theirs and theirs.holder):
            rims.setdefault(ours.holder, []).append(points)
        if ours.nation != (theirs and theirs.nation) and not edge.is_repeat:
            frontiers.append(points)

    for holder, rings in lands.items():
        if sheet.is_ornate:
            _adorn(
                pen, holder, path_of(rings, closed=True), path_of(rims.get(holder, ())), sheet.line
            )
        else:
            pen.fill(path_of(map(_rough, rings), closed=True), holder.colour, 0.6)
    for region, spot in spots.items():
        if spot.changed:
            _hatch(pen, sheet, region, spot.holder)
    pen.stroke(path_of(frontiers), INK, 2.1 * sheet.line)


def _rough(points: Points) -> Points:
    return np.concatenate([points[:-1:4], points[-1:]])


def _adorn(pen: Pen, holder: Holder, land: Path, rim: Path, line: float) -> None:
    """Most of the colour is at the frontier, so that the terrain keeps its own."""
    pen.fill(land, holder.colour, 0.11 if holder.is_played else 0.07)
    pen.keep_within(land)
    if holder.is_played:
        pen.stroke(rim, holder.colour, 34 * line, 0.27)
        draw_ribbon(pen, holder, rim, line)
    else:
        pen.stroke(rim, holder.colour, 10 * line, 0.85)
    pen.keep_within(None)


def draw_ribbon(pen: Pen, holder: Holder, rim: Path, line: float) -> None:
    pen.stroke(rim, holder.colour, 16 * line)
    stitch = _STITCHES[holder.pattern % len(_STITCHES)]
    if stitch is not None:
        thread = mixed(holder.colour, legible_on(holder.colour), 0.7)
        pen.stroke(rim, thread, 10.5 * line, dashes=[2 * line * each for each in stitch])
        pen.stroke(rim, holder.colour, 6.5 * line)


def _hatch(pen: Pen, sheet: Sheet, region: int, holder: Holder | None) -> None:
    rings = sheet.plan.lands[region].rings
    points = np.concatenate(rings)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    slant = bottom - top
    starts = np.arange(left - slant, right, 12 * sheet.line / sheet.frame.scale)
    stripes = path_of(np.array([[x, bottom], [x + slant, top]]) for x in starts)
    pen.keep_within(path_of(rings, closed=True))
    pen.stroke(stripes, holder.colour if holder else INK, 4.2 * sheet.line, 0.7)
    pen.keep_within(None)


def dim_the_rest(pen: Pen, sheet: Sheet) -> None:
    """In a close view, all but the focus and its neighbours."""
    near = set(sheet.scene.focus)
    near |= {edge.outside for edge in sheet.plan.edges if edge.inside in near}
    far = (land for region, land in sheet.plan.lands.items() if region not in near)
    pen.fill(path_of((ring for land in far for ring in land.rings), closed=True), "#b4b8b0", 0.45)
