import pytest


@pytest.fixture
def quest(board):
    """A to H in a line. Sol's Red holds A and Nyx's Blue holds C. Ada, in B, holds the Horn."""
    board.road(*"ABCDEFGH")
    for god, nation, capital in (("Sol", "Red", "A"), ("Nyx", "Blue", "C")):
        board.god(god, born=-3)
        board.nation(nation, ruler=god, capital=capital)
    fives = dict.fromkeys(("combat", "charisma", "diplomacy", "loyalty"), 5)
    board.leader("Ada", "Red", place="B", **fives)
    board.leader("Bo", "Blue", **fives)
    board.relic("Horn", holder="Ada")
    return board
