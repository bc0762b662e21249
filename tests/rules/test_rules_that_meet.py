"""What a clever player might try, where two rules meet."""

import pytest

from rules.base.refusal import Refusal
from rules.cancelling import cancel_order
from rules.catalogue import intent_of
from rules.core.battles import BattleFought
from rules.core.orders import OrderFailed
from rules.dealings import free_acts, offers
from rules.dealings.conditions import lay_condition
from rules.ethos import conversion, founding
from rules.gm.approvals import approve
from rules.gm.gods import change_player, retire_god
from rules.gm.house import switch_systems
from rules.gods import ending, favours, guide, land, pantheons, peoples, smite
from rules.gods.glory import glory_terms, standings
from rules.nations import building, court, research, settling
from rules.relics.fate import rule_on_fate
from rules.relics.leaders import pay_ransom
from rules.war import allies, attacks, influence
from tests.support.board import Board


@pytest.fixture
def board():
    """Wild - A0 - A1 - C0 - B0 - B1, and A1 borders B0. The gods A, B and C rule NA, NB and NC."""
    board = Board("nations.sanctuary_weeks = 0\nrelics.find_percent = 0")
    board.road("Wild", "A0", "A1", "C0", "B0", "B1")
    board.region("A1", neighbours="A0, C0, B0")
    for god, more in (("A", "A1"), ("B", "B1"), ("C", None)):
        board.god(god)
        board.nation(f"N{god}", ruler=god, capital=f"{god}0", add_regions=more)
    return board


def deal(board, giver, taker, give, treaty=None):
    offer = board.do(
        offers.make_offer,
        board.god(giver),
        board.nation(f"N{taker}"),
        give or "none",
        "none",
        treaty,
    )
    board.do(offers.answer_offer, board.god(taker), offer.id, True)


def form_pantheon(board, *gods):
    board.do(pantheons.seek_pantheon, board.god(gods[0]), "Court", ", ".join(gods[1:]))
    for god in gods[1:]:
        board.do(pantheons.seek_pantheon, board.god(god), "Court")


def test_giving_a_region_away_does_not_dodge_an_attack(board):
    board.region("C0", population=10, production=10, military=9)
    board.do(attacks.attack, board.god("C"), board.region("A1"))
    deal(board, "A", "B", "A1")
    board.close()
    assert [fought.defender.nation.name for fought in board.told(BattleFought)] == ["NB"]


def test_an_attack_that_follows_a_gift_betrays_nobody_unawares(board):
    board.region("C0", population=10, production=10, military=9)
    for partner in "AB":
        deal(board, "C", partner, None, "peace")
    board.do(attacks.attack, board.god("C"), board.region("A1"))
    deal(board, "A", "B", "A1")
    board.close()
    assert [str(e.reason) for e in board.told(OrderFailed)] == ["A1 had passed to your partner NB."]
    assert len(board.world.treaties) == 2


def test_a_region_cannot_be_lent_and_taken_back_within_a_week(board):
    deal(board, "A", "B", "A1")
    with pytest.raises(Refusal, match="one deal this week"):
        deal(board, "B", "A", "A1")
    board.close()
    deal(board, "B", "A", "A1")
    assert board.group("A1").nation == board.nation("NA").id


def test_a_capital_with_no_lifestyle_does_not_open_tier_two(board):
    board.nation("NA", tech=18)
    board.region("A1", lifestyle="none")
    board.do(court.edit_own_nation, board.god("A"), None, board.region("A1"))
    with pytest.raises(Refusal, match="Statehood"):
        board.do(research.advance, board.god("A"), "iron")


def test_a_region_brings_no_hidden_debt_to_its_new_nation(board):
    board.nation("NA", advancements="irrigation")
    board.region("A0", population=6, production=6)
    board.harvest()
    board.do(settling.settle, board.god("A"), board.region("Wild"))
    board.close()
    deal(board, "A", "B", "Wild")
    board.do(building.build, board.god("B"), "farm", board.region("Wild"))
    assert board.stat("Wild", "population") == 1


def test_an_approved_gain_does_not_make_a_swell_last(board):
    act = board.do(free_acts.offer_act, board.god("A"), 1, 0, False)
    board.do(favours.swell, board.god("A"), board.region("A0"), 8)
    board.do(approve, act.id, "A0: population +1")
    assert board.stat("A0", "population") == 10
    board.close()
    assert board.stat("A0", "population") == 2


def test_an_approval_does_not_depend_on_what_sealed_orders_hold(board):
    board.do(smite.smite, board.god("A"), board.region("C0"), "territory")
    act = board.do(free_acts.offer_act, board.god("A"), 0, 11, False)
    board.god("A", belief=14)
    board.do(approve, act.id)
    assert board.god("A").belief == 3


@pytest.mark.parametrize("doubt", [-5, -10])
def test_a_convert_under_a_condition_is_won_once_and_ends_at_faith_one(board, doubt):
    board.region("C0", faith=5)
    board.do(lay_condition, "Doubt", "C0", "faith", doubt, 1)
    for god in "AB":
        board.do(guide.guide, board.god(god), board.region("C0"))
    board.close()
    assert len(board.told(guide.Guided)) == len(board.told(OrderFailed)) == 1
    assert board.stat("C0", "faith") == 1


