"""What Production buys."""

from itertools import pairwise

import pytest

from rules.base.refusal import Refusal
from rules.gods.land import raise_monolith, shape_land
from rules.gods.peoples import create_people
from rules.nations.building import build, price_of, train
from rules.nations.court import edit_own_nation
from rules.nations.plans import set_plan
from rules.nations.research import advance, research
from rules.nations.settling import Settled, SettlersTurnedBack, settle
from rules.nations.trade import answer_proposal, close_trade, seek_trade
from rules.nations.transfers import transfer
from rules.ruleset.section import STATS
from rules.war.army import disband, raise_army


@pytest.fixture
def realm(board):
    """Sol rules A, which has 10 Production. B to E lie beyond it in a line."""
    board.road(*"ABCDE")
    board.god("Sol", born=-3)
    board.nation("Realm", ruler="Sol", capital="A")
    board.region("A", population=10, production=10)
    board.harvest()
    return board


def sol(board, action, *args, **kwargs):
    return board.do(action, board.god("Sol"), *args, **kwargs)


def test_a_player_can_build_the_sample_nation(board):
    sol_, home = board.god("Sol"), board.region("Dapperdan")
    board.do(create_people, sol_, home, "Dapperdan")
    board.do(raise_monolith, sol_)
    board.do(set_plan, sol_, "4 workshops, 4 cities, 2 theatres then 2 fortifications")
    for which in ("population", "production", "culture") * 2:
        board.do(shape_land, sol_, which)
        board.close()
    board.close()
    assert board.group("Dapperdan").plan == ()
    board.do(raise_army, sol_, units=3)
    board.close()
    assert [board.stat("Dapperdan", which) for which in STATS] == [9, 7, 7, 3, 3, 5]
    assert board.group("Dapperdan").production == 4


def test_prices_rise_with_each_improvement_for_the_stat(realm):
    for kind, left in (("theatre", 9), ("Theater", 7), ("culture", 4)):
        sol(realm, build, kind)
        assert realm.group("A").production == left
    assert realm.stat("A", "culture") == 4


def test_a_work_is_paid_over_weeks_and_in_gold(realm):
    realm.region("A", temple=4)
    sol(realm, build, "temple", production=1, gold=4)
    assert (realm.group("A").progress, realm.nation("Realm").gold) == ({"temple": 3}, 1)
    realm.close()
    assert realm.group("A").improvements == {"temple": 5}


@pytest.mark.parametrize(
    "payment", [{"production": -1}, {"production": 2}, {"gold": 1}, {"gold": -2}]
)
def test_a_wrong_payment_is_refused(realm, payment):
    with pytest.raises(Refusal):
        sol(realm, build, "temple", **payment)


def test_nomads_build_their_own_kinds(realm):
    realm.region("A", lifestyle="nomadic")
    with pytest.raises(Refusal, match="Wagon ring"):
        sol(realm, build, "fortification")
    sol(realm, build, "defence")
    assert realm.group("A").improvements == {"wagon_ring": 1}


def test_training_costs_twice_its_level_and_stops_at_three(realm):
    for level in (1, 2, 3):
        assert price_of(realm.world, realm.group("A"), "training") == 2 * level
        sol(realm, train)
        realm.harvest()
    with pytest.raises(Refusal, match="fully trained"):
        sol(realm, train)


def test_units_arrive_at_the_close_and_disbanding_refunds_nothing(realm):
    realm.region("A", production_left=3)
    sol(realm, raise_army, units=2)
    assert realm.group("A").military == 0
    realm.close()
    assert (realm.group("A").military, realm.group("A").progress) == (1, {"army": 1})
    sol(realm, disband)
    assert (realm.group("A").military, realm.group("A").production) == (0, 9)


def test_tier_two_takes_statehood(realm):
    sol(realm, research)
    assert realm.nation("Realm").tech == 10
    realm.nation("Realm", tech=30)
    for barred, why in (("iron", "Statehood"), ("horsemanship", "only for nomads")):
        with pytest.raises(Refusal, match=why):
            sol(realm, advance, barred)
    sol(realm, advance, "statehood")
    sol(realm, advance, "Philosophy")
    assert (realm.group("A").lifestyle, realm.stat("A", "culture"), realm.nation("Realm").tech) == (
        None,
        2,
        0,
    )


