import pytest

from bot.present.maps.layout import land_of
from rules.geography.borders import rings_around
from rules.names import fold
from rules.refusal import Refusal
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
