"""Worlds to measure on."""

from rules.dice import SeededDice
from rules.draft import play
from rules.geography.borders import rings_around
from rules.gm.nations import add_nation
from rules.start import begin
from rules.world import World


def peopled(regions: int, nation_size: int = 12) -> World:
    dice = SeededDice("benchmarks")
    world = play(World.blank(), dice, dice, begin, "generated", regions).world
    for region in world.regions:
        if region.id not in world.groups:
            near = [
                r
                for ring in rings_around(world, [region.id])
                for r in ring
                if r not in world.groups
            ]
            names = ", ".join(world.regions[r].name for r in near[:nation_size])
            world = play(world, dice, dice, add_nation, region.name, {"add_regions": names}).world
    return world
