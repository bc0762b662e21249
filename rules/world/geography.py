"""The map: a graph of regions."""

from collections.abc import Mapping

from rules.ruleset.section import Stat
from rules.world.table import Named, Row


class Region(Named, frozen=True):
    terrain: str
    features: Mapping[Stat, int] = {}
    monolith: bool = False
    monolith_god: int | None = None
    """Who raised the Monolith. Its Faith counts only under that god."""


class Border(Row, frozen=True):
    """One step on the map, from the lower region id to the higher."""

    low: int
    high: int
    sea: bool = False

    @property
    def kind(self) -> str:
        return "sea" if self.sea else "land"


class Shape(Row, frozen=True):
    """How a region is drawn, under the region's id. The rules read only its coasts."""

    outlines: tuple[tuple[int, ...], ...]
    """One flat x, y, x, y… ring for each piece of land, in any units, with y downwards."""


class Wild(Row, frozen=True):
    """Land that is drawn, but belongs to no region."""

    outlines: tuple[tuple[int, ...], ...]
