"""A promise to leave a region alone, when the region is empty or a miracle only spreads there."""

import pytest
from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.computers.advice import favoured
from rules.core.hostility import Betrayed
from rules.core.orders import OrderFailed
from rules.core.stats import stat
from rules.domains.miracles import regions_harmed
from rules.domains.working import work_miracle
from rules.effects.marks import mark_of
from rules.gods.peoples import create_people
from rules.nations.settling import go_on_settling, settle
from rules.view import seen_by
from tests.rules.dealings.test_promises import answer_of_computer, deal, endings, warnings_of

SPARE = "leave Wild alone for 2 weeks"


@pytest.fixture
def rush(board):
    """Red and Blue both border Wild, which is empty."""
    board.road("R", "Wild", "B", "Far")
    for nation in ("Red", "Blue"):
        board.god(f"{nation} god", born=-9, belief=900, ap=50)
        board.nation(nation, ruler=f"{nation} god", capital=nation[0], gold=10)
        board.region(nation[0], population=20, production=20, culture=3, patron=f"{nation} god")
    board.harvest()
    return board


def is_settled(board):
    return board.region("Wild").id in board.world.groups


def test_settling_warns_and_then_betrays(rush):
    deal(rush, "Red", "Blue", give=SPARE)
    red, wild = rush.god("Red god"), rush.region("Wild")
    assert "promise to Blue" in warnings_of(rush, settle, red, wild)
    rush.do(settle, red, wild)
    honest = rush.world
    rush.close()
    assert is_settled(rush)
    assert [each.culture_lost for each in rush.told(Betrayed)] == [1]
    culture = stat(rush.world, rush.group("R"), "culture")
    rush.world = honest.without(*honest.promises)
    rush.close()
    assert stat(rush.world, rush.group("R"), "culture") == culture + 1


def test_settlers_sent_before_the_promise_are_called_off_and_it_is_kept(rush):
    rush.do(settle, rush.god("Red god"), rush.region("Wild"))
    deal(rush, "Red", "Blue", give=SPARE)
    rush.close()
    assert "promised since" in str(rush.told(OrderFailed)[0].reason)
    assert not is_settled(rush)
    rush.close()
    assert endings(rush) == ["kept"]


def test_no_plan_goes_on_settling_there(rush):
    begun = {f"settle:{rush.region('Wild').id}": 1}
    rush.world = rush.world.put(replace(rush.group("R"), progress=begun))
    deal(rush, "Red", "Blue", give=SPARE)
    rush.do(go_on_settling, rush.god("Red god"), rush.group("R"))
    assert not rush.world.orders


def test_no_people_is_created_there(rush):
    deal(rush, "Red", "Blue", give=SPARE)
    with pytest.raises(Refusal, match="promised Blue"):
        rush.do(create_people, rush.god("Red god"), rush.region("Wild"), "Wildfolk")


def test_it_still_binds_once_its_taker_has_settled_there(rush):
    deal(rush, "Red", "Blue", give=SPARE)
    rush.do(settle, rush.god("Blue god"), rush.region("Wild"))
    rush.close()
    assert is_settled(rush)
    assert rush.world.promises


def test_a_computer_does_not_give_empty_land_up_cheaply(rush):
    assert answer_of_computer(rush, give="1 gold", want=SPARE) == "declined"


def test_a_computer_settles_elsewhere(rush):
    for spared, other in (("Wild", "Far"), ("Far", "Wild")):
        before = rush.world
        deal(rush, "Blue", "Red", give=f"leave {spared} alone for 2 weeks")
        ideas = favoured(seen_by(rush.world, rush.god("Blue god")), settle)
        assert [idea.moves[-1].values["target"].name for idea in ideas] == [other]
        rush.world = before


def test_a_miracle_on_a_nation_breaks_a_promise_about_any_of_its_regions(rush):
    rush.house_rules(
        'systems.domains = true\ndivinity.common_miracles = ["stampede"]\n'
        "ranks.fledgling.great_floor = 5"
    )
    rush.region("Far", nation="Blue", population=5)
    deal(rush, "Red", "Blue", give="leave Far alone for 4 weeks")
    red, blue = rush.god("Red god"), rush.nation("Blue")
    assert "promise to Blue" in warnings_of(rush, work_miracle, red, "stampede", blue)
    rush.do(work_miracle, red, "stampede", blue)
    rush.close()
    assert rush.told(Betrayed)


def test_a_miracle_harms_as_far_as_it_spreads(rush):
    rush.region("Far", nation="Blue", population=5)
    world = rush.world
    mark = mark_of(world, rush.god("Red god"), rush.region("B"))
    wide = next(
        each
        for each in world.rules.miracles.values()
        if each.scale and any(effect.on == "around" for effect in each.effects)
    )
    assert regions_harmed(world, world.rules.miracles["curse"], mark) == {mark.region.id}
    assert regions_harmed(world, wide, mark) == {mark.region.id, rush.region("Far").id}
