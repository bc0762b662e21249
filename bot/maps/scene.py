"""What a map shows, as plain data that can be sent to the process that draws it."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import msgspec

from rules.view import View
from rules.world import Border, Shape, Turn, Wild

Veil: TypeAlias = Literal["remembered", "dark"]


class Geography(NamedTuple):
    """All that a base is drawn from."""

    terrains: Mapping[int, str]
    """By region."""
    borders: Sequence[Border]
    shapes: Sequence[Shape]
    wilds: Sequence[Wild]
    key: str = ""
    """It changes with any of the above, and with the code that draws them."""

    def within(self, regions: Collection[int]) -> "Geography":
        return Geography(
            {region: terrain for region, terrain in self.terrains.items() if region in regions},
            [each for each in self.borders if each.low in regions and each.high in regions],
            [shape for shape in self.shapes if shape.id in regions],
            (),
        )


class Base(NamedTuple):
    """A world's geography, and the folder in which what is drawn from it is kept."""

    geography: Geography
    folder: Path

    @property
    def plan_file(self) -> Path:
        return self.folder / f"{self.geography.key}.plan"

    @property
    def painting_file(self) -> Path:
        return self.folder / f"{self.geography.key}.painting"


class Holder(NamedTuple):
    """A nation, god, ethos or terrain, and how it is told from the others."""

    name: str
    colour: str
    pattern: int = 0
    number: int | None = None
    """Shown on each of its regions, so that colour is never the only clue."""
    is_played: bool = True
    art: str | None = None


class Spot(NamedTuple):
    """One region."""

    name: str
    terrain: str
    nation: int | None = None
    holder: Holder | None = None
    signs: Sequence[str] = ()
    """Keys of `art.toml`, the most urgent first."""
    army: int = 0
    convert: Holder | None = None
    """The ethos that won it this week."""
    changed: bool = False
    strength: tuple[int, int] | None = None
    """Its Offense and Defense, for a close view."""
    veil: Veil | None = None
    """What lies over it, if the map's reader cannot see it now."""
    last_seen: str = ""
    """When a remembered region was seen, in words."""


class Arrow(NamedTuple):
    kind: str
    source: int
    target: int
    tag: str = ""


class Scene(NamedTuple):
    stem: str
    """Of the file's name."""
    turn: Turn
    heading: str
    caption: str
    alt: str
    spots: Mapping[int, Spot]
    nations: Mapping[int, Holder]
    legend: Sequence[Holder]
    arrows: Sequence[Arrow] = ()
    focus: Sequence[int] = ()
    """The regions to close in on. With none, the whole world is shown."""
    borders: Sequence[Border] = ()
    lit: Collection[int] | None = None
    """In Genesis, the regions that are out of the dark."""
    risen: Collection[int] = ()
    """Those of them that have only just come out."""
    note: str = ""
    """A line under the legend."""

    @property
    def terrains(self) -> Mapping[int, str]:
        return {region: spot.terrain for region, spot in self.spots.items()}

    def within(self, regions: Collection[int]) -> "Scene":
        """Without the other regions, and the arrows that touch them."""
        return self._replace(
            spots={region: spot for region, spot in self.spots.items() if region in regions},
            arrows=[
                each for each in self.arrows if each.source in regions and each.target in regions
            ],
        )


def geography_of(view: View) -> Geography:
    terrains = {region.id: region.terrain for region in view.regions}
    geography = Geography(terrains, tuple(view.borders), tuple(view.shapes), tuple(view.wilds))
    digest = hashlib.sha256(_edition() + msgspec.json.encode(geography))
    return geography._replace(key=digest.hexdigest()[:24])


@cache
def _edition() -> bytes:
    sources = [each for each in files("bot.maps").iterdir() if each.is_file()]
    return hashlib.sha256(b"".join(sorted(each.read_bytes() for each in sources))).digest()
