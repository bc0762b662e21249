"""Places arrows, then players' names, then regions' labels, then the rest, with none on another."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from bot.maps.arrows import LOOKS, dart, span_between
from bot.maps.art import press
from bot.maps.badges import nation_label, region_label
from bot.maps.fields import Field
from bot.maps.lettering import lettered, on_a_plate
from bot.maps.naming import NATION_LETTERS, REGION_LETTERS, short_names
from bot.maps.palette import INK, legible_on
from bot.maps.room import Box, Place, Room
from bot.maps.scene import Holder, Spot
from bot.maps.sheet import Sheet
from rules.geography.outlines import Points

_SMALLEST, _LARGEST = 11, 46
_WELL_INSIDE = 0.8
_OFFSHORE = 0.3
"""The worth of the sea under a label, against 1 for its own land and 0 for another's."""


class Labeller:
    def __init__(self, picture: Image.Image, sheet: Sheet, room: Room) -> None:
        self._picture = picture
        self._sheet = sheet
        self._room = room
        self._size = int(np.clip(sheet.grain / 5.5, _SMALLEST + 2, 36))
        # Trying larger names takes time, which a map without ornament is drawn to save.
        largest = _LARGEST if sheet.is_ornate else self._size
        self._largest = int(np.clip(sheet.grain / 3.7, self._size, largest))
        self._spots = {each: spot for each, spot in sheet.scene.spots.items() if sheet.shows(each)}
        self._places = short_names((spot.name for spot in self._spots.values()), REGION_LETTERS)
        nations = sheet.scene.nations.values()
        self._peoples = short_names((nation.name for nation in nations), NATION_LETTERS)
        self._hearts = {region: sheet.heart(region).tolist() for region in self._spots}

    def label(self) -> None:
        scene = self._sheet.scene
        realms: dict[int, list[int]] = {}
        for region, spot in self._spots.items():
            x, y = self._hearts[region]
            self._room.want(Box(x, y, 4 * self._size, (2.4 if spot.signs else 2) * self._size))
            if spot.nation:
                realms.setdefault(spot.nation, []).append(region)
        tags = self._draw_arrows()
        for nation, regions in realms.items():
            if scene.nations[nation].is_played:
                self._name_nation(scene.nations[nation], regions)
        for region, spot in sorted(self._spots.items(), key=lambda pair: not pair[1].signs):
            self._label_region(region, spot)
        for tag, middle in tags:
            self._put(tag, self._find(tag, middle, 2.5 * tag.height, ()))
        for nation, regions in realms.items():
            holder = scene.nations[nation]
            is_named = any(self._spots[region].name == holder.name for region in regions)
            if not holder.is_played and not is_named and self._sheet.is_ornate:
                self._name_nation(holder, regions)

    def _draw_arrows(self) -> list[tuple[Image.Image, Points]]:
        """Returns their tags, which can wait for what room is left."""
        sheet, tags = self._sheet, []
        for kind, source, target, tag in sheet.scene.arrows:
            ends = span_between(sheet.heart(source), sheet.heart(target), sheet.line)
            arrow = dart(kind, *ends, sheet.line)
            press(self._picture, arrow.stamp, *arrow.middle)
            for x, y in arrow.spine[2::2].tolist():
                self._room.keep_clear(Box(x, y, 18 * sheet.line, 18 * sheet.line))
            if tag:
                colour = LOOKS[kind].colour
                words = lettered(tag, round(self._size * 0.9), "bold", legible_on(colour))
                tags.append((on_a_plate(words, colour), arrow.middle))
        return tags

    def _name_nation(self, nation: Holder, regions: Sequence[int]) -> None:
        """As large as lies within its land, near the middle of that."""
        nation = nation._replace(name=self._peoples[nation.name])
        hearts = np.array([self._hearts[region] for region in regions])
        # Islets overseas must not draw the name away from the main land.
        sizes_of_lands = [self._sheet.plan.lands[region].extent for region in regions]
        distances = np.linalg.norm(hearts[:, None] - hearts, axis=2)
        middle = hearts[(distances @ sizes_of_lands).argmin()]
        span = self._sheet.grain * len(regions) ** 0.5
        least = 27 * self._sheet.unit if nation.is_played else self._size * 0.9
        most = np.clip(span / 5.5, least, least * (2.1 if nation.is_played else 1.5))
        sizes = np.linspace(most, least, 4).tolist() if self._sheet.is_ornate else [least]
        for size in dict.fromkeys(map(round, sizes)):
            stamp = nation_label(nation, size)
            place = self._find(stamp, middle, span * 0.7, regions, polite=True)
            if place and place.fit >= _WELL_INSIDE:
                break
        if place is None and nation.is_played:
            stamp = nation_label(nation, self._size)
            place = self._find(stamp, middle, span, regions)
        if place and (nation.is_played or place.fit > _OFFSHORE / 2):
            self._put(stamp, place)

    def _label_region(self, region: int, spot: Spot) -> None:
        """As large as fits, for the sake of a phone. With no room at all, it loses its name."""
        spot = spot._replace(name=self._places[spot.name])
        nation = self._sheet.scene.nations.get(spot.nation or 0)
        banner = nation.colour if nation else INK
        small = max(_SMALLEST, round(self._size * 0.8))
        bare = spot._replace(strength=None)
        least = max(_SMALLEST, round(self._size * 0.65))
        sizes = (self._largest, (self._largest + self._size) // 2, self._size, small, least)
        tries = [(spot, size) for size in sizes]
        tries += [(bare, small), (bare, least), (bare._replace(name=""), small)]
        x, y = heart = self._hearts[region]
        for shown, size in dict.fromkeys(tries):
            if not (stamp := region_label(shown, banner, size)):
                return
            place: Place | None = Place(Box(x, y, *stamp.size), 1)
            # One that is wider than a usual region could take a neighbour's room.
            is_wide = size > self._size and stamp.width > self._sheet.grain * 0.8
            if is_wide or not self._room.is_free(Box(x, y, *stamp.size)):
                place = self._find(stamp, heart, self._sheet.grain * 0.5, [region])
            if place and place.fit > (_WELL_INSIDE if is_wide else 0.7 if size > small else 0.4):
                self._put(stamp, place)
                return

    def _find(
        self,
        stamp: Image.Image,
        near: Points,
        reach: float,
        regions: Sequence[int],
        *,
        polite: bool = False,
    ) -> Place | None:
        lands = self._sheet.plan.lands
        worths: Field = np.zeros(len(lands) + 1)
        worths[0] = _OFFSHORE if regions else 0
        for region in regions:
            worths[lands[region].number] = 1
        box = Box(float(near[0]), float(near[1]), *stamp.size)
        return self._room.find(box, reach, worths, polite=polite)

    def _put(self, stamp: Image.Image, place: Place | None) -> None:
        if place:
            self._room.take(place.box)
            press(self._picture, stamp, place.box.x, place.box.y)
