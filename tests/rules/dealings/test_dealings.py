import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing.goods import goods_typed
from rules.base.refusal import Refusal
from rules.core.battles import BattleFought
from rules.core.orders import OrderFailed, OrderFiled
from rules.core.stats import terms
from rules.dealings import free_acts
from rules.dealings.conditions import lay_condition
from rules.dealings.offers import answer_offer, make_offer
from rules.dealings.treaties import give_notice, sign
from rules.gm.approvals import approve
from rules.gm.gods import retire_god
from rules.relics.abilities import score
from rules.war.allies import support
from rules.war.attacks import attack, resolve_attacks
from rules.world.orders import Cost
from tests.support.board import Board
from tests.support.invariants import check_world


@pytest.fixture
def trio(board):
    """Red, Blue and Green each hold one region, and all three border each other."""
    board.road("R", "B")
    board.region("G", neighbours="R, B")
    for nation in ("Red", "Blue", "Green"):
        board.god(f"{nation} god", born=-3)
        board.nation(nation, ruler=f"{nation} god", capital=nation[0])
        board.region(nation[0], military=4, population=9, production=9, culture=3)
    return board


def all_goods(world):
    return (
        sum(nation.gold for nation in world.nations),
        sum(nation.tech for nation in world.nations),
        sum(group.stock for group in world.groups),
        sorted(group.id for group in world.groups),
        sorted(relic.id for nation in world.nations for relic in world.relics_of(nation)),
        sorted((leader.id, leader.nation, leader.dead) for leader in world.leaders),
    )


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_no_sequence_of_offers_creates_or_destroys_goods(seed):
    board, chance, swaps = Board.sample(), random.Random(seed), 0
    for nation in ("Solenne", "Tidemark"):
        board.nation(nation, tech=4)
        board.relic(f"{nation} Cup", holder=nation)
    board.leader("Ada", "Greenward", captor="Solenne")
    before, gods = all_goods(board.world), list(board.world.gods)
    things = [
        "1 gold",
        "4 gold",
        "2 tech",
        "3 production",
        "Barleyholt",
        "Saltmarsh",
        "Highmere",
        "Solenne Cup",
        "Ada",
    ]
    for _ in range(400):
        with suppress(Refusal):
            god, offers = chance.choice(gods), list(board.world.offers)
            if offers and chance.random() < 0.5:
                board.do(answer_offer, god, chance.choice(offers).id, chance.random() < 0.8)
                swaps += 1
            else:
                sides = (", ".join(chance.sample(things, chance.randint(0, 2))) for _ in "ab")
                board.do(make_offer, god, chance.choice(list(board.world.nations)), *sides)
        assert all_goods(board.world) == before
    check_world(board.world)
    assert swaps > 3


@pytest.mark.parametrize(
    "text",
    [
        "3 gold, 2 Tech, B",
        "b and GOLD: 3; tech 2",
        "2 tech and 3gold & b",
        "1 gold + 2 gold + 2 tech + B",
    ],
)
def test_goods_as_people_type_them(trio, text):
    goods = goods_typed(trio.world, text)
    assert (goods.gold, goods.tech, [region.name for region in goods.regions]) == (3, 2, ["B"])


@pytest.mark.parametrize("text", ["-3 gold", "1.5 gold", "6 gold", "R", "B", "a kiss", ""])
def test_what_cannot_be_given(trio, text):
    with pytest.raises(Refusal):
        trio.do(make_offer, trio.god("Red god"), trio.nation("Blue"), text)


def test_an_offer_lapses_after_a_whole_week_and_notice_takes_one(trio):
    trio.do(make_offer, trio.god("Red god"), trio.nation("Blue"), "1 gold")
    trio.do(sign, trio.nation("Red"), trio.nation("Green"), "peace", None)
    trio.do(give_notice, trio.god("Green god"), trio.nation("Red"))
    for left in (1, 0):
        trio.close()
        assert len(trio.world.offers) == len(trio.world.treaties) == left


def test_an_ally_defends_by_itself_and_supports_by_order(trio):
    trio.do(sign, trio.nation("Blue"), trio.nation("Green"), "alliance", None)
    trio.do(attack, trio.god("Red god"), trio.region("B"))
    assert trio.told(OrderFiled)[0].chance == 0.15
    trio.do(attack, trio.god("Blue god"), trio.region("R"))
    trio.do(support, trio.god("Green god"), trio.region("R"))
    with pytest.raises(Refusal, match="already supporting"):
        trio.do(attack, trio.god("Green god"), trio.region("R"))
    trio.do(resolve_attacks, dice=[1] * 10)
    first, second = trio.told(BattleFought)
    assert (first.defender.total, second.attacker.total, trio.told(OrderFailed)) == (9, 7, [])


def test_only_a_knowing_attack_betrays(trio):
    red = trio.god("Red god")
    trio.do(attack, red, trio.region("B"))
    trio.do(sign, trio.nation("Red"), trio.nation("Blue"), "peace", 5)
    trio.do(resolve_attacks, dice=[])
    trio.do(attack, red, trio.region("B"))
    trio.do(resolve_attacks)
    assert (len(trio.world.treaties), trio.stat("R", "culture")) == (0, 2)


def test_a_condition_shows_in_sums_and_touches_as_many_harvests_as_its_term(trio):
    trio.leader("Ada", "Red", combat=5)
    trio.do(lay_condition, "Plague", "red", "Production", -2, 3)
    trio.do(lay_condition, "Dread", "Ada", "combat", -1, 1)
    assert ("Plague", -2) in terms(trio.world, trio.group("R"), "production")
    assert score(trio.world, trio.leader("Ada"), "combat") == 4
    for gathered in (7, 7, 7, 9):
        trio.close()
        assert trio.group("R").gathered == gathered


def test_a_free_act_waits_holds_its_price_and_is_approved_whole_or_not_at_all(trio):
    red = trio.god("Red god")
    act = trio.do(free_acts.offer_act, red, 10, 0, True)
    with pytest.raises(Refusal, match="has 5"):
        trio.do(free_acts.offer_act, red, 6, 0, False)
    trio.close(3)
    trio.do(free_acts.reprice, act.id, "2", "5")
    with pytest.raises(Refusal, match="no longer stands"):
        trio.do(free_acts.answer_price, red, act.id, True, Cost(ap=1))
    trio.do(free_acts.answer_price, red, act.id, True, Cost(ap=2, belief=5))
    with pytest.raises(Refusal, match="cannot read"):
        trio.do(approve, act.id, "R: culture +1\nR: charm 2")
    trio.do(approve, act.id, "r: +2 Culture\nRed: gold 0", "Bloom: R; +1 faith for 2 weeks")
    assert (trio.stat("R", "culture"), trio.nation("Red").gold, trio.god("Red god").ap) == (
        5,
        0,
        13,
    )


def test_received_production_cannot_be_dealt_on_and_a_retired_gods_offers_go(trio):
    red, blue = trio.god("Red god"), trio.god("Blue god")
    trio.region("R", production_left=4)
    trio.region("B", production_left=0)
    trio.do(
        answer_offer,
        blue,
        trio.do(make_offer, red, trio.nation("Blue"), "4 production").id,
        True,
    )
    with pytest.raises(Refusal, match="which has 0"):
        trio.do(make_offer, blue, trio.nation("Red"), "4 production")
    trio.do(make_offer, blue, trio.nation("Red"), "1 gold")
    trio.do(retire_god, blue)
    assert not trio.world.offers
