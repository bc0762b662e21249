"""A work draws on the realm, by the cheapest transfers."""

import random
from itertools import combinations

import pytest

from rules.base.refusal import Shortfall
from rules.core.orders import OrderFiled
from rules.core.purse import free_production
from rules.core.shipping import RealmDrawnOn
from rules.nations.building import build, train
from rules.nations.plans import set_plan
from rules.nations.research import research
from rules.nations.settling import settle
from rules.nations.transfers import transfer
from rules.war.army import raise_army
from tests.support.board import Board

ROAD = ("Home", "One", "Two", "Three", "Four")
"""Each is named for its steps from Home."""


def stock(board, **amounts):
    for name, amount in amounts.items():
        board.do(lambda draft, g, n: draft.update(g, production=n), board.group(name), amount)


@pytest.fixture
def realm():
    board = Board()
    board.road("Wild", *ROAD)
    board.region("Side", neighbours="Home")
    board.god("Ares")
    board.nation("Red", ruler="Ares", capital="Home", add_regions="One, Two, Three, Four, Side")
    stock(board, **dict.fromkeys((*ROAD, "Side"), 0))
    return board


def study(board, tech):
    board.do(research, board.god("Ares"), "Home", tech, draw=True)
    return [
        (each.source.name, each.amount, each.fee)
        for told in board.told(RealmDrawnOn)
        for each in told.shipments
    ]


def test_one_far_shipment_beats_two_nearer_ones_that_would_not_do(realm):
    stock(realm, Home=1, One=2, Two=2, Three=4, Four=9)
    assert study(realm, 7) == [("One", 2, 0), ("Four", 4, 3)]
    assert [realm.group(name).stock for name in ROAD] == [0, 0, 2, 4, 2]


def test_no_choice_of_senders_is_cheaper(realm):
    dice = random.Random(1)
    for _ in range(60):
        held = {name: dice.randrange(8) for name in ROAD[1:]}
        stock(realm, **held)
        nets = [(held[name] - fee, fee) for fee, name in enumerate(ROAD[1:]) if held[name] > fee]
        if not nets:
            continue
        wanted = dice.randint(1, sum(net for net, _ in nets))
        ways = (way for size in range(1, 5) for way in combinations(nets, size))
        least = min(sum(f for _, f in way) for way in ways if sum(n for n, _ in way) >= wanted)
        assert sum(fee for *_, fee in study(realm, wanted)) == least


def test_nothing_is_drawn_unless_it_is_asked_for_and_needed(realm):
    stock(realm, Home=2, One=5)
    with pytest.raises(Shortfall):
        realm.do(research, realm.god("Ares"), "Home", 3)
    assert study(realm, 2) == []


def test_what_an_order_holds_stays_where_it_is(realm):
    stock(realm, One=3)
    realm.do(raise_army, realm.god("Ares"), "One")
    assert study(realm, None) == [("One", 1, 0)]
    assert realm.group("One").stock == 2


def test_a_region_with_a_plan_is_asked_last(realm):
    stock(realm, One=5, Side=3)
    realm.do(set_plan, realm.god("Ares"), ["farm"], "One")
    assert study(realm, 4) == [("Side", 3, 0), ("One", 1, 0)]


def test_points_that_are_passed_on_pay_as_if_sent_direct(realm):
    stock(realm, Two=4)
    realm.do(transfer, realm.god("Ares"), "One", 4, "Two")
    assert study(realm, 3) == [("One", 3, 1)]


def test_a_realm_that_cannot_finish_a_work_pays_what_it_can(realm):
    stock(realm, Two=2)
    realm.do(train, realm.god("Ares"), "Home", draw=True)
    assert realm.group("Home").progress == {"training": 1}


def test_gold_that_is_offered_lessens_what_is_drawn(realm):
    stock(realm, One=5)
    realm.nation("Red", gold=2)
    realm.do(train, realm.god("Ares"), "Home", gold=2, draw=True)
    assert (realm.group("Home").training, realm.group("One").stock) == (1, 4)


def test_building_raising_and_settling_draw_their_whole_price(realm):
    stock(realm, One=20)
    ares = realm.god("Ares")
    realm.do(build, ares, "farm", "Home", draw=True)
    realm.do(raise_army, ares, "Home", 3, draw=True)
    realm.do(settle, ares, "Wild", draw=True)
    assert realm.told(OrderFiled)[0].cost.production == 8
    assert free_production(realm.world, realm.group("Home")) == 0
    assert realm.group("One").stock == 20 - 1 - 6 - 8
    realm.close()
    assert realm.group("Wild").nation == realm.nation("Red").id
