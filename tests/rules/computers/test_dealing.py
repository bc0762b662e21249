"""What a computer god accepts, and what it remembers."""

import pytest

from rules.computers.seats import go_away, seat_computer, set_stand_ins
from rules.dealings.offers import OfferSettled, make_offer
from rules.dealings.promises import PromisePaid
from rules.dealings.treaties import sign
from rules.gods.ending import set_end
from rules.gods.pantheons import revere, seek_pantheon
from rules.nations.settling import settle
from rules.relics.custody import move_relic
from rules.rivals.turn import Answered, answer_questions, play_computers
from rules.war.attacks import attack
from rules.world import Seat
from tests.support.board import Board


@pytest.fixture
def board():
    board = Board.sample()
    board.nation("Solenne", gold=60, tech=30)
    board.nation("Tidemark", gold=10, tech=4)
    board.do(seat_computer, board.god("Morwen"), "diplomat", "normal")
    return board


def pass_weeks(board, weeks):
    """With no league at their end, whoever the dice have put ahead."""
    board.close(weeks)
    board.do(lambda draft: [draft.update(each, foe=None) for each in draft.world.computers])


def accepts(board, **terms):
    board.do(make_offer, board.god("Aurel"), board.nation("Tidemark"), **terms)
    board.do(answer_questions)
    assert board.told(Answered)[0].why
    return board.told(OfferSettled)[-1].how == "accepted"


@pytest.mark.parametrize(
    ("terms", "accepted"),
    [
        ({"give": "1 gold"}, True),
        ({"give": "8 gold", "want": "2 tech"}, True),
        ({"give": "3 gold", "want": "2 tech"}, False),
        ({"want": "1 gold"}, False),
        ({"give": "60 gold", "want": "Saltmarsh"}, False),
        ({"treaty": "peace", "weeks": 6}, True),
        ({"treaty": "peace", "weeks": 6, "want": "1 gold"}, False),
    ],
)
def test_an_offer_is_judged_by_its_worth(board, terms, accepted):
    assert accepts(board, **terms) == accepted


def test_a_good_deal_cannot_be_repeated_at_once(board):
    assert accepts(board, give="8 gold", want="2 tech")
    assert not accepts(board, give="8 gold", want="2 tech")
    pass_weeks(board, 4)
    assert accepts(board, give="8 gold", want="2 tech")


@pytest.mark.parametrize("gold", range(1, 9))
def test_no_round_trip_gains_from_it(board, gold):
    """The most Tech that this Gold buys never buys the Gold back."""
    start = board.world
    for tech in range(4, 0, -1):
        board.world = start
        if accepts(board, give=f"{gold} gold", want=f"{tech} tech"):
            pass_weeks(board, 4)
            assert not accepts(board, give=f"{tech} tech", want=f"{gold} gold")
            return
    assert gold < 3


def test_a_short_treaty_is_no_way_out_of_a_long_one(board):
    board.do(sign, board.nation("Solenne"), board.nation("Tidemark"), "peace", 20)
    assert not accepts(board, treaty="peace", weeks=1, give="30 gold")


def test_a_betrayal_is_remembered_and_fades(board):
    solenne, tidemark = board.nation("Solenne"), board.nation("Tidemark")
    pass_weeks(board, 3)
    board.do(sign, solenne, tidemark, "peace", None)
    board.region("Barleyholt", military=1)
    board.region("Saltmarsh", military=6)
    board.do(attack, board.god("Aurel"), "Saltmarsh", "Barleyholt")
    board.close()
    assert not board.world.treaty_between(solenne.id, tidemark.id)
    assert not accepts(board, treaty="peace", give="20 gold")
    board.close(60)
    assert board.world.computers[board.god("Morwen").id].grudges == {}


def test_a_stand_in_takes_gifts_and_leaves_the_rest_to_its_player(board):
    board.do(go_away, board.god("Aurel"), 2)
    for terms in ({"give": "1 gold"}, {"give": "9 gold", "want": "1 tech"}, {"treaty": "peace"}):
        board.do(make_offer, board.god("Morwen"), board.nation("Solenne"), **terms)
    board.do(answer_questions)
    assert board.nation("Solenne").gold == 61
    assert len(board.world.offers) == 2


def test_a_stand_in_comes_after_missed_weeks_and_leaves_when_its_player_acts(board):
    aurel = board.god("Aurel")
    board.world = board.world.put(Seat(1, aurel.id))
    board.do(set_stand_ins, 2)
    board.close()
    assert aurel.id not in board.world.computers
    board.close(3)
    assert board.world.computers[aurel.id].stand_in
    assert board.god("Aurel").missed == 2
    board.do(lambda draft: draft.update(aurel, acted=True))
    board.close()
    assert aurel.id not in board.world.computers


def test_it_takes_back_shared_worship(board):
    board.do(seek_pantheon, board.god("Morwen"), "Court", "Aurel")
    board.do(seek_pantheon, board.god("Aurel"), "Court")
    board.do(revere, board.god("Morwen"), "Gullhaven")
    board.do(play_computers)
    assert board.group("Gullhaven").patron == board.god("Morwen").id


def test_it_cancels_a_settlement_that_was_forestalled(board):
    board.do(settle, board.god("Aurel"), "Stonecleft")
    board.region("Stonecleft", nation="Greenward")
    board.do(seat_computer, board.god("Aurel"))
    assert any("cancel_order" in turn.actions for turn in board.do(play_computers))


BY_INSTALMENTS = {"want": "1 gold a week for 8 weeks", "treaty": "peace", "weeks": 8}


def test_land_that_its_seller_retakes_is_never_paid_for_nor_bought_again(board):
    pass_weeks(board, 3)
    assert not accepts(board, give="Barleyholt", want="1 gold")
    assert accepts(board, give="Barleyholt", **BY_INSTALMENTS)
    board.region("Barleyholt", military=0)
    board.region("Highmere", military=20)
    board.do(attack, board.god("Aurel"), "Barleyholt", "Highmere")
    board.close()
    assert board.group("Barleyholt").nation == board.nation("Solenne").id
    assert not board.told(PromisePaid)
    assert not board.world.promises
    pass_weeks(board, 3)
    assert not accepts(board, give="Barleyholt", **BY_INSTALMENTS)


def test_nor_is_land_bought_from_a_friend_of_whoever_took_it(board):
    computer = board.world.computers[board.god("Morwen").id]
    board.do(lambda draft: draft.update(computer, grudges={board.nation("Greenward").id: 8}))
    assert not accepts(board, give="Barleyholt", **BY_INSTALMENTS)
    assert accepts(board, give="8 gold", want="2 tech")


def test_goods_that_come_too_late_to_spend_buy_nothing(board):
    board.do(set_end, board.world.week, None)
    assert not accepts(board, give="30 gold", want="1 tech")


def test_a_relic_that_brings_no_glory_is_still_not_given_away(board):
    board.house_rules("[glory]\nrelic = 0")
    board.do(move_relic, board.relic("Horn"), board.nation("Tidemark"), "traded")
    assert not accepts(board, want="Horn")
