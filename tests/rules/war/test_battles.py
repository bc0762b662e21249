"""War, from the order to the Belief that it moves."""

from fractions import Fraction

import icepool
import pytest

from rules.base.refusal import Refusal
from rules.core.battles import BattleFought
from rules.core.orders import OrderFailed, OrderFiled
from rules.core.terms import Term
from rules.gods.conflict import ConflictSettled
from rules.war.army import raise_army
from rules.war.attacks import attack, resolve_attacks
from rules.war.battle import Battle, chance_with_lead, fight, support_of
from rules.war.orders import Attack
from tests.support.board import Board


@pytest.fixture
def front():
    """Camp and Flank of Red both border Field, behind which lies Blue's capital, Seat."""
    board = Board()
    board.road("Home", "Camp", "Field", "Seat")
    board.region("Flank", neighbours="Field")
    for god in ("Ares", "Bel"):
        board.god(god, born=-3)
    board.nation("Red", ruler="Ares", capital="Home", add_regions="Camp, Flank")
    board.nation("Blue", ruler="Bel", capital="Seat", add_regions="Field")
    board.region("Camp", military=3)
    board.region("Field", military=3)
    return board


def march(board, target="Field", source=None, support=(), god="Ares"):
    board.do(attack, board.god(god), board.region(target), source and board.region(source), support)
    return board.told(OrderFiled)[0].chance


def holder(board, region):
    return board.world.nations[board.group(region).nation].name


@pytest.mark.parametrize("lead", range(-11, 12))
def test_the_chance_is_exact(lead):
    exact = (icepool.d10 + lead > icepool.d10).probability(True)
    assert chance_with_lead(10, lead) == exact


DECISIVE = "[war]\nmargin_per_loss = 2\nmost_counted = 10"


@pytest.mark.parametrize(
    ("dice", "camp", "field"),
    [([5, 5], 7, 8), ([6, 5], 8, 7), ([7, 5], 8, 6), ([10, 1], 8, 3), ([1, 8], 4, 8)],
)
def test_the_loser_can_lose_one_and_half_the_margin(front, dice, camp, field):
    front.house_rules(DECISIVE)
    front.region("Camp", military=8)
    front.region("Field", military=8)
    march(front)
    front.do(resolve_attacks, dice=[*dice, 1, 1])
    assert (front.group("Camp").military, front.group("Field").military) == (camp, field)


def test_a_region_counts_ten_whether_it_attacks_defends_or_supports(front):
    front.house_rules(DECISIVE)
    front.region("Camp", military=21)
    front.region("Field", military=14)
    assert march(front) == 0.45
    assert support_of(front.world, front.group("Camp")) == 5


@pytest.mark.parametrize(("camp", "field"), [(3, 0), (3, 1), (5, 3), (9, 6), (2, 9), (10, 0)])
def test_the_stakes_are_what_the_dice_can_bring(front, camp, field):
    front.house_rules(DECISIVE)
    front.region("Camp", military=camp)
    front.region("Field", military=field)
    march(front)
    stakes, eve = front.told(OrderFiled)[0].intent.read(Attack).stakes, front.world
    battles = []
    for ours in range(1, 11):
        for theirs in range(1, 11):
            front.world = eve
            battle = Battle(front.group("Camp"), front.group("Field"))
            battles.append(front.do(fight, battle, dice=[ours, theirs]))
    assert stakes.conquest == sum(each.conquered for each in battles) / 100
    assert stakes.most_lost == max((b.casualties for b in battles if not b.won), default=0)


def test_play_wins_as_often_as_promised(front):
    front.region("Camp", military=5)
    chance, sealed, wins = march(front), front.world, 0
    for _ in range(1_000):
        front.world = sealed
        front.do(resolve_attacks)
        wins += front.told(BattleFought)[0].won
    assert chance == float(Fraction(64, 100))
    assert wins / 1_000 == pytest.approx(chance, abs=0.05)


@pytest.mark.parametrize(
    ("dice", "camp", "field"),
    [([5, 5], 2, 3), ([6, 5], 3, 2), ([9, 5], 3, 2), ([10, 5], 3, 1), ([1, 6], 1, 3)],
)
def test_the_loser_loses_one_or_two_and_a_tie_is_the_defenders(front, dice, camp, field):
    march(front)
    front.do(resolve_attacks, dice=[*dice, 1, 1])
    assert (front.group("Camp").military, front.group("Field").military) == (camp, field)
    assert holder(front, "Field") == "Blue"


