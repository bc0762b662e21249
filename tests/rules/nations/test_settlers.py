"""A settlement that is part paid, lost to a rival, abandoned or finished by a plan."""

import pytest

from rules.base.refusal import Refusal
from rules.nations.plans import set_plan
from rules.nations.settling import (
    Settled,
    SettlersGathered,
    SettlersScattered,
    SettlersTurnedBack,
    abandon_settling,
    settle,
    settlements_begun,
    settlers_waiting,
    settling_price,
)
from rules.war.attacks import attack
from tests.support.board import Board


def frontier(seed="board"):
    """Barleyholt has 2 Production, and Elderwood enough to settle Ashford outright."""
    board = Board.sample(seed=seed)
    for name, production in (("Barleyholt", 2), ("Elderwood", 20)):
        give(board, name, production)
    return board


def give(board, name, production):
    board.do(lambda draft: draft.update(board.group(name), production=production))


def price(board, target):
    return settling_price(
        board.world, board.god("Aurel"), board.nation("Solenne"), board.region(target)
    )


@pytest.mark.parametrize("seed", "abcdef")
def test_settlers_who_are_beaten_to_a_region_are_told_so_and_lose_nothing(seed):
    board = frontier(seed)
    board.do(settle, board.god("Aurel"), "Ashford", "Barleyholt")
    board.do(settle, board.god("Thessaly"), "Ashford")
    board.close()
    assert board.told(SettlersGathered) == []
    assert [told.kept for told in board.told(SettlersTurnedBack, board.god("Aurel").id)] == [2]

    board.region("Newland", neighbours="Barleyholt")
    give(board, "Barleyholt", price(board, "Newland") - 2)
    board.do(settle, board.god("Aurel"), "Newland")
    board.close()
    assert [told.target.name for told in board.told(Settled)] == ["Newland"]
    assert board.group("Barleyholt").progress == {}


def test_settlers_whose_home_is_conquered_are_not_said_to_gather():
    board = frontier()
    board.region("Saltmarsh", military=30)
    board.do(settle, board.god("Aurel"), "Ashford", "Barleyholt")
    board.do(attack, board.god("Morwen"), "Barleyholt")
    board.close()
    assert (len(board.told(SettlersScattered)), board.told(SettlersGathered)) == (1, [])


def test_an_abandoned_settlement_stops_raising_the_price_and_counts_once_towards_another():
    board = frontier()
    usual = price(board, "Stonecleft")
    board.do(settle, board.god("Aurel"), "Ashford", "Barleyholt")
    with pytest.raises(Refusal, match="sealed an order"):
        board.do(abandon_settling, board.god("Aurel"), "Ashford")
    board.close()
    assert price(board, "Stonecleft") == usual + 1
    board.do(abandon_settling, board.god("Aurel"), "Ashford")
    assert price(board, "Stonecleft") == usual
    assert settlers_waiting(board.world, board.group("Barleyholt")) == 2
    with pytest.raises(Refusal, match="no unfinished settlement"):
        board.do(abandon_settling, board.god("Aurel"), "Ashford")

    give(board, "Barleyholt", 50)
    for name in ("East", "West"):
        board.region(name, neighbours="Barleyholt")
        board.do(settle, board.god("Aurel"), name)
    assert [order.cost.production for order in board.world.orders] == [usual - 2, usual + 1]


def test_a_plan_finishes_a_settlement_and_goes_on_with_what_is_left():
    board = frontier()
    owed = price(board, "Ashford") - 2
    board.do(settle, board.god("Aurel"), "Ashford", "Barleyholt")
    board.do(set_plan, board.god("Aurel"), "settle, farm", "Barleyholt")
    board.close()
    give(board, "Barleyholt", 1)
    board.close()
    assert list(settlements_begun(board.world, board.group("Barleyholt")).values()) == [3]
    give(board, "Barleyholt", owed)
    board.close()
    assert board.group("Ashford").nation == board.nation("Solenne").id
    home = board.group("Barleyholt")
    assert (home.plan, home.progress) == (("farm",), {"farm": 1})
