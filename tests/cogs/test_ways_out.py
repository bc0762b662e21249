"""A refusal offers its way out as a button, and a rule never names a command."""

import ast
import re
from pathlib import Path

import pytest

from bot.cards import Button, Card, taps
from bot.chat.rendering import message_of
from bot.panel.ways_out import WAYS_OUT

ROOT = Path(__file__).parents[2]
COMMAND = re.compile(r"(?:^|[\s`(])/[a-z]{2}")


def nodes_in(*folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        yield from ast.walk(ast.parse(path.read_text("utf-8")))


def strings_among(nodes):
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return {value for value in values if isinstance(value, str)}


def test_no_rule_names_a_slash_command():
    assert list(filter(COMMAND.search, strings_among(nodes_in("rules", "bot/play")))) == []


def test_every_way_out_exists():
    keywords = [node for node in nodes_in("rules", "bot", "cogs") if isinstance(node, ast.keyword)]
    named = strings_among(
        node for each in keywords if each.arg == "way_out" for node in ast.walk(each)
    )
    assert {"orders", "raise_army", "gm_systems"} <= named <= set(WAYS_OUT)


async def test_a_refusal_leads_to_the_action_that_would_help(sample):
    refused = await sample.one.refused("leader move", region="Saltmarsh")
    await refused.tap("Recruit a leader", "Do it")
    assert len((await sample.world()).leaders) == 1


async def test_a_refusal_leads_to_the_order_that_is_in_the_way(sample):
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    refused = await sample.one.refused("god smite", region="Saltmarsh", confirm=True)
    await refused.tap("My orders", "Cancel an order", "Do it")
    assert not (await sample.world()).orders


async def test_the_way_to_join_is_its_form_until_the_member_has_joined(server):
    await server.gm("gm setup", world="generated")
    refused = await server.one.refused("god monolith")
    await (await refused.press("Create my god")).submit(name="Sol")
    assert "already plays Sol" in await refused.press("Create my god")


async def test_the_way_to_a_first_character_is_its_form(sample):
    refused = await sample.one.refused("character roll", skill="melee")
    assert (await refused.press("Create a character")).result.modal


async def test_what_only_a_command_can_mend_is_said_in_words(sample):
    await sample.gm("gm campaign end", confirm=True)
    refused = await sample.one.refused("god monolith")
    assert "ended. A GM can play on by setting a new `/gm campaign goal`." in refused
    assert refused.buttons == []


async def test_the_panels_notice_has_the_button_too(sample):
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    asked = await (await sample.one("play")).tap("Divine", "Bless your land")
    asked = await asked.choose(next(iter(asked.choices)))
    await sample.gm("gm-edit god", god="Aurel", belief=0)
    refused = await asked.choose(next(iter(asked.choices)))
    assert "beyond what sealed orders hold" in refused
    assert "sealed orders" in await refused.press("My orders")


@pytest.mark.parametrize("verb", ["monolith", "god-form"])
async def test_a_button_of_an_older_version_leads_to_the_panel(sample, verb):
    class Old(taps.Tap, frozen=True, tag=verb):
        region: int

    channel = sample.simulation.bot.get_channel(sample.channel.id)
    await channel.send(**message_of(Card(text="Of old", buttons=[Button("Go", Old(1))])))
    before = await sample.world()
    told = await sample.one.press(sample.channel.history()[-1], "Go")
    assert "older version" in told
    assert "Suggest my week" in (await told.press("Play")).buttons
    assert await sample.world() == before
