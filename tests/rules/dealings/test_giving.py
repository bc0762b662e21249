"""The limit on what one god may give another in an age."""

import pytest

from bot.parsing.goods import goods_typed
from rules.base.refusal import Refusal
from rules.computers.seats import seat_computer
from rules.core.giving import room_to_give
from rules.dealings.offers import answer_offer, make_offer
from rules.dealings.promises import judge_promises, release_promise
from rules.relics.leaders import pay_ransom
from rules.rivals.turn import answer_questions
from rules.ruleset.amendments import AMENDMENTS, amend
from rules.view import seen_by
from rules.world import World
from rules.world.dealings import Goods
from tests.support.board import Board


@pytest.fixture
def table():
    board = Board("systems.ages = true\ndealings.gift_limit = 20\nages.weeks = 8")
    board.road("R", "B", "G")
    for nation in ("Red", "Blue", "Green"):
        board.god(f"{nation} god", born=-9)
        board.nation(nation, ruler=f"{nation} god", capital=nation[0], gold=100, tech=100)
    return board


def offer(board, giver, taker, give="", want=""):
    give, want = (goods_typed(board.view, text) if text else Goods() for text in (give, want))
    return board.do(make_offer, board.god(f"{giver} god"), board.nation(taker), give, want)


def deal(board, giver, taker, give="", want=""):
    made = offer(board, giver, taker, give, want)
    board.do(answer_offer, board.god(f"{taker} god"), made.id, True)


def room(board, giver="Red", taker="Blue"):
    return room_to_give(board.world, board.nation(giver), board.nation(taker))


def test_gifts_add_up_and_the_refusal_says_what_room_is_left(table):
    deal(table, "Red", "Blue", "10 gold, 5 tech")
    with pytest.raises(Refusal, match=r"Red would give Blue 6 more .* room for 5 "):
        offer(table, "Red", "Blue", "6 gold")
    with pytest.raises(Refusal, match=r"Red would give Blue 6 more .* room for 5 "):
        offer(table, "Blue", "Red", want="6 gold")
    deal(table, "Red", "Blue", "5 gold")
    assert (room(table), room(table, "Blue", "Red")) == (0, 40)


def test_an_even_swap_needs_no_room(table):
    deal(table, "Red", "Blue", "20 gold")
    deal(table, "Red", "Blue", "60 gold", "60 tech")
    assert table.nation("Red").tech == 160


def test_a_third_god_learns_nothing(table):
    deal(table, "Red", "Blue", "20 gold")
    assert room(table, "Green", "Blue") == room(table, "Red", "Green") == 20
    assert not any(each.given for each in seen_by(table.world, table.god("Green god")).renowns)


def test_offers_made_together_are_checked_again_and_a_computer_declines(table):
    stale = offer(table, "Red", "Blue", "15 gold")
    deal(table, "Red", "Blue", "15 tech")
    with pytest.raises(Refusal, match="room for 5 "):
        table.do(answer_offer, table.god("Blue god"), stale.id, True)
    table.do(seat_computer, table.god("Blue god"))
    table.do(answer_questions)
    assert stale.id not in table.world.offers
    assert table.nation("Blue").gold == 100


def test_a_promise_takes_room_at_once_and_makes_room_only_when_paid(table):
    with pytest.raises(Refusal, match="Red would give Blue 40 more"):
        offer(table, "Red", "Blue", "40 gold", "10 gold a week for 4 weeks")
    deal(table, "Red", "Blue", "4 gold a week for 4 weeks")
    assert (room(table), room(table, "Blue", "Red")) == (4, 20)
    table.do(judge_promises)
    (promise,) = table.world.promises
    table.do(release_promise, table.god("Blue god"), promise.id)
    assert (room(table), room(table, "Blue", "Red")) == (16, 24)


def test_a_relic_counts(table):
    relic = table.relic("Horn")
    table.do(lambda draft: draft.update(relic, state="vault", vault=table.nation("Red").id))
    deal(table, "Red", "Blue", "Horn", "5 gold")
    assert room(table) == 5


def test_a_ransom_counts(table):
    leader, captor = table.leader("Ash", serves="Red"), table.nation("Blue")
    table.do(lambda draft: draft.update(leader, captor=captor.id, ransom=21))
    with pytest.raises(Refusal, match="room for 20 "):
        table.do(pay_ransom, table.god("Red god"), leader.id, 21)
    table.do(lambda draft: draft.update(draft.world.current(leader), ransom=8))
    table.do(pay_ransom, table.god("Red god"), leader.id, 8)
    assert room(table) == 12


def test_a_new_age_opens_a_new_account(table):
    deal(table, "Red", "Blue", "20 gold")
    table.close(7)
    assert room(table) == 0
    table.close()
    assert room(table) == 20


def test_only_a_new_saga_has_the_limit():
    running = amend(AMENDMENTS["one_age"], "", "saga").house_rules
    games = [("saga", ""), ("saga", running), ("balanced", ""), ("book", "")]
    assert [World.blank(*each).rules.dealings.gift_limit for each in games] == [20, 0, 0, 0]
