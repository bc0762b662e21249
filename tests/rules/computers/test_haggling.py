"""A computer's counters, its own offers, and that no haggling gains from it."""

import os
from contextlib import suppress
from random import Random

import pytest

from rules.base.refusal import Refusal
from rules.computers.memory import remember_betrayals
from rules.computers.mind import STYLES, VALUES
from rules.computers.seats import seat_computer
from rules.core.hostility import Betrayed, betray
from rules.dealings.counters import Terms, counter_offer, turned_round
from rules.dealings.offers import OfferSettled, answer_offer, make_offer
from rules.dealings.promises import PromisePaid, break_promise
from rules.rivals.turn import Answered, answer_questions, play_computers
from rules.world.dealings import Goods, PromiseTerms
from tests.support.board import Board

LAND = 15
"""In points: between what a computer would pay for a region of the sample, and take for one."""


def table(style="diplomat", gold=12, tech=12):
    board = Board.sample()
    board.house_rules("systems.events = true")
    board.nation("Solenne", gold=60, tech=60)
    board.nation("Tidemark", gold=gold, tech=tech)
    board.do(seat_computer, board.god("Morwen"), style, "normal")
    return board


def counter_of(board, nation="Tidemark", **terms):
    board.do(make_offer, board.god("Aurel"), board.nation(nation), **terms)
    board.do(answer_questions)
    return next(iter(board.world.offers), None)


UNFAIR = [
    {"give": "3 gold", "want": "6 tech"},
    {"give": "1 gold", "want": "1 tech"},
    {"want": "500 gold"},
    {"give": "2 tech", "want": "15 gold"},
    {"give": "20 gold", "want": "Saltmarsh"},
    {"give": "Barleyholt", "want": "5 gold"},
    {"give": "5 gold a week for 2 weeks", "want": "3 tech"},
    {"treaty": "peace", "weeks": 6, "want": "2 gold"},
    {"want": "leave Barleyholt alone for 4 weeks"},
]


@pytest.mark.parametrize("terms", UNFAIR, ids=str)
def test_it_counters_with_a_deal_that_it_would_take_and_can_honour(terms):
    board = table()
    start, counter = board.world, counter_of(board, **terms)
    board.do(answer_offer, board.god("Aurel"), counter.id, True)
    board.world = start
    assert counter_of(board, **turned_round(counter)._asdict()) is None
    assert board.told(OfferSettled)[0].how == "accepted"


@pytest.mark.parametrize("terms", UNFAIR, ids=str)
def test_a_counter_is_the_same_from_a_modest_purse_and_a_vast_one(terms):
    answers = set()
    for held in (10, 14, 300):
        board = table(gold=held, tech=held)
        answers.add((counter_of(board, **terms), *board.told(Answered)))
    assert len(answers) == 1


def test_counters_cannot_be_saved_up_and_one_that_is_taken_counts_as_a_deal():
    board = table()
    counter_of(board, want="2 tech")
    counter = counter_of(board, want="3 tech", private=True)
    assert len(board.world.offers) == 1
    assert counter.private
    board.do(answer_offer, board.god("Aurel"), counter.id, True)
    assert counter_of(board, give="30 gold", want="1 tech") is None
    assert "before Week 5" in str(board.told(Answered)[0].why)


def test_a_counter_lapses_before_its_maker_can_spend_the_goods():
    board = table()
    assert counter_of(board, want="2 tech")
    board.close()
    assert not board.world.offers


def test_an_unplayed_nation_counters_too():
    board = table()
    board.nation("Delvers", gold=0, tech=5)
    counter = counter_of(board, "Delvers", give="1 gold", want="3 tech")
    board.do(answer_offer, board.god("Aurel"), counter.id, True)
    assert board.nation("Delvers").gold == counter.want.gold > 1


def test_computers_do_not_haggle_with_each_other():
    board = table()
    board.do(seat_computer, board.god("Aurel"))
    assert counter_of(board, give="1 gold", want="3 tech") is None


def test_it_makes_offers_of_its_own_that_can_be_accepted():
    board, offered = table("warlord"), []
    for _ in range(10):
        board.do(play_computers)
        for offer in board.world.offers.where("taker", board.nation("Solenne").id):
            offered.append(offer)
            board.do(answer_offer, board.god("Aurel"), offer.id, True)
        board.close()
        assert not board.told(Betrayed)
    assert offered


def test_it_offers_a_swap_to_a_person_far_away_but_not_every_week():
    board, weeks = table(), []
    for _ in range(7):
        board.nation("Tidemark", gold=12)
        board.do(play_computers)
        far = board.nation("Greenward", gold=30, tech=30)
        for offer in board.world.offers.where("taker", far.id):
            weeks.append(board.world.week)
            board.do(answer_offer, board.god("Thessaly"), offer.id, True)
        board.close()
    assert len(weeks) == 1


