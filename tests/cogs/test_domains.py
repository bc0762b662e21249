"""A god's domain, played through the panel and through commands."""

import zipfile
from io import BytesIO

import pytest

from rules.world import Creation
from tests.cogs.test_gm_commands import file_of
from tests.support.conversation import Server


@pytest.fixture
async def saga(sample):
    """A running game that takes up domains."""
    await sample.gm("gm rules system", on="domains", confirm=True)
    for god in ("Aurel", "Morwen"):
        await sample.gm("gm-edit god", god=god, ap=60, belief=200, field="rank", value="Lesser")
    return sample


async def test_a_storm_gods_month_from_the_panel(saga):
    async def tap(member, *labels):
        await saga.wait(seconds=10)
        return await (await member("play")).tap(*labels)

    assert "What are you the god of?" in await saga.two("play")
    assert "Tempest" in await tap(saga.two, "Storm")
    await tap(saga.two, "Storm", "Do it")
    form = await tap(saga.two, "Divine", "Raise an island", "Misty isle", "Gullhaven")
    made = await form.submit(name="Farhold")
    assert "raised Farhold from the sea off Gullhaven" in made
    await (await made.press("Describe it")).submit(text="Always in fog.")
    form = await tap(saga.two, "Divine", "Make a creature", "Sea serpent", "Saltmarsh")
    await form.submit(name="Old Grim")
    await saga.gm("gm-edit god", god="Morwen", field="prayer", value="Overdue, Gullhaven")
    assert "Answer the prayer of Gullhaven" in await tap(saga.two, "Light a star")
    await tap(saga.two, "Divine", "Work a miracle", "Tempest", "Highmere", "Seal it")
    assert "Tempest" not in await saga.one("play")
    assert "The birds have left Highmere" in await saga.advance()

    await saga.gm("gm-edit region", region="Highmere", field="faith", value="3")
    assert "90% to fall" in await saga.one("play")
    assert "Chance 30%" in await tap(saga.one, "Oppose it")
    await tap(saga.one, "Oppose it", "Seal it")
    assert "Opposed by Aurel" in await saga.advance()

    await saga.gm("gm-add leader", name="Ray", nation="Solenne")
    await saga.gm("gm rules set", key="leaders.die", value="100")
    await saga.gm("gm-edit leader", leader="Ray", field="combat", value="100")
    await tap(saga.one, "Leaders", "Hunt a creature", "Seal it")
    assert "Ray of Solenne slew Old Grim" in await saga.advance()
    assert "held by Ray" in await saga.three("relic show", relic="The Remains of Old Grim")
    assert "Always in fog." in await saga.three("god creations", creation="Farhold")


async def test_commands_suggest_what_fits_and_say_what_they_did(saga):
    await saga.two("god domain", domain="STORM", confirm=True)
    suggest = saga.two.suggestions
    assert await suggest("god make", "power", kind="avatar") == ["Champion", "Prophet", "Sage"]
    assert await suggest("god miracle", "target", miracle="ward") == ["Saltmarsh", "Gullhaven"]
    assert "creature power" in await saga.two.refused(
        "god make", kind="creature", name="Grim", region="Saltmarsh", power="guild"
    )
    await saga.two("god make", kind="Creature", name="*Grim* @everyone", region="Saltmarsh")
    sheet = await saga.one("nation region", region="Saltmarsh")
    assert "Grim" in sheet
    assert "@everyone" not in sheet
    assert (await saga.two("god send", region="Barleyholt", confirm=True)).private
    question = await saga.two("god miracle", miracle="tempest", target="Solenne")
    assert "Highmere" in question
    await question.press("Confirm")
    assert "No omen" in await saga.one.refused("god omen", side="against")
    assert "fell upon Barleyholt" in await saga.advance()
    await saga.one("god omen", side="against", confirm=True)
    await saga.gm("gm-edit god", god="Aurel", field="prayer", value="campfires")
    assert "Send fog" in await saga.one("god prayer")
    assert (await saga.one("god prayer", answer="send fog")).private


async def test_a_gm_adds_edits_removes_and_undoes_and_all_survives_an_export(saga):
    await saga.gm("gm-add creation", god="Aurel", kind="creature", name="Smoke", region="Saltmarsh")
    await saga.gm("gm-edit creation", creation="Smoke", field="power", value="Giant")
    await saga.gm("gm-edit god", god="Aurel", field="omen", value="Plague, Gullhaven")
    await saga.gm("gm-edit god", god="Aurel", field="prayer", value="campfires")
    before = await saga.world()
    await saga.gm("gm-edit remove", kind="creation", name="Smoke", confirm=True)
    assert not (await saga.world()).table(Creation)
    await saga.gm("gm undo", confirm=True)
    assert (await saga.world()).creations == before.creations
    await saga.two("chronicle describe", subject="Saltmarsh", text="Reeds and eels.")
    assert "subject of yours" in await saga.one.refused(
        "chronicle describe", subject="Saltmarsh", text="Mine"
    )

    other = Server(saga.simulation)
    await other.gm("gm import", file=await file_of(await saga.gm("gm export")), confirm=True)
    assert await other.world() == await saga.world()
    sheet = await other.one("nation region", region="Saltmarsh")
    assert "Reeds and eels." in sheet
    assert "Smoke (Giant, ravaging)" in sheet


async def test_the_chronicle_and_the_rules_show_creations_and_described_places(saga):
    await saga.two("god make", kind="creature", name="Old Grim", region="Saltmarsh")
    await saga.two("chronicle describe", subject="Old Grim", text="Longer than the road.")
    await saga.two("chronicle describe", subject="Saltmarsh", text="Reeds and eels.")
    site = zipfile.ZipFile(BytesIO((await file_of(await saga.one("chronicle site")))[1]))
    index = site.read("names.html").decode()
    for kind, words in (("creation", "Longer than the road."), ("region", "Reeds and eels.")):
        pages = [name for name in site.namelist() if name.startswith(f"{kind}-")]
        assert all(page in index for page in pages)
        assert sum(words in site.read(page).decode() for page in pages) == 1
    assert "Sea serpent" in await saga.one("rules", topic="creations")
