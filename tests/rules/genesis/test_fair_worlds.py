"""Whatever the gods do in Genesis, the world that results is whole and their starts are even.

Starts are even when homes are 3 steps apart or more, each has a rival within 8 steps and an unplayed
people within 2, and all have the same features, the same purse and exactly the same room.
"""

import os
from itertools import combinations

import pytest

from rules.base.dice import SeededDice
from rules.draft import Draft
from rules.genesis.closing import ROOM, regions_for
from rules.genesis.lands import QUARTERS, raise_land
from rules.geography.borders import neighbours, regions_within, steps_between
from rules.geography.coasts import is_coast
from rules.gods.seats import create_god
from rules.interludes import close_turn
from rules.start import begin
from rules.world import World

HABITS = ("anyhow", "all in the north", "all beside the first", "idle")
ROUNDS = int(os.environ.get("GENESES", "1"))


def made(players, habit, seed):
    """The world after Genesis, and each land as it was raised."""
    dice = SeededDice(f"{players}:{habit}:{seed}")
    # Only a few voids, since each is slow to lay out.
    draft = Draft(World.blank("saga"), dice, SeededDice(str(seed)))
    begin(draft, "void")
    gods = [create_god(draft, member, f"God {member}") for member in range(1, players)]
    turns = [god for god in gods for _ in range(0 if habit == "idle" else dice.roll(4) - 1)]
    lands = [_raise(draft, god, habit) for god in dice.shuffled(turns)]
    last = create_god(draft, players, "The Last")
    if habit != "idle":
        lands.append(_raise(draft, last, habit))
    raised = [(land, draft.world.shapes[land.id]) for land in lands]
    close_turn(draft, draft.world.turn)
    return draft.world, raised


def _raise(draft, god, habit):
    dice, lands = draft.dice, list(draft.world.regions)
    where = {"quarter": "north"}
    if habit == "all beside the first" and lands:
        where = {"near": lands[0]}
    elif habit == "anyhow":
        beside = [{"near": dice.choose(lands)}] if lands else []
        where = dice.choose([{}, {"quarter": dice.choose(QUARTERS)}, *beside])
    terrain = dice.choose(draft.rules.groups.terrains)
    return raise_land(draft, god, f"Land {len(lands)}", terrain, **where)


def room_of(world, home, homes):
    """The empty regions within two steps that are nearer to this home than to any other."""
    return [
        region
        for region in regions_within(world, [home], 2)
        if region not in world.groups
        and all(
            region not in regions_within(world, [other], steps_between(world, home, region))
            for other in homes - {home}
        )
    ]


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("players", range(1, 25))
def test_the_world_is_whole_and_the_starts_are_even(players, seed):
    world, raised = made(players, HABITS[(players + players // 4 + seed) % 4], seed)

    assert len(world.gods) == max(4, players)
    assert regions_for(players) <= len(world.regions) <= regions_for(players) * 1.1
    assert len(regions_within(world, [next(iter(world.regions)).id], 999)) == len(world.regions)
    assert len({shape.outlines for shape in world.shapes}) == len(world.regions)
    for land, shape in raised:
        now = world.current(land)
        assert (now.name, now.terrain, now.raised_by) == (land.name, land.terrain, land.raised_by)
        assert world.current(shape) == shape

    homes = {world.nation_of(god).capital for god in world.gods}
    assert all(steps_between(world, *pair) >= 3 for pair in combinations(homes, 2))
    (room,) = {len(room_of(world, home, homes)) for home in homes}
    assert 3 <= room <= ROOM
    for home in homes:
        assert len(neighbours(world, home)) >= 4
        near = regions_within(world, [home], 2)
        assert any(region in world.groups for region in near[1:])
        assert homes.intersection(regions_within(world, [home], 8)) != {home}
    assert len({(god.ap, god.belief) for god in world.gods}) == 1
    assert len({tuple(world.regions[home].features.items()) for home in homes}) == 1

    assert world.ruins
    assert 0.2 <= (len(world.groups) - len(homes)) / len(world.regions) <= 0.45
    assert sum(is_coast(world, region.id) for region in world.regions) > len(world.regions) / 4
    assert len({region.terrain for region in world.regions}) >= 6
