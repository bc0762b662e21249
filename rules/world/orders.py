"""Sealed orders, and what they hold in reserve."""

from typing import Annotated

from msgspec import Struct

from rules.base.event import Sealed
from rules.base.phrases import phrase
from rules.world.columns import DROP, Link
from rules.world.gods import God
from rules.world.table import Row


class Cost(Struct, frozen=True, omit_defaults=True):
    ap: int = 0
    belief: int = 0
    gold: int = 0
    production: int = 0
    region: int | None = None
    """Whose Production it is."""
    tech: int = 0


class Order(Row, frozen=True):
    """A sealed order.

    Its cost is reserved, and is taken only when it resolves, so stored figures never reveal it.
    """

    TITLE = phrase("a sealed order of {god}: {intent}")

    god: Annotated[int, phrase("God"), Link(God, if_removed=DROP)]
    intent: Annotated[Sealed, phrase("Order")]
    cost: Annotated[Cost, phrase("Cost")]
