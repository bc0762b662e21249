"""Worlds to measure on."""

from rules.dice import SeededDice
from rules.draft import play
from rules.forecast.model import build_model
from rules.world import World


def peopled(regions: int) -> World:
    """Every region has people and an ethos, in nations of about twelve."""
    dice = SeededDice("benchmarks")
    return play(World.blank(), dice, dice, build_model, regions).world
