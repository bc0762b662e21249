import pytest

from rules.base.refusal import Refusal
from rules.gods.ruling import Side, rule_on_conflict
from rules.gods.spirit import spirit_of
from rules.world import Pantheon


@pytest.fixture
def gods(board):
    for name in ("Sol", "Nyx", "Gaia"):
        board.god(name, belief=100)
    return board


def settle(board, scale, winner, loser, dice, **options):
    board.do(rule_on_conflict, scale, winner, loser, dice=dice, **options)
    return [god.belief - 100 for god in board.world.gods]


def test_the_assassins_and_the_priests(gods):
    assert settle(gods, "household", Side("Sol", "d6"), Side("Nyx", "d6+2"), [4, 6]) == [4, -2, 0]


@pytest.mark.parametrize(
    ("scale", "face", "gain", "loss"),
    [
        *[("Household", 1, 1, 9), ("Household", 12, 12, 0), ("Village", 1, 2, 18)],
        *[("Village", 9, 18, 2), ("Territory", 1, 3, 27), ("Territory", 9, 27, 3)],
        *[
            ("Nation", 1, 4, 36),
            ("Nation", 9, 36, 4),
            ("Continent", 1, 5, 45),
            ("Continent", 12, 60, 0),
        ],
    ],
)
def test_each_scale(gods, scale, face, gain, loss):
    assert settle(gods, scale, Side("Sol", "d12"), Side("Nyx", "d12"), [face, face]) == [
        gain,
        -loss,
        0,
    ]


@pytest.mark.parametrize(
    ("scale", "winner", "loser", "dice", "moved"),
    [
        ("individual", Side("Sol"), Side("Nyx"), [], [1, -1, 0]),
        ("village", Side("Sol", roll=3), Side("Nyx", "d6", witnessed=False), [], [6, 0, 0]),
        ("village", Side("sol and GAIA", "d6"), Side("none"), [1, 6], [2, 0, 12]),
        ("village", Side("Sol", "d6"), Side("Sol", "d6"), [], [0, 0, 0]),
    ],
)
def test_who_is_moved(gods, scale, winner, loser, dice, moved):
    assert settle(gods, scale, winner, loser, dice) == moved


def test_a_draw_changes_nothing(gods):
    assert settle(gods, "nation", Side("Sol"), Side("Nyx"), [], draw=True) == [0, 0, 0]


def test_belief_stops_at_zero(gods):
    gods.god("Nyx", belief=5)
    assert settle(gods, "nation", Side("none"), Side("Nyx", roll=1), []) == [0, -100, 0]


@pytest.mark.parametrize(
    ("followers", "spirit"),
    [
        ("d6 x 9,999, d12 x 1", "d6"),
        ("d6x91; d12x9", "d6"),
        ("d6x90, d12x10", "d12"),
        ("d8, D6 + 2", "d6+2"),
    ],
)
def test_a_lone_nun_lends_no_spirit(gods, followers, spirit):
    settle(gods, "village", Side("Sol", followers), Side("none"), [1])
    assert str(gods.reports[0].event.stakes[0].spirit) == spirit


def test_a_pantheon_shares_one_roll(gods):
    gods.do(lambda draft: draft.create(Pantheon, name="Twins"))
    for name in ("Sol", "Gaia"):
        gods.god(name, pantheon="Twins")
    assert settle(gods, "territory", Side("Twins", "d6"), Side("none"), [5]) == [7, 0, 7]


@pytest.mark.parametrize(("faith", "sides"), list(enumerate([4, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12])))
def test_spirit_follows_faith(board, faith, sides):
    board.region("Vale", faith=faith)
    assert spirit_of(board.world, board.group("Vale")).sides == sides


@pytest.mark.parametrize(
    "side", [Side("Sol"), Side("Sol", "2d6"), Side("Sol", "d6", 7), Side("Sul", "d6")]
)
def test_a_side_that_cannot_roll_is_refused(gods, side):
    with pytest.raises(Refusal):
        gods.do(rule_on_conflict, "village", side, Side("none"))


@pytest.mark.parametrize(("ap", "after"), [(0, 4), (12, 15), (15, 15), (20, 20)])
def test_weekly_income(board, ap, after):
    board.god("Sol", ap=ap)
    board.nation("Vale", ruler="Sol", capital=board.region("Vale").name)
    board.region("Vale", population=7, faith=3)
    board.close()
    assert (board.god("Sol").ap, board.god("Sol").belief, board.nation("Vale").gold) == (
        after,
        53,
        6,
    )
