import pytest

from bot.parsing.dice import roll
from rules.base.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("2D1 + 3", 5),
        ("4d1dl1", 3),
        ("4d1d1", 3),
        ("4d1dh", 3),
        ("5d1k2", 2),
        ("3W1", 3),
        ("(d1+2) x 2", 6),
        ("1000d1", 1000),
    ],
)
def test_the_usual_spellings(text, total):
    assert roll(text).total == total


def test_the_top_face_explodes_and_k_keeps_the_highest(monkeypatch):
    faces = iter([5, 5, 1, 2, 17])
    monkeypatch.setattr("random.randrange", lambda _: next(faces))
    assert roll("d6!").total == 14
    assert roll("2d20k1").total == 18


def test_words_after_the_dice_are_a_note():
    assert roll("d1 + 4 to dodge")[1:3] == (5, "to dodge")


@pytest.mark.parametrize(
    "text",
    [
        "1001d6",
        "d1!",
        "d0",
        "1/0",
        "(" * 90 + "1" + ")" * 90,
        "1+" * 101 + "1",
        "hello",
        "2d6 3",
        "d20 d4",
        "2W6 W8",
        "",
    ],
)
def test_what_cannot_be_rolled_is_refused(text):
    with pytest.raises(Refusal):
        roll(text)
