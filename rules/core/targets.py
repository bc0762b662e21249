"""What a condition, a miracle or an omen can lie on."""

from typing import TypeAlias

from rules.base.refusal import Refusal
from rules.world import Leader, Nation, Region, World

Target: TypeAlias = Region | Nation | Leader


def target_with(world: World, target_id: int) -> Target:
    for table in (world.regions, world.nations, world.leaders):
        if target := table.get(target_id):
            return target
    raise Refusal("Its target is no longer in the game.")
