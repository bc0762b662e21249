"""The manual shows only real commands and buttons, and the guide's first week can be played."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from scripts.translation.messages import all_messages
from tests.support.conversation import text_of
from tests.support.first_week import STEPS, advised_in

ROOT = Path(__file__).parents[2]
PAGES = {
    page.name: " ".join(page.read_text("utf-8").split())
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
GUIDE = PAGES["playing.md"]
_NOT_THE_BOTS = {"thread", "back", "dms", "apps", "home"}
"""The sandbox's own commands, and a folder that looks like one."""
_BOLD = r"\*\*(.+?)\*\*"


def fault_in(example, tree):
    """What is wrong with a command as the manual shows it, such as `turn away weeks:2`."""
    first, *words = example.split()
    command = tree.get_command(first)
    while isinstance(command, app_commands.Group) and words:
        command = command.get_command(words.pop(0))
    if not command:
        return None if first in _NOT_THE_BOTS else "no such command"
    options = {each.display_name for each in getattr(command, "parameters", ())}
    unknown = set(re.findall(r"(?:^| )([a-z_]+):", " ".join(words))) - options
    return f"no option {min(unknown)}" if unknown else None


async def test_every_command_and_option_in_the_manual_exists(simulation):
    tree = simulation.bot.tree
    assert fault_in("turn leave", tree) == "no such command"
    assert fault_in("turn away days:2", tree) == "no option days"
    shown = [
        (name, example)
        for name, text in PAGES.items()
        for example in re.findall(r"`/([a-z-]+(?: [^`]*)?)`", text)
    ]
    assert ("playing.md", "turn away weeks:2") in shown
    assert {each: fault for each in shown if (fault := fault_in(each[1], tree))} == {}


async def test_every_button_in_the_manual_is_real():
    """In the guide and the README, bold marks only a label. Elsewhere it may also stress a word."""
    templates = [message.id for message in await all_messages() if isinstance(message.id, str)]
    labels = {template.replace("{turn}", "Genesis") for template in templates}
    shown = set(re.findall(_BOLD, GUIDE + PAGES["README.md"]))
    shown.update(re.findall(rf"\b[Pp]ress(?:es)? {_BOLD}", " ".join(PAGES.values())))
    assert "Suggest my week" in shown
    assert shown - labels == set()


def test_the_guide_tells_and_shows_the_steps_in_order():
    told = iter(re.findall(_BOLD, GUIDE))
    labels = [step.what for step in STEPS if step.verb == "tap" and step.what]
    assert [label for label in labels if label not in told] == []
    pictures = [step.picture for step in STEPS if step.picture]
    assert re.findall(r"\]\(images/(.+?)\)", GUIDE) == pictures


@pytest.fixture
async def played(server):
    """The guide's steps, each of which must answer as the guide says."""
    await server.gm("gm setup")
    player, said = server.one, None
    for verb, what, shows, _ in STEPS:
        if verb == "close":
            assert shows in await server.advance()
            said = None
            continue
        if verb == "run":
            said = await player(what)
        elif verb == "submit":
            said = await said.submit(**what)
        elif said:
            said = await said.tap(what or advised_in(said.text))
        else:
            said = await player.press(server.posts()[-1], what)
        assert not said.is_refusal, said
        assert shows in said
    return server


async def test_the_first_week_is_played_and_the_guides_other_commands_then_work(played):
    assert "Week 1" in text_of(played.posts()[-1])
    for command in ("turn orders", "relic list", "god sheet", "nation sheet", "map", "me", "help"):
        assert f"`/{command}`" in GUIDE
        await played.one(command)
    await played.one("turn away", weeks=2)


async def test_the_readmes_three_buttons_make_a_world(server):
    await server.gm("gm setup")
    first, *rest = re.findall(_BOLD, PAGES["README.md"])
    form = await server.gm.press(server.posts()[-1], first)
    await (await form.submit(name="Sol")).tap(*rest)
    assert "First came Sol" in text_of(server.posts()[-1])
