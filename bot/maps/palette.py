"""The map's colours."""

import zlib
from typing import NamedTuple

INK = "#2b1e18"
PAPER = "#f6ead0"
CREAM = "#fffaea"
GILT = "#c9a04e"
RUSSET = "#7a4a20"
BLOOD = "#b3172b"
WATER = "#62a7c4"
WILDS = "#b9bda0"
SLATE = "#39425c"
DEPTHS = ("#16374f", "#1d4c66", "#2a6d82", "#4f9ba1", "#9ad0c0")
"""From the open sea to the shore."""

BANNERS = {
    "red": "#e02b35",
    "blue": "#2272e8",
    "gold": "#fdb913",
    "purple": "#8a35d6",
    "turquoise": "#10c5b6",
    "pink": "#ff5fa8",
    "orange": "#fb7312",
    "lime": "#8fd90f",
    "navy": "#1b2f8f",
    "wine": "#8c1240",
    "sky": "#5cc8ff",
    "green": "#0a9648",
    "magenta": "#dc1fd0",
    "brown": "#8a4a1a",
    "yellow": "#f7f032",
    "indigo": "#5846f0",
    "coral": "#ff8c78",
    "teal": "#08707e",
    "lilac": "#c39bff",
    "olive": "#77800e",
    "mint": "#7df5b4",
    "plum": "#5c1a6e",
    "white": "#ffffff",
    "black": "#26262e",
}
"""For each of the colours in `rules.core.colours`."""

_ALIKE_IN_PATTERN = (
    ("red", "purple", "yellow", "teal", "mint"),
    ("blue", "orange"),
    ("gold", "turquoise", "brown", "indigo", "lilac"),
    ("pink", "lime", "olive", "plum"),
    ("green", "magenta", "white", "black"),
    ("navy", "wine", "sky", "coral"),
)
PATTERNS = {name: n for n, names in enumerate(_ALIKE_IN_PATTERN) for name in names}
"""By colour. Those that share one are far apart with each kind of colour blindness too."""
STITCHES: tuple[tuple[float, ...] | None, ...] = (
    None,
    (0.01, 22),
    (18, 26),
    (),
    (26, 22, 0.01, 22),
    (0.01, 16, 0.01, 44),
)
"""The dashes along a ribbon, by pattern. None is no thread, and no dashes is an unbroken one."""

DRAB = ("#a08466", "#7f8fa0", "#a07f8c", "#8a9468", "#8e82a6", "#b09a5c", "#6f968e")
"""For nations that nobody plays."""


class Terrain(NamedTuple):
    ground: str
    height: float = 0.0
    rain: float = 1.0


_TERRAINS = {
    "plains": Terrain("#d3d693"),
    "forest": Terrain("#a3bf7a", 0.1, 1.5),
    "jungle": Terrain("#79b077", 0.05, 2),
    "desert": Terrain("#f4d995", 0.05, 0.05),
    "glacier": Terrain("#edf5f8", 0.4, 0.1),
    "marsh": Terrain("#9db99f", -0.15, 2),
    "mountain": Terrain("#c6b495", 0.9, 1.2),
    "cavern": Terrain("#aea1a8", 0.4, 0.2),
    "shallows": Terrain("#6fb4bd", -0.4, 0.1),
}
_OF_HOUSE_RULES = ("#d9b59a", "#b7c9b0", "#cdb8cf", "#c9c2a0", "#a9c4c9")


def terrain_of(key: str) -> Terrain:
    if key in _TERRAINS:
        return _TERRAINS[key]
    return Terrain(_OF_HOUSE_RULES[zlib.crc32(key.encode()) % len(_OF_HOUSE_RULES)])


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def thread_on(colour: str) -> str:
    return mixed(colour, legible_on(colour), 0.85)


def legible_on(colour: str) -> str:
    red, green, blue = channels(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else CREAM
