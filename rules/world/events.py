"""What the world has foretold."""

from typing import Annotated

from rules.base.phrases import phrase
from rules.world.columns import DROP, PUBLIC, Link
from rules.world.geography import Region
from rules.world.nations import Nation
from rules.world.table import Named


class Peril(Named, frozen=True):
    """An event that strikes its region as `week` closes, unless it is met first."""

    TITLE = phrase("the peril {name}")
    IS_PUBLIC = True

    card: Annotated[str, PUBLIC, phrase("Card")]
    region: Annotated[int, PUBLIC, phrase("Region"), Link(Region, if_removed=DROP)]
    week: Annotated[int, PUBLIC, phrase("Week")]
    blows: Annotated[int, PUBLIC, phrase("Blows left")]
    """How many it has left."""
    strength: Annotated[int, PUBLIC, phrase("Strength")] = 0
    camp: Annotated[int | None, PUBLIC, phrase("Camp"), Link(Region, if_removed=DROP)] = None
    """For a raid, the region whose army it is."""
    nation: Annotated[int | None, PUBLIC, phrase("Nation"), Link(Nation, if_removed=DROP)] = None
    """For a raid, whose it is."""
