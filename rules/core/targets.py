"""What a condition, a miracle or an omen can lie on."""

from typing import TypeAlias

from rules.base.event import Ref
from rules.base.names import mentioned
from rules.world import Leader, Nation, Region, World
from rules.world.table import gone

Target: TypeAlias = Region | Nation | Leader


def _find(world: World, target_id: int) -> Target | None:
    return (
        world.regions.get(target_id) or world.nations.get(target_id) or world.leaders.get(target_id)
    )


def target_with(world: World, target_id: int) -> Target:
    if target := _find(world, target_id):
        return target
    raise LookupError(f"no region, nation or leader has the id {target_id}")


def require_target(world: World, wanted: int | Ref) -> Target:
    """As `Table.require`, for what a sealed order or an omen is aimed at."""
    if target := _find(world, wanted.id if isinstance(wanted, Ref) else wanted):
        return target
    raise gone(wanted, mentioned("target"))


def is_on_the_map(world: World, target_id: int) -> bool:
    """False for one that has gone, and for a nation with no land."""
    target = _find(world, target_id)
    return bool(target.capital if isinstance(target, Nation) else target)
