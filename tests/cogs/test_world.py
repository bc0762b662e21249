"""A great change and the legends of an age, through the panel and through commands."""

import zipfile
from io import BytesIO

import pytest

from tests.cogs.test_gm_commands import file_of
from tests.support.conversation import Server


@pytest.fixture
async def turning(sample):
    """The sample in its first Turning, after Morwen has made and described a creature."""
    await sample.gm("gm rules system", on="domains, ages", confirm=True)
    for key, value in (("ages.turning", "yes"), ("ages.weeks", "2")):
        await sample.gm("gm rules set", key=key, value=value)
    await sample.gm("gm-edit god", god="Morwen", ap=60)
    made = await sample.two("god make", kind="creature", name="Old Grim", region="Saltmarsh")
    await (await made.press("Describe it")).submit(text="It hummed in its sleep.")
    assert "only during the Turning" in await sample.two.refused(
        "world change", change="green", region="Saltmarsh"
    )
    await sample.advance()
    await sample.advance()
    await sample.gm("gm campaign goal", week=20)
    return sample


async def test_each_god_seals_a_change_and_the_old_age_is_remembered(turning):
    assert "Forest covers a land" in await turning.one("world change")
    assert "Say which region" in await turning.one.refused("world change", change="green")
    assert "seat of Morwen" in await turning.one.refused(
        "world change", change="green", region="Gullhaven"
    )
    sealed = await turning.two("world change", change="raise", region="Gullhaven", name="Farhold")
    assert "will be called Farhold" in sealed
    panel = await turning.one("play")
    await panel.tap("Laurels", "Change the world", "Uplift", "Highmere", "Seal it")

    await turning.advance()
    assert "Mountain" in await turning.one("nation region", region="Highmere")
    assert "Old Grim" in await turning.one("world legends")
    legend = await turning.one("world legends", legend="old grim")
    assert "It belonged to Morwen" in legend
    assert "It hummed in its sleep." in legend

    book = zipfile.ZipFile(BytesIO((await file_of(await turning.one("chronicle site")))[1]))
    pages = (book.read(name).decode() for name in book.namelist() if name.startswith("creation-"))
    assert ["It hummed in its sleep." in page for page in pages] == [True]

    other = Server(turning.simulation)
    await other.gm("gm import", file=await file_of(await turning.gm("gm export")), confirm=True)
    assert await other.world() == await turning.world()
