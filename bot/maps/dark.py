"""The dark that lies over a world in Genesis, wherever no land has been raised."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from bot.maps.fields import clouds
from bot.maps.palette import CREAM, GILT, channels
from bot.maps.pen import Pen, path_of
from bot.maps.sheet import Sheet

_NIGHT, _HAZE = "#07081a", "#262052"
_STARS = 260
_COARSE = 4
"""What is blurred anyway is worked out at one part in so many."""
_HALO = 0.42
"""How far light reaches from a land, in widths of a region."""


@lru_cache(maxsize=2)
def night(size: tuple[int, int]) -> Image.Image:
    """The same sky every time, so that only the land changes from one map to the next."""
    chance, (width, height) = np.random.default_rng(0), size
    haze = clouds(chance, (height // _COARSE, width // _COARSE), 30, 9)
    share = np.clip(0.25 + 0.2 * haze, 0, 1)[..., None]
    pixels = np.array(channels(_NIGHT)) * (1 - share) + np.array(channels(_HAZE)) * share
    sky = Image.fromarray(pixels.astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(sky, "RGBA")
    for x, y, light in chance.random((_STARS, 3)).tolist():
        colour = (*channels(CREAM), int(60 + 195 * light**2))
        pen.circle((x * width, y * height), 0.5 + 1.4 * light**4, colour)
    return sky


def darkened(picture: Image.Image, sheet: Sheet, lit: Collection[int]) -> Image.Image:
    """Only the lit regions and a halo around them show. What has just risen has a gilt edge."""
    rings = {region: sheet.plan.lands[region].rings for region in lit}
    pen = Pen(sheet.frame, Image.new("RGB", picture.size))
    land = path_of((ring for each in rings.values() for ring in each), closed=True)
    reach = _HALO * sheet.grain
    pen.stroke(land, "#ffffff", reach)
    halo = pen.picture().getchannel("R").reduce(_COARSE)
    halo = halo.filter(ImageFilter.GaussianBlur(reach / 2 / _COARSE))
    pen = Pen(sheet.frame, halo.resize(picture.size, Image.Resampling.BILINEAR))
    pen.fill(land, "#ffffff")
    pen.stroke(land, "#ffffff", 3)
    shown = Image.composite(picture, night(picture.size), pen.picture().getchannel("R"))

    pen = Pen(sheet.frame, shown)
    risen = path_of((ring for each in sheet.scene.risen for ring in rings[each]), closed=True)
    for colour, width, opacity in ((GILT, 16, 0.25), (GILT, 8, 0.6), (CREAM, 2.5, 1)):
        pen.stroke(risen, colour, width * sheet.line, opacity)
    return pen.picture()
