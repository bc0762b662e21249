"""A Degenesis table, with every other system off."""

import json

import pytest

PARASITE = {
    "storageVersion": "v1",
    "name": "Zoë",
    "culture": "hybrispania",
    "concept": "adventurer",
    "cult": "clanners",
    "rank": "hunterGatherers-tribalWarrior",
    "attributes": [["body", 3], ["instinct", 2]],
    "skills": [["artifactLore", 1], ["primal", 2], ["focus", 0], ["juggling", 2]],
    "origins": [["resources", 1]],
    "potentials": [["dangerSense", 1]],
}
SYSTEM = {
    "attributes": {"body": {"value": 3}, "instinct": {"value": "2"}},
    "skills": {"artifact": {"value": 1}, "primal": {"value": 2}},
    "details": {
        "cult": {"value": "Spitalians"},
        "rank": {"value": "Tea boy"},
        "dinars": {"value": "1.250 CD"},
        "age": {"value": 30},
    },
    "condition": {"ego": {"value": 3, "max": 99}, "fleshwounds": {"value": 2}},
}
ITEMS = [
    {"name": "Splayer", "type": "weapon", "system": {"damage": "4"}},
    {"name": "Cursed", "type": "complication"},
]


@pytest.fixture
async def table(server):
    await server.gm("gm setup", systems="characters")
    return server


async def test_a_fight_from_creation_to_a_fall(table):
    assert "switched off" in await table.one.refused("nation build", improvement="farm")
    sheet = await table.one(
        "character create", name="Ash", cult="Judges", rank=2, resources=1, body=6, skills="Melee 6"
    )
    assert all(
        figure in sheet
        for figure in ("Ego 2/2 ■■", "Flesh Wounds 0/12", "Passive Defense 1", "Drafts 150")
    )
    await table.two("character create", name="Bex", cult="Scrappers")
    await table.gm("gm-add ware", name="Hammer", price=100, damage=4)
    assert "Drafts 50" in await table.one("character gear", action="buy", item="hammer")
    secret = await table.one("character roll", skill="perception", secret=True)
    assert secret.private
    assert "Successes" in secret

    swing = await table.one("character attack", target="Bex", weapon="Hammer", modifier=1, ego=1)
    await table.wait(days=9)
    await table.simulation.restart()
    assert (await table.three.press(swing.message, "Active Defense")).is_refusal
    reminded = await (await table.two("help")).press("Defend")
    fall = await table.two.press(swing.message, "Active Defense")
    assert "Ash hits Bex" in fall
    assert "Flesh Wounds 2/2" in fall
    assert swing.buttons == []
    assert "nothing more was done" in await reminded.choose("No")
    swing = await table.one("character attack", target="Bex", weapon="Hammer", modifier=1)
    assert "Dead: past the Trauma maximum" in await table.gm.press(swing.message, "Passive Defense")
    assert "Bex fell" in await table.advance()


async def test_a_sheet_rolls_for_its_own_player(table):
    sheet = await table.one("character create", name="Ash", cult="Judges", body=3, skills="Melee 2")
    assert "not your character" in await table.two.press(sheet.message, "Roll")
    form = await sheet.press("Roll")
    refused = await form.submit(skill=["Melee"], difficulty="hard", modifier="")
    assert "must be a whole number" in refused
    form = await refused.press("Back to what I typed")
    rolled = await form.submit(skill=["Melee"], difficulty="", modifier="+1")
    assert "3 Body + 2 Melee + 1 modifier" in rolled
    assert not rolled.private


async def test_an_attack_on_a_gms_character_waits_in_the_queue(table):
    await table.one("character create", name="Ash", cult="Judges")
    await table.gm("character create", name="Thug", cult="Palers", npc=True)
    await table.one("character attack", target="Thug")
    attack = await (await table.gm("gm queue")).press("Defend Thug")
    await attack.press("Passive Defense")
    assert "Nothing waits" in await table.gm("gm queue")


async def test_the_guided_flow_keeps_what_was_typed(table):
    form = await table.one.press(table.posts()[0], "Create a character")
    refused = await form.submit(name="Ash", cult=["Judges"], rank="x", culture="Borca", concept="")
    assert "whole number" in refused
    form = await refused.press("Back to what I typed")
    assert "Borca" in json.dumps(form.result.modal)
    sheet = await form.submit(name="Ash", cult=["Judges"], rank="1", culture="Borca", concept="")
    form = await sheet.press("Next: Attributes")
    await table.simulation.restart()
    assert "Trauma 0/5" in await form.submit(**{"scores attributes": "Body 3\nPsyche 2"})


