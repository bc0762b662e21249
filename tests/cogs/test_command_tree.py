"""What must hold for every command, event and button."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from discord import app_commands

from bot.cards.submissions import Submission
from bot.cards.taps import Tap
from bot.chat.entry import SUBMISSIONS, TAPS
from bot.model.events import EVENT_KINDS
from bot.present.manual import TOPICS
from bot.present.wording import wordings
from bot.settings import Settings
from rules.base.event import Event
from scripts.write_docs import command_reference, rulebook
from tests.support.openapi import DESCRIPTION, check_request

ROOT = Path(__file__).parents[2]


def nodes(node):
    yield node
    for option in node.get("options", ()):
        yield from nodes(option)


def slash_commands(simulation):
    found = simulation.bot.tree.walk_commands()
    return [command for command in found if isinstance(command, app_commands.Command)]


async def test_commands_fit_discords_limits(simulation):
    tree = simulation.bot.tree
    assert len(tree.get_commands()) <= 100
    for top in (command.to_dict(tree) for command in tree.get_commands()):
        size = 0
        for node in nodes(top):
            if node.get("type") == 3 and node is top:
                continue  # A message command has a name alone.
            options, choices = node.get("options", []), node.get("choices", [])
            assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
            assert 1 < len(node["description"]) <= 100, (top["name"], node["name"])
            assert not node["description"].endswith("…"), node
            assert max(len(options), len(choices)) <= 25, node["name"]
            required = [option.get("required", False) for option in options]
            assert required == sorted(required, reverse=True)
            size += len(node["name"]) + len(node["description"])
            size += sum(len(choice["name"]) + len(str(choice["value"])) for choice in choices)
        assert size <= 8000, top["name"]


async def test_every_gm_command_refuses_a_player(sample):
    fillers = {"string": "1", "integer": 1, "boolean": True, "user": sample.two}
    fillers["attachment"] = ("any.json", b"{}")
    commands = [c for c in slash_commands(sample.simulation) if c.qualified_name.startswith("gm")]
    assert len(commands) >= 15
    for command in commands:
        options = {
            option.display_name: option.choices[0].value
            if option.choices
            else fillers[option.type.name]
            for option in command.parameters
            if option.required
        }
        assert "Only a GM" in await sample.one.refused(command.qualified_name, **options)
        await sample.wait(seconds=1)


async def test_the_generated_manual_is_fresh():
    assert (ROOT / "docs/commands.md").read_text("utf-8") == await command_reference()
    assert (ROOT / "docs/rules.md").read_text("utf-8") == rulebook()


def test_every_setting_is_in_the_example():
    names = {
        f.validation_alias or f"DIVINEWEEK_{n}".upper() for n, f in Settings.model_fields.items()
    }
    assert (
        set(re.findall(r"^(?:# )?(\w+)=", (ROOT / ".env.example").read_text(), re.MULTILINE))
        == names
    )


async def test_every_event_is_worded_and_has_its_own_name(simulation):
    assert set(EVENT_KINDS.values()) == set(wordings())
    names = [kind.__name__ for base in Event.__subclasses__() for kind in base.__subclasses__()]
    assert len(names) == len(set(names))


def leaves(kind):
    return {leaf for child in kind.__subclasses__() for leaf in leaves(child)} or {kind}


@pytest.mark.parametrize(("base", "handled"), [(Tap, TAPS), (Submission, SUBMISSIONS)])
async def test_every_button_and_form_has_a_handler(simulation, base, handled):
    assert leaves(base) == {kind for kind, _ in handled.values()}


def test_the_store_alone_knows_every_event():
    program = "from bot.store.history import EVENT_KINDS; print(len(EVENT_KINDS))"
    assert int(subprocess.check_output([sys.executable, "-c", program])) == len(wordings())


@pytest.mark.parametrize("volume", ["help", "rules"])
async def test_every_page_of_the_manual_opens(server, volume):
    for topic in TOPICS[volume]:
        page = await server.gm(volume, topic=topic.upper())
        assert len(page.text) > 100
        assert "{" not in page


async def test_every_option_that_suggests_can_do_so(sample):
    """discord.py only logs a failed suggestion, and the fixture fails on what is logged."""
    suggesting = set()
    for command in slash_commands(sample.simulation):
        for option in command.parameters:
            if option.autocomplete and await sample.gm.suggestions(
                command.qualified_name, option.display_name
            ):
                suggesting.add((command.qualified_name, option.display_name))
    assert {("gm log", "thing"), ("gm undo", "change"), ("god sheet", "god")} <= suggesting


@pytest.mark.skipif(not DESCRIPTION.exists(), reason="Discord's API description is not at hand")
def test_the_check_against_discords_description_can_fail():
    check_request("POST", "/channels/1/messages", {"embeds": [{"title": "x" * 256}]})
    with pytest.raises(ValueError, match="256"):
        check_request("POST", "/channels/1/messages", {"embeds": [{"title": "x" * 257}]})
