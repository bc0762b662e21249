"""A map's picture as an array that is small enough to work on, and its colours."""

from math import ceil, sqrt
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from bot.files.pictures import opened_picture
from rules.base.phrases import phrase

Grid: TypeAlias = NDArray[Any]
Colour: TypeAlias = tuple[int, int, int]

CLEAR: Colour = (1, 130, 253)
"""What is transparent is painted this blue, which nobody is likely to have chosen."""

_MEGAPIXELS = {"PNG": 26, "JPEG": 26, "GIF": 26, "BMP": 26, "WEBP": 17}
_WORKING_PIXELS = 3_200_000
_UNREADABLE = phrase(
    "That picture is damaged, or is not a PNG, JPEG, GIF, WebP or BMP. Save it again as a PNG."
)


def working_picture(data: bytes) -> tuple[Image.Image, bool]:
    """Upright and opaque, and whether it was a JPEG. Averaging keeps a trace of the thinnest line."""
    with opened_picture(data, _MEGAPIXELS, _UNREADABLE) as picture:
        is_jpeg = picture.format in ("JPEG", "MPO")
        ImageOps.exif_transpose(picture, in_place=True)
        factor = ceil(sqrt(picture.width * picture.height / _WORKING_PIXELS))
        small = picture.convert("RGBA").reduce(factor)
    ground = Image.new("RGB", small.size, CLEAR)
    ground.paste(small, mask=small)
    return ground, is_jpeg


def difference(ones: Grid, others: Grid) -> Grid:
    """In the channel that differs most."""
    gaps = np.maximum(ones, others) - np.minimum(ones, others)
    most: Grid = np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2])
    return most


def steps_in(pixels: Grid) -> Grid:
    """How far each pixel is from the one to its right or the one below."""
    steps = np.zeros(pixels.shape[:2], np.uint8)
    steps[:, :-1] = difference(pixels[:, :-1], pixels[:, 1:])
    steps[:-1] = np.maximum(steps[:-1], difference(pixels[:-1], pixels[1:]))
    return steps


def code_of(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def is_blue(colour: Colour) -> bool:
    red, green, blue = colour
    return blue > red + 20 and blue >= green - 10 and green >= red


def is_blank(colour: Colour) -> bool:
    """White or a pale grey, as land is left when it is nobody's."""
    return min(colour) >= 180 and max(colour) - min(colour) <= 10
