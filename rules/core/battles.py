"""What is told of a battle. Prayers and gifts read it, as well as war."""

from typing import Literal

from msgspec import Struct

from rules.base.event import Event, Local, Public, Ref
from rules.core.terms import Term, total_of

BATTLE = 4
GREAT_BATTLE = 9
"""The least strength of both sides together, before the dice, for a rumour of each size."""


class Force(Struct, frozen=True):
    """One side of a battle that was fought."""

    nation: Ref
    region: Ref
    terms: tuple[Term, ...]
    roll: int

    @property
    def total(self) -> int:
        return self.roll + total_of(self.terms)


class Rumour(Public, frozen=True):
    """A battle, as those who did not see it hear of it. The larger it was, the more they hear."""

    region: Ref
    size: Literal["skirmish", "battle", "great_battle"]
    won: bool | None = None
    """By the attacker. Nobody knows how a skirmish ended."""
    attacker: Ref | None = None
    """Known only of a great battle."""


def rumour_of(attacker: Ref, strength: int, defender: Force, *, won: bool) -> Rumour:
    size = strength + total_of(defender.terms)
    if size >= GREAT_BATTLE:
        return Rumour(defender.region, "great_battle", won, attacker)
    if size >= BATTLE:
        return Rumour(defender.region, "battle", won)
    return Rumour(defender.region, "skirmish")


class BattleFought(Local, frozen=True):
    SEEN_AT = ("defender.region",)

    attacker: Force
    defender: Force
    won: bool
    """By the attacker."""
    casualties: int
    conquered: bool

    def from_afar(self) -> Event | None:
        """A conquest is public, and needs no rumour."""
        if self.conquered:
            return None
        strength = total_of(self.attacker.terms)
        return rumour_of(self.attacker.nation, strength, self.defender, won=self.won)
