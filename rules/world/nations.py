"""Mortals: the group in each peopled region, and the nations they make up."""

from collections.abc import Mapping

from msgspec import Struct

from rules.ruleset.section import Stat
from rules.world.table import Named, Row


class Nation(Named, frozen=True):
    capital: int | None
    """None while the nation has no land."""
    language: str
    ruler: int | None = None
    gold: int = 0
    tech: int = 0
    advancements: tuple[str, ...] = ()
    charted: tuple[int, ...] = ()
    """Distant nations that it can trade with."""
    dogma: int | None = None
    policy: str | None = None
    """None is the ruleset's default."""
    capital_moved: int | None = None
    """The last week in which its ruler moved it."""
    steward: str | None = None
    """Its aim."""
    aggressed: int | None = None
    """The last week in which it attacked, kept for the `domains` system."""
    siege: tuple[int, int] | None = None
    """The week in which its last region was first beaten, and the last in which that can fall."""
    temperament: str | None = None
    """Set by a GM. This and the two below count only while it is unplayed."""
    grudges: Mapping[int, int] = {}
    dealt: Mapping[int, int] = {}
    """By nation, the last week in which it paid in a deal, took tribute or proposed trade."""
    colour: str | None = None


class Parcel(Struct, frozen=True):
    """Production received this week. It remembers its origin, so that a relay saves nothing."""

    origin: int
    amount: int
    fee_paid: int = 0


class Group(Row, frozen=True):
    """The people of one region, under the region's id. Their stats are sums: see `stats`."""

    people: str
    species: str
    nation: int
    patron: int | None = None
    """A god or a pantheon."""
    lifestyle: str | None = None
    regional: str | None = None
    social: str | None = None
    improvements: Mapping[str, int] = {}
    adjustments: Mapping[Stat, int] = {}
    military: int = 0
    """Paid units. A trait's free unit is not among them."""
    swell: int = 0
    spirit: str | None = None
    """A die set by a GM, in place of the one that Faith gives."""
    gathered: int = 0
    upkeep: int = 0
    production: int = 0
    """What is left of this week's own Production."""
    received: tuple[Parcel, ...] = ()
    progress: Mapping[str, int] = {}
    """Production paid so far towards each unfinished work."""
    plan: tuple[str, ...] = ()
    training: int = 0
    alienation: int = 0
    swell_kept: int = 0
    """Ranks of the Swell that are paid for again, and so outlast this week."""
    blessing: Stat | None = None
    next_blessing: Stat | None = None
    ethos: int | None = None
    proselytize: int = 0
    """This and `conviction` are gains and losses. The rest comes from the ethos's status."""
    conviction: int = 0
    unbelief: tuple[int, int] | None = None
    """The Proselytize and Conviction rolled on coming to have no ethos."""
    strayed_from: int | None = None
    """The patron from whose ethos it was converted away."""
    ceded: int | None = None
    """The week in which a deal, or with ages a partner's loss, gave it to its present nation."""
    agitator: int | None = None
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

    proposer: int
    partner: int
    open: bool = False
