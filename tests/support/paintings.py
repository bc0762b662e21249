"""Maps as people paint them, with the regions and borders that they really have."""

import colorsys
from io import BytesIO
from typing import NamedTuple

import numpy as np
import shapely
import shapely.affinity
from PIL import Image, ImageDraw, ImageFont, ImageOps

from rules.geography.outlines import cells_around, noise, shared_edges

SEA = (153, 217, 234)


class Painting(NamedTuple):
    picture: Image.Image
    shapes: list
    colours: list
    borders: list
    """The places of two shapes, and the line that they share."""


def provinces(count, size, seed):
    """A continent and an island, with wandering borders."""
    chance = np.random.default_rng(seed)
    width, height = size
    land = shapely.affinity.scale(shapely.Point(0.43, 0.53).buffer(0.36), *size, origin=(0, 0))
    points = chance.uniform(0, size, (count * 6, 2))
    points = points[shapely.contains_xy(land, *points.T)][: count - 1]
    for _ in range(3):
        points = shapely.get_coordinates(shapely.centroid(cells_around(points, land)))
    across = (land.area / count) ** 0.5
    island = shapely.Point(0.9 * width, 0.3 * height).buffer(min(across / 2, 0.05 * width))
    cells = np.array([*cells_around(points, land), island])
    waves = [
        (noise(chance, each), noise(chance, each), each / 24)
        for each in (height / 2, across, across / 3)
    ]

    def warp(points):
        for sideways, down, depth in waves:
            points = points + depth * np.stack([sideways(points), down(points)], axis=1)
        return points

    shapes = shapely.transform(shapely.segmentize(cells, across / 20), warp)
    return list(shapes), shared_edges(cells)


def _hue(number):
    hue, strength = number * 0.618 % 1, 0.35 + number % 5 * 0.12
    return tuple(
        round(255 * each) for each in colorsys.hsv_to_rgb(hue, strength, 0.95 - number % 7 * 0.06)
    )


def paint(
    count=20,
    size=(720, 480),
    *,
    fill="own",
    outline=2,
    ink="black",
    sea=SEA,
    lettered=False,
    furnished=False,
    seed=1,
):
    """`fill` is "own", "white", "nations", or "close" for colours that differ by 1."""
    shapes, borders = provinces(count, size, seed)
    colours = {
        "own": [_hue(n) for n in range(count)],
        "white": [(255, 255, 255)] * count,
        "nations": [_hue(1 + 2 * min(3, int(5 * each.centroid.x / size[0]))) for each in shapes],
        "close": [(120, 40 + n // 200, 20 + n % 200) for n in range(count)],
    }[fill]
    picture = Image.new("RGBA" if len(sea) == 4 else "RGB", size, sea)
    pen = ImageDraw.Draw(picture)
    for shape, colour in zip(shapes, colours, strict=True):
        pen.polygon(shape.exterior.coords, colour)
    for shape in shapes if outline else ():
        pen.line(shape.exterior.coords, ink, outline, joint="curve")
    for number, shape in enumerate(shapes if lettered else ()):
        font = ImageFont.load_default(shape.area**0.5 / 5)
        word = ("Oakbold", "Dunmoor", "Brode")[number % 3]
        pen.text(shape.centroid.coords[0], word, "black", font, "mm", stroke_width=0.4)
    if furnished:
        picture = _furnished(picture, list(dict.fromkeys(colours))[:4])
    return Painting(picture, shapes, colours, borders)


def _furnished(picture, colours):
    """With a title, a legend and a frame."""
    pen, (width, height) = ImageDraw.Draw(picture), picture.size
    unit = height / 24
    title = ImageFont.load_default(2 * unit)
    pen.text(
        (width / 2, 1.5 * unit), "THE OLD WORLD", "darkred", title, "mm", stroke_width=unit / 14
    )
    left, top = width - 5.5 * unit, height - 7.5 * unit
    pen.rectangle((left, top, width - unit / 2, height - unit / 2), "white", "black", 2)
    for place, colour in enumerate(colours):
        x, y = left + unit / 2, top + (0.5 + 1.6 * place) * unit
        pen.rectangle((x, y, x + 1.2 * unit, y + unit), colour, "black")
        pen.text((x + 1.6 * unit, y), "Realm", "black", ImageFont.load_default(0.8 * unit))
    framed = ImageOps.expand(picture, 3, "black")
    return ImageOps.expand(framed, round(unit), "ivory")


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def shaded(size=(480, 320), grain=0, seed=1):
    """A painting of hills, or with some grain a photograph."""
    chance = np.random.default_rng(seed)
    rough = Image.fromarray(chance.integers(0, 256, (6, 9, 3), np.uint8))
    smooth = np.asarray(rough.resize(size, Image.Resampling.BICUBIC))
    pixels = smooth + chance.normal(0, grain, smooth.shape)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