def test_settlers_are_their_parents_kin_at_population_zero(realm):
    realm.region("A", species="Elf", social="shamanistic")
    sol(realm, settle, realm.region("B"))
    assert [order.cost.production for order in realm.world.orders] == [3]
    realm.close()
    kin = realm.group("B")
    assert (realm.world.species_of(kin), kin.social, kin.patron) == (
        "Elf",
        "shamanistic",
        realm.god("Sol").id,
    )
    assert (realm.stat("B", "population"), kin.production) == (0, 1)


def test_only_one_of_two_settlers_gets_the_land(realm):
    realm.nation("Rival", ruler=realm.god("Nyx").name, capital="C")
    realm.region("C", production_left=3)
    for god in ("Sol", "Nyx"):
        realm.do(settle, realm.god(god), realm.region("B"))
    realm.close()
    assert len(realm.told(Settled)) == 1
    assert [(told.target.name, told.kept) for told in realm.told(SettlersTurnedBack)] == [("B", 3)]


def test_a_sea_link_takes_sailing(realm):
    isle = realm.region("Isle", sea_links="A")
    with pytest.raises(Refusal, match="Sailing"):
        sol(realm, settle, isle)
    realm.nation("Realm", advancements="sailing")
    sol(realm, settle, isle)


@pytest.mark.parametrize(
    ("stops", "fee"), [("AB", 0), ("AC", 1), ("ABC", 1), ("AE", 3), ("ABCDE", 3), ("ACE", 3)]
)
def test_a_relay_costs_what_sending_direct_does(realm, stops, fee):
    realm.nation("Realm", add_regions="B, C, D, E")
    for name in "BCDE":
        realm.region(name, production_left=0)
    amount = 7
    for source, to in pairwise(stops):
        sol(realm, transfer, realm.region(to), amount, realm.region(source))
        amount -= 2 if len(stops) == 3 else 1
    assert sum(group.stock for group in realm.world.groups) == 10 - fee


def test_received_points_pay_no_upkeep(realm):
    realm.nation("Realm", add_regions="B")
    realm.region("B", military=3)
    sol(realm, transfer, realm.region("B"), 5)
    realm.close()
    assert (realm.group("B").military, realm.group("B").stock) == (1, 0)


def test_a_route_needs_consent_and_pays_both_ends(realm):
    realm.house_rules("ruins.percent = 0")
    nyx = realm.god("Nyx")
    realm.nation("Rival", ruler="Nyx", capital="B")
    route = sol(realm, seek_trade, realm.nation("Rival"))
    with pytest.raises(Refusal, match="Only the ruler"):
        sol(realm, answer_proposal, route.id, True)
    realm.do(answer_proposal, nyx, route.id, True)
    realm.close()
    realm.do(close_trade, nyx, realm.nation("Realm"))
    realm.close()
    assert [nation.gold for nation in realm.world.nations] == [8, 8]


def test_unplayed_nations_build_and_arm_only_when_threatened(realm):
    realm.region("B", population=3)
    realm.region("E", population=3)
    realm.region("A", military=5)
    realm.close(15)
    assert realm.stat("B", "defense") >= 3
    assert realm.stat("E", "defense") == 0
    assert realm.stat("E", "production") >= 3


def test_moving_the_capital_opens_no_loophole(realm):
    realm.nation("Realm", add_regions="B", tech=12)
    realm.region("B", lifestyle="nomadic")
    sol(realm, advance, "irrigation")
    sol(realm, edit_own_nation, None, realm.region("B"))
    with pytest.raises(Refusal, match="settled path"):
        sol(realm, advance, "horsemanship")
    with pytest.raises(Refusal, match="once a week"):
        sol(realm, edit_own_nation, None, realm.region("A"))
