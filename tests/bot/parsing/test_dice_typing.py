"""Rolls as players of other tables type them. No part of one is ever taken for a note."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.webhooks import with_dice_rolled
from bot.parsing.dice import roll
from bot.parsing.dice.reading import read
from rules.base.refusal import Refusal

# As typed, as the grammar has it, and the note.
READINGS = [
    ("1d8 cut + 2d6 burn", "1d8[cut]+2d6[burn]", ""),
    ("1d8 Cut+2d6 cold iron # ogre", "1d8[Cut]+2d6[cold iron]", "ogre"),
    ("1d8 (cut) + 2d6 (burn)", "1d8[cut]+2d6[burn]", ""),
    ("1d8 [cut] + 1[+1 sword]", "1d8[cut]+1[+1 sword]", ""),
    ("1d8[cut] + 2d6 burn", "1d8[cut]+2d6[burn]", ""),
    ("4d6 ro1", "4d6ro1", ""),
    ("4d6 kh 3 Strength", "4d6kh3", "Strength"),
    ("2d20 kh + 5", "2d20kh1+5", ""),
    ("2d6 e6 + 1d4 e4", "2d6e6+1d4e4", ""),
    ("3d6 !", "3d6e6", ""),
    ("3d6x", "3d6e6", ""),
    ("3d6x>=5", "3d6e>=5", ""),
    ("3d6xd4", "3d6*1d4", ""),
    ("4d6min2", "4d6mi2", ""),
    ("d20 adv", "2d20kh1", ""),
    ("adv d20+5", "2d20kh1+5", ""),
    ("d20+5+d4 Disadvantage", "2d20kl1+5+1d4", ""),
    ("d20+5 stealth with advantage", "2d20kh1+5", "stealth"),
    ("d20 (adv) to hide", "2d20kh1", "to hide"),
    ("d20 to press the advantage", "1d20", "to press the advantage"),
    ("d20 disarm", "1d20", "disarm"),
    ("d20 (stealth)", "1d20", "stealth"),
    ("d20+5 vs DC 15", "1d20+5", "vs DC 15"),
    ("d20 for 1-2 hours", "1d20", "for 1-2 hours"),
    ("d20 <@123>", "1d20", "<@123>"),
    ("d20 # then 2d6", "1d20", "then 2d6"),
    ("d20 <= 15", "1d20<=15", ""),
    ("4dF+1", "4df+1", ""),
    ("5d10cs>7", "5d10cs>7", ""),
    ("2 d 6", "2d6", ""),
    ("2D6 × 10 Gold", "2d6*10", "Gold"),
    ("２ｄ６\u200b − １", "2d6-1", ""),
]


@pytest.mark.parametrize(("typed", "expression", "note"), READINGS)
def test_a_roll_is_read_whole(typed, expression, note):
    assert read(typed) == (expression, note)
    assert roll(typed).note == note


@pytest.mark.parametrize(
    ("text", "falling", "total", "line"),
    [
        ("5d6>=4", [6, 1, 4, 3, 2], 2, "5d6 >= 4 (**6✓**, 1, **4✓**, 3, 2)\n→ **2 successes**"),
        ("2d10cs>7", [7, 8], 1, "2d10 > 7 (7, **8✓**)\n→ **1 success**"),
        ("(2d6=6)+1", [6, 6], 3, "(2d6 = 6 (**6✓**, **6✓**)) + 1 = **3**"),
        ("1d20+5>=15", [9], 0, "1d20 (9) + 5 >= 15\n→ **Failure with 14**"),
        ("2d6>=7", [3, 4], 1, "2d6 (3, 4) >= 7\n→ **Success with 7**"),
        ("4dF", [1, 2, 3, 3], 1, "4dF (−, 0, +, +) = **1**"),
        ("d8 cut + d6 burn", [5, 2], 7, "1d8 (5) *cut* + 1d6 (2) *burn* = **7**"),
        ("d8[@everyone <@1> **]", [5], 5, "1d8 (5) *everyone 1* = **5**"),
    ],
)
def test_what_a_roll_shows(monkeypatch, text, falling, total, line):
    faces = iter(falling)
    monkeypatch.setattr("random.randrange", lambda _: next(faces) - 1)
    rolled = roll(text)
    assert (rolled.total, rolled.line) == (total, line)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d8 and 2d6", "“2d6” looks like part"),
        ("1d8 cut 2d6 burn", "“2d6” looks like part"),
        ("d20 with my +1 sword", "put # before"),
        ("d20 (+5)", "looks like part"),
        ("4d6 fire kh3", "“kh3”"),
        ("4d6 drop lowest", "“drop lowest”"),
        ("d20 + str", "“str” cannot be read"),
        ("2d6 3", "needs a sign"),
        ("2d6 adv", "single die"),
        ("d20 adv dis", "once"),
        ("3d6!!", "Compounding"),
        ("5d6!>4", "which faces explode"),
        ("5d10>7f1", "Failures"),
        ("5d6>=4+1", "count successes or compare"),
        ("1d8 cut, 2d6 burn", "comma"),
        ("{d20,d20}kh1", "round brackets"),
        ("(d6", "brackets"),
    ],
)
def test_what_looks_like_dice_and_cannot_be_read_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        roll(text)


def test_a_post_rolls_labelled_terms_and_keeps_its_note():
    text, workings = with_dice_rolled("I hit [[d1 cut + 2d1[burn]]] and [[d1 to *hide*]]")
    assert text == "I hit **[3]** and **[1]**"
    assert "*burn*" in workings
    assert workings.endswith(r"to \*hide\*")


DICE_LIKE = ["2d6", "d8", "4dF", "d%", "3W6", "２ｄ６", "2 d 6", "+ 3", "−2", "x2", "× 10", ">= 4"]
DICE_LIKE += ["< 4", "kh3", "ro1", "e6", "dl1", "cs>7", "adv", "dis", "(2d6)", "+d4", "kl"]
WORDS = ["cut", "cold iron", "to hit", "(stealth)", "[fire]", "and", "vs", ",", "+", "🔥"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(DICE_LIKE + WORDS), min_size=1, max_size=5))
def test_nothing_like_dice_ends_in_a_note_or_a_label(pieces):
    text = " ".join(["d20", *pieces])
    try:
        rolled = roll(text)
    except Refusal:
        return
    labels = [part.partition("]")[0] for part in read(text).expression.split("[")[1:]]
    for words in (rolled.note, *labels):
        assert not [piece for piece in DICE_LIKE if piece in words]
