"""The fog on a player's own map: a mist over what is remembered, and cloud over what is dark."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from bot.maps.fields import clouds
from bot.maps.palette import INK, channels, mixed
from bot.maps.pen import Pen, path_of
from bot.maps.scene import Veil
from bot.maps.sheet import Sheet

_LOOKS: dict[Veil, tuple[str, str, float]] = {
    "remembered": ("#c9cdd6", "#ffffff", 0.66),
    "dark": ("#232a3d", "#66708c", 0.76),
}
"""The colours of each veil's hollows and crests, and how much of the ground it hides."""
_COARSE = 4
"""What is blurred anyway is worked out at one part in so many."""
_FRAY = 0.05
"""How softly a veil ends, in widths of a region."""


@lru_cache(maxsize=4)
def _billows(size: tuple[int, int], veil: Veil) -> Image.Image:
    """The same every time, so that only its reach changes from one map to the next."""
    hollow, crest, _ = _LOOKS[veil]
    width, height = size
    field = clouds(np.random.default_rng(0), (height // _COARSE, width // _COARSE), 9, 4, 2)
    share = np.clip(0.45 + 0.2 * field, 0, 1)[..., None]
    pixels = np.array(channels(hollow)) * (1 - share) + np.array(channels(crest)) * share
    return Image.fromarray(pixels.astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)


def veiled(ground: Image.Image, sheet: Sheet) -> Image.Image:
    """It lies under the frontiers and the names, since who rules the land is no secret."""
    for veil, (_, _, thickness) in _LOOKS.items():
        regions = [region for region, spot in sheet.scene.spots.items() if spot.veil == veil]
        if not regions:
            continue
        rings = (ring for region in regions for ring in sheet.plan.lands[region].rings)
        pen = Pen(sheet.frame, Image.new("RGB", ground.size))
        pen.fill(path_of(rings, closed=True), "#ffffff", thickness)
        cover = pen.picture().getchannel("R").reduce(_COARSE)
        cover = cover.filter(ImageFilter.GaussianBlur(_FRAY * sheet.grain / _COARSE))
        cover = cover.resize(ground.size, Image.Resampling.BILINEAR)
        ground = Image.composite(_billows(ground.size, veil), ground.convert("RGB"), cover)
    return ground


def swatch_of(veil: Veil, size: int) -> Image.Image:
    hollow, crest, _ = _LOOKS[veil]
    swatch = Image.new("RGBA", (size * 3 // 2, size), mixed(hollow, crest, 0.5))
    ImageDraw.Draw(swatch).rectangle((0, 0, swatch.width - 1, size - 1), outline=INK, width=2)
    return swatch
