"""How a season went for each god, noted week by week."""

from collections.abc import Sequence

from msgspec import Struct

from rules.base.event import Report, things_named
from rules.computers.turn import Turn
from rules.core.battles import BattleFought
from rules.core.domains import allowance
from rules.domains.creatures import CreatureCame
from rules.domains.miracles import MiracleWorked
from rules.domains.omens import Foretold
from rules.ethos.conversion import Converted
from rules.events.blows import PerilMoved, PerilStruck
from rules.events.deck import CardPlayed
from rules.events.hosts import HostFought
from rules.events.perils import PerilForetold
from rules.gods.favours import swell
from rules.gods.guide import Guided
from rules.gods.income import belief_income
from rules.gods.smite import Smitten
from rules.nations.research import open_advancements
from rules.relics.custody import RelicMoved
from rules.view import seen_by
from rules.war.influence import InfluenceTried
from rules.world import God, World

ETHOS_WEEK, LATE_WEEK = 20, 36
_HOARD = 5
"""Weeks of income."""
_HAPPENINGS = (
    BattleFought, CardPlayed, Converted, CreatureCame, Foretold, Guided, HostFought, InfluenceTried,
    MiracleWorked, PerilForetold, PerilMoved, PerilStruck, RelicMoved, Smitten,
)  # fmt: skip


class Life(Struct):
    weeks: int = 0
    eventful_weeks: int = 0
    """In which something that it had not ordered befell it, its nation or its regions."""
    first_ethos: int | None = None
    kept_ethos: bool | None = None
    """In `ETHOS_WEEK`."""
    idle_ap: bool | None = None
    """This and the two below are in `LATE_WEEK`, after its turn."""
    hoards: bool | None = None
    knows_all: bool | None = None
    """Every advancement that is open to it."""

    def note_turn(self, world: World, god: God, turn: Turn) -> None:
        self.first_ethos = self.first_ethos or god.ethos
        if world.week == ETHOS_WEEK and self.first_ethos:
            self.kept_ethos = bool(world.groups.where("ethos", self.first_ethos))
        if world.week != LATE_WEEK:
            return
        seen, nation = seen_by(world, god).viewer or god, world.nation_of(god)
        weekly, most = allowance(world, god)
        uses = {move.action for idea in turn.ideas if idea.cost.ap for move in idea.moves}
        self.idle_ap = uses == {swell} or (not uses and seen.ap + weekly > most)
        self.hoards = seen.belief > _HOARD * belief_income(world, god)
        self.knows_all = nation is not None and not open_advancements(world, nation)

    def note_close(self, eve: World, god: God, reports: Sequence[Report]) -> None:
        nation = eve.nation_of(god)
        own = {
            god.id,
            *(group.id for group in eve.groups_of(nation)),
            *([nation.id] if nation else []),
        }
        orders = {order.id for order in eve.orders.where("god", god.id)}
        befell = (
            r.event for r in reports if isinstance(r.event, _HAPPENINGS) and r.cause not in orders
        )
        self.weeks += 1
        self.eventful_weeks += any(not own.isdisjoint(things_named(event)) for event in befell)
