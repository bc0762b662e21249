"""Mortals: the group in each peopled region, and the nations they make up."""

from collections.abc import Mapping
from typing import Annotated, Self

from msgspec import Struct

from rules.base import limits
from rules.base.phrases import phrase
from rules.ruleset.section import STATS, Stat
from rules.world.columns import (
    BOOKKEEPING,
    BY_RULE,
    CLEAR,
    DROP,
    FOGGED,
    IN_TOTALS,
    OWN_WORDS,
    PUBLIC,
    Editable,
    Link,
)
from rules.world.ethos import Ethos
from rules.world.geography import Region
from rules.world.gods import God, Pantheon
from rules.world.races import Lifestyle, Race, Regional, Social
from rules.world.table import Named, Row


class Nation(Named, frozen=True):
    TITLE = phrase("the nation {name}")
    IS_PUBLIC = True

    capital: Annotated[int | None, PUBLIC, phrase("Capital"), Link(Region, if_removed=BY_RULE)]
    """None while the nation has no land."""
    language: Annotated[str, PUBLIC, phrase("Language"), OWN_WORDS, Editable()]
    ruler: Annotated[int | None, PUBLIC, phrase("Ruler"), Link(God, if_removed=CLEAR)] = None
    gold: Annotated[int, phrase("Gold"), Editable()] = 0
    tech: Annotated[int, phrase("Tech"), Editable()] = 0
    advancements: Annotated[
        tuple[str, ...],
        PUBLIC,
        phrase("Advancements"),
        Editable(keys=lambda rules: rules.economy.advancements),
    ] = ()
    charted: Annotated[
        tuple[int, ...], PUBLIC, phrase("Charted"), Link(Self, if_removed=CLEAR), Editable()
    ] = ()
    """Distant nations that it can trade with."""
    dogma: Annotated[
        int | None, PUBLIC, phrase("Dogma"), Link(Ethos, if_removed=CLEAR), Editable()
    ] = None
    policy: Annotated[
        str | None, PUBLIC, IN_TOTALS, Editable(keys=lambda rules: rules.ethos.policies)
    ] = None
    """None is the ruleset's default."""
    capital_moved: Annotated[int | None, PUBLIC, phrase("Capital last moved in Week")] = None
    """The last week in which its ruler moved it."""
    steward: Annotated[str | None, PUBLIC, phrase("Steward")] = None
    """Its aim."""
    aggressed: Annotated[int | None, PUBLIC, phrase("Last attacked in Week")] = None
    """The last week in which it attacked, kept for the `domains` system."""
    siege: Annotated[tuple[int, int] | None, PUBLIC, BOOKKEEPING] = None
    """The week in which its last region was first beaten, and the last in which that can fall."""
    temperament: Annotated[
        str | None,
        PUBLIC,
        phrase("Temperament"),
        Editable(keys=lambda rules: rules.temperaments, system="events"),
    ] = None
    """Set by a GM. This and the two below count only while it is unplayed."""
    grudges: Annotated[Mapping[int, int], PUBLIC, BOOKKEEPING] = {}
    last_deals: Annotated[Mapping[int, int], BOOKKEEPING] = {}
    """By nation, the last week in which it paid in a deal, took tribute or proposed trade."""
    colour: Annotated[str | None, PUBLIC, phrase("Colour")] = None
    next_seat: Annotated[int | None, PUBLIC, BOOKKEEPING, Link(Region, if_removed=CLEAR)] = None
    """The region that its god has chosen to keep through this Turning."""


class Parcel(Struct, frozen=True):
    """Production received this week. It remembers its origin, so that a relay saves nothing."""

    origin: int
    amount: int
    fee_paid: int = 0