def test_with_nothing_to_spare_it_declines_and_offers_no_peace_instead():
    board = table(gold=0, tech=0)
    board.do(lambda draft: [draft.update(each, production=0) for each in draft.world.groups])
    assert counter_of(board, give="2 gold", want="3 tech") is None


@pytest.mark.parametrize("nation", ["Tidemark", "Delvers"])
def test_a_relic_is_paid_for_only_while_its_seller_keeps_the_peace(nation):
    board = table()
    board.nation(nation, gold=12)
    board.relic("Horn", holder="Solenne")
    counter = counter_of(board, nation, give="Horn", want="5 gold")
    board.do(answer_offer, board.god("Aurel"), counter.id, True)
    board.do(betray, board.nation("Solenne"), [board.nation(nation)])
    board.close()
    assert not board.told(PromisePaid)
    assert (counter.give.gold, counter.give.promise.kind) == (0, "pay")


def test_a_gift_is_remembered_and_fades():
    board = table()
    counter_of(board, give="3 gold")
    assert board.world.computers[board.god("Morwen").id].favours == {board.nation("Solenne").id: 3}
    board.close(3)
    assert not board.world.computers[board.god("Morwen").id].favours


def any_things(random, board, owner):
    """Now and then, a region or a relic of that nation's."""
    world, roll = board.world, random.random()
    regions = [world.regions[g.id].ref for g in world.groups_of(owner) if g.id != owner.capital]
    relics = [relic.ref for relic in world.relics_of(owner)]
    if regions and roll < 0.2:
        return {"regions": (random.choice(regions),)}
    return {"relics": (random.choice(relics),)} if relics and roll > 0.8 else {}


def any_goods(random, board, owner, spared):
    promise = random.choice(
        [
            None,
            None,
            PromiseTerms("pay", random.randint(1, 6), gold=random.randint(1, 9)),
            PromiseTerms("spare", random.randint(1, 8), board.region(spared).ref),
        ]
    )
    unit = random.choice(["gold", "tech", "production"])
    amount = random.choice([0, 1, 2, 3, 5, 9, 20])
    return Goods(**{unit: amount}, **any_things(random, board, owner), promise=promise)


def any_terms(random, board, other):
    treaty = random.choice([None, None, "peace", "alliance"])
    give = any_goods(random, board, board.nation("Solenne"), "Saltmarsh")
    want = any_goods(random, board, other, "Barleyholt")
    return Terms(give, want, treaty, treaty and random.randint(1, 8))


def worth_of(board, goods):
    worth = goods.gold * VALUES.gold + goods.tech * VALUES.tech
    worth += goods.production * VALUES.production
    return worth + len(goods.regions) * LAND + len(goods.relics) * board.world.rules.glory.relic


def takings(board):
    """What the last action moved to the player, less what it moved away."""
    own, gain = board.nation("Solenne").id, 0
    for settled in board.told(OfferSettled):
        if settled.how == "accepted":
            net = worth_of(board, settled.deal.want) - worth_of(board, settled.deal.give)
            gain += net if settled.deal.giver.id == own else -net
    for paid in board.told(PromisePaid, board.god("Aurel").id):
        gain += paid.gold * VALUES.gold * (1 if paid.taker.id == own else -1)
    return gain


def try_a_trick(random, board):
    aurel, own = board.god("Aurel"), board.nation("Solenne").id
    waiting = board.world.offers.where("taker", own)
    promises = board.world.promises.where("giver", own)
    roll = random.random()
    if waiting and roll < 0.5:
        board.do(answer_offer, aurel, waiting[0].id, True)
    elif waiting and roll < 0.7:
        other = board.world.nations[waiting[0].giver]
        board.do(counter_offer, aurel, waiting[0].id, any_terms(random, board, other))
    elif promises and roll > 0.8:
        board.do(break_promise, aurel, promises[0].id)
    else:
        other = board.nation(random.choice(["Tidemark", "Tidemark", "Delvers"]))
        board.do(make_offer, aurel, other, *any_terms(random, board, other))


@pytest.mark.parametrize("seed", range(int(os.environ.get("HAGGLERS", "6"))))
def test_no_run_of_deals_in_goods_land_relics_and_promises_leaves_a_player_richer(seed):
    random, gains = Random(seed), []
    board = table(list(STYLES)[seed % len(STYLES)], gold=40, tech=40)
    board.nation("Delvers", gold=30, tech=30)
    for relic, nation in (("Horn", "Solenne"), ("Bell", "Tidemark"), ("Lamp", "Delvers")):
        board.relic(relic, holder=nation)
    for _ in range(9):
        board.do(play_computers)
        for _ in range(8):
            with suppress(Refusal):
                try_a_trick(random, board)
                gains.append(takings(board))
                board.do(remember_betrayals, board.told(Betrayed))
                board.do(answer_questions)
                gains.append(takings(board))
            assert sum(gains) <= 1e-9
        board.close()
        gains.append(takings(board))
    assert sum(gains) < 0
