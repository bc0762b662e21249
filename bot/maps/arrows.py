"""The week's attacks and a player's orders. An arrow's shape gives its outcome."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image

from bot.maps.art import art, press
from bot.maps.palette import BLOOD, CREAM, INK
from bot.maps.pen import Frame, Pen, path_of
from rules.base.phrases import Phrase, phrase
from rules.geography.outlines import Points

_ROUNDING = 8


class Look(NamedTuple):
    meaning: Phrase
    colour: str
    ending: Literal["star", "bar", "dashes"] | None = None


LOOKS = {
    "taken": Look(phrase("Region taken"), BLOOD, "star"),
    "won": Look(phrase("Attack won"), BLOOD),
    "held": Look(phrase("Defenders held"), CREAM, "bar"),
    "attack": Look(phrase("Your attack"), "#ff7a3d", "dashes"),
    "errand": Look(phrase("Your other orders"), "#ffe066", "dashes"),
}


class Dart(NamedTuple):
    """An arrow as a picture, and the points along it."""

    stamp: Image.Image
    middle: Points
    spine: Points


def dart(kind: str, start: Points, end: Points, line: float) -> Dart:
    """Its length and bearing are rounded, so that most arrows have been drawn before."""
    across, down = (np.round((end - start) / _ROUNDING) * _ROUNDING).tolist()
    stamp, middle, spine = _dart(kind, across, down, round(line, 1))
    return Dart(stamp, middle + start, spine + start)


@lru_cache(maxsize=512)
def _dart(kind: str, across: float, down: float, line: float) -> Dart:
    look, margin = LOOKS[kind], 24 * line
    start, end = np.zeros(2), np.array([across, down])
    spine = _bowed(start, end)
    left, top = spine.min(axis=0) - margin
    width, height = (np.ptp(spine, axis=0) + 2 * margin).astype(int).tolist()
    pen = Pen(Frame(width, height, 1, left, top))
    heading = _unit(spine[-1] - spine[-4])
    body = path_of([_outline(spine, heading, line)], closed=True)
    pen.stroke(body, CREAM, 5.5 * line)
    pen.fill(body, look.colour)
    pen.stroke(body, INK, 1.6 * line, dashes=(3 * line, 3.5 * line) * (look.ending == "dashes"))
    if look.ending == "bar":
        half = heading[::-1] * (1, -1) * 14 * line
        bar = path_of([end + 3 * line * heading + np.array([half, -half])])
        pen.stroke(bar, CREAM, 10 * line)
        pen.stroke(bar, INK, 6.5 * line)
    stamp = pen.cutout()
    if look.ending == "star":
        x, y = end - 16 * line * heading - (left, top)
        press(stamp, art("star", round(0.7 * line, 2)), x, y)
    return Dart(stamp, np.array([left + width / 2, top + height / 2]), spine)


def specimen(kind: str, line: float) -> Image.Image:
    stamp = dart(kind, np.zeros(2), np.array([58 * line, 0]), line).stamp
    return stamp.crop(stamp.getbbox())


def span_between(source: Points, target: Points, line: float) -> tuple[Points, Points]:
    """It keeps clear of both hearts, where the labels are, but is never too short to read."""
    length = float(np.hypot(*(target - source)))
    half = max(length / 2 - 30 * line, 28 * line) * _unit(target - source)
    middle = (source + target) / 2
    return middle - half, middle + half


def _unit(way: Points) -> Points:
    length = float(np.hypot(*way))
    return way / length if length else np.array([1.0, 0])


def _bowed(start: Points, end: Points) -> Points:
    """Always to its own left, so that two nations' arrows at each other do not coincide."""
    along = np.linspace(0, 1, 16)[:, None]
    sideways = (end - start)[::-1] * (1, -1)
    spine: Points = start + (end - start) * along + sideways * 0.5 * along * (1 - along)
    return spine


def _outline(spine: Points, heading: Points, line: float) -> Points:
    tip, neck = spine[-1], spine[-1] - 25 * line * heading
    shaft = np.array([*spine[(spine - neck) @ heading < -line], neck])
    sideways = heading[::-1] * (1, -1)
    widths = np.linspace(1.5, 7, len(shaft))[:, None] * line * sideways
    barb = 15 * line * sideways
    head = [neck + barb - 3 * line * heading, tip, neck - barb - 3 * line * heading]
    return np.array([*(shaft + widths), *head, *(shaft - widths)[::-1]])
