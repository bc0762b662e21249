"""What a god has, by each contest of the `ages` system."""

from collections.abc import Mapping
from math import floor

from msgspec.structs import replace

from rules.core.creations import held_by, works_of
from rules.core.stats import stat
from rules.gods.income import devotion
from rules.ruleset.ages import Contest
from rules.world import Creation, God, World

Measures = Mapping[Contest, int]


def measures_of(world: World, god: God) -> Measures:
    """A Swell is left out, so that the last weeks are no auction of AP."""
    if swollen := [replace(group, swell=0) for group in world.groups if group.swell]:
        world = world.put(*swollen)
    god = world.current(god)
    nation = world.nation_of(god)
    faithful = world.groups.where("ethos", god.ethos) if god.ethos else ()
    relics = [
        each for each in world.relics_of(nation) if not world.creations.where("body", each.id)
    ]
    return {
        "worship": floor(devotion(world, god)),
        "land": len(world.groups_of(nation)),
        "ethos": sum(stat(world, group, "population") for group in faithful),
        "relics": len(relics),
        "works": sum(works_of(world, each) for each in own_works(world, god)),
    }


def own_works(world: World, god: God) -> list[Creation]:
    """Those that it made and still holds. What outlasted a Turning belongs to an earlier game."""
    since = world.campaign.age_began if world.rules.ages.turning else 0
    return [each for each in held_by(world, god) if each.god == god.id and each.born >= since]
