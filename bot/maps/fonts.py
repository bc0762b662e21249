"""Text as outlines. The fonts and the layout engine are installed with the bot, and none is the host's."""

import unicodedata
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from anyascii import anyascii
from matplotlib import font_manager
from matplotlib.ft2font import FaceFlags, FT2Font
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

Face: TypeAlias = Literal["capitals", "bold", "italic"]

_ALEGREYA = files("fontpkg_alegreya_sans") / "files"
FACES: dict[Face, str] = {
    "capitals": str(files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"),
    "bold": str(_ALEGREYA / "AlegreyaSans-Bold.ttf"),
    "italic": str(_ALEGREYA / "AlegreyaSans-BoldItalic.ttf"),
}
_FALLBACKS = (
    FACES["bold"],
    str(files("matplotlib") / "mpl-data" / "fonts" / "ttf" / "DejaVuSans-Bold.ttf"),
    *sorted(
        str(each)
        for each in files("manimgx_fonts").iterdir()
        if each.name.endswith(".ttf") and "Italic" not in each.name
    ),
    str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf"),
)
_EM = 100
_THICKENING, _OF_CAPITALS = 0.025, 0.062
"""Matplotlib reads a variable font only at its regular weight, so its outline is inked wider."""
_GLYPHS: dict[str, Any] = {}


class Outline(NamedTuple):
    """A line of text, one em high, with y downwards from its baseline."""

    path: Path
    thickening: float


def outline_of(text: str, face: Face) -> Outline:
    """Joined up and in reading order, whatever its script."""
    text = spelt(text, face)
    wanted = fonts_for(text, face)
    font = font_manager.get_font(wanted)
    font.set_size(_EM, 72)
    placed, glyphs, _ = text_to_path.get_glyphs_with_font(font, text, _GLYPHS)
    points, codes = [np.empty((0, 2))], [np.empty(0, np.uint8)]
    for glyph, x, y, _size in placed:
        corners, steps = glyphs[glyph]
        points.append((corners + np.array([x, y])) * (1 / _EM, -1 / _EM))
        codes.append(steps)
    path = Path(np.concatenate(points), np.concatenate(codes))
    if FaceFlags.MULTIPLE_MASTERS not in font.face_flags:
        return Outline(path, 0)
    return Outline(path, _OF_CAPITALS if wanted == [FACES["capitals"]] else _THICKENING)


def spelt(text: str, face: Face) -> str:
    """What no font has is spelt in Latin letters, and nothing is left without a mark."""
    parts = []
    letters = unicodedata.normalize("NFC", text)
    for is_drawn, run in groupby(letters, lambda letter: bool(_font_with(letter, face))):
        part = "".join(run)
        parts.append(part if is_drawn else anyascii(part))
    return "".join(parts).strip() or "?"


def fonts_for(text: str, face: Face) -> list[str]:
    """One font for all of it if there is one, so that a word keeps one style."""
    if file := _font_with(text, face):
        return [file]
    wanted = {_font_with(letter, face) for letter in text}
    return [file for file in dict.fromkeys((FACES[face], *_FALLBACKS)) if file in wanted]


def _font_with(text: str, face: Face) -> str | None:
    for file in (FACES[face], *_FALLBACKS):
        if all(_loaded(file).get_char_index(ord(letter)) for letter in text):
            return file
    return None


@cache
def _loaded(file: str) -> FT2Font:
    return FT2Font(file)
