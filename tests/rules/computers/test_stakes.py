"""Computer gods play for the contests that they can win, and for their ambition."""

import pytest

from rules.base.dice import SeededDice
from rules.computers import worth
from rules.computers.advice import suggested_week
from rules.computers.mind import adviser
from rules.computers.outlook import Outlook
from rules.core.ages import renown_of
from rules.gods.ending import set_end
from rules.view import seen_by
from tests.support.board import Board


def outlook_of(board):
    return Outlook(seen_by(board.world, board.god("Aurel")), adviser(), SeededDice(""))


def set_renown(board, **changes):
    renown = renown_of(board.world, board.god("Aurel"))
    board.do(lambda draft: (draft.put(renown), draft.update(renown, **changes)))


def board_in_week(week, more=""):
    board = Board.sample(preset="saga", house_rules=more)
    board.do(lambda draft: draft.update(draft.world.campaign, week=week))
    return board


@pytest.mark.parametrize(("turning", "weeks_left"), [("true", 3), ("false", 29)])
def test_nothing_counts_past_a_turning(turning, weeks_left):
    board = board_in_week(10, f"ages.turning = {turning}")
    board.do(set_end, 39, None)
    assert outlook_of(board).weeks_left == weeks_left


@pytest.mark.parametrize("best", [-9, 9], ids=["safely won", "out of reach"])
def test_a_close_contest_is_worth_more_than_a_settled_one(best):
    board = board_in_week(12)
    close = outlook_of(board).prize("land")
    set_renown(board, best={"land": best})
    assert 0 < outlook_of(board).prize("land") < close / 2


def test_new_land_still_counts_in_the_last_week():
    outlook = outlook_of(board_in_week(13))
    assert worth.of_new_land(outlook) == outlook.prize("land") > 0


@pytest.mark.parametrize(("week", "pursued"), [(5, True), (13, False)])
def test_an_ambition_is_pursued_only_while_it_can_be_met(week, pursued):
    def of_culture():
        return worth.of_gain(outlook_of(board), board.group("Barleyholt"), "culture")

    board = board_in_week(week)
    before = of_culture()
    set_renown(board, ambitions={"patron_of_arts": 6}, ambition="patron_of_arts")
    assert (of_culture() > before) == pursued


def test_advice_serves_the_players_ambition():
    def advises_culture():
        ideas = suggested_week(seen_by(board.world, board.god("Aurel")))
        return any(idea.aim == "friendship" and "Barleyholt" in str(idea.what) for idea in ideas)

    board = board_in_week(11, "ambitions.patron_of_arts.more = 2")
    board.region("Barleyholt", culture=4, production=9)
    assert not advises_culture()
    set_renown(board, ambitions={"patron_of_arts": 2}, ambition="patron_of_arts")
    assert advises_culture()
