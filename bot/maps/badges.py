"""What is written on a region or across a nation, each as one picture."""

from functools import lru_cache

from PIL import Image

from bot.maps.art import art
from bot.maps.fonts import Face
from bot.maps.lettering import in_a_column, in_a_row, lettered, on_a_plate
from bot.maps.naming import lines_of
from bot.maps.palette import CREAM, INK, RUSSET, SLATE, legible_on, mixed
from bot.maps.scene import Holder, Spot

_SIGN_HEIGHT = 19
_MOST_SIGNS = 4
_ONE_LINE = 10
"""The most letters of a nation's name that are left on one line."""


def sign(name: str, size: int, tint: str = INK) -> Image.Image:
    return art(name, size / _SIGN_HEIGHT, tint, max(1, size / 16))


@lru_cache(maxsize=512)
def numbered(name: str, number: int | None, size: int, tint: str) -> Image.Image:
    badge = sign(name, size, tint).copy()
    if number is not None:
        digits = str(number) if number < 100 else "99+"
        height = round(size * (1.02 - 0.16 * len(digits)))
        figure = lettered(digits, height, "bold", legible_on(tint))
        figure = figure.crop(figure.getbbox())
        badge.alpha_composite(
            figure, ((badge.width - figure.width) // 2, (badge.height - figure.height) // 2)
        )
    return badge


@lru_cache(maxsize=4096)
def region_label(spot: Spot, banner: str, size: int) -> Image.Image | None:
    """Its signs, over its name, over its strength. `banner` is its nation's colour."""
    rows = []
    if signs := _signs(spot, banner, size + 2):
        rows.append(in_a_row(signs[:_MOST_SIGNS], -(size // 8)))
    is_held = spot.nation is not None
    colour, halo = INK if is_held else mixed(INK, RUSSET, 0.6), CREAM
    if spot.veil == "dark":
        colour, halo = CREAM, SLATE
    if lines := lines_of(spot.name):
        face: Face = "bold" if is_held else "italic"
        words = [lettered(line, size, face, colour, halo) for line in lines]
        rows.append(in_a_column(words, -(size // 3)))
    if spot.last_seen:
        when = lettered(spot.last_seen, round(size * 0.8), "bold", CREAM)
        rows.append(on_a_plate(when, SLATE))
    if spot.strength:
        rows.append(_strength(*spot.strength, size))
    return in_a_column(rows, -(size // 7)) if rows else None


def _signs(spot: Spot, banner: str, size: int) -> list[Image.Image]:
    signs = []
    if spot.convert:
        signs.append(numbered("convert", spot.convert.number, size, spot.convert.colour))
    if spot.holder and spot.holder.number and spot.holder != spot.convert:
        signs.append(numbered("number", spot.holder.number, size, spot.holder.colour))
    if spot.army:
        signs.append(numbered("army", spot.army, size, banner))
    return signs + [sign(name, size) for name in spot.signs]


def _strength(offense: int, defense: int, size: int) -> Image.Image:
    scale = size * 0.8 / _SIGN_HEIGHT
    parts = [
        art("offense", scale, CREAM),
        lettered(str(offense), size, "bold", CREAM),
        art("defense", scale, CREAM),
        lettered(str(defense), size, "bold", CREAM),
    ]
    return on_a_plate(in_a_row(parts, size // 8), INK)


@lru_cache(maxsize=1024)
def nation_label(nation: Holder, size: int) -> Image.Image:
    """In "Folk of Aurel", the last word is what must be read from afar."""
    halo = mixed(nation.colour, "#140c08", 0.72)
    style, of, name = nation.name.rpartition(" of ")
    if not of and len(name) > _ONE_LINE:
        style, _, name = name.rpartition(" ")
    label = lettered(name.upper(), size, "capitals", CREAM, halo)
    if not style:
        return label
    above = f"{style}{of}".strip().upper()
    small = lettered(above, max(10, round(size * 0.55)), "capitals", CREAM, halo)
    return in_a_column([small, label], -(size // 4))
