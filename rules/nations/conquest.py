"""A region taken from its nation, by arms or by diplomacy."""

from rules.core.territory import group_in, hand_over
from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.refusal import Refusal
from rules.world import God, Group, Nation, World


class RegionTaken(Event, frozen=True):
    nation: Ref
    region: Ref
    loser: Ref
    peacefully: bool
    was_capital: bool


def take_region(draft: Draft, nation: Nation, group: Group, *, peacefully: bool = False) -> None:
    """Its people keep their patron and what they have built. Unfinished work is lost."""
    loser, region = draft.world.nations[group.nation], draft.world.regions[group.id]
    was_capital = loser.capital == region.id
    draft.tell(EVERYONE, RegionTaken(nation.ref, region.ref, loser.ref, peacefully, was_capital))
    hand_over(draft, draft.update(group, plan=(), progress={}, received=(), ceded=None), nation)


def still_ruled(world: World, god: God, region: Ref) -> Group:
    """The group that was given an order, unless the god has lost it since."""
    group = group_in(world, world.regions[region.id])
    if (holder := world.nations[group.nation]).ruler != god.id:
        raise Refusal(f"{region.name} had passed to {holder.name} before it could act.")
    return group


def still_held(world: World, nation: Ref, region: Ref) -> Group:
    """The group that an order was aimed at.

    The order lapses if a third nation has won the region, but giving it away is no escape.
    """
    group = group_in(world, world.regions[region.id])
    if group.nation != nation.id and group.ceded != world.week:
        holder = world.nations[group.nation]
        raise Refusal(f"{region.name} had already passed from {nation.name} to {holder.name}.")
    return group
