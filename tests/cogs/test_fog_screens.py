"""Under fog, Solenne sees five regions of the sample. Gullhaven and Underdeep are not among them."""

import re

import pytest

from bot.campaign.maps import surveys_of


@pytest.fixture
async def foggy(sample):
    await sample.gm("gm rules system", on="fog", confirm=True)
    await sample.gm("gm-add leader", name="Corvin", nation="Tidemark")
    await sample.gm("gm-add relic", name="Tide Horn", holder="Corvin")
    return sample


async def glimpse_gullhaven(server):
    """A scout sees it in Week 1, and then its garrison grows unseen."""
    await server.gm("gm-add leader", name="Scout", nation="Solenne", place="Gullhaven")
    await server.gm("gm-edit leader", leader="Scout", field="place", value="Highmere")
    await server.gm("gm-edit region", region="Gullhaven", military=9)


async def map_of(member, **options):
    (file,) = (await member("map", **options)).message.attachments
    return file.description, await file.read()


async def test_a_dark_region_shows_no_blank_as_a_fact(foggy):
    sheet = await foggy.one("nation region", region="Gullhaven")
    assert "Nothing is known of its army, works and leaders." in sheet
    assert "Military unknown" in sheet
    assert "Production unknown" in sheet
    assert "Built" not in sheet
    nation = await foggy.one("nation sheet", nation="Tidemark")
    assert "1 in sight, 1 in the dark" in nation
    assert nation.text.count("Military unknown") == 1
    for own in (foggy.two, foggy.gm):
        assert "unknown" not in await own("nation region", region="Gullhaven")


async def test_a_remembered_region_says_when_it_was_seen(foggy):
    (strength,) = re.findall(
        r"Military \d+/\d+", (await foggy.two("nation region", region="Gullhaven")).text
    )
    await glimpse_gullhaven(foggy)
    await foggy.advance()
    sheet = await foggy.one("nation region", region="Gullhaven")
    assert "Last seen in Week 1." in sheet
    assert f"{strength} (seen in Week 1)" in sheet
    assert "Next week" not in sheet
    assert "in Gullhaven (seen in Week 1)" in await foggy.one("leader sheet", leader="Corvin")
    assert "of Tidemark (seen in Week 1)" in await foggy.one("relic show", relic="Tide Horn")


async def test_names_are_looked_up_among_what_is_seen(foggy):
    assert "Tide Horn" in await foggy.two("leader sheet", leader="Corvin")
    assert "Corvin" in await foggy.two("leader sheet")
    assert "Corvin" not in await foggy.one.refused("leader sheet", leader="Corvim")
    for command in ("leader list", "relic list"):
        listed = await foggy.one(command)
        assert "The fog may hide more." in listed
        assert "Corvin" not in listed


async def test_a_gm_who_plays_can_edit_a_leader_but_not_read_its_sheet(foggy):
    await foggy.gm("gm-edit god", god="Thessaly", player=foggy.gm)
    edited = await foggy.gm("gm-edit leader", leader="Corvin", field="combat", value="9")
    assert edited.private
    assert "Gullhaven" not in edited
    await foggy.gm.refused("leader sheet", leader="Corvin")


async def test_only_a_players_own_map_of_today_has_what_they_see(foggy):
    await glimpse_gullhaven(foggy)
    await foggy.advance()
    assert "in sight: 5. Remembered: 1. In the dark: 6." in (await map_of(foggy.one))[0]
    assert await map_of(foggy.one, week=1) == await map_of(foggy.three, week=1)
    before = [await map_of(member) for member in (foggy.one, foggy.two, foggy.three)]
    await foggy.gm("gm-edit region", region="Gullhaven", military=2)
    after = [await map_of(member) for member in (foggy.one, foggy.two, foggy.three)]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]


async def test_past_maps_gain_their_armies_when_the_fog_lifts(foggy, simulation):
    async def survey():
        return (await surveys_of(simulation.bot.store, await foggy.game()))[-1]

    await foggy.advance()
    hidden = await survey()
    assert (hidden.armies, hidden.leaders, hidden.is_partial) == ({}, (), True)
    await foggy.gm("gm rules system", off="fog", confirm=True)
    shown = await survey()
    assert (len(shown.armies), len(shown.leaders), shown.is_partial) == (5, 1, False)


async def test_odds_say_what_they_rest_on(foggy):
    await foggy.gm("gm-edit region", region="Barleyholt", military=3)
    asked = await foggy.one("nation attack", region="Saltmarsh")
    assert "The odds are a guess, since you have never seen Gullhaven." in asked
    await glimpse_gullhaven(foggy)
    asked = await foggy.one("nation attack", region="Saltmarsh")
    for said in (asked, await asked.press("Confirm")):
        assert "The odds rest on what you saw of Gullhaven in Week 1." in said


async def test_a_hidden_ransom_is_asked_on_the_panel_of_its_nation(foggy):
    await foggy.gm("gm-edit leader", leader="Corvin", field="captor", value="Solenne")
    asked = await foggy.one("leader release", leader="Corvin", ransom=1)
    assert asked.private
    assert "Pay 1 Gold" not in asked.buttons
    assert "Corvin can be ransomed for 1 Gold." in await foggy.two("play")


async def test_a_reply_that_tells_what_fog_hides_is_private(foggy):
    recruited = await foggy.one("leader recruit", name="Isolde")
    assert recruited.private
    assert "Isolde" in recruited
    assert "Combat" in recruited
    assert not any(
        "Isolde" in str([embed.to_dict() for embed in message.embeds])
        for message in foggy.channel.history()
        if not message.flags.ephemeral
    )