@pytest.mark.parametrize(("patron", "faith", "built"), [("A", 1, {}), ("none", 9, {"temple": 4})])
def test_a_new_god_takes_no_rivals_faith_with_an_unplayed_region(board, patron, faith, built):
    board.region("Wild", temple=4, faith=9, patron=patron)
    board.do(peoples.create_people, board.god("D"), board.region("Wild"), "Mine")
    assert (board.stat("Wild", "faith"), board.group("Wild").improvements) == (faith, built)


@pytest.mark.parametrize(("cancelled", "price"), [(0, 6 + 9 + 12), (1, 6 + 9), (2, 6)])
def test_later_peoples_cost_what_their_number_says(board, cancelled, price):
    god = board.god("A", peoples_created=1, ap=30)
    for name in ("X", "Y", "Z"):
        board.do(peoples.create_people, god, board.region(name, neighbours="A0"), name)
    for order in list(board.world.orders)[:cancelled]:
        board.do(cancel_order, god, order.id)
    board.do(peoples.resolve_peoples)
    assert board.god("A").ap == 30 - price


def test_turning_to_a_pantheon_does_not_stop_faith_from_drifting(board):
    form_pantheon(board, "A", "B")
    board.region("A0", faith=10)
    board.do(founding.found, board.god("A"), "Way", "Unique", "honor", None, board.region("A0"))
    foe = board.ethos("Foe", "unique", "trickery")
    board.do(lambda draft: draft.put(conversion.convert(draft, board.group("A0"), foe.id)))
    board.do(pantheons.revere, board.god("A"), board.region("A0"))
    board.do(conversion.drift_faith, dice=[1])
    assert board.stat("A0", "faith") == 8


def test_turning_to_and_fro_under_a_monolith_makes_no_faith(board):
    board.do(land.raise_monolith, board.god("A"), board.region("A1"))
    form_pantheon(board, "A", "B")
    board.do(pantheons.revere, board.god("A"), board.region("A1"))
    deal(board, "A", "B", "A1")
    board.region("A1", faith=1)
    board.do(pantheons.revere, board.god("B"), board.region("A1"))
    with pytest.raises(Refusal, match="no Faith"):
        board.do(pantheons.revere, board.god("B"), board.region("A1"))


@pytest.mark.parametrize(("ap", "admitted"), [(2, True), (1, False)])
def test_a_petition_is_settled_when_the_last_god_awaited_leaves(board, ap, admitted):
    form_pantheon(board, "A", "B", "C")
    petition = board.do(pantheons.seek_pantheon, board.god("D"), "Court")
    for god in "AB":
        board.do(pantheons.answer_petition, board.god(god), petition.id, True)
    board.god("D", ap=ap)
    board.do(retire_god, board.god("C"))
    assert not board.world.petitions
    assert bool(board.god("D").pantheon) == admitted


def test_a_retired_god_cannot_win_until_it_is_played_again(board):
    board.region("B0", population=10, faith=10)
    board.do(retire_god, board.god("B"))
    board.do(ending.end_now)
    assert [god.name for god in board.told(ending.GameEnded)[0].winners] == ["A"]
    board.do(change_player, board.god("B"), 1)
    assert standings(board.world)[0].god.name == "B"


def test_the_vault_of_a_vanished_nation_is_not_lost_for_ever(board):
    board.relic("Cup", holder="NC")
    board.do(retire_god, board.god("C"))
    board.region("C0", nation="NA")
    board.close()
    assert board.relic("Cup").state == "unfound"


def test_a_system_that_is_off_counts_for_nothing(board):
    board.relic("Cup", holder="NA")
    board.do(founding.found, board.god("A"), "Way", "Unique", "honor")
    board.region("Wild", ethos="Way")
    board.do(switch_systems, None, "relics, ethos, gods")
    ((label, glory),) = glory_terms(board.world, board.god("A"))
    assert (str(label), glory) == ("Population ruled", 2)
    with pytest.raises(Refusal, match="off"):
        deal(board, "A", "B", "Cup")
    board.do(influence.influence, board.god("A"), "diplomacy", board.region("Wild"))
    (order,) = board.world.orders
    assert [str(term.label) for term in intent_of(order.intent).terms] == [
        "Culture in A0",
        "Culture in Wild",
    ]


def test_an_allys_support_has_a_result_of_its_own(board):
    deal(board, "A", "B", None, "alliance")
    for region in ("A1", "B0"):
        board.region(region, population=6, production=6, military=4)
    board.do(attacks.attack, board.god("A"), board.region("C0"))
    board.do(allies.support, board.god("B"), board.region("C0"))
    (order,) = board.world.orders.where("god", board.god("B").id)
    board.close()
    assert [type(r.event) for r in board.reports if r.cause == order.id] == [allies.AllyMarched]


def test_a_captive_with_no_ransom_cannot_be_bought_for_nothing(board):
    leader = board.do(rule_on_fate, board.leader("Ann", "NA"), "captured", None)
    with pytest.raises(Refusal, match="no longer stands"):
        board.do(pay_ransom, board.god("A"), leader.id, 0)
