"""Divine acts that change a god's own land, at once."""

from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.nations.purse import pay
from rules.nations.territory import own_group
from rules.refusal import Refusal
from rules.world import God, Region
from rules.world.orders import Cost


class MonolithRaised(Event, frozen=True):
    god: Ref
    region: Ref


def raise_monolith(draft: Draft, god: God, region: Region | None = None) -> Region:
    region = draft.world.regions[own_group(draft.world, god, region).id]
    if region.monolith:
        raise Refusal(f"{region.name} already has a Monolith, and a region holds only one.")
    pay(draft, god, Cost(ap=draft.rules.gods.monolith_ap), "A Monolith")
    draft.tell(EVERYONE, MonolithRaised(god.ref, region.ref))
    return draft.update(region, monolith=True, monolith_god=god.id)
