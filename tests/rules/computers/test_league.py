"""The computer gods league against a runaway leader, and resent a conqueror."""

import pytest

from rules.base.dice import SeededDice
from rules.computers import worth
from rules.computers.league import LeagueEnded, LeagueFormed, watch_the_leader
from rules.computers.mind import mind_of
from rules.computers.outlook import Outlook
from rules.computers.seats import go_away, seat_computer
from rules.dealings.offers import make_offer
from rules.dealings.treaties import NoticeGiven, sign
from rules.gods.glory import Standing
from rules.nations.trade import seek_trade
from rules.rivals.turn import Answered, answer_questions, play_computers
from rules.view import seen_by
from tests.support.board import Board


@pytest.fixture
def board():
    board = Board.sample()
    board.close(4)
    board.do(seat_computer, board.god("Morwen"), "diplomat", "hard")
    board.do(go_away, board.god("Thessaly"), 8)
    return board


def lead_by(board, lead):
    glories = {"Aurel": 20 + lead, "Morwen": 20, "Thessaly": 10}
    table = [Standing(1, board.god(name).ref, glory, 0, 1) for name, glory in glories.items()]
    board.do(watch_the_leader, table)
    return [report.event for report in board.reports]


def test_a_league_is_told_once_and_lasts_until_half_the_lead_is_gone(board):
    aurel = board.god("Aurel").ref
    assert lead_by(board, 9) == []
    assert lead_by(board, 10) == [LeagueFormed(aurel, (board.god("Morwen").ref,))]
    assert lead_by(board, 5) == []
    assert lead_by(board, 4) == [LeagueEnded(aurel)]


def test_it_makes_no_treaty_with_the_leader_at_any_price(board):
    lead_by(board, 10)
    solenne = board.nation("Solenne", gold=40)
    board.do(make_offer, board.god("Aurel"), board.nation("Tidemark"), "40 gold", treaty="peace")
    board.do(answer_questions)
    assert "too far ahead" in str(board.told(Answered)[0].why)
    assert board.world.current(solenne).gold == 40
    assert not board.world.offers


def test_it_leaves_a_treaty_with_the_leader_by_notice(board):
    board.do(sign, board.nation("Solenne"), board.nation("Tidemark"), "peace", None)
    lead_by(board, 10)
    board.do(play_computers)
    assert [notice.other.name for notice in board.told(NoticeGiven)] == ["Solenne"]


def test_its_blows_turn_from_the_others_to_the_leader(board):
    def keenness(name):
        god, nation = board.god("Morwen"), board.nation(name).id
        mind = mind_of(board.world.computers[god.id])
        outlook = Outlook(seen_by(board.world, god), mind, SeededDice(""))
        return worth.spite(outlook, nation) - worth.of_enmity(outlook, nation, "war")

    leader, other = keenness("Solenne"), keenness("Greenward")
    lead_by(board, 10)
    assert keenness("Solenne") > leader
    assert keenness("Greenward") < other


def test_it_opens_no_trade_with_an_attacker_in_the_weeks_that_follow(board):
    board.do(lambda draft: draft.remove(*draft.world.routes))
    computer = board.world.computers[board.god("Morwen").id]
    board.do(lambda draft: draft.update(computer, grudges={board.nation("Solenne").id: 12}))
    board.close(3)
    board.do(seek_trade, board.god("Aurel"), board.nation("Tidemark"))
    board.do(answer_questions)
    assert not board.world.routes
