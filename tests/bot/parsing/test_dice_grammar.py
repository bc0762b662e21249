"""Each part of the dice grammar on scripted faces, and the limits on a roll's work."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.dice import roll
from rules.base.refusal import Refusal

# The text, the faces that fall, the total and the working.
ROLLS = [
    ("2d6+3", [1, 4], 8, "2d6 (**1**, 4) + 3"),
    ("d%", [100], 100, "1d100 (**100**)"),
    ("4d6kh3", [2, 5, 2, 3], 10, "4d6kh3 (2, 5, ~~2~~, 3)"),
    ("2d20kl1", [9, 4], 4, "2d20kl1 (~~9~~, 4)"),
    ("3d8kh1kl1", [2, 4, 7], 9, "3d8kh1kl1 (2, ~~4~~, 7)"),
    ("3d8kh2pl1", [2, 4, 7], 7, "3d8kh2pl1 (~~2~~, ~~4~~, 7)"),
    ("3d8k>4", [2, 4, 7], 7, "3d8k>4 (~~2~~, ~~4~~, 7)"),
    ("3d8p<4", [2, 4, 7], 11, "3d8p<4 (~~2~~, 4, 7)"),
    ("3d8p4", [2, 4, 7], 9, "3d8p4 (2, ~~4~~, 7)"),
    ("d6ro2", [2, 2], 2, "1d6ro2 (~~2~~, 2)"),
    ("d6r<3", [2, 1, 3], 3, "1d6rr<3 (~~2~~, **~~1~~**, 3)"),
    ("2d6rol1", [5, 3, 2], 7, "2d6rol1 (5, ~~3~~, 2)"),
    ("2d6ra5", [5, 5, 5], 15, "2d6ra5 (5!, 5, 5)"),
    ("2d6!", [6, 2, 6, 3], 17, "2d6e6 (**6!**, 2, **6!**, 3)"),
    ("2d6eh1", [2, 4, 5, 3], 14, "2d6eh1 (2, 4!, 5!, 3)"),
    ("3d6mi3ma4", [1, 3, 6], 10, "3d6mi3ma4 (1 -> 3, 3, 6 -> 4)"),
    ("2d6ro2kh1", [2, 5, 3], 5, "2d6ro2kh1 (~~2, 3~~, 5)"),
    ("(3d6)kh1", [2, 5, 3], 5, "(3d6 (~~2~~, 5, ~~3~~))kh1"),
    ("(2d6kh1,d12)kh1", [2, 5, 9], 9, "(~~2d6kh1 (2, 5)~~, 1d12 (9))kh1"),
    ("(3,)+()", [], 3, "(3,) + ()"),
    ("d6[*fire*]+1", [3], 4, "1d6 (3) *fire* + 1"),
    ("2+3x4-1", [], 13, "2 + 3 × 4 - 1"),
    ("-7/2", [], -3, "-7 / 2"),
    ("-7//2", [], -4, "-7 // 2"),
    ("7%4", [], 3, "7 % 4"),
    ("1.50*3+.5", [], 5, "1.5 × 3 + 0.5"),
    ("1/49*49", [], 1, "1 / 49 × 49"),
    ("d20+5>=15", [10], 1, "1d20 (10) + 5 >= 15"),
    ("d6 != 3", [3], 0, "1d6 (3) != 3"),
    ("d6!==8", [6, 2], 1, "1d6e6 (**6!**, 2) == 8"),
]


@pytest.fixture
def faces(monkeypatch):
    waiting = []
    monkeypatch.setattr("random.randrange", lambda _: waiting.pop(0) - 1)
    return waiting


@pytest.mark.parametrize(("text", "falling", "total", "working"), ROLLS)
def test_a_roll_and_its_working(faces, text, falling, total, working):
    faces += falling
    assert roll(text)[:3] == (working, total, "")
    assert not faces


def test_a_repeated_selector_is_no_more_work():
    assert roll("1000d1" + "kh999" * 38).total == 999


def test_a_long_run_of_explosions_checks_each_die_once(faces):
    faces += [6] * 999 + [1]
    assert roll("d6!").total == 6 * 999 + 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1000d6" + "kh999pl1" * 24, "20,000 times"),
        ("1000d6" + "".join(f"kh{n}" for n in range(21)), "20,000 times"),
        ("(1000d6)" + "k>0p0" * 11, "20,000 times"),
        ("1000d6" + "mi2" * 21, "20,000 times"),
        ("d1" + "e1" * 99, "20,000 times"),
        ("500d6rrh1", "20,000 times"),
        ("999999999d6", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
        ("d6rr<7", "1,000 dice"),
        ("d6mih2", "plain number"),
        ("d0", "one side"),
        ("5%0", "divide by zero"),
        ("d%5", "not a roll"),
        ("(1,2)rr1", "not a roll"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        roll(text)


PIECES = [*"0126dkphle!()[],.+-*/%<>= ", "d6", "4d6", "rr", "ro", "ra", "mi", "ma"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_rolled_or_refused(text):
    try:
        rolled = roll(text)
    except Refusal:
        return
    assert type(rolled.total) is int
    assert rolled.working.count("~~") % 2 == 0
