"""What passes between nations, and what waits for a GM."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from rules.base.event import Ref
from rules.base.names import titled
from rules.base.phrases import Text, phrase
from rules.world.columns import BOOKKEEPING, DROP, HIDES_ROW, PUBLIC, Link
from rules.world.geography import Region
from rules.world.gods import God
from rules.world.nations import Nation
from rules.world.orders import Cost
from rules.world.relics import Leader
from rules.world.table import Named, Row

TreatyKind: TypeAlias = Literal["peace", "alliance"]
PromiseKind: TypeAlias = Literal["spare", "shun", "pay"]
"""To leave a region alone, to make no treaty with a nation, or to pay Gold each week."""


class PromiseTerms(Struct, frozen=True, omit_defaults=True):
    kind: PromiseKind
    weeks: int
    about: Ref | None = None
    """The region to spare, or the nation to shun."""
    gold: int = 0

    def is_about(self, thing: int | None) -> bool:
        return self.about is not None and self.about.id == thing


class Goods(Struct, frozen=True, omit_defaults=True):
    gold: int = 0
    tech: int = 0
    production: int = 0
    regions: tuple[Ref, ...] = ()
    relics: tuple[Ref, ...] = ()
    captives: tuple[Ref, ...] = ()
    promise: PromiseTerms | None = None


class Offer(Row, frozen=True):
    """It holds nothing in reserve, so each side is checked again when it is accepted."""

    TITLE = phrase("the offer of {giver} to {taker}")
    IS_PUBLIC = True

    giver: Annotated[int, PUBLIC, phrase("Giver"), Link(Nation, if_removed=DROP)]
    taker: Annotated[int, PUBLIC, phrase("Taker"), Link(Nation, if_removed=DROP)]
    until: Annotated[int, PUBLIC, phrase("Until Week")]
    give: Annotated[Goods, PUBLIC, BOOKKEEPING] = Goods()
    want: Annotated[Goods, PUBLIC, BOOKKEEPING] = Goods()
    treaty: Annotated[TreatyKind | None, PUBLIC, phrase("Treaty")] = None
    weeks: Annotated[int | None, PUBLIC, phrase("Weeks")] = None
    private: Annotated[bool, PUBLIC, HIDES_ROW, phrase("Private")] = False


class Treaty(Row, frozen=True):
    TITLE = phrase("the {kind} of {low} and {high}")
    IS_PUBLIC = True

    low: Annotated[int, PUBLIC, phrase("One side"), Link(Nation, if_removed=DROP)]
    high: Annotated[int, PUBLIC, phrase("Other side"), Link(Nation, if_removed=DROP)]
    kind: Annotated[TreatyKind, PUBLIC, phrase("Kind")]
    until: Annotated[int | None, PUBLIC, phrase("Until Week")] = None
    """Its last week. So too for offers and conditions."""


class Promise(Row, frozen=True):
    """One that is in force. It is as private as the deal that made it."""

    TITLE = phrase("the promise of {giver} to {taker}")
    IS_PUBLIC = True

    giver: Annotated[int, PUBLIC, phrase("Giver"), Link(Nation, if_removed=DROP)]
    taker: Annotated[int, PUBLIC, phrase("Taker"), Link(Nation, if_removed=DROP)]
    terms: Annotated[PromiseTerms, PUBLIC, BOOKKEEPING]
    until: Annotated[int, PUBLIC, phrase("Until Week")]
    private: Annotated[bool, PUBLIC, HIDES_ROW, phrase("Private")] = False


class Condition(Named, frozen=True):
    TITLE = phrase("the condition {name} on {target}")
    IS_PUBLIC = True

    target: Annotated[int, PUBLIC, phrase("Target"), Link(Region, Nation, Leader, if_removed=DROP)]
    """A region, a nation or a leader."""
    stat: Annotated[str, PUBLIC, phrase("Stat")]
    amount: Annotated[int, PUBLIC, phrase("Amount")]
    until: Annotated[int, PUBLIC, phrase("Until Week")]
    source: Annotated[str | None, PUBLIC, BOOKKEEPING] = None
    """The key of the miracle or answer that laid it. The end of such a one is no news."""

    @property
    def called(self) -> Text:
        """`name` is what a GM types to pick it. Where the bot chose that, readers get it translated."""
        return titled(self.name) if self.source else self.name


class FreeAct(Row, frozen=True):
    """What it describes is prose, kept elsewhere under this id. Its cost is held, like an order's."""

    TITLE = phrase("a free act of {god}")

    god: Annotated[int, phrase("God"), Link(God, if_removed=DROP)]
    cost: Annotated[Cost, phrase("Cost")]
    secret: Annotated[bool, phrase("Secret")] = False
    asked: Annotated[Cost | None, phrase("GM's price")] = None
    """A GM's price, while it waits for the player."""
