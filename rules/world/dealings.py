"""What passes between nations, and what waits for a GM."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rules.base.event import Ref
from rules.base.names import titled
from rules.base.phrases import Text
from rules.world.orders import Cost
from rules.world.table import Named, Row

TreatyKind: TypeAlias = Literal["peace", "alliance"]


class Goods(Struct, frozen=True, omit_defaults=True):
    gold: int = 0
    tech: int = 0
    production: int = 0
    regions: tuple[Ref, ...] = ()
    relics: tuple[Ref, ...] = ()
    captives: tuple[Ref, ...] = ()


class Offer(Row, frozen=True):
    """It holds nothing in reserve, so each side is checked again when it is accepted."""

    giver: int
    taker: int
    until: int
    give: Goods = Goods()
    want: Goods = Goods()
    treaty: TreatyKind | None = None
    weeks: int | None = None
    private: bool = False


class Treaty(Row, frozen=True):
    low: int
    high: int
    kind: TreatyKind
    until: int | None = None
    """Its last week. So too for offers and conditions."""


class Condition(Named, frozen=True):
    target: int
    """A region, a nation or a leader."""
    stat: str
    amount: int
    until: int
    source: str | None = None
    """The key of the miracle or answer that laid it. The end of such a one is no news."""

    @property
    def called(self) -> Text:
        """`name` is what a GM types to pick it. Where the bot chose that, readers get it translated."""
        return titled(self.name) if self.source else self.name


class FreeAct(Row, frozen=True):
    """What it describes is prose, kept elsewhere under this id. Its cost is held, like an order's."""

    god: int
    cost: Cost
    secret: bool = False
    asked: Cost | None = None
    """A GM's price, while it waits for the player."""
