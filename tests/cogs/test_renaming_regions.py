"""A ruler renames a region, and all that knew it by its old name goes on working."""

import pytest

from tests.cogs.test_copies_of_writing import in_discord
from tests.cogs.test_own_words import book


async def rename(sample, name="Heronsrest", region="Saltmarsh"):
    return await sample.two("world rename", region=region, name=name)


async def test_orders_buttons_and_the_book_outlive_a_name(sample):
    number = (await sample.world()).regions.named("Saltmarsh").id
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    panel = await (await sample.two("play")).tap("Regions")
    before = in_discord(sample)
    assert (await rename(sample)).private
    assert in_discord(sample) == before
    assert "Heronsrest" in await panel.choose("Saltmarsh")
    post = await sample.advance()
    assert "Morwen gave Saltmarsh a new name: Heronsrest." in post
    assert "Aurel smote" in post
    await rename(sample, "Last Light")
    assert "Once called Saltmarsh and Heronsrest" in await sample.one(
        "nation region", region="saltmarsh"
    )
    pages = await book(sample)
    assert "Once called" in pages[f"region-{number}.html"]
    assert f'<a href="region-{number}.html">Saltmarsh</a>' in pages["week-1.html"]


async def test_an_older_sheet_still_means_the_same_region(sample):
    sheet = b"Name,Terrain,Neighbours\nSaltmarsh,Forest,Gullhaven\nGullhaven,Forest,Saltmarsh\n"
    before = await sample.world()
    await rename(sample)
    await sample.gm("gm import", file=("map.csv", sheet), confirm=True)
    after = await sample.world()
    assert len(after.regions) == len(before.regions)
    region = after.regions[before.regions.named("Saltmarsh").id]
    assert (region.name, region.terrain) == ("Heronsrest", "forest")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("HÍGHMERE", "already exists"),
        ("saltmarsh", "former name of Heronsrest"),
        ("Solenne", "Another nation"),
        ("All", "every region"),
        ("None", "no region"),
    ],
)
async def test_it_cannot_pass_for_another_place(sample, name, cause):
    await rename(sample)
    assert cause in await sample.two.refused("world rename", region="Gullhaven", name=name)


async def test_only_its_ruler_may_and_once_a_week(sample):
    await sample.one.refused("world rename", region="Saltmarsh", name="Mine")
    form = await (await sample.two("play")).tap("Regions", "Rename a region", "Saltmarsh")
    assert "@everyone" not in await form.submit(name="**Fen** @everyone")
    assert "once a week" in await sample.two.refused("world rename", region="Saltmarsh", name="B")
    await sample.gm("gm undo", confirm=True)
    assert not (await sample.world()).regions.named("Saltmarsh").former_names
    await sample.gm("gm say", allowed=False)
    assert "switched off" in await sample.two.refused("world rename", region="Saltmarsh", name="B")


async def test_a_gm_can_strike_out_a_former_name(sample):
    await rename(sample)
    await sample.gm("gm-edit region", region="Heronsrest", field="former names", value="none")
    await sample.one.refused("nation region", region="Saltmarsh")
