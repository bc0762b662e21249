"""Each change has a heading in the log, from the declaration of whatever made it."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.chat.entry import SUBMISSIONS, TAPS
from bot.present.gm.headings import PURPOSES, heading_of, purposes_named

ROOT = Path(__file__).parents[2]
ONLY_LOOK = (
    "begin blow call choose creation deal deal-n describe detail ethos failures fame god help "
    "leader map nation number myth page play race races region relic scenes suggest"
)
NAME_ANOTHER_PURPOSE = "cancel clock confirm do form send undo"


async def test_whatever_can_change_a_game_has_a_plain_heading(simulation):
    tree = simulation.bot.tree
    commands = [*tree.walk_commands(), *tree.get_commands()]
    purposes = {c.qualified_name for c in commands if not isinstance(c, app_commands.Group)}
    unlogged = {*ONLY_LOOK.split(), *NAME_ANOTHER_PURPOSE.split()}
    purposes |= {f"{verb} button" for verb in TAPS.keys() - unlogged}
    purposes |= {f"{verb} form" for verb in SUBMISSIONS.keys() - unlogged}
    for path in (ROOT / "bot").rglob("*.py"):
        purposes.update(re.findall(r'\.change\(\w+, "([^"]+)"', path.read_text("utf-8")))
    assert purposes - PURPOSES.keys() == set()
    assert [each for each in map(heading_of, PURPOSES) if re.search(r"[_/]|\. ", each)] == []


@pytest.mark.parametrize(
    ("purpose", "heading"),
    [
        ("play make_land", "Raise an island"),
        ("god smite", "Smite"),
        ("gm-edit god", "Change a god"),
        ("gm pause", "Pause the clock"),
        ("close button", "Close the week now"),
        ("act-decline button", "Decline a free act"),
        ("monolith button", "Raise a Monolith"),
        ("from a later version", "A change to the game"),
    ],
)
async def test_a_stored_purpose_has_its_heading(simulation, purpose, heading):
    assert heading_of(purpose) == heading


async def test_a_command_names_the_buttons_that_do_its_work(simulation):
    assert purposes_named("/turn ready") == ["turn ready", "ready button"]
