"""Raising lands, Surprise me, and who is in the world when Genesis closes."""

import pytest

from rules.base.refusal import Refusal
from rules.computers.seats import add_rivals
from rules.dealings.free_acts import offer_act
from rules.domains.domains import choose_domain
from rules.ethos.founding import found
from rules.genesis.lands import LandRaised, lands_of, raise_land
from rules.genesis.surprises import steps_left, surprise
from rules.geography.borders import neighbours, steps_between
from rules.gm.approvals import approve
from rules.gm.gods import edit_god
from rules.gm.importing import MapImport, import_map
from rules.gm.lands import Land
from rules.gm.regions import add_region
from rules.gods.peoples import create_people
from rules.gods.seats import create_god
from rules.races.making import create_race
from rules.rivals.turn import play_computers
from rules.start import begin
from rules.view import seen_by
from rules.world import Campaign, Turn
from tests.support.board import Board
from tests.support.invariants import check_world


def void(*gods, house_rules=""):
    board = Board(house_rules, preset="saga")
    board.do(lambda draft: begin(draft, "void"))
    for member, name in enumerate(gods, 1):
        board.do(create_god, member, name)
    return board


def land(board, god, name, terrain="forest", **where):
    board.do(raise_land, board.god(god), name, terrain, **where)
    return board.region(name)


def middle(board, region):
    (ring,) = board.world.shapes[region.id].outlines
    return sum(ring[::2]) * 2 / len(ring), sum(ring[1::2]) * 2 / len(ring)


def test_nothing_but_the_raised_lands_can_be_seen():
    board = void("Aurel")
    ashwood = land(board, "Aurel", "Ashwood")
    view = seen_by(board.world, board.god("Aurel"))
    assert [each.id for each in (*view.regions, *view.shapes)] == [ashwood.id] * 2
    assert board.world.campaign.void_seed != view.campaign.void_seed == Campaign(0).void_seed


def test_lands_rise_in_the_quarters_that_they_ask_for():
    board = void("north", "east", "south", "west")
    at = {
        god.name: middle(board, land(board, god.name, f"The {god.name}", quarter=god.name))
        for god in board.world.gods
    }
    across, down = (sorted(at, key=lambda quarter: at[quarter][axis]) for axis in (0, 1))
    assert (across[0], across[-1], down[0], down[-1]) == ("west", "east", "north", "south")


def test_a_land_rises_beside_another_or_as_near_as_there_is_room():
    board = void("A", "B", "C", "D")
    first, beside = land(board, "A", "First"), []
    for god in "BBBCCCDDD":
        new = land(board, god, f"Land {len(beside)}", near=first)
        (told,) = [each for each in board.told(LandRaised) if each.region == new.ref]
        beside.append(new.id in neighbours(board.world, first.id))
        assert told.near == (first.ref if beside[-1] else None)
        assert steps_between(board.world, first.id, new.id) <= 2
    assert beside[0]
    assert not beside[-1]


def test_what_a_land_is_refused_for():
    board = void("Aurel")
    first = land(board, "Aurel", "One")
    with pytest.raises(Refusal, match="not both"):
        land(board, "Aurel", "Two", near=first, quarter="north")
    with pytest.raises(Refusal, match="One"):
        land(board, "Aurel", "one")
    with pytest.raises(Refusal, match="terrain"):
        land(board, "Aurel", "Two", "cheese")
    land(board, "Aurel", "Two")
    land(board, "Aurel", "Three")
    with pytest.raises(Refusal, match="has raised 3 lands"):
        land(board, "Aurel", "Four")
    board.close()
    with pytest.raises(Refusal, match="only during Genesis"):
        land(board, "Aurel", "Four")


def test_a_first_people_wake_in_the_first_land_as_the_god_made_them():
    board = void("Aurel")
    home, aurel = land(board, "Aurel", "Ashwood"), board.god("Aurel")
    creed = board.world.rules.ethos.world_views[0], board.world.rules.ethos.ideals[0]
    board.do(create_race, aurel, "Heronfolk")
    board.do(found, aurel, "The Long Wade", *creed)
    with pytest.raises(Refusal, match="has revealed The Long Wade"):
        board.do(found, aurel, "Another", *creed)
    board.do(choose_domain, aurel, "sea")
    board.close()

    world, group, aurel = board.world, board.group("Ashwood"), board.god("Aurel")
    check_world(world)
    assert (world.week, world.campaign.interlude) == (1, None)
    assert (world.nation_of(aurel).name, world.nation_of(aurel).capital) == ("Heronfolk", home.id)
    assert (world.species_of(group), group.patron) == ("Heronfolk", aurel.id)
    assert world.ethoi[group.ethos].name == "The Long Wade"
    assert (len(lands_of(world, aurel)), aurel.domains) == (1, ("sea",))
    assert aurel.ap == world.rules.gods.starting_ap - world.rules.gods.people_ap


