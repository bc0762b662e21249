import pytest

from rules.base.refusal import Refusal
from rules.core.stats import shift_stat, terms
from rules.gods.land import raise_monolith
from rules.gods.peoples import create_people
from rules.ruleset.section import STATS


def found(board, terrain="plains", **traits):
    board.do(
        create_people,
        board.god("Sol"),
        board.region("Vale", terrain=terrain),
        "Folk",
        **traits,
    )


def stats(board):
    for which in STATS:
        assert sum(t.value for t in terms(board.world, board.group("Vale"), which)) == board.stat(
            "Vale", which
        )
    return [board.stat("Vale", which) for which in STATS]


@pytest.mark.parametrize(
    ("terrain", "traits", "expected"),
    [
        ("plains", {}, [1, 1, 1, 1, 0, 0]),
        ("plains", {"social": "Shamanistic"}, [1, 1, 0, 3, 0, 0]),
        ("plains", {"social": "militaristic"}, [1, 1, 2, 1, 1, 1]),
        ("plains", {"regional": "arboreal"}, [1, 1, 1, 1, 0, 0]),
        ("forest", {"regional": "arboreal"}, [2, 2, 1, 1, 0, 0]),
        ("glacier", {"regional": "arctic"}, [2, 2, 1, 1, 0, 0]),
        ("jungle", {"regional": "jungle"}, [2, 2, 1, 1, 0, 0]),
        ("cavern", {"regional": "subterranean"}, [2, 2, 1, 1, 0, 0]),
    ],
)
def test_a_new_people(board, terrain, traits, expected):
    found(board, terrain, **traits)
    assert stats(board) == expected
    assert board.group("Vale").production == expected[1]


def test_the_militaristic_unit_is_free_and_better_behind_walls(board):
    found(board, social="militaristic")
    board.region("Vale", fortification=1)
    board.close()
    assert stats(board)[4:] == [1, 3]
    assert board.group("Vale").production == 1


@pytest.mark.parametrize(
    ("population", "potential", "military", "left", "kept"),
    [(5, 8, 0, 5, 0), (6, 6, 4, 2, 4), (6, 6, 7, 0, 6), (0, 5, 0, 1, 0), (5, 0, 2, 0, 1)],
)
def test_production_and_upkeep(board, population, potential, military, left, kept):
    found(board)
    board.region("Vale", population=population, production=potential, military=military)
    assert board.group("Vale").production == 1
    board.close(2)
    assert (board.group("Vale").production, board.group("Vale").military) == (left, kept)


def test_a_loss_leaves_no_debt_and_a_stat_stops_at_ten(board):
    found(board)
    assert board.do(shift_stat, board.group("Vale"), "faith", -5) == -1
    board.region("Vale", temple=1, farm=12)
    assert stats(board)[:4] == [10, 1, 1, 1]


def test_a_monoliths_faith_is_for_the_god_who_raised_it(board):
    found(board)
    board.do(raise_monolith, board.god("Sol"))
    assert stats(board)[:4] == [3, 1, 3, 3]
    with pytest.raises(Refusal, match="only one"):
        board.do(raise_monolith, board.god("Sol"))
    board.region("Vale", patron=board.god("Nyx").name)
    assert stats(board)[:4] == [3, 1, 3, 1]
