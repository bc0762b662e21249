"""Which font letters which characters. A word that no font has is spelt in Latin letters."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from anyascii import anyascii
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font
from PIL import ImageFont

Face: TypeAlias = Literal["capitals", "bold", "italic"]

_ALEGREYA = files("fontpkg_alegreya_sans") / "files"
FACES: dict[Face, str] = {
    "capitals": str(files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"),
    "bold": str(_ALEGREYA / "AlegreyaSans-Bold.ttf"),
    "italic": str(_ALEGREYA / "AlegreyaSans-BoldItalic.ttf"),
}
_CAPITALS_WEIGHT = 800


class Run(NamedTuple):
    text: str
    file: str


@lru_cache(maxsize=128)
def font(file: str, size: int, *, shaped: bool = False) -> ImageFont.FreeTypeFont:
    """Shaping is slow, and only scripts beyond Latin need it."""
    loaded = ImageFont.truetype(
        file, size, layout_engine=None if shaped else ImageFont.Layout.BASIC
    )
    if file == FACES["capitals"]:
        loaded.set_variation_by_axes([_CAPITALS_WEIGHT])
    return loaded


def runs_of(text: str, face: Face) -> list[Run]:
    """One font for all of it if there is one, since a script that joins up must not be cut."""
    text = unicodedata.normalize("NFC", text)
    if file := font_for(text, face):
        return [Run(text, file)]
    runs = []
    for file, characters in groupby(text, lambda character: font_for(character, face)):
        part = "".join(characters)
        if file:
            runs.append(Run(part, file))
        elif any(map(str.isalnum, part)) or part == text:
            runs.append(Run(anyascii(part), FACES[face]))
    return runs


def font_for(text: str, face: Face) -> str | None:
    wanted = set(map(ord, text))
    return next((file for file in _choices(face) if wanted <= _characters(file)), None)


def _choices(face: Face) -> Iterator[str]:
    yield FACES[face]
    yield FACES["bold"]
    yield from _installed()


@cache
def _installed() -> list[str]:
    """Matplotlib's own covers the most, so it comes first. Bold faces suit the map best."""
    own = font_manager.findfont(font_manager.FontProperties(family="DejaVu Sans", weight="bold"))
    found = sorted(font_manager.findSystemFonts(), key=lambda file: ("Bold" not in file, file))
    return [str(own), *found]


@cache
def _characters(file: str) -> frozenset[int]:
    """None for a font that cannot be read, or has only bitmaps of one size."""
    with suppress(OSError, RuntimeError):
        face = FT2Font(file)
        if face.scalable and "LastResort" not in face.postscript_name:
            return frozenset(face.get_charmap())
    return frozenset()
