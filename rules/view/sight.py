"""Which regions a god sees under fog."""

from collections.abc import Iterator

from rules.base.event import Ref
from rules.base.refusal import Refusal
from rules.geography.borders import neighbours
from rules.world import God, Nation, World


def is_foggy(world: World) -> bool:
    """Whether fog hides anything now. It lifts for a Turning, and when the game has ended."""
    campaign = world.campaign
    return world.rules.systems.on("fog") and not campaign.ended and campaign.interlude != "turning"


def has_span_ended(before: World, after: World) -> bool:
    """A game with no ages may never end, so its fog lifts as often as an age would end."""
    if after.rules.systems.on("ages") or after.week <= before.week:
        return False
    return before.week % after.rules.ages.weeks == 0


def in_sight(world: World, god: God | None) -> frozenset[int]:
    """Every region, unless it is foggy. Under fog, the public sees none."""
    if not is_foggy(world):
        return frozenset(region.id for region in world.regions)
    nation = world.nation_of(god)
    if nation is None:
        return frozenset()
    seen = set(_watched_by(world, nation))
    for ally in _allies(world, nation):
        seen.update(_watched_by(world, ally))
    for spy in world.spies.where("nation", nation.id):
        if spy.week == world.week:
            seen.update(group.id for group in world.groups.where("nation", spy.target))
    return frozenset(seen)


def check_found(world: World, god: God, sought: Ref, place: int | None, last: int | None) -> None:
    """At the close, an order's quarry must be in sight or where it was `last` believed to be.

    `place` is where it really is, if anywhere. The one refusal says nothing of what became of it.
    """
    if not is_foggy(world):
        return
    if place is None or (place != last and place not in in_sight(world, god)):
        raise Refusal("{sought} was nowhere to be found.", sought=sought.name)


def _watched_by(world: World, nation: Nation) -> Iterator[int]:
    for group in world.groups_of(nation):
        yield group.id
        yield from neighbours(world, group.id)
    for leader in world.leaders.where("nation", nation.id):
        if leader.is_free:
            yield leader.place


def _allies(world: World, nation: Nation) -> Iterator[Nation]:
    for treaty in world.treaties.where("kind", "alliance"):
        if nation.id in (treaty.low, treaty.high):
            yield world.nations[treaty.high if nation.id == treaty.low else treaty.low]
