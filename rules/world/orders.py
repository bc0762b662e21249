"""Sealed orders, and what they hold in reserve."""

from msgspec import Struct

from rules.base.event import Sealed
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
    """Its cost is held, not taken, until it resolves, so stored figures never betray it."""

    god: int
    intent: Sealed
    cost: Cost
