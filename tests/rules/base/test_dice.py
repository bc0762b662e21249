from itertools import permutations

import pytest

from rules.base.dice import SeededDice


@pytest.mark.parametrize("other", [("b", "week", 1), ("a", "act", 1), ("a", "week", 2)])
def test_seed_purpose_and_change_decide_the_stream(other):
    stream = SeededDice("a", "week", 1).rolls(20, 100)
    assert SeededDice("a", "week", 1).rolls(20, 100) == stream
    assert SeededDice(*other).rolls(20, 100) != stream


def test_every_face_choice_and_order_comes_up():
    dice = SeededDice("a")
    assert set(dice.rolls(200, 6)) == {1, 2, 3, 4, 5, 6}
    assert {dice.choose("abc") for _ in range(50)} == set("abc")
    assert {tuple(dice.shuffled("abc")) for _ in range(100)} == set(permutations("abc"))
