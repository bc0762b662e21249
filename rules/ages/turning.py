"""What a Turning does to the world: mortal things pass, and divine things stay."""

from typing import Final

from msgspec.structs import replace

from rules.ages.great_changes import resolve_great_changes
from rules.ages.realms import break_up_realms
from rules.ages.remains import leave_remains
from rules.base.event import EVERYONE, Public
from rules.core.production import harvested
from rules.draft import Draft
from rules.world import (
    Application,
    Blow,
    Border,
    Campaign,
    Character,
    Computer,
    Condition,
    Creation,
    Ethos,
    FreeAct,
    God,
    Group,
    Leader,
    Legend,
    Nation,
    Offer,
    Omen,
    Order,
    Pantheon,
    Peril,
    Petition,
    Plea,
    Promise,
    Race,
    Region,
    Relic,
    Renown,
    Rite,
    Route,
    Ruin,
    Seat,
    Shape,
    Sighting,
    Spy,
    Sway,
    Treaty,
    Undertaking,
    Ware,
    Wild,
    World,
)

# Every table of the world is in exactly one of these three.
KEPT: Final = (Race, Seat, Application, Pantheon, Ethos, Character, Ware, Blow, FreeAct, Rite, Wild)
CLEARED: Final = (
    Route, Sway, Spy, Petition, Offer, Treaty, Promise, Condition, Omen, Plea, Peril, Undertaking,
    Sighting,
)  # fmt: skip
REMADE: Final = (
    Campaign, God, Computer, Renown, Nation, Group, Order, Region, Border, Shape,
    Leader, Relic, Ruin, Creation, Legend,
)  # fmt: skip


class WorldTurned(Public, frozen=True):
    known: tuple[str, ...]
    """The advancements that all now know."""
    forgotten: bool
    """The ages have come full circle, and nothing is handed down."""


def turn_the_world(draft: Draft) -> None:
    """As the Turning closes, before the new age begins."""
    eve = draft.world
    is_full_circle = eve.campaign.age % len(eve.rules.ages.names) == 0
    known = () if is_full_circle else _known_to_any(eve)
    draft.tell(EVERYONE, WorldTurned(known, is_full_circle))
    draft.update(eve.campaign, fresh_since=eve.week, inheritance=known, next_auction=None, drawn={})
    for kind in CLEARED:
        draft.remove(*draft.world.table(kind))
    break_up_realms(draft)
    _topple_monoliths(draft)
    resolve_great_changes(draft)
    leave_remains(draft, eve)
    draft.put(*(harvested(draft.world, group) for group in draft.world.groups))
    for computer in eve.computers:
        draft.update(computer, grudges={}, last_deals={}, asked={}, favours={})
    for god in eve.gods:
        draft.put(_reborn(draft.world, draft.world.current(god)))


def _topple_monoliths(draft: Draft) -> None:
    """Remove the Monoliths of empty regions.

    Left standing, they would give each settler a grown region, and leave nothing to spend AP on.
    """
    for region in draft.world.regions.where("monolith", True):
        if region.id not in draft.world.groups:
            draft.update(region, monolith=False, monolith_god=None)


def _known_to_any(world: World) -> tuple[str, ...]:
    """Statehood is forgotten."""
    known = {key for nation in world.nations for key in nation.advancements}
    known.update(world.campaign.inheritance)
    every = world.rules.economy.advancements.items()
    return tuple(key for key, each in every if key in known and not each.perks.get("statehood"))


def _reborn(world: World, god: God) -> God:
    """Reset a god to a newcomer. One that keeps a seat counts as having paid for a first people."""
    rules, has_seat = world.rules, bool(world.groups_of(world.nation_of(god)))
    return replace(
        god,
        belief=rules.belief.start,
        ap=max(0, rules.gods.starting_ap - rules.gods.people_ap * has_seat),
        peoples_created=int(has_seat),
        last_founding=None,
        domains=god.domains[:1],
        rank=None,
        made=False,
        best_income=0,
        fought={},
        sanctuary=(world.week, world.week + rules.nations.sanctuary_weeks - 1),
        standing=0,
    )
