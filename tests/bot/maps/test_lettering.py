"""Names on the map: every script, in its own direction, and no two made the same."""

import csv
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.maps.fonts import fonts_for, spelt
from bot.maps.lettering import lettered
from bot.maps.naming import short_names

with (Path(__file__).parents[2] / "samples/scripts.csv").open(encoding="utf-8") as sheet:
    REGIONS = [row["Region"] for row in csv.DictReader(sheet)]


def ink(text):
    return np.asarray(lettered(text, 60).getchannel("A")) > 100


def strokes(text):
    """The height of each stretch of ink, from left to right."""
    heights = ink(text).sum(axis=0)
    parts = np.split(heights, np.flatnonzero(heights == 0))
    return [part.max() for part in parts if part.any()]


@pytest.mark.parametrize("name", [*REGIONS, "🔥🐉", "❤️‍🔥", "🔥 Ash", "Ἑλλάς", "தமிழ்", "ኢትዮጵያ"])
def test_a_name_is_drawn_in_its_own_script_with_fonts_that_the_bot_brings(name):
    assert spelt(name, "capitals") == name
    assert all("-packages" in file for file in fonts_for(name, "capitals"))
    assert ink(name).sum() > 300


def test_hebrew_runs_from_right_to_left():
    # Final nun is a long stroke, and yod a short one.
    long, short = strokes("ין")
    assert long > 1.5 * short
    _, long, short = strokes("o ין")
    assert long > 1.5 * short


def test_arabic_is_joined_up_from_right_to_left():
    assert len(strokes("سلم")) == 1
    # Alef is a tall stroke that does not join the low letter after it.
    low, tall = strokes("اد")
    assert tall > 1.3 * low


def test_what_no_font_has_is_spelt_in_latin_letters_or_marked():
    assert spelt("ᏣᎳᎩ Bay", "bold") == "TsaLaGi Bay"
    assert spelt("\U0010fffd", "bold") == "?"


def test_long_names_keep_the_words_that_tell_them_apart():
    labels = short_names(REGIONS, 26)
    assert [labels[name] for name in REGIONS[-3:]] == ["Fen", "…Western Reach", "…Eastern Reach"]


@given(st.sets(st.lists(st.sampled_from(["a", "b", " ", "Marches", "of the Far "])).map("".join)))
def test_no_two_names_share_a_label(names):
    labels = short_names(names, 12)
    assert len(set(labels.values())) == len(names)
    assert all(len(label) <= len("123456789012 (99)") for label in labels.values())
