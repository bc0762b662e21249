"""What a god remembers under fog is stored like the rest of the game."""

import pytest

from bot.campaign.verify import verify
from bot.files.uploads import Upload
from rules.view import seen_by
from tests.support.conversation import Server


@pytest.fixture
async def glimpsed(sample):
    """A scout of Solenne saw Gullhaven, and Corvin in it, and has come home."""
    await sample.gm("gm rules system", on="fog", confirm=True)
    await sample.gm("gm-add leader", name="Corvin", nation="Tidemark", place="Gullhaven")
    await sample.gm("gm-add leader", name="Scout", nation="Solenne", place="Gullhaven")
    await sample.gm("gm-edit leader", leader="Scout", field="place", value="Highmere")
    return sample


async def view_of_solenne(server):
    world = await server.world()
    return seen_by(world, world.gods[world.nations.named("Solenne").ruler])


async def test_a_memory_outlasts_a_close_and_an_export_and_the_week_still_verifies(glimpsed):
    await glimpsed.advance()
    (file,) = (await glimpsed.gm("gm export")).message.attachments
    export = file.filename, await file.read()
    other = Server(glimpsed.simulation)
    await other.gm("gm import", file=export, confirm=True)
    view = await view_of_solenne(other)
    assert view.week_seen(view.leaders.named("Corvin").place) == 1
    assert await other.world() == await glimpsed.world()
    assert [each.fault for each in await verify([Upload(*export)], None)] == [None]


async def test_an_undo_takes_back_what_was_seen(glimpsed):
    for _ in range(2):
        await glimpsed.gm("gm undo", confirm=True)
    view = await view_of_solenne(glimpsed)
    assert view.is_dark(view.regions.named("Gullhaven").id)


async def test_a_memory_follows_the_seat_and_no_other(glimpsed):
    god = (await view_of_solenne(glimpsed)).viewer
    await glimpsed.gm("gm seat hand", god=god.name, player=glimpsed.three)
    game = await glimpsed.game()
    heir, former = (game.member(each.actor.id).id for each in (glimpsed.three, glimpsed.one))
    assert game.view_for(heir).leaders.has_name("Corvin")
    assert not game.view_for(former).leaders
