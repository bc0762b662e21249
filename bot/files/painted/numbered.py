"""The preview of a painted map: the regions that were found, each with its number and name."""

from collections.abc import Mapping
from io import BytesIO
from math import sqrt
from typing import Any

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from bot.files.painted.pixels import Colour

_SEA, _INK = "#27465f", "#14110d"
_MARGIN = 30
_LONGEST_NAME = 18


def numbered_picture(
    shapes: Mapping[int, Any], colours: Mapping[int, Colour], names: Mapping[int, str]
) -> bytes:
    """Cropped to the land, with each number as large as its region allows."""
    lands = np.array(list(shapes.values()))
    west, north, east, south = shapely.total_bounds(lands)
    side = min(max(1200, 130 * sqrt(len(lands))), 4000)
    scale = side / max(east - west, south - north)
    lands = shapely.transform(lands, lambda points: (points - (west, north)) * scale + _MARGIN)
    width, height = (round(each * scale) + 2 * _MARGIN for each in (east - west, south - north))
    picture = Image.new("RGB", (width, height), _SEA)
    pen = ImageDraw.Draw(picture)
    placed = dict(zip(shapes, lands, strict=True))
    pieces = [(each, number) for number in placed for each in shapely.get_parts(placed[number])]
    # What lies inside a region is drawn after it.
    for piece, number in sorted(pieces, key=lambda pair: -pair[0].envelope.area):
        pale = f"#{bytes((channel + 255) // 2 for channel in colours[number]).hex()}"
        for ring, fill in ((piece.exterior, pale), *((hole, _SEA) for hole in piece.interiors)):
            points = shapely.get_coordinates(ring).ravel().tolist()
            pen.polygon(points, fill)
            pen.line(points, _INK, 2)
    for number, radius in zip(placed, shapely.maximum_inscribed_circle(lands, 2), strict=True):
        size = round(min(max(radius.length * 3.4 / (len(str(number)) + 0.6), 20), 64))
        middle, anchor = radius.coords[0], "mm"
        if number in names:
            size, anchor = max(size // 2, 20), "ms"
            _write_name(pen, middle, names[number], width=radius.length * 2)
        font = ImageFont.load_default(size)
        for colour, rim in (("white", size / 9), (_INK, size / 45)):
            pen.text(middle, str(number), colour, font, anchor, stroke_width=rim)
    saved = BytesIO()
    picture.save(saved, "PNG", compress_level=2)
    return saved.getvalue()


def _write_name(pen: ImageDraw.ImageDraw, top: tuple[float, ...], name: str, width: float) -> None:
    # The map's fonts are slow to load, and a picture with no names never needs them.
    from bot.maps.fonts import fonts_for, spelt

    text = spelt(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…", "bold")
    size = round(min(max(2 * width / len(text), 14), 26))
    font = ImageFont.truetype(fonts_for(text, "bold")[-1], size)
    pen.text((top[0], top[1]), text, _INK, font, "ma", stroke_width=2, stroke_fill="white")
