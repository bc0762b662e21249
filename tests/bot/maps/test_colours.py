"""Nations can be told apart by pattern, or else by a colour that differs to every eye."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from bot.files.imports import read_import
from bot.files.uploads import Upload
from bot.maps.layers import holders_of
from bot.maps.palette import BANNERS, PATTERNS, channels
from rules.gm.importing import import_map
from rules.survey import survey

# Machado, Oliveira and Fernandes's model of 2009, on linear RGB.
EYES = {
    "usual": np.eye(3),
    "protanope": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranope": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanope": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def as_lab(colour, eye):
    light = np.clip(np.array(EYES[eye]) @ (np.array(channels(colour)) / 255) ** 2.2, 0, 1)
    x, y, z = np.cbrt(TO_XYZ @ light)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def least_difference(banners, eye):
    """Among those that share a pattern."""
    return min(
        np.linalg.norm(as_lab(one, eye) - as_lab(other, eye))
        for (one, pattern), (other, others_pattern) in combinations(banners, 2)
        if pattern == others_pattern
    )


@pytest.mark.parametrize("eye", EYES)
def test_colours_that_share_a_pattern_are_far_apart(eye):
    assert least_difference([(BANNERS[name], PATTERNS[name]) for name in BANNERS], eye) > 30


def test_twelve_nations_differ_to_a_deuteranope(board):
    sheet = (Path(__file__).parents[2] / "samples/twelve-nations.csv").read_bytes()
    board.do(import_map, read_import(Upload("twelve.csv", sheet), None))
    nations = holders_of(board.world, survey(board.world))["nations"].values()
    assert least_difference([(each.colour, each.pattern) for each in nations], "deuteranope") > 30


def test_a_colour_that_is_dealt_again_has_another_pattern(board):
    sheet = "Region,Nation,Patron\n" + "".join(f"R{n},N{n},G{n}\n" for n in range(60))
    board.do(import_map, read_import(Upload("many.csv", sheet.encode()), None))
    nations = holders_of(board.world, survey(board.world))["nations"].values()
    assert len({(each.colour, each.pattern) for each in nations}) == 60
