"""Races, as players and GMs meet them."""

import zipfile
from io import BytesIO

from tests.cogs.test_domains import file_of


async def test_a_race_has_a_sheet_a_list_and_a_place_on_its_gods_sheet(sample):
    made = await sample.one("race create", name="*Moth*kin", gift="Seaborn", social="Shamanistic")
    sheet = await made.press("See *Moth*kin")
    for words in (r"\*Moth\*kin", "Made by Aurel", "Gift: Seaborn", "Flaw: ", "Shamanistic"):
        assert words in sheet
    assert "Made by Aurel" in await sample.one("race sheet")
    assert "Seaborn" in await sample.two("god sheet", god="Aurel")
    assert "Elderwood" in await (await sample.two("race list")).choose("Elf")
    assert "already exists" in await sample.two.refused("race create", name="elf")


async def test_its_makers_words_replace_the_stock_lore_until_they_are_forgotten(sample):
    await sample.one("race surprise")
    world = await sample.world()
    (race,) = world.races.where("maker", world.gods.named("Aurel").id)
    stock = world.rules.races.forms[race.form].text[:20]
    assert stock in await sample.two("race sheet", race=race.name)
    await sample.two.refused("chronicle describe", subject=race.name, text="Mine.")
    await sample.one("chronicle describe", subject=race.name, text="They hum <b>at dusk</b>.")
    sheet = await sample.two("race sheet", race=race.name)
    assert "They hum" in sheet
    assert stock not in sheet

    site = zipfile.ZipFile(BytesIO((await file_of(await sample.one("chronicle site")))[1]))
    page = site.read(f"race-{race.id}.html").decode()
    assert "They hum &lt;b&gt;at dusk" in page
    assert stock not in page
    assert f"race-{race.id}.html" in site.read("names.html").decode()

    await sample.one("privacy forget", confirm=True)
    sheet = await sample.two("race sheet", race=race.name)
    assert "They hum" not in sheet
    assert stock in sheet


async def test_a_race_is_made_by_touch(sample):
    flaws = await (await sample.one("play")).tap("Divine", "Make a race", "Seaborn")
    look = await flaws.choose(next(iter(flaws.choices)))
    await (await look.tap("Social trait: Shamanistic", "Name it…")).submit(
        name="Mothkin", text="They hum."
    )
    race = (await sample.world()).races.named("Mothkin")
    assert (race.gift, race.social) == ("seaborn", "shamanistic")
    assert "They hum." in await (await sample.one("play")).tap("Divine", "Mothkin")


async def test_a_gm_adds_edits_and_removes_a_race_and_old_maps_remember_it(sample):
    await sample.gm("gm-add race", name="Trolls", gift="Seaborn")
    await sample.gm("gm-edit region", region="Underdeep", field="species", value="trolls")
    await sample.gm("gm-edit race", race="Trolls", name="Ogres", field="maker", value="Morwen")
    assert "Underdeep" in await sample.two("race sheet")
    await sample.advance()
    asked = await sample.gm("gm-edit remove", kind="Race", name="Ogres")
    assert "loses Ogres" in asked
    await asked.press("Confirm")

    async def told(**options):
        drawn = await sample.one("map", layer="races", **options)
        return drawn.message.attachments[0].description

    assert "Ogres, 1" in await told(week=1)
    assert "Ogres" not in await told()
    await sample.gm("gm undo", confirm=True)
    assert "Underdeep" in await sample.one("race sheet", race="Ogres")
