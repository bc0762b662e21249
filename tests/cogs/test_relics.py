"""The whole chain of a relic, and the secrets around it."""

import re

import pytest
from discord import app_commands

from bot.model.seeds import Seeds
from rules.base.dice import SeededDice
from tests.support.conversation import Server

CERTAIN = """
leaders.fate = { killed = 100, captured = 100, wounded = 100, flees = 100 }
leaders.investigate = 10
leaders.steps = 9
ruins.percent = 0
"""


@pytest.fixture(autouse=True)
def fixed_seeds(monkeypatch):
    monkeypatch.setattr(
        Seeds, "draw", lambda row, week: Seeds(row, week, f"public {week}", f"secret {week}")
    )
    monkeypatch.setattr("bot.store.change.SeededDice", lambda seed, *_: SeededDice(seed))


async def test_a_relic_is_lost_in_battle_and_dug_up_by_a_rival(sample):
    await sample.house_rules(CERTAIN)
    await sample.two("leader recruit", name="Brine", region="Saltmarsh")
    await sample.gm("gm-add relic", name="The Conch", holder="Brine")
    await sample.one("leader recruit", name="Ray")
    await sample.gm("gm-edit leader", leader="Ray", field="diplomacy", value="9")
    await sample.gm("gm-edit region", region="Barleyholt", military=20)
    await sample.one("nation attack", region="Saltmarsh", confirm=True)
    week = await sample.advance()
    assert re.search(r"Tidemark has lost it. Aurel gained \d+ Belief", week)
    assert "Brine of Tidemark was killed" in week
    assert "The Conch was lost, last seen in Saltmarsh" in week

    await sample.one("relic research", relic="the conch", confirm=True)
    assert "Conch" not in await sample.advance()
    site = re.search(r"lies in (.+?)\.", (await sample.one("turn report")).text)[1]
    assert site in await sample.one("relic show", relic="The Conch")
    assert "It is lost." in await sample.two("relic show", relic="The Conch")
    await sample.one("leader investigate", region=site, confirm=True)
    assert "Ray dug up The Conch" in await sample.advance()
    story = await sample.two("relic show", relic="The Conch")
    assert re.findall(r"Week (\d) · (.*Conch \w+)", story.text) == [
        ("1", "The Conch came"),
        ("1", "The Conch was"),
        ("3", "Ray dug up The Conch in"),
    ]
    assert "enshrined The Bones of Brine" in await sample.two("god beatify", leader="Brine")


async def all_that_two_can_see(server, site, discoveries, gold):
    await server.gm("gm setup", world="sample")
    for god, player in (("Aurel", server.one), ("Morwen", server.two)):
        await server.gm("gm-edit god", god=god, player=player)
    await server.gm("gm-add ruin", region="Ashford", name="Tomb", discoveries=discoveries)
    for relic, field, value in (("Conch", "lost in", site), ("Cup", "state", "auction")):
        await server.gm("gm-add relic", name=relic)
        await server.gm("gm-edit relic", relic=relic, field=field, value=value)
    await server.one("relic bid", gold=gold)
    await server.two("leader recruit", name="Brine")
    seen = []
    for command in server.simulation.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.qualified_name.split()[0] in (
            "leader",
            "relic",
        ):
            seen += [
                await server.two.suggestions(command.qualified_name, o.display_name)
                for o in command.parameters
                if o.autocomplete
            ]
    for command, options in [
        *(
            (name, {})
            for name in (
                "relic list",
                "relic ruins",
                "leader list",
                "turn orders",
                "turn standings",
                "map",
            )
        ),
        ("relic show", {"relic": "Conch"}),
        ("nation sheet", {"nation": "Solenne"}),
        ("leader steal", {"relic": "Conch"}),
        ("relic give", {"relic": "Conch", "to": "Brine"}),
        ("relic repair", {"relic": "Conch"}),
        ("relic bid", {"gold": 5}),
        *(
            (c, {"region": r})
            for c in ("nation region", "leader investigate")
            for r in ("Ashford", "Fernhollow", "Rimefell")
        ),
    ]:
        said = await server.two.tries(command, **options)
        seen += [said.text, [await file.read() for file in said.message.attachments]]
    await server.gm("gm-edit region", region="Gullhaven", culture=10)
    await server.gm("gm-edit region", region="Highmere", culture=0)
    await server.two("leader investigate", region="Amber Waste", confirm=True)
    return [*seen, await server.advance(), (await server.two("turn report")).text]


async def test_worlds_that_differ_only_in_secrets_look_the_same(simulation):
    one = await all_that_two_can_see(Server(simulation), "Fernhollow", 1, 3)
    assert one == await all_that_two_can_see(Server(simulation), "Rimefell", 6, 4)
    assert "awarded Cup to Tidemark" in one[-1]


async def test_a_ransom_button_is_for_the_captives_ruler(sample):
    await sample.two("leader recruit", name="Brine", region="Saltmarsh")
    assert "captured by Solenne" in await sample.gm("gm fate", leader="Brine", outcome="Captured")
    asked = await sample.one("leader release", leader="Brine", ransom=4)
    assert (await asked.press("Pay 4 Gold")).is_refusal
    assert "released Brine for 4 Gold" in await sample.two.press(asked.message, "Pay 4 Gold")
