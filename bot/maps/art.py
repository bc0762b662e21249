"""The small pictures in `art.toml`: scenery, and the signs that regions carry."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil

import msgspec
import numpy as np
from matplotlib.path import Path
from msgspec import Struct
from PIL import Image

from bot.maps.palette import CREAM, INK
from bot.maps.pen import Frame, Pen

_CODES = {"M": Path.MOVETO, "L": Path.LINETO, "Q": Path.CURVE3, "C": Path.CURVE4}


class Stroke(Struct, frozen=True, forbid_unknown_fields=True):
    path: str
    fill: str | None = None
    line: str | None = None
    width: float = 1
    opacity: float = 1


class Cover(Struct, frozen=True, forbid_unknown_fields=True):
    """How a terrain is dressed."""

    arts: tuple[str, ...]
    sizes: tuple[float, ...]
    spacing: float
    room: float
    clearings: float = -9


class _Book(Struct, frozen=True, forbid_unknown_fields=True):
    scenery: Mapping[str, Cover]
    meanings: Mapping[str, str]
    art: Mapping[str, tuple[Stroke, ...]]


_BOOK = msgspec.toml.decode(files("bot.maps").joinpath("art.toml").read_bytes(), type=_Book)
SCENERY = _BOOK.scenery
MEANINGS = _BOOK.meanings


@cache
def _path(text: str) -> Path:
    parts = []
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", text):
        values = [float(each) for each in numbers.replace(",", " ").split()]
        if command == "O":
            circle = Path.circle((values[0], values[1]), values[2])
            parts.append((np.asarray(circle.vertices), np.asarray(circle.codes)))
        elif command == "Z":
            parts.append((np.zeros((1, 2)), np.array([Path.CLOSEPOLY])))
        else:
            points = np.reshape(values, (-1, 2))
            codes = np.full(len(points), _CODES["L" if command == "M" else command])
            codes[0] = _CODES[command]
            parts.append((points, codes))
    all_points, all_codes = zip(*parts, strict=True)
    return Path(np.concatenate(all_points), np.concatenate(all_codes))


@lru_cache(maxsize=1024)
def art(name: str, scale: float, tint: str = INK, halo: float = 0) -> Image.Image:
    """Its origin is in the middle of the picture."""
    strokes = _BOOK.art[name]
    points = np.concatenate([np.asarray(_path(stroke.path).vertices) for stroke in strokes])
    across, down = np.abs(points).max(axis=0) + 0.7 + halo / scale
    pen = Pen(Frame(ceil(2 * across * scale), ceil(2 * down * scale), scale, -across, -down))
    for stroke in strokes if halo else ():
        pen.stroke(_path(stroke.path), CREAM, stroke.width * scale + 2 * halo)
    for stroke in strokes:
        path = _path(stroke.path)
        if stroke.fill:
            pen.fill(path, tint if stroke.fill == "tint" else stroke.fill, stroke.opacity)
        if stroke.line:
            pen.stroke(path, stroke.line, stroke.width * scale, stroke.opacity)
    return pen.cutout()


def press(picture: Image.Image, stamp: Image.Image, x: float, y: float) -> None:
    """With its middle at the point."""
    picture.paste(stamp, (round(x - stamp.width / 2), round(y - stamp.height / 2)), stamp)
