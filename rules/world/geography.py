"""The map: a graph of regions."""

from collections.abc import Mapping
from typing import Annotated

from rules.base.phrases import phrase
from rules.ruleset.section import Stat
from rules.world.columns import (
    BOOKKEEPING,
    CLEAR,
    DROP,
    IN_TOTALS,
    OWN_WORDS,
    PUBLIC,
    Editable,
    Link,
)
from rules.world.gods import God
from rules.world.table import Named, Row


class Region(Named, frozen=True):
    TITLE = phrase("the region {name}")
    IS_PUBLIC = True

    terrain: Annotated[str, PUBLIC, phrase("Terrain")]
    features: Annotated[Mapping[Stat, int], PUBLIC, IN_TOTALS] = {}
    monolith: Annotated[bool, PUBLIC, phrase("Monolith")] = False
    monolith_god: Annotated[
        int | None, PUBLIC, phrase("Monolith raised by"), Link(God, if_removed=CLEAR), Editable()
    ] = None
    """Who raised the Monolith. Its Faith counts only under that god."""
    former_names: Annotated[tuple[str, ...], PUBLIC, phrase("Former names"), OWN_WORDS] = ()
    """What it was called before its rulers renamed it, the oldest first."""
    renamed: Annotated[int | None, PUBLIC, BOOKKEEPING] = None
    """The week in which a ruler last renamed it."""

    @property
    def aliases(self) -> tuple[str, ...]:
        return self.former_names

    raised_by: Annotated[int | None, PUBLIC, phrase("Raised by"), Link(God, if_removed=CLEAR)] = (
        None
    )
    """The god who made this land in Genesis."""


class Border(Row, frozen=True):
    """One step on the map, from the lower region id to the higher."""

    TITLE = phrase("the border of {low} and {high}")
    IS_PUBLIC = True

    low: Annotated[int, PUBLIC, phrase("One side"), Link(Region, if_removed=DROP)]
    high: Annotated[int, PUBLIC, phrase("Other side"), Link(Region, if_removed=DROP)]
    sea: Annotated[bool, PUBLIC, phrase("By sea")] = False

    @property
    def kind(self) -> str:
        return "sea" if self.sea else "land"


class Shape(Row, frozen=True):
    """How a region is drawn, under the region's id. The rules read only its coasts."""

    TITLE = phrase("the outline of {id}")
    IS_PUBLIC = True

    id: Annotated[int, PUBLIC, BOOKKEEPING, Link(Region, if_removed=DROP)]
    outlines: Annotated[tuple[tuple[int, ...], ...], PUBLIC, BOOKKEEPING]
    """One flat x, y, x, y… ring for each piece of land, in any units, with y downwards."""


class Wild(Row, frozen=True):
    """Land that is drawn, but belongs to no region."""

    TITLE = phrase("a stretch of wild land")
    IS_PUBLIC = True

    outlines: Annotated[tuple[tuple[int, ...], ...], PUBLIC, BOOKKEEPING]