class Group(Row, frozen=True):
    """The people of one region, under the region's id. Their stats are sums: see `stats`."""

    TITLE = phrase("the people of {id}")
    IS_PUBLIC = True

    id: Annotated[int, PUBLIC, BOOKKEEPING, Link(Region, if_removed=DROP)]
    people: Annotated[str, PUBLIC, phrase("People"), OWN_WORDS, Editable()]
    race: Annotated[int, PUBLIC, phrase("Race"), Link(Race, if_removed=BY_RULE)]
    nation: Annotated[int, PUBLIC, phrase("Nation"), Link(Nation, if_removed=DROP)]
    patron: Annotated[
        int | None, PUBLIC, phrase("Patron"), Link(God, Pantheon, if_removed=CLEAR)
    ] = None
    """A god or a pantheon."""
    lifestyle: Lifestyle = None
    regional: Regional = None
    social: Social = None
    improvements: Annotated[Mapping[str, int], PUBLIC, FOGGED, IN_TOTALS] = {}
    """Fog leaves those that raise Population, Culture or Faith, since these stay public."""
    adjustments: Annotated[Mapping[Stat, int], PUBLIC, IN_TOTALS] = {}
    military: Annotated[int, PUBLIC, FOGGED, IN_TOTALS] = 0
    """Paid units. A trait's free unit is not among them."""
    swell: Annotated[int, PUBLIC, phrase("Swell")] = 0
    spirit: Annotated[str | None, PUBLIC, IN_TOTALS] = None
    """A die set by a GM, in place of the one that Faith gives."""
    gathered: Annotated[int, PUBLIC, FOGGED, BOOKKEEPING] = 0
    upkeep: Annotated[int, PUBLIC, FOGGED, BOOKKEEPING] = 0
    production: Annotated[int, IN_TOTALS] = 0
    """What is left of this week's own Production."""
    received: Annotated[tuple[Parcel, ...], IN_TOTALS] = ()
    progress: Annotated[Mapping[str, int], IN_TOTALS] = {}
    """Production paid so far towards each unfinished work."""
    plan: Annotated[tuple[str, ...], PUBLIC, FOGGED, phrase("Plan")] = ()
    training: Annotated[int, PUBLIC, FOGGED, phrase("Training"), Editable(most=limits.FIGURE)] = 0
    alienation: Annotated[int, PUBLIC, phrase("Alienation"), Editable(most=limits.FIGURE)] = 0
    swell_kept: Annotated[int, PUBLIC, BOOKKEEPING] = 0
    """Ranks of the Swell that are paid for again, and so outlast this week."""
    blessing: Annotated[
        Stat | None,
        PUBLIC,
        phrase("Blessing"),
        Editable(keys=lambda _: STATS),
    ] = None
    next_blessing: Annotated[Stat | None, PUBLIC, phrase("Blessing for next week")] = None
    ethos: Annotated[int | None, PUBLIC, phrase("Ethos"), Link(Ethos, if_removed=BY_RULE)] = None
    proselytize: Annotated[int, PUBLIC, IN_TOTALS] = 0
    """This and `conviction` are gains and losses. The rest comes from the ethos's status."""
    conviction: Annotated[int, PUBLIC, IN_TOTALS] = 0
    unbelief: Annotated[tuple[int, int] | None, PUBLIC, IN_TOTALS] = None
    """The Proselytize and Conviction rolled on coming to have no ethos."""
    strayed_from: Annotated[
        int | None, PUBLIC, BOOKKEEPING, Link(God, Pantheon, if_removed=CLEAR)
    ] = None
    """The patron from whose ethos it was converted away."""
    ceded: Annotated[int | None, PUBLIC, phrase("Ceded in Week")] = None
    """The week in which a deal, or with ages a partner's loss, gave it to its present nation."""
    agitator: Annotated[int | None, PUBLIC, phrase("Agitator"), Link(God, if_removed=CLEAR)] = None
    """The god whom its rebels would join."""

    @property
    def stock(self) -> int:
        """All the Production that it has left, its own and received."""
        return self.production + sum(parcel.amount for parcel in self.received)

    @property
    def traits(self) -> list[str]:
        return [trait for trait in (self.lifestyle, self.regional, self.social) if trait]


class Route(Row, frozen=True):
    """A trade route, or the proposal of one until it is `open`."""

    TITLE = phrase("the trade route of {proposer} and {partner}")
    IS_PUBLIC = True

    proposer: Annotated[int, PUBLIC, phrase("Proposer"), Link(Nation, if_removed=DROP)]
    partner: Annotated[int, PUBLIC, phrase("Partner"), Link(Nation, if_removed=DROP)]
    open: Annotated[bool, PUBLIC, phrase("Open")] = False
