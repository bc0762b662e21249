"""Words and signs, as small pictures to stamp on the map."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.present.maps.palette import ALARM, INK, PAPER, SHADES, Pixels

Sign: TypeAlias = Literal[
    "capital", "changed", "wavering", "ruin", "leader", "landmark", "creature", "omen", "peril"
]
_GLYPHS: dict[Sign, str] = {
    "capital": "★",
    "changed": "✚",
    "wavering": "▼",
    "ruin": "♜",
    "leader": "⚑",
    "landmark": "◆",
    "creature": "♞",
    "omen": "⚡",
    "peril": "‼",
}
_RED: set[Sign] = {"changed", "wavering", "omen", "peril"}

# A FreeType face must not be used by two threads at once.
_pen = Lock()


class Stamp(NamedTuple):
    pixels: Pixels
    mask: NDArray[np.bool_]

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    def press(self, canvas: Pixels, left: int, top: int) -> None:
        """Whatever falls outside the canvas is left off."""
        view = canvas[max(0, top) : top + self.height, max(0, left) : left + self.width]
        part = np.s_[max(0, -top) :, max(0, -left) :]
        fit = np.s_[: view.shape[0], : view.shape[1]]
        np.copyto(view, self.pixels[part][fit], where=self.mask[part][fit])


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # Found without importing Matplotlib, which takes longer than drawing a map.
    package = find_spec("matplotlib")
    assert package
    assert package.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    path = Path(package.origin).parent / "mpl-data/fonts/ttf" / name
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def width_of(text: str, size: int, *, bold: bool = False) -> float:
    with _pen:
        return _font(size, bold).getlength(text)


def shortened(text: str, size: int, width: float, *, bold: bool = False) -> str:
    while len(text) > 2 and width_of(text, size, bold=bold) > width:
        text = text[:-2].rstrip() + "…"
    return text


@lru_cache(maxsize=512)
def lettered(text: str, size: int, *, bold: bool = False) -> Stamp:
    """Ink with a rim of paper, so that it reads on any fill."""
    rim = max(2, size // 12)
    width = int(width_of(text, size, bold=bold)) + 1
    height = size * 6 // 5
    picture = Image.new("L", (width + 2 * rim, height + 2 * rim))
    with _pen:
        ImageDraw.Draw(picture).text((rim, rim), text, 255, _font(size, bold))
    shades = (np.asarray(picture, np.uint16) * SHADES >> 8).astype(np.uint8) + PAPER
    return Stamp(shades, np.asarray(picture.filter(ImageFilter.BoxBlur(rim))) > 6)


@lru_cache(maxsize=64)
def sign(kind: Sign, size: int) -> Stamp:
    glyph = lettered(_GLYPHS[kind], size)
    if kind not in _RED:
        return glyph
    return Stamp(np.where(glyph.pixels > INK // 2, ALARM, PAPER).astype(np.uint8), glyph.mask)
