"""Degenesis characters, what they can buy, and the attacks between them."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from rules.base.phrases import phrase
from rules.world.columns import BOOKKEEPING, BY_RULE, IN_TOTALS, OWN_WORDS, PUBLIC, Link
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
    TITLE = phrase("the character {name}")
    IS_PUBLIC = True

    player: Annotated[int | None, PUBLIC, BOOKKEEPING]
    """A member's key, or None for one of the GMs' own."""
    cult: Annotated[str, PUBLIC, phrase("Cult")]
    culture: Annotated[str, PUBLIC, phrase("Culture"), OWN_WORDS] = ""
    concept: Annotated[str, PUBLIC, phrase("Concept"), OWN_WORDS] = ""
    rank: Annotated[int, PUBLIC, phrase("Rank")] = 1
    scores: Annotated[Mapping[str, int], PUBLIC, IN_TOTALS] = {}
    """Attributes, skills and Backgrounds, where they are above the least."""
    leanings: Annotated[tuple[str, ...], PUBLIC, BOOKKEEPING] = ()
    """Primal or Willpower, if chosen while it and its opposite are both at 0."""
    potentials: Annotated[tuple[Potential, ...], PUBLIC, IN_TOTALS] = ()
    gear: Annotated[tuple[Item, ...], PUBLIC, IN_TOTALS] = ()
    purse: Annotated[Mapping[str, int], PUBLIC, IN_TOTALS] = {}
    cover: Annotated[int, PUBLIC, phrase("Cover")] = 0
    """Passive Defense from the surroundings."""
    ego_spent: Annotated[int, PUBLIC, IN_TOTALS] = 0
    spores: Annotated[int, PUBLIC, phrase("Spores")] = 0
    flesh_wounds: Annotated[int, PUBLIC, phrase("Flesh Wounds")] = 0
    trauma: Annotated[int, PUBLIC, phrase("Trauma")] = 0
    used_by: Annotated[tuple[int, ...], PUBLIC, BOOKKEEPING] = ()
    """The members whose active character it is."""
    untouched: Annotated[bool, PUBLIC, BOOKKEEPING] = True
    """Until money is first spent or gained, it follows the Cult, the rank and Resources."""


class Ware(Named, frozen=True):
    TITLE = phrase("the ware {name}")
    IS_PUBLIC = True

    price: Annotated[int, PUBLIC, phrase("Price")]
    currency: Annotated[str | None, PUBLIC, phrase("Currency")] = None
    """None is the buyer's own."""
    stats: Annotated[Stats, PUBLIC, IN_TOTALS] = Stats()


class Blow(Row, frozen=True):
    """An attack that waits for its defense. Nothing is rolled until then."""

    TITLE = phrase("the attack of {attacker} on {defender}")
    IS_PUBLIC = True

    attacker: Annotated[int, PUBLIC, phrase("Attacker"), Link(Character, if_removed=BY_RULE)]
    defender: Annotated[int, PUBLIC, phrase("Defender"), Link(Character, if_removed=BY_RULE)]
    skill: Annotated[str, PUBLIC, phrase("Skill")]
    modifier: Annotated[int, PUBLIC, phrase("Modifier")]
    damage: Annotated[int, PUBLIC, phrase("Damage")]
    exposed: Annotated[Exposure | None, PUBLIC, phrase("Exposed")] = None
    ego: Annotated[int, PUBLIC, phrase("Ego")] = 0
    """Spent on it, for a die each."""
