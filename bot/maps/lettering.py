"""Words, as small pictures to press on the map."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from bot.maps.fonts import Face, outline_of
from bot.maps.palette import INK
from bot.maps.pen import Frame, Pen

_ASCENT, _DESCENT = 0.86, 0.24
"""In ems. A script that needs more is given more."""


def _ink_of(text: str, size: int, face: Face, margin: int) -> Image.Image:
    path, thickening = outline_of(text, face)
    points = np.asarray(path.vertices)[np.asarray(path.codes) != path.CLOSEPOLY]
    points = np.concatenate([points, [[0, -_ASCENT], [0, _DESCENT]]])
    edge = (margin + 0.5) / size + thickening / 2, margin / size
    low, high = points.min(axis=0) - edge, points.max(axis=0) + edge
    width, height = (ceil(length * size) for length in high - low)
    pen = Pen(Frame(width, height, size, *low))
    pen.fill(path, INK)
    if thickening:
        pen.stroke(path, INK, thickening * size)
    return pen.cutout().getchannel("A")


@lru_cache(maxsize=4096)
def lettered(
    text: str, size: int, face: Face = "bold", colour: str = INK, halo: str | None = None
) -> Image.Image:
    rim = max(2, round(size / 10)) if halo else 0
    ink = _ink_of(text, size, face, rim)
    stamp = Image.new("RGB", ink.size, halo or colour)
    stamp.paste(colour, mask=ink)
    if halo:
        ink = ink.filter(ImageFilter.GaussianBlur(rim * 0.55)).point(_SPREAD)
    stamp.putalpha(ink)
    return stamp


_SPREAD = [min(255, max(0, shade - 4) * 9) for shade in range(256)]
"""Turns the faint edge of a blurred letter into a firm halo."""


def in_a_row(stamps: Sequence[Image.Image], gap: int = 0) -> Image.Image:
    width = sum(stamp.width + gap for stamp in stamps) - gap
    row = Image.new("RGBA", (width, max(stamp.height for stamp in stamps)))
    left = 0
    for stamp in stamps:
        row.alpha_composite(stamp, (left, (row.height - stamp.height) // 2))
        left += stamp.width + gap
    return row


def in_a_column(stamps: Sequence[Image.Image], gap: int = 0) -> Image.Image:
    height = sum(stamp.height + gap for stamp in stamps) - gap
    column = Image.new("RGBA", (max(stamp.width for stamp in stamps), height))
    top = 0
    for stamp in stamps:
        column.alpha_composite(stamp, ((column.width - stamp.width) // 2, top))
        top += stamp.height + gap
    return column


def on_a_plate(stamp: Image.Image, colour: str) -> Image.Image:
    margin = stamp.height // 4
    plate = Image.new("RGBA", (stamp.width + 2 * margin, stamp.height + margin))
    corners = (0, 0, plate.width - 1, plate.height - 1)
    ImageDraw.Draw(plate).rounded_rectangle(corners, margin, colour, INK, max(1, margin // 4))
    plate.alpha_composite(stamp, (margin, margin // 2))
    return plate
