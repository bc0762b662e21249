"""What a god has won over the ages, and the wonders that nations are building."""

from collections.abc import Mapping

from rules.ruleset.ages import Contest
from rules.world.table import Row


class Renown(Row, frozen=True):
    """Under its god's id."""

    laurels: Mapping[int, int] = {}
    """By age."""
    best: Mapping[Contest, int] = {}
    """What a gain is counted from. For Glory, only what was not earned."""
    marks: tuple[Mapping[Contest, int], ...] = ()
    """Its measures at each of the age's last closes."""
    partners: tuple[int, ...] = ()
    """The nations that it has had a treaty, a pantheon or a deal with in this age."""
    sagas: int = 0
    """How many it has won."""
    late: int | None = None
    """The week in which it had a latecomer's grant."""
    refuge: int | None = None
    """The week in which it last raised a Land for free."""
    ambitions: Mapping[str, int] = {}
    """A secret, like all below: those that it may choose from, each with the figure to reach."""
    ambition: str | None = None
    dealt: int = 0
    """The first week in which it had them."""


class Undertaking(Row, frozen=True):
    """A wonder on its way. A nation has one at most."""

    nation: int
    wonder: str
    region: int
    effort: str
    paid: int = 0
