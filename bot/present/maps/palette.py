"""The map's few colours and patterns. A palette picture is quick to draw, and small."""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

Pixels: TypeAlias = NDArray[np.uint8]

RGB: list[int] = []


def _add(colour: str, towards: str = "white", share: float = 0) -> int:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(towards), strict=True)
    RGB.extend(round(ours + (theirs - ours) * share) for ours, theirs in pairs)
    return len(RGB) // 3 - 1


def _tone(colour: str, paleness: float = 0) -> int:
    """A colour, followed by the deeper one in which its pattern is drawn."""
    index = _add(colour, "#FBF7EC", paleness)
    _add("#{:02x}{:02x}{:02x}".format(*RGB[-3:]), "black", 0.15)
    return index


SHADES = 8
PAPER, *_, INK = [_add("#FBF7EC", "#23262B", n / (SHADES - 1)) for n in range(SHADES)]
SEA = _add("#2F5470")
SHALLOWS = _add("#3B6583")
SURF = _add("#4F7C99")
WILDS = _add("#A9B3A2")
HAIRLINE = _add("#7D766A")
ALARM = _add("#C8102E")


class Fill(NamedTuple):
    """Fills differ in pattern as well as colour, for those who cannot tell the colours apart."""

    colour: int
    pattern: int = 0


PLAIN, RISING, DOTS, LEVEL, FALLING, UPRIGHT, CHECKS = range(7)
EMPTY = Fill(_tone("#EFE7D2"))
NOBODY = Fill(_tone("#C4C0B6"))

# Paul Tol's light and bright schemes, which were chosen for colour-blind readers.
_HUES = (
    "#EE8866",
    "#77AADD",
    "#EEDD66",
    "#44BB99",
    "#FFAABB",
    "#AAAA00",
    "#99DDFF",
    "#B98AD0",
    "#CC6677",
    "#BBCC33",
)
_VIVID = [_tone(hue) for hue in _HUES]
_PALE = [_tone(hue, 0.5) for hue in _HUES]

TERRAINS = {
    "plains": Fill(_tone("#CFDA8C")),
    "forest": Fill(_tone("#72B27C"), DOTS),
    "jungle": Fill(_tone("#3F9C86"), CHECKS),
    "glacier": Fill(_tone("#EAF5FA"), FALLING),
    "cavern": Fill(_tone("#9482A8"), UPRIGHT),
    "mountain": Fill(_tone("#B79E88"), RISING),
    "desert": Fill(_tone("#F4D48A"), DOTS),
    "marsh": Fill(_tone("#98BDB5"), LEVEL),
}


def fill_for(rank: int, *, pale: bool = False) -> Fill:
    """Ten colours and seven patterns give seventy fills before one comes round again."""
    return Fill((_PALE if pale else _VIVID)[rank % len(_HUES)], rank % 7)


PERIOD = 24


@cache
def _tile(pattern: int) -> Pixels:
    y, x = np.indices((PERIOD, PERIOD))
    inked = {
        PLAIN: np.zeros((PERIOD, PERIOD), bool),
        RISING: (x + y) % PERIOD < 7,
        DOTS: ((x - 6) ** 2 + (y - 6) ** 2 < 14) | ((x - 18) ** 2 + (y - 18) ** 2 < 14),
        LEVEL: y < 5,
        FALLING: (x - y) % PERIOD < 7,
        UPRIGHT: x < 5,
        CHECKS: (x < 3) | (y < 3),
    }
    return np.asarray(inked[pattern], np.uint8)


def cloth(fill: Fill, rows: slice, columns: slice) -> Pixels:
    """This part of an endless sheet of the fill, so that a pattern runs on across regions."""
    top, left = rows.start % PERIOD, columns.start % PERIOD
    height, width = rows.stop - rows.start, columns.stop - columns.start
    sheet = np.tile(_tile(fill.pattern) + fill.colour, (height // PERIOD + 2, width // PERIOD + 2))
    return sheet[top : top + height, left : left + width]
