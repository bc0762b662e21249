"""What the saga keeps scarce, and its blessing for a whole realm."""

import pytest

from rules.base.refusal import Refusal
from rules.domains.creations import make
from rules.domains.miracles import chance_of_miracle, effects_of
from rules.effects.marks import mark_of
from rules.gods.favours import bless
from rules.nations.building import build
from rules.nations.plans import follow_plans, set_plan
from rules.relics.custody import move_relic
from rules.relics.hunting import hunt
from rules.relics.making import beatify, can_find_relic, next_relic
from tests.support.board import Board
from tests.support.domains import saga_board

FEW_RELICS = """relics.most_for_each_god = 2
divinity.creations_a_week = 0
creations.artifact.weeks_apart = 0"""


@pytest.fixture
def saga():
    board = Board(preset="saga")
    board.road("Home", "Vale")
    board.god("Ares")
    board.nation("Red", ruler="Ares", capital="Home", add_regions="Vale")
    return board


def set_home(board, **fields):
    board.do(lambda draft: draft.update(board.group("Home"), **fields))


@pytest.mark.parametrize("region", [None, "Vale"])
def test_one_blessing_a_week_covers_the_realm(saga, region):
    belief = saga.god("Ares").belief
    saga.do(bless, saga.god("Ares"), "defense", region)
    assert saga.god("Ares").belief == belief - 10
    with pytest.raises(Refusal, match="blessed this week already"):
        saga.do(bless, saga.god("Ares"), "production", "Home")
    saga.close()
    assert [saga.group(name).blessing for name in ("Home", "Vale")] == ["defense"] * 2
    saga.do(bless, saga.god("Ares"))


def test_a_region_builds_three_temples_by_hand_or_by_plan(saga):
    set_home(saga, production=30)
    saga.do(set_plan, saga.god("Ares"), ["temple"] * 5, "Home")
    saga.do(follow_plans)
    assert saga.group("Home").improvements == {"temple": 3}
    with pytest.raises(Refusal, match="at most 3 Faith"):
        saga.do(build, saga.god("Ares"), "temple", "Home")


def test_older_temples_still_count_and_one_that_is_begun_can_be_finished(saga):
    faith = saga.stat("Home", "faith")
    set_home(saga, production=30, improvements={"temple": 5}, progress={"temple": 1})
    saga.do(build, saga.god("Ares"), "temple", "Home")
    assert saga.stat("Home", "faith") == faith + 6


def test_a_god_makes_one_creation_a_week_and_one_artifact_an_age(saga):
    saga.do(make, saga.god("Ares", ap=50), "artifact", "Candle")
    with pytest.raises(Refusal, match="can be made in Week 2"):
        saga.do(make, saga.god("Ares"), "landmark", "Well", "Home")
    saga.close()
    with pytest.raises(Refusal, match="can be made in Week 14"):
        saga.do(make, saga.god("Ares"), "artifact", "Snuffer")
    saga.do(make, saga.god("Ares"), "landmark", "Well", "Home")


def test_a_hostile_great_miracle_is_likelier_than_not_unless_it_is_opposed():
    board = saga_board()
    board.region("Gullhaven", faith=10)
    world, miracles = board.world, board.world.rules.miracles
    mark = mark_of(world, board.god("Aurel"), board.region("Gullhaven"))
    chances = [chance_of_miracle(world, miracles["tempest"], mark, side) for side in (0, -1)]
    assert [float(each) for each in chances] == [0.6, 0.4]
    assert float(chance_of_miracle(world, miracles["curse"], mark)) == 0.4


def test_the_relic_of_a_lost_art_is_no_sure_thing():
    board = saga_board()
    mark = mark_of(board.world, board.god("Aurel"), board.region("Highmere"))
    lost_art = board.world.rules.miracles["lost_art"]
    assert float(chance_of_miracle(board.world, lost_art, mark)) == 0.5


@pytest.mark.parametrize("region", ["Highmere", "Gullhaven"])
def test_no_great_miracle_moves_a_contest_across_a_whole_nation(region):
    board = saga_board()
    mark = mark_of(board.world, board.god("Aurel"), board.region(region))
    great = (each for each in board.world.rules.miracles.values() if each.is_great)
    wide = [each for miracle in great for each in effects_of(miracle, mark) if each.on == "nation"]
    changed = {getattr(each, "what", getattr(each, "stat", None)) for each in wide}
    assert "military" in changed
    assert changed.isdisjoint({"population", "faith"})


def test_in_a_world_with_enough_relics_only_a_nation_with_none_makes_one(saga):
    saga.house_rules(FEW_RELICS)
    for name in ("Bell", "Book"):
        saga.relic(name)
        saga.do(move_relic, saga.relic(name), saga.region("Vale"), "lost")
    saga.leader("Saint", serves="Red")
    saga.do(lambda draft: draft.update(saga.leader("Saint"), dead=True))
    saga.do(make, saga.god("Ares"), "artifact", "Candle")
    with pytest.raises(Refusal, match="only a nation with none"):
        saga.do(make, saga.god("Ares"), "artifact", "Snuffer")
    with pytest.raises(Refusal, match="only a nation with none"):
        saga.do(beatify, saga.god("Ares"), saga.leader("Saint"))
    wyrm = saga.do(make, saga.god("Ares", ap=15), "creature", "Wyrm", "Home")
    hunter = saga.leader("Hunter", serves="Red", combat=9)
    saga.do(hunt, hunter, wyrm, dice=[1])
    assert saga.world.current(wyrm).slain
    assert len(saga.world.relics) == 3


def test_a_world_with_enough_relics_finds_only_lost_ones(saga):
    saga.house_rules(FEW_RELICS)

    def find(draft):
        relic = next_relic(draft)
        return relic and move_relic(draft, relic, saga.nation("Red"), "found")

    first, second, third = (saga.do(find) for _ in range(3))
    assert first.id != second.id
    assert third is None
    assert not can_find_relic(saga.world)
    saga.do(move_relic, first, saga.region("Vale"), "lost")
    assert saga.do(find).id == first.id
