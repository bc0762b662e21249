"""Degenesis characters, what they can buy, and the attacks between them."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.world.table import Named, Row

Exposure: TypeAlias = Literal["surprised", "already engaged"]
"""Why a fighter has only Passive Defense."""


class Stats(Struct, frozen=True, omit_defaults=True):
    damage: int = 0
    distance: str = ""
    armour: int = 0
    defense: int = 0


class Item(Struct, frozen=True):
    name: str
    count: int = 1
    stats: Stats = Stats()


class Potential(Struct, frozen=True):
    name: str
    level: int = 1
    defense: int = 0


class Character(Named, frozen=True):
    player: int | None
    """A member's key, or None for one of the GMs' own."""
    cult: str
    culture: str = ""
    concept: str = ""
    rank: int = 1
    scores: Mapping[str, int] = {}
    """Attributes, skills and Backgrounds, where they are above the least."""
    leanings: tuple[str, ...] = ()
    """Primal or Willpower, if chosen while it and its opposite are both at 0."""
    potentials: tuple[Potential, ...] = ()
    gear: tuple[Item, ...] = ()
    purse: Mapping[str, int] = {}
    cover: int = 0
    """Passive Defense from the surroundings."""
    ego_spent: int = 0
    spores: int = 0
    flesh_wounds: int = 0
    trauma: int = 0
    used_by: tuple[int, ...] = ()
    """The members whose active character it is."""
    untouched: bool = True
    """Until money is first spent or gained, it follows the Cult, the rank and Resources."""


class Ware(Named, frozen=True):
    price: int
    currency: str | None = None
    """None is the buyer's own."""
    stats: Stats = Stats()


class Blow(Row, frozen=True):
    """An attack that waits for its defense. Nothing is rolled until then."""

    attacker: int
    defender: int
    skill: str
    modifier: int
    damage: int
    exposed: Exposure | None = None
    ego: int = 0
    """Spent on it, for a die each."""
