"""Who holds what: a light wash, a ribbon inside each frontier, and hatching on what changed."""

import numpy as np
from matplotlib.path import Path

from bot.maps.palette import INK, STITCHES, thread_on
from bot.maps.pen import Pen, path_of
from bot.maps.scene import Holder
from bot.maps.sheet import Sheet
from rules.geography.outlines import Points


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
        land = path_of(rings if sheet.is_ornate else map(_rough, rings), closed=True)
        paint = _adorn if sheet.is_ornate else _flood
        paint(pen, holder, land, path_of(rims.get(holder, ())), sheet.line)
    for region, spot in spots.items():
        if spot.changed:
            _hatch(pen, sheet, region, spot.holder)
    pen.stroke(path_of(frontiers), INK, 2.1 * sheet.line)


def _rough(points: Points) -> Points:
    return np.concatenate([points[:-1:4], points[-1:]])


def _flood(pen: Pen, holder: Holder, land: Path, rim: Path, line: float) -> None:
    pen.fill(land, holder.colour, 0.6)
    if holder.is_played:
        pen.keep_within(land)
        _ribbon(pen, holder, rim, line)
        pen.keep_within(None)


def _adorn(pen: Pen, holder: Holder, land: Path, rim: Path, line: float) -> None:
    """Most of the colour is at the frontier, so that the terrain keeps its own."""
    pen.fill(land, holder.colour, 0.11 if holder.is_played else 0.07)
    pen.keep_within(land)
    if holder.is_played:
        pen.stroke(rim, holder.colour, 38 * line, 0.27)
        _ribbon(pen, holder, rim, line)
    else:
        pen.stroke(rim, holder.colour, 10 * line, 0.85)
    pen.keep_within(None)


def _ribbon(pen: Pen, holder: Holder, rim: Path, line: float) -> None:
    pen.stroke(rim, holder.colour, 21 * line)
    stitch = STITCHES[holder.pattern]
    if stitch is not None:
        dashes = [line * each for each in stitch]
        pen.stroke(rim, thread_on(holder.colour), 14.5 * line, dashes=dashes)
        pen.stroke(rim, holder.colour, 7 * line)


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