def test_a_surprise_takes_one_step_or_all_that_are_left():
    board = void("Aurel")
    board.do(surprise, board.god("Aurel"), "ethos")
    assert steps_left(board.world, board.god("Aurel")) == ["land", "race", "domain"]
    with pytest.raises(Refusal, match="already taken that step"):
        board.do(surprise, board.god("Aurel"), "ethos")
    board.do(surprise, board.god("Aurel"))
    aurel = board.god("Aurel")
    assert aurel.ready
    assert not steps_left(board.world, aurel)
    assert len({each.terrain for each in lands_of(board.world, aurel)}) == 3
    with pytest.raises(Refusal, match="has made all"):
        board.do(surprise, aurel)


@pytest.mark.parametrize(("rivals", "gods"), [(None, 4), (0, 1), (1, 2)])
def test_computers_fill_the_table_unless_the_gm_has_given_rivals(rivals, gods):
    board = void("Aurel")
    if rivals is not None:
        board.do(add_rivals, rivals)
    board.close()
    assert len(board.world.gods) == gods
    for god in board.world.gods:
        assert not steps_left(board.world, god)
        assert board.world.nation_of(god).capital


def test_a_computer_makes_its_lands_before_the_close():
    board = void()
    board.do(add_rivals, 2)
    board.do(play_computers)
    assert [steps_left(board.world, god) for god in board.world.gods] == [[], []]
    assert {god.ap for god in board.world.gods} == {board.world.rules.gods.starting_ap}


def test_the_twenty_fifth_god_joins_in_week_1():
    board = void(*(f"God {n}" for n in range(1, 26)))
    with pytest.raises(Refusal, match="joins the world in Week 1"):
        land(board, "God 25", "Too Late")
    board.close()
    assert [god.name for god in board.world.gods if not board.world.nation_of(god)] == ["God 25"]
    empty = next(each for each in board.world.regions if each.id not in board.world.groups)
    board.do(create_people, board.god("God 25"), empty, "Latecomers")
    assert board.nation("Latecomers").capital == empty.id


def test_an_empty_purse_and_a_gms_region_do_not_stop_the_close():
    board = void("Aurel", house_rules="systems.ethos = false\nsystems.domains = false")
    ashwood = land(board, "Aurel", "Ashwood")
    board.do(edit_god, board.god("Aurel"), {"ap": "0"})
    board.do(add_region, "Annex", {"neighbours": "Ashwood"})
    board.do(add_region, "Nowhere", {"population": "3"})
    board.close()
    world = board.world
    check_world(world)
    assert len(world.shapes) == len(world.regions)
    assert steps_between(world, ashwood.id, board.region("Nowhere").id)
    assert (board.god("Aurel").ap, world.nation_of(board.god("Aurel")).capital) == (0, ashwood.id)


def test_a_void_that_nobody_came_to_still_becomes_a_world():
    board = void()
    board.do(add_rivals, 0)
    board.close()
    assert len(board.world.regions) == 60


def test_an_import_takes_the_place_of_genesis():
    board = void("Aurel")
    board.do(surprise, board.god("Aurel"))
    board.do(import_map, MapImport([Land(2, "Ashford", {"terrain": "plains"})]))
    check_world(board.world)
    assert [region.name for region in board.world.regions] == ["Ashford"]
    assert (board.world.turn, board.god("Aurel").ready) == (Turn(1), False)


def test_a_ruling_raises_empty_land_off_any_coast():
    board = void("Aurel")
    board.close()
    world = board.world
    coast = min(world.regions, key=lambda region: middle(board, region))
    act = board.do(offer_act, board.god("Aurel"), 1)
    board.do(approve, act.id, f"Land: Farhold, {coast.name}")
    farhold = board.region("Farhold")
    check_world(board.world)
    assert list(neighbours(board.world, farhold.id)) == [coast.id]
    assert farhold.id in board.world.shapes
    assert farhold.id not in board.world.groups
