from itertools import combinations

import pytest
from rapidfuzz.distance import Levenshtein

from bot.maps.layout import land_of
from rules.base.dice import SeededDice
from rules.base.names import fold
from rules.base.refusal import Refusal
from rules.geography.borders import rings_around
from rules.geography.naming import TONGUES, coin_creed, coin_distinct_name
from rules.start import begin
from tests.support.board import Board


def generated(size, seed="map"):
    board = Board(seed=seed)
    board.do(begin, "generated", size)
    return board.world


@pytest.mark.parametrize("size", [2, 3, 5, 12, 13, 60, 100, 2000])
def test_a_world_is_the_size_asked_for_and_all_within_reach(size):
    world = generated(size, str(size))
    assert len({fold(region.name) for region in world.regions}) == len(world.shapes) == size
    assert sum(map(len, rings_around(world, [next(iter(world.regions)).id]))) == size
    assert max(len(region.name) for region in world.regions) <= 18


def test_land_borders_touch_and_sea_links_cross_water():
    world = generated(100)
    lands = {shape.id: land_of(shape.outlines) for shape in world.shapes}
    assert {(b.sea, lands[b.low].distance(lands[b.high]) > 1) for b in world.borders} == {
        (True, True),
        (False, False),
    }
    assert {region.terrain for region in world.regions} == set(world.rules.groups.terrains)


def test_the_dice_alone_decide():
    assert generated(20) == generated(20) != generated(20, "other")


@pytest.mark.parametrize("size", [-1, 1, 2001])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(Refusal, match="2 to 2,000"):
        generated(size)


@pytest.mark.parametrize("seed", range(5))
def test_the_names_of_a_map_are_easy_to_tell_apart(seed):
    dice, taken = SeededDice(str(seed)), set()
    names = [coin_distinct_name(dice, taken, TONGUES[n % 4]).lower() for n in range(120)]
    assert len({name[:3] for name in names}) >= 118
    assert min(Levenshtein.distance(a, b) for a, b in combinations(names, 2)) >= 3


def test_a_coined_creed_never_takes_a_name_that_is_in_use():
    first = coin_creed(SeededDice("creed"), set())
    assert coin_creed(SeededDice("creed"), {fold(first)}) != first
