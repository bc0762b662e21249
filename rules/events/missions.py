"""How a nation with no god spreads its ethos."""

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION
from rules.base.event import EVERYONE, Public, Ref
from rules.core.territory import own_group
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.kinds.figures import Modify
from rules.events.perils import mark_for
from rules.world import God, Region


class MissionSent(Public, frozen=True):
    nation: Ref
    region: Ref
    ethos: Ref
    zeal: int
    weeks: int


@action("events", "ethos", listings=[], options={"region": OWN_REGION})
def send_mission(draft: Draft, regent: God, region: Region) -> None:
    """It has no listing, since it is no player's to take."""
    world, rules = draft.world, draft.rules.events
    zeal = Modify("proselytize", rules.mission_zeal, rules.mission_weeks)
    group = own_group(world, regent, region)
    nation, ethos = world.nations[group.nation], world.ethoi[group.ethos or 0]
    apply_effects(draft, mark_for(world, region), [zeal], Source("mission"))
    draft.tell(EVERYONE, MissionSent(nation.ref, region.ref, ethos.ref, zeal.amount, zeal.weeks))
