"""Gods that the computer plays."""

from collections.abc import Mapping
from typing import Annotated

from rules.base.phrases import phrase
from rules.world.columns import BOOKKEEPING, CLEAR, DROP, PUBLIC, Link
from rules.world.gods import God
from rules.world.table import Row


class Computer(Row, frozen=True):
    """Under its god's id."""

    TITLE = phrase("the computer's seat as {id}")
    IS_PUBLIC = True

    id: Annotated[int, PUBLIC, BOOKKEEPING, Link(God, if_removed=DROP)]
    style: Annotated[str, PUBLIC, phrase("Style")]
    level: Annotated[str, PUBLIC, phrase("Level")]
    stand_in: Annotated[bool, PUBLIC, phrase("Stand in")] = False
    """It minds the seat for a player, and so is cautious."""
    until: Annotated[int | None, PUBLIC, phrase("Until Week")] = None
    """A stand-in's last week. With none, it stays until its player acts."""
    played: Annotated[int, PUBLIC, BOOKKEEPING] = 0
    """The last week in which it took its turn."""
    grudges: Annotated[Mapping[int, int], PUBLIC, BOOKKEEPING] = {}
    """By nation, like the two below."""
    last_deals: Annotated[Mapping[int, int], BOOKKEEPING] = {}
    """The last week in which it paid in a deal."""
    asked: Annotated[Mapping[int, int], BOOKKEEPING] = {}
    """The last week in which it made an offer."""
    favours: Annotated[Mapping[int, int], BOOKKEEPING] = {}
    """By nation, the weeks for which it will stay grateful. A gift may have been private."""
    foe: Annotated[int | None, PUBLIC, BOOKKEEPING, Link(God, if_removed=CLEAR)] = None
    """The runaway leader against whom it is in league."""
