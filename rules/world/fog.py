"""What a god remembers of a region that it no longer sees."""

from collections.abc import Mapping
from typing import Annotated

from rules.base.phrases import phrase
from rules.world.ages import Undertaking
from rules.world.columns import BOOKKEEPING, DROP, Link
from rules.world.geography import Region
from rules.world.gods import God
from rules.world.relics import Leader, Relic
from rules.world.table import Row


class Sighting(Row, frozen=True):
    """A secret. It is written as the region passes out of sight, and unread while it is in sight."""

    TITLE = phrase("a sighting of {region}")

    god: Annotated[int | None, BOOKKEEPING, Link(God, if_removed=DROP)]
    """None is every god, for what all knew when the fog last came down."""
    region: Annotated[int, BOOKKEEPING, Link(Region, if_removed=DROP)]
    week: Annotated[int, BOOKKEEPING]
    leaders: Annotated[tuple[Leader, ...], BOOKKEEPING] = ()
    relics: Annotated[tuple[Relic, ...], BOOKKEEPING] = ()
    undertakings: Annotated[tuple[Undertaking, ...], BOOKKEEPING] = ()
    """These three are copies, so what they point at may have gone since."""
    military: Annotated[int, BOOKKEEPING] = 0
    """This and all below are the `FOGGED` fields of its people."""
    training: Annotated[int, BOOKKEEPING] = 0
    gathered: Annotated[int, BOOKKEEPING] = 0
    upkeep: Annotated[int, BOOKKEEPING] = 0
    improvements: Annotated[Mapping[str, int], BOOKKEEPING] = {}
    plan: Annotated[tuple[str, ...], BOOKKEEPING] = ()
