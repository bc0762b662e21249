"""What a god has won over the ages, and the wonders that nations are building."""

from collections.abc import Mapping
from typing import Annotated

from rules.base.phrases import phrase
from rules.ruleset.ages import Contest
from rules.world.columns import BOOKKEEPING, DROP, PUBLIC, Link
from rules.world.geography import Region
from rules.world.gods import God
from rules.world.nations import Nation
from rules.world.table import Row


class Renown(Row, frozen=True):
    """Under its god's id."""

    TITLE = phrase("the renown of {id}")
    IS_PUBLIC = True

    id: Annotated[int, PUBLIC, BOOKKEEPING, Link(God, if_removed=DROP)]
    laurels: Annotated[Mapping[int, int], PUBLIC, BOOKKEEPING] = {}
    """By age."""
    best: Annotated[Mapping[Contest, int], PUBLIC, BOOKKEEPING] = {}
    """The figures from which its gains in the contests are counted."""
    prospects: Annotated[Mapping[Contest, int], PUBLIC, BOOKKEEPING] = {}
    """The laurels that the contests would have paid it, had the last close ended the age."""
    partners: Annotated[tuple[int, ...], BOOKKEEPING] = ()
    """The nations from which it can gain nothing in this age: its partners, and latecomers."""
    sagas: Annotated[int, PUBLIC, phrase("Sagas")] = 0
    """How many it has won."""
    late: Annotated[int | None, PUBLIC, BOOKKEEPING] = None
    """The week in which it had a latecomer's grant."""
    refuge: Annotated[int | None, PUBLIC, BOOKKEEPING] = None
    """The week in which it last raised a Land for free."""
    ambitions: Annotated[Mapping[str, int], BOOKKEEPING] = {}
    """A secret, like all below: those that it may choose from, each with the figure to reach."""
    ambition: Annotated[str | None, phrase("Ambition")] = None
    ambitions_since: Annotated[int, BOOKKEEPING] = 0
    """The first week in which it had them."""
    given: Annotated[Mapping[int, int], BOOKKEEPING] = {}
    """By god, how much more it has given in this age than it has had back. It may be negative."""


class Undertaking(Row, frozen=True):
    """A wonder on its way. A nation has one at most."""

    TITLE = phrase("the work of {nation} on {wonder}")
    IS_PUBLIC = True

    nation: Annotated[int, PUBLIC, phrase("Nation"), Link(Nation, if_removed=DROP)]
    wonder: Annotated[str, PUBLIC, phrase("Wonder")]
    region: Annotated[int, PUBLIC, phrase("Region"), Link(Region, if_removed=DROP)]
    effort: Annotated[str, PUBLIC, phrase("Effort")]
    paid: Annotated[int, PUBLIC, phrase("Paid")] = 0
