"""What surrounds the map: its border, its title and its legend."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from bot.cards.text import shortened
from bot.locales import language, tr, tr_plural
from bot.maps.arrows import LOOKS, specimen
from bot.maps.art import MEANINGS, SCENERY, art, press
from bot.maps.badges import numbered, sign
from bot.maps.fog import swatch_of
from bot.maps.lettering import in_a_column, in_a_row, lettered
from bot.maps.palette import CREAM, GILT, INK, PAPER, RUSSET, STITCHES, mixed, thread_on
from bot.maps.pen import Frame, Pen, path_of
from bot.maps.scene import Holder, Scene
from rules.base.phrases import Language, content
from rules.geography.outlines import Points

_MOST_HOLDERS = 30
_HEADING_LETTERS = 26
_LEGEND_SHARE = 13 / 390
"""Of the picture's width, so that the letters are 13 pixels high on a phone."""


def draw_border(picture: Image.Image, unit: float) -> None:
    pen, (width, height) = ImageDraw.Draw(picture), picture.size
    edge, band, step = round(7 * unit), round(8 * unit), round(64 * unit)
    pen.rectangle((0, 0, width - 1, height - 1), outline=PAPER, width=edge)
    pen.rectangle((edge, edge, width - edge - 1, height - edge - 1), outline=INK, width=band)
    near, thick = edge + 2, max(0, band - 5)
    for x in range(step, width - 2 * step, 2 * step):
        for y in (near, height - near - thick - 1):
            pen.rectangle((x, y, x + step, y + thick), GILT)
    for y in range(step, height - 2 * step, 2 * step):
        for x in (near, width - near - thick - 1):
            pen.rectangle((x, y, x + thick, y + step), GILT)


@lru_cache(maxsize=8)
def title_plate(heading: str, caption: str, unit: float) -> Image.Image:
    lines = [
        lettered(shortened(heading, _HEADING_LETTERS), round(50 * unit), "capitals"),
        lettered(caption, round(34 * unit), "italic", RUSSET),
    ]
    words = in_a_column(lines, -round(3 * unit))
    width, height = words.width + round(130 * unit), words.height + round(28 * unit)
    pen = Pen(Frame(width, height))
    jut = 18 * unit
    outer = path_of([_notched(jut, 2, width - jut, height - 2, 12 * unit)], closed=True)
    inset = 7 * unit
    corners = (jut + inset, 2 + inset, width - jut - inset, height - 2 - inset)
    pen.fill(outer, PAPER)
    pen.stroke(outer, INK, 2.4 * unit)
    pen.stroke(path_of([_notched(*corners, 10 * unit)], closed=True), GILT, 1.8 * unit)
    plate = pen.cutout()
    plate.alpha_composite(words, ((width - words.width) // 2, (height - words.height) // 2))
    for x in (jut, width - jut):
        press(plate, art("jewel", unit), x, height / 2)
    return plate


def _notched(left: float, top: float, right: float, bottom: float, cut: float) -> Points:
    across = [left, left + cut, right - cut, right, right, right - cut, left + cut, left]
    down = [top + cut, top, top, top + cut, bottom - cut, bottom, bottom, bottom - cut]
    return np.stack([across, down], axis=1)


def legend_of(scene: Scene, width: int) -> Image.Image:
    spots = scene.spots.values()
    signs = {name for spot in spots for name in spot.signs}
    signs |= {"army" for spot in spots if spot.army}
    signs |= {"convert" for spot in spots if spot.convert}
    signs |= {name for spot in spots if spot.strength for name in ("offense", "defense")}
    signs |= {"changed" for spot in spots if spot.changed}
    signs |= {spot.veil for spot in spots if spot.veil}
    signs |= {arrow.kind for arrow in scene.arrows}
    size = round(width * _LEGEND_SHARE)
    return _legend(tuple(scene.legend), frozenset(signs), scene.note, width, size, language())


@lru_cache(maxsize=4)
def _legend(
    holders: Sequence[Holder],
    signs: frozenset[str],
    note: str,
    width: int,
    size: int,
    tongue: Language,
) -> Image.Image:
    """Names are never cut: each key takes the width that it needs. Each language has its own."""
    keys = [_holder_key(each, size) for each in holders[:_MOST_HOLDERS]]
    if more := len(holders[_MOST_HOLDERS:]):
        rest = tr_plural("and {count} more", "and {count} more", more)
        keys.append(lettered(rest, size, "italic"))
    small = round(size * 0.9)
    meanings = [key for name, key in _sign_keys(small, tongue).items() if name in signs]
    rows = [*_flowed(keys, width - size, size), *_flowed(meanings, width - size, size)]
    if note:
        rows += _flowed([lettered(note, small, "italic", RUSSET)], width - size, size)
    pitch = round(size * 1.3)
    legend = Image.new("RGB", (width, pitch * len(rows) + size // 3), PAPER)
    for number, row in enumerate(rows):
        left = (width - sum(key.width + size for key in row) + size) / 2
        for key in row:
            press(legend, key, left + key.width / 2, (number + 0.5) * pitch)
            left += key.width + size
    return legend


def _key(mark: Image.Image, text: str, size: int) -> Image.Image:
    return in_a_row([mark, lettered(text, size)], size // 4)


def _flowed(keys: Sequence[Image.Image], width: int, gap: int) -> Iterator[list[Image.Image]]:
    row: list[Image.Image] = []
    for key in keys:
        if row and sum(each.width + gap for each in row) + key.width > width:
            yield row
            row = []
        row.append(key if key.width <= width else ImageOps.contain(key, (width, key.height)))
    if row:
        yield row


@lru_cache(maxsize=8)
def _sign_keys(size: int, tongue: Language) -> Mapping[str, Image.Image]:
    keys = {
        kind: _key(specimen(kind, size / 34), tongue.word(look.meaning), size)
        for kind, look in LOOKS.items()
    }
    keys["changed"] = _key(lettered("////", size, "bold", RUSSET), tr("Changed"), size)
    for name, meaning in MEANINGS.items():
        tint = INK if name in ("offense", "defense") else mixed(INK, CREAM, 0.5)
        keys[name] = _key(
            sign(name, size * 2 // 3 if name == "home" else size, tint),
            tongue.word(content(meaning)),
            size,
        )
    keys["remembered"] = _key(swatch_of("remembered", size), tr("As last seen"), size)
    keys["dark"] = _key(swatch_of("dark", size), tr("In the dark"), size)
    return keys


@lru_cache(maxsize=256)
def _holder_key(holder: Holder, size: int) -> Image.Image:
    return _key(_swatch(holder, size), holder.name, size)


def _swatch(holder: Holder, size: int) -> Image.Image:
    if holder.number:
        return numbered("number", holder.number, size, holder.colour)
    width = size * 3 // 2 if holder.art else size * 2
    pen = Pen(Frame(width, size), Image.new("RGBA", (width, size), holder.colour))
    if holder.art is None and (stitch := STITCHES[holder.pattern]) is not None:
        across = path_of([np.array([[size / 4, size / 2], [width, size / 2]])])
        dashes = [each * size / 50 for each in stitch]
        pen.stroke(across, thread_on(holder.colour), size / 4.5, dashes=dashes)
    swatch = pen.cutout()
    if holder.art and holder.art in SCENERY:
        press(swatch, art(SCENERY[holder.art].arts[0], size / 22), width / 2, size * 0.55)
        swatch.putalpha(255)
    ImageDraw.Draw(swatch).rectangle((0, 0, width - 1, size - 1), outline=INK, width=2)
    return swatch
