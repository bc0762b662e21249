"""What is told of a battle. Prayers and gifts read it, as well as war."""

from msgspec import Struct

from rules.base.event import Event, Ref
from rules.core.terms import Term, total_of


class Force(Struct, frozen=True):
    """One side of a battle that was fought."""

    nation: Ref
    region: Ref
    terms: tuple[Term, ...]
    roll: int

    @property
    def total(self) -> int:
        return self.roll + total_of(self.terms)


class BattleFought(Event, frozen=True):
    attacker: Force
    defender: Force
    won: bool
    """By the attacker."""
    casualties: int
    conquered: bool
