"""Paints what does not change from week to week, for any frame of a plan."""

from collections.abc import Mapping

import numpy as np
from matplotlib.path import Path
from PIL import Image

from bot.maps.art import art, press
from bot.maps.palette import CREAM, DEPTHS, INK, WATER, WILDS, terrain_of
from bot.maps.pen import Frame, Pen, path_of
from bot.maps.plan import CELL, SEA, Plan
from bot.maps.relief import Relief

_RIPPLES = ((34, "#141414"), (22, "#262626"), (13, "#404040"), (6, "#707070"))
"""How far out each lies, and its strength as a grey."""
_RIVERS = ((1, 0.9), (2, 1.6), (5, 2.5), (12, 3.4))
"""The flow from which a river is drawn at each width."""


def plain_ground(plan: Plan, terrains: Mapping[int, str], frame: Frame) -> Image.Image:
    pen = Pen(frame, Image.new("RGBA", frame.size, DEPTHS[1]))
    pen.fill(path_of(plan.wilds, closed=True), WILDS)
    for region, land in plan.lands.items():
        pen.fill(path_of(land.rings, closed=True), terrain_of(terrains[region]).ground)
    pen.stroke(path_of(edge.points for edge in plan.edges if not edge.is_repeat), INK, 0.9, 0.55)
    _lanes(pen, plan, 1)
    return pen.picture()


def painted_ground(plan: Plan, relief: Relief, frame: Frame) -> Image.Image:
    weight = relief.detail * frame.scale
    coast = path_of([*(edge.points for edge in plan.edges if edge.outside == SEA), *plan.wilds])
    picture = _enlarged(relief.sea, frame)
    picture.paste("#e6f7ec", mask=_ripples(coast, frame, weight))
    picture.paste(_land(relief, frame, weight), mask=_land_mask(plan, frame))

    pen = Pen(frame, picture)
    pen.stroke(coast, INK, 1.5 * weight**0.5, 0.85)
    picture = pen.picture()
    _dress(picture, relief, frame)

    pen = Pen(frame, picture)
    inland = (edge.points for edge in plan.edges if edge.outside != SEA and not edge.is_repeat)
    borders, line = path_of(inland), weight**0.5
    pen.stroke(borders, CREAM, 3.6 * line, 0.7)
    pen.stroke(borders, INK, 1.3 * line, 0.9, (4 * line, 3.5 * line))
    _lanes(pen, plan, line)
    return pen.picture()


def _enlarged(cells: Image.Image, frame: Frame) -> Image.Image:
    right, bottom = np.array(frame.size) / frame.scale + (frame.left, frame.top)
    right, bottom = min(right / CELL, cells.width), min(bottom / CELL, cells.height)
    box = (frame.left / CELL, frame.top / CELL, right, bottom)
    return cells.resize(frame.size, Image.Resampling.BICUBIC, box)


def _ripples(coast: Path, frame: Frame, weight: float) -> Image.Image:
    """Each is the rim that a wide stroke leaves around a narrower black one."""
    pen = Pen(frame, Image.new("RGBA", frame.size, "black"))
    for reach, grey in _RIPPLES:
        pen.stroke(coast, grey, 2 * reach * weight + 2.2)
        pen.stroke(coast, "#000000", 2 * reach * weight)
    return pen.picture().getchannel("R")


def _land_mask(plan: Plan, frame: Frame) -> Image.Image:
    pen = Pen(frame)
    land = path_of(plan.rings, closed=True)
    pen.fill(land, INK)
    # This closes the hairlines between neighbours.
    pen.stroke(land, INK, 1)
    return pen.cutout()


def _land(relief: Relief, frame: Frame, weight: float) -> Image.Image:
    pen = Pen(frame, _enlarged(relief.land, frame))
    for colour, bank in (("#3f7590", 0.9), (WATER, 0)):
        for flow, width in _RIVERS:
            reaches = (river.points[river.flow >= flow] * CELL for river in relief.rivers)
            pen.stroke(
                path_of(each for each in reaches if len(each) > 1), colour, width * weight + bank
            )
    return pen.picture()


def _dress(picture: Image.Image, relief: Relief, frame: Frame) -> None:
    for y, x, name, size in relief.scenery:
        x, y = (x - frame.left) * frame.scale, (y - frame.top) * frame.scale
        reach = 80 * size * frame.scale
        if -reach < x < frame.width + reach and -reach < y < frame.height + reach:
            press(picture, art(name, round(size * frame.scale, 2)), x, y)


def _lanes(pen: Pen, plan: Plan, line: float) -> None:
    crossings = [lane.points for lane in plan.lanes]
    lanes = path_of(crossings)
    ports = path_of(end + np.array([[0, 0], [0.01, 0]]) for lane in crossings for end in lane)
    for colour, rim in ((INK, 1.8), (CREAM, 0)):
        pen.stroke(lanes, colour, 3 * line + rim, dashes=(0.01, 8 * line))
        pen.stroke(ports, colour, 6.5 * line + rim)
