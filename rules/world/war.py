"""What one nation has gained over another without war."""

from typing import Annotated

from rules.base.phrases import phrase
from rules.world.columns import DROP, PUBLIC, Link
from rules.world.nations import Nation
from rules.world.table import Row


class Sway(Row, frozen=True):
    """Successful diplomacy, counting towards an annexation."""

    TITLE = phrase("the sway of {nation} over {target}")
    IS_PUBLIC = True

    nation: Annotated[int, PUBLIC, phrase("Nation"), Link(Nation, if_removed=DROP)]
    target: Annotated[int, PUBLIC, phrase("Target"), Link(Nation, if_removed=DROP)]
    successes: Annotated[int, PUBLIC, phrase("Successes")]


class Spy(Row, frozen=True):
    """A secret: for this week, the nation's ruler reads the target's sealed orders."""

    TITLE = phrase("the spies of {nation} in {target}")

    nation: Annotated[int, phrase("Nation"), Link(Nation, if_removed=DROP)]
    target: Annotated[int, phrase("Target"), Link(Nation, if_removed=DROP)]
    week: Annotated[int, phrase("Week")]
