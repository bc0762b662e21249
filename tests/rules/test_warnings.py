"""What a player hears before acting: warnings and odds, from the view alone."""

import pytest

from rules.actions.quotes import quote
from rules.cancelling import cancel_order
from rules.catalogue import intent_of
from rules.core.battles import BattleFought
from rules.dealings.offers import answer_offer, make_offer
from rules.dealings.treaties import sign
from rules.gods.favours import bless
from rules.gods.land import raise_monolith, shape_land
from rules.nations.building import build
from rules.nations.plans import plan_growth, set_plan
from rules.nations.settling import settle
from rules.relics.custody import give_relic
from rules.relics.errands import investigate, persuade, sabotage, send_preacher, steal
from rules.relics.leaders import recruit
from rules.relics.ruins import create_ruin
from rules.view import seen_by
from rules.war.army import raise_army
from rules.war.attacks import attack
from tests.support.board import Board


@pytest.fixture
def board():
    board = Board.sample()
    board.god("Aurel", ap=50, belief=100)
    board.nation("Solenne", gold=20)
    return board


def asked(board, action, *args, god="Aurel", **kwargs):
    actor = board.god(god)
    move = board._typed(action.move(actor, *args, **kwargs))
    quoted = quote(seen_by(board.world, actor), move)
    assert action.warns or not quoted.warnings
    return quoted


def warning(board, action, *args, **kwargs):
    return " ".join(map(str, asked(board, action, *args, **kwargs).warnings))


@pytest.mark.parametrize(
    ("action", "args"),
    [
        (bless, ("production",)),
        (build, ("temple",)),
        (set_plan, ("farm, faith",)),
        (plan_growth, ()),
        (shape_land, ("faith",)),
        (raise_monolith, ()),
        (settle, ("Ashford",)),
    ],
)
def test_helping_a_rivals_followers_warns(board, action, args):
    region = board.region("Barleyholt")
    assert warning(board, action, *args, region) == ""
    board.region("Barleyholt", patron="Morwen")
    assert "Barleyholt reveres Morwen" in warning(board, action, *args, region)


def test_settlers_come_from_the_gods_own_followers_if_any_can_pay(board):
    assert intent_of(asked(board, settle, "Ashford").order.intent).source.name == "Highmere"
    board.region("Highmere", patron="Morwen")
    assert intent_of(asked(board, settle, "Ashford").order.intent).source.name == "Barleyholt"


def test_a_leader_with_another_creed_warns(board):
    board.leader("Ida", "Solenne")
    board.leader("Rival", "Tidemark", place="Saltmarsh")
    assert warning(board, send_preacher, "Saltmarsh") == ""
    board.leader("Ida", ethos="The Old Roots")
    assert "to The Old Roots, which is not your" in warning(board, send_preacher, "Saltmarsh")
    assert "turn Rival to The Old Roots" in warning(board, persuade, "Rival")
    board.leader("Ida", ethos="none")
    assert "Ida follows no ethos" in warning(board, send_preacher, "Saltmarsh")


def test_a_leader_who_is_not_free_warns(board):
    assert warning(board, recruit) == ""
    board.do(recruit, board.god("Aurel"))
    assert "costs 3 Gold" in warning(board, recruit)


def test_the_growth_plan_warns_only_if_it_replaces_another(board):
    board.do(plan_growth, board.god("Aurel"), "Highmere")
    assert warning(board, plan_growth, "Highmere") == ""
    board.do(set_plan, board.god("Aurel"), "research", "Highmere")
    assert "replaces the plan of Highmere: Research" in warning(board, plan_growth, "Highmere")


def test_both_sides_hear_that_a_treaty_replaces_another(board):
    assert warning(board, make_offer, "Tidemark", treaty="peace") == ""
    board.do(sign, board.nation("Solenne"), board.nation("Tidemark"), "alliance", None)
    assert "replace your alliance" in warning(board, make_offer, "Tidemark", treaty="peace")
    offer = board.do(make_offer, board.god("Aurel"), "Tidemark", treaty="peace", weeks=1)
    assert "alliance with Solenne" in warning(board, answer_offer, offer.id, True, god="Morwen")
    assert warning(board, answer_offer, offer.id, False, god="Morwen") == ""


def test_cancelling_recruits_warns_if_an_attack_counts_on_them(board):
    board.do(raise_army, board.god("Aurel"), "Barleyholt")
    (order,) = board.world.orders
    assert warning(board, cancel_order, order.id) == ""
    board.do(attack, board.god("Aurel"), "Saltmarsh")
    assert "Barleyholt would have 0 Military" in warning(board, cancel_order, order.id)


def test_giving_a_relic_abroad_warns(board):
    board.relic("Cup", holder="Solenne")
    board.leader("Ida", "Solenne")
    board.leader("Rival", "Tidemark", place="Highmere")
    assert warning(board, give_relic, "Cup", "Ida") == ""
    assert "Rival serves Tidemark" in warning(board, give_relic, "Cup", "Rival")


def test_the_odds_in_a_ruin_cover_the_search_the_test_and_the_fate(board):
    board.leader("Ida", "Solenne", combat=6, charisma=3, diplomacy=6, loyalty=6)
    board.do(create_ruin, board.region("Ashford"))
    order = asked(board, investigate, "Ashford").order
    # One test in three is of Charisma, so half of them are passed.
    mission = intent_of(order.intent)
    assert (order.chance, mission.risk, mission.death) == pytest.approx((0.35, 0.35, 0.035))


def test_a_search_has_a_chance_only_where_something_is_known_to_lie(board):
    board.leader("Ida", "Solenne")
    assert asked(board, investigate, "Ashford").order.chance is None
    assert "nothing to find" in warning(board, investigate, "Ashford")

    bell = board.relic("Bell", lost_in="Ashford")
    for place in ("Ashford", "Stonecleft"):
        guess = asked(board, investigate, place)
        assert (guess.order.chance, guess.warnings) == (None, ())
        assert intent_of(guess.order.intent).long_shot == 0.7
    before = board.world
    board.do(investigate, board.god("Aurel"), "Ashford")
    assert board.reports[0].event.chance is None
    board.world = before

    board.do(lambda draft: draft.update(bell, known_to=(board.nation("Solenne").id,)))
    assert asked(board, investigate, "Ashford").order.chance == 0.7
    assert "nothing to find" in warning(board, investigate, "Stonecleft")


@pytest.mark.parametrize("action", [steal, sabotage])
def test_an_intrigue_gives_its_risk(board, action):
    board.leader("Ida", "Solenne", charisma=6)
    board.leader("Rival", "Tidemark", place="Saltmarsh", loyalty=5)
    board.relic("Cup", holder="Rival")
    order = asked(board, action, "Cup").order
    assert order.chance == pytest.approx(0.3)
    assert intent_of(order.intent).risk == pytest.approx(0.7)


def test_an_attack_follows_a_region_that_is_given_to_a_new_god(board):
    board.region("Barleyholt", military=20)
    board.do(attack, board.god("Aurel"), "Saltmarsh")
    board.do(lambda draft: draft.update(board.god("Thessaly"), born=1))
    offer = board.do(make_offer, board.god("Morwen"), "Greenward", "Saltmarsh")
    board.do(answer_offer, board.god("Thessaly"), offer.id, True)
    board.close()
    (battle,) = board.told(BattleFought)
    assert battle.defender.nation.name == "Greenward"