async def test_members_keep_several_and_gms_keep_their_own(table):
    for name in ("Ash", "Bex"):
        await table.one("character create", name=name, cult="Palers")
    assert "Bex takes" in await table.one("character damage", amount=1)
    await table.one("character use", character="ash")
    assert "Ash takes" in await table.one("character damage", amount=1)
    await table.two.refused("character heal", amount=1, character="Ash")
    await table.two.refused("character create", name="Thug", cult="Palers", npc=True)
    assert "non-player" in await table.gm("character create", name="Thug", cult="Palers", npc=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_a_parasite_build_is_previewed_then_imported(table, encoding):
    file = ("zoe.json", json.dumps(PARASITE, ensure_ascii=False).encode(encoding))
    preview = await table.one("character import", file=file)
    assert not (await table.world()).characters
    sheet = await preview.press("Confirm")
    for words in (
        "Zoë",
        "rank 3",
        "Ego 8/8",
        "Artifact Lore 1",
        "Drafts 200",
        "Danger Sense 1",
        "no place for: Juggling",
    ):
        assert words in sheet


@pytest.mark.parametrize("key", ["system", "data"])
async def test_a_foundry_actor_says_what_it_left_behind(table, key):
    actor = {"name": "Ash", "type": "character", key: SYSTEM, "items": ITEMS}
    sheet = await table.one(
        "character import", file=("ash.json", json.dumps(actor).encode()), confirm=True
    )
    for words in (
        "Ego 5/8",
        "Flesh Wounds 2/6",
        "Drafts 1,250",
        "Splayer (damage 4)",
        "assumed level 1",
        "Cursed",
        "Age",
    ):
        assert words in sheet


@pytest.mark.parametrize(
    "data", [b"", b"[1]", b'{"type": "npc"}', b"Region,Nation", b"\x89PNG\r\n\x1a\n\x00", b"[" * 99]
)
async def test_a_file_of_another_kind_is_refused(table, data):
    assert "That file is" in await table.one.refused("character import", file=("x.json", data))


async def test_a_gm_approves_a_character_as_a_leader(sample):
    await sample.one("character create", name="Ash", cult="Judges")
    asked = await sample.one("character serve")
    assert (await asked.press("Approve (GM)")).is_refusal
    assert "A leader of Solenne" in await (
        await sample.gm.press(asked.message, "Approve (GM)")
    ).press("See Ash")
    await sample.one("character damage", amount=1)
    assert "needs a GM" in await sample.one.refused("character heal", amount=1)


async def test_an_order_of_a_system_switched_off_is_returned(sample):
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    await sample.gm("gm rules system", off="gods, ethos")
    await sample.advance()
    assert "switched off" in await sample.one("turn report")
    assert "Belief 50" in await sample.one("god sheet")


async def test_foundry_gear_of_one_name_is_told_apart_and_money_keeps_its_unit(table):
    knives = [{"name": "Knife", "type": "weapon", "system": {"damage": n}} for n in (2, 3, 2)]
    details = {"cult": {"value": "Neolibyans"}, "dinars": {"value": "500 CD"}}
    actor = {
        "name": "Ash",
        "type": "character",
        "system": SYSTEM | {"details": details},
        "items": knives,
    }
    file = ("ash.json", json.dumps(actor).encode())
    sheet = await table.one("character import", file=file, confirm=True)
    assert "Dinars 0\nChronicler Drafts 500\nKnife ×2 (damage 2)\nKnife 2 (damage 3)" in sheet


async def test_a_nameless_build_asks_for_a_name(table):
    file = ("x.json", json.dumps(PARASITE | {"name": ""}).encode())
    assert "no name" in await table.one.refused("character import", file=file)
    assert "Ash" in await table.one("character import", file=file, name="Ash", confirm=True)


async def test_repricing_a_ware_keeps_its_stats(table):
    await table.gm("gm-add ware", name="Rifle", price=80, currency="CD", damage=8)
    assert "90 Chronicler Drafts (damage 8)" in await table.gm(
        "gm-add ware", name="rifle", price=90
    )


async def test_a_member_with_no_god_can_offer_a_character_to_a_nation(sample):
    await sample.three("character create", name="Ash", cult="Judges")
    asked = await sample.three("character serve", nation="Tidemark")
    await sample.gm.press(asked.message, "Approve (GM)")
    await sample.three("character damage", amount=50)
    assert "fallen" in await sample.one("leader sheet", leader="Ash")
