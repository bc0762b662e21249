"""Paints one layer over a base, with its title and legend, as a PNG."""

from io import BytesIO
from math import ceil

import numpy as np
from PIL import Image

from bot.present.cards import File
from bot.present.maps.base import Base, base_of
from bot.present.maps.layers import Layer, layer_of
from bot.present.maps.lettering import Stamp, lettered, shortened, sign
from bot.present.maps.palette import ALARM, INK, PAPER, RGB, Fill, Pixels, cloth
from rules.refusal import Refusal
from rules.survey import Survey
from rules.view import View

_COLUMNS = 3
_MOST_KEYS = 24


def draw_map(view: View, kind: str, now: Survey, before: Survey | None = None) -> File:
    """The regions are today's, and `now` says who held them."""
    if not view.regions:
        raise Refusal("The map has no regions yet. A GM adds them with `/gm-add region`.")
    base = base_of(view)
    layer = layer_of(kind, view, now, before)
    canvas = base.backdrop.copy()
    _colour(canvas, base, layer)
    _label(canvas, base, layer)
    picture = Image.fromarray(np.concatenate([canvas, _legend(layer, canvas.shape[1])]))
    picture.putpalette(RGB)
    png = BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return File(f"{kind}-week-{now.week}.png", png.getvalue(), layer.alt_text(view))


def _colour(canvas: Pixels, base: Base, layer: Layer) -> None:
    holders = [layer.holders[region] for region in base.regions]
    for holder, (rows, columns, mask) in zip(holders, base.patches, strict=True):
        np.copyto(canvas[rows, columns], cloth(holder.fill, rows, columns), where=mask)
    places, inside, outside = base.rim
    realms = np.array([0, *(holder.number or 0 for holder in holders)])
    frontier = (realms[inside] != realms[outside]) & (inside > 0) & (outside > 0)
    canvas.flat[places[frontier]] = INK
    changed = np.array([False, *("changed" in layer.signs.get(r, ()) for r in base.regions)])
    canvas.flat[places[changed[inside] | changed[outside]]] = ALARM


def _label(canvas: Pixels, base: Base, layer: Layer) -> None:
    for region, (x, y, size, name) in zip(base.regions, base.labels, strict=True):
        stamps = [sign(kind, size + 4) for kind in layer.signs.get(region, ())]
        if number := layer.badges.get(region):
            stamps.insert(0, lettered(str(number), size + 4, bold=True))
        left = x - sum(stamp.width for stamp in stamps) // 2
        for stamp in stamps:
            stamp.press(canvas, left, y - stamp.height + size // 8)
            left += stamp.width
        if name:
            name.press(canvas, x - name.width // 2, y - size // 5)


def _legend(layer: Layer, width: int) -> Pixels:
    """Sized by the picture's width, so that it can be read when the whole map fits a phone."""
    size = width // 38
    line = size * 3 // 2
    column = (width - size) // _COLUMNS
    keys = _keys(layer, size)
    rows = ceil(len(keys) / _COLUMNS)
    panel = np.full((line * (rows + 2), width), PAPER, np.uint8)
    lettered(layer.title, size * 5 // 4, bold=True).press(panel, size // 2, size // 3)
    for n, (mark, text) in enumerate(keys):
        left = size // 2 + n % _COLUMNS * column
        top = (n // _COLUMNS + 1) * line + size * 2 // 3
        mark.press(panel, left + (size * 3 // 2 - mark.width) // 2, top + (line - mark.height) // 2)
        caption = lettered(shortened(text, size, column - size * 2.2), size)
        caption.press(panel, left + size * 7 // 4, top + size // 12)
    return panel


def _keys(layer: Layer, size: int) -> list[tuple[Stamp, str]]:
    shown = layer.legend if len(layer.legend) <= _MOST_KEYS else layer.legend[: _MOST_KEYS - 1]
    keys = [
        (_swatch(fill, size), f"{number} {name}" if number else name)
        for name, fill, number in shown
    ]
    if more := len(layer.legend) - len(shown):
        keys.append((lettered("…", size), f"and {more} more"))
    return keys + [(sign(kind, size), meaning) for kind, meaning in layer.meanings.items()]


def _swatch(fill: Fill, size: int) -> Stamp:
    pixels = cloth(fill, slice(0, size), slice(0, size * 3 // 2))
    framed = np.pad(pixels[2:-2, 2:-2], 2, constant_values=INK)
    return Stamp(framed, np.ones(framed.shape, bool))