def test_every_term_counts(front):
    front.nation("Red", advancements="bronze, statehood, iron")
    front.region("Camp", training=2)
    front.region("Flank", military=5)
    front.region("Field", fortification=2, training=1)
    march(front, source="Camp", support="all")
    front.do(resolve_attacks, dice=[1, 1, 1, 1])
    fought = front.told(BattleFought)[0]
    assert {str(label): value for label, value in fought.attacker.terms} == {
        "Offense": 4,
        "training": 2,
        "advancements": 1,
        "from Flank": 2,
    }
    assert {str(label): value for label, value in fought.defender.terms} == {
        "Defense": 5,
        "training": 1,
    }


def test_other_systems_can_tip_a_battle(front):
    battle = Battle(front.group("Camp"), front.group("Field"))
    extras = {"for_attacker": [Term("leader", 2)], "for_defender": [Term("ally", 1)]}
    fought = front.do(fight, battle, **extras, dice=[5, 5])
    assert (fought.attacker.total, fought.defender.total, fought.won) == (10, 9, True)


def test_a_free_unit_fights_but_neither_falls_nor_holds_a_region(front):
    front.region("Field", social="militaristic")
    front.region("Field", military=1)
    march(front)
    front.do(resolve_attacks, dice=[10, 1, 1, 1])
    fought = front.told(BattleFought)[0]
    assert (fought.defender.total, fought.casualties, fought.conquered) == (2, 0, True)


def test_the_conquered_keep_their_patron_and_lose_their_orders(front):
    front.region("Field", military=1, plan="farm")
    march(front)
    march(front, "Camp", god="Bel")
    front.do(resolve_attacks, dice=[9, 1, 1, 1])
    assert holder(front, "Field") == "Red"
    assert (front.group("Field").patron, front.group("Field").plan) == (front.god("Bel").id, ())
    assert "had passed to Red" in str(front.told(OrderFailed, front.god("Bel").id)[0].reason)


def test_belief_moves_by_the_spirit_before_the_faith_is_lost(front):
    front.region("Field", temple=2)
    march(front)
    front.do(resolve_attacks, dice=[6, 5, 4, 6])
    assert (front.god("Ares").belief, front.god("Bel").belief) == (50 + 12, 50 - 12)
    assert (front.stat("Camp", "faith"), front.stat("Field", "faith")) == (1, 2)


def test_a_fallen_capital_is_a_conflict_of_nation_scale(front):
    front.nation("Blue", capital="Field")
    front.region("Field", military=0)
    march(front)
    front.do(resolve_attacks, dice=[9, 1, 1, 1])
    assert front.told(ConflictSettled)[0].scale == "nation"
    assert front.nation("Blue").capital == front.region("Seat").id


@pytest.mark.parametrize("patron", ["Ares", "none"])
def test_it_takes_two_patrons_to_move_belief_or_faith(front, patron):
    front.region("Field", patron=patron)
    march(front)
    front.do(resolve_attacks, dice=[6, 5])
    assert (front.god("Ares").belief, front.stat("Field", "faith")) == (50, 1)


def test_the_chance_counts_ones_own_recruits_and_betrays_no_others(front):
    for god, region in (("Bel", "Field"), ("Ares", "Camp")):
        front.region(region, production_left=2)
        front.do(raise_army, front.god(god), front.region(region))
    assert march(front) == 0.55


def test_a_supporter_that_is_lost_is_left_behind(front):
    front.region("Flank", military=4)
    march(front, support="flank")
    front.region("Flank", nation="Blue")
    front.do(resolve_attacks, dice=[5, 5, 1, 1])
    assert front.told(BattleFought)[0].attacker.total == 8


def test_a_region_marches_once_a_week(front):
    front.region("Flank", military=2)
    with pytest.raises(Refusal, match="Camp or Flank could attack"):
        march(front)
    march(front, support="Flank")
    for source in ("Camp", "Flank", None):
        with pytest.raises(Refusal, match="already has an order to attack"):
            march(front, source=source)


def test_the_sea_takes_sailing(front):
    front.region("Seat", sea_links="Camp")
    with pytest.raises(Refusal, match="Sailing"):
        march(front, "Seat")
    front.nation("Red", advancements="sailing")
    assert march(front, "Seat") == 0.45


def test_sanctuary_shelters_a_new_god_but_does_not_bind_it(front):
    front.god("Bel", born=1)
    with pytest.raises(Refusal, match="followers of Bel have sanctuary until Week 3"):
        march(front)
    front.god("Bel", born=-9)
    front.god("Ares", born=1)
    assert march(front)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ({"target": "Home"}, "your own region"),
        ({"target": "Seat"}, "No region of Red borders"),
        ({"source": "Flank"}, "no Military"),
        ({"source": "Seat"}, "not a region of Red"),
        ({"support": "Home"}, "does not border"),
        ({"support": "Camp"}, "leads this attack"),
    ],
)
def test_impossible_attacks_are_refused(front, order, reason):
    with pytest.raises(Refusal, match=reason):
        march(front, **order)
