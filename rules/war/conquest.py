"""A region taken from its nation, by arms or by diplomacy."""

from msgspec.structs import replace

from rules.base.event import EVERYONE, Public, Ref
from rules.base.refusal import Refusal
from rules.core.territory import group_in, hand_over
from rules.draft import Draft
from rules.world import Condition, God, Group, Nation, World

_CONQUEST = "conquest"


class RegionTaken(Public, frozen=True):
    nation: Ref
    region: Ref
    loser: Ref
    peacefully: bool
    was_capital: bool
    by_revolt: bool = False


class Besieged(Public, frozen=True):
    nation: Ref
    region: Ref
    until: int


def last_week_of_siege(world: World, nation: Nation) -> int | None:
    """While a siege lasts."""
    if nation.siege and nation.ruler and nation.capital and world.week <= nation.siege[1]:
        return nation.siege[1]
    return None


def lift_sieges(draft: Draft) -> None:
    for nation in draft.world.nations:
        if nation.siege and len(draft.world.groups_of(nation)) != 1:
            draft.update(nation, siege=None)


def can_fall(world: World, group: Group) -> bool:
    """In this week. A god's last region must first have stood a siege."""
    nation = world.nations[group.nation]
    if not nation.ruler or len(world.groups_of(nation)) > 1:
        return True
    return bool(nation.siege and last_week_of_siege(world, nation) and nation.siege[0] < world.week)


def gives_way(draft: Draft, beaten: Group) -> bool:
    """Whether a beaten defender is lost. If a god's last region is not, it is besieged."""
    world, weeks = draft.world, draft.rules.war.siege_weeks
    nation, is_bare = world.nations[beaten.nation], not world.current(beaten).military
    if is_bare and can_fall(world, beaten):
        return True
    if not nation.ruler or len(world.groups_of(nation)) > 1:
        return False
    began = nation.siege[0] if nation.siege and last_week_of_siege(world, nation) else world.week
    if nation.siege != (began, until := world.week + weeks):
        draft.update(nation, siege=(began, until))
        draft.tell(EVERYONE, Besieged(nation.ref, world.regions[beaten.id].ref, until))
    return False


def take_region(
    draft: Draft, nation: Nation, group: Group, *, peacefully: bool = False, by_revolt: bool = False
) -> None:
    """Its people keep their patron and what they have built. Unfinished work is lost."""
    loser, region = draft.world.nations[group.nation], draft.world.regions[group.id]
    was_capital = loser.capital == region.id
    draft.tell(
        EVERYONE, RegionTaken(nation.ref, region.ref, loser.ref, peacefully, was_capital, by_revolt)
    )
    hand_over(
        draft,
        draft.update(group, plan=(), progress={}, received=(), ceded=None, agitator=None),
        nation,
    )
    # Its new ruler is owed a week's warning too.
    perils = draft.world.perils.where("region", region.id)
    draft.put(*(replace(peril, week=draft.world.week + 1) for peril in perils))
    if draft.rules.systems.on("events") and not peacefully:
        _embitter(draft, region.id)


def _embitter(draft: Draft, region: int) -> None:
    rules = draft.rules.unrest
    forgive_conquest(draft, region)
    draft.create(
        Condition,
        name="Conquest",
        target=region,
        stat="unrest",
        amount=rules.conquest,
        until=draft.world.week + rules.conquest_weeks,
        source=_CONQUEST,
    )


def forgive_conquest(draft: Draft, region: int) -> None:
    laid = draft.world.conditions.where("target", region)
    draft.remove(*(each for each in laid if each.source == _CONQUEST))


def still_ruled(world: World, god: God, region: Ref) -> Group:
    """The group that was given an order, unless the god has lost it since."""
    group = group_in(world, world.regions.require(region))
    if (holder := world.nations[group.nation]).ruler != god.id:
        raise Refusal(
            "{region} had passed to {holder} before it could act.",
            region=region.name,
            holder=holder.name,
        )
    return group


def still_held(world: World, nation: Ref, region: Ref) -> Group:
    """The group that an order was aimed at.

    The order lapses if a third nation has won the region, but giving it away is no escape.
    """
    group = group_in(world, world.regions.require(region))
    if group.nation != nation.id and group.ceded != world.week:
        holder = world.nations[group.nation]
        raise Refusal(
            "{region} had already passed from {nation} to {holder}.",
            region=region.name,
            nation=nation.name,
            holder=holder.name,
        )
    return group
