import asyncio
from io import BytesIO

from PIL import Image

from rules.core.colours import colours_of


async def test_setup_generates_a_world_and_posts_its_map(server):
    assert "2 to 2,000" in await server.gm.refused("gm setup", regions=5000)
    await server.gm.refused("gm setup", world="blank", regions=5)
    assert "24 regions" in await server.gm("gm setup", world="generated", regions=24)
    assert "24 regions" in server.posts()[0].attachments[0].description


async def test_past_weeks_keep_their_maps(sample):
    async def alt(**options):
        return (await sample.one("map", **options)).message.attachments[0].description

    await sample.gm("gm-edit nation", nation="Solenne", field="add regions", value="Ashford")
    await sample.advance()
    assert "Changed: Ashford." in sample.posts()[-1].attachments[0].description
    await sample.gm("gm-edit nation", nation="Tidemark", field="add regions", value="Ashford")
    await sample.advance(2)
    assert "Solenne, 3" in await alt(week=1)
    assert "Tidemark, 3" in await alt(week=2)
    assert "Changed" not in await alt()
    assert "Aurel, 3" in await alt(layer="GODS")
    await sample.one.refused("map", week=9)
    await sample.one.refused("map", layer="weather")


async def test_a_past_map_has_the_lands_and_names_of_its_week(sample):
    async def picture(**options):
        (file,) = (await sample.one("map", **options)).message.attachments
        return file.description, await file.read()

    await sample.advance()
    asked = [{}, {"layer": "terrain"}, {"timelapse": True}]
    before = [await picture(week=1, **options) for options in asked]
    close = await picture(week=1, around="Solenne")
    await sample.gm("gm-add region", name="Atlantis", terrain="plains", neighbours="Highmere")
    await sample.gm("gm-edit nation", nation="Solenne", field="add regions", value="Atlantis")
    await sample.gm("gm-edit region", region="Highmere", field="terrain", value="glacier")
    await sample.gm("gm-edit region", region="Highmere", field="name", value="Newmere")
    await sample.gm("gm-edit remove", kind="region", name="Ashford", confirm=True)
    await sample.one("nation edit", name="Newland")
    await sample.advance()
    assert [await picture(week=1, **options) for options in asked] == before
    assert await picture(week=1, around="Newland") == close
    assert "Atlantis, Newland" in (await picture(week=2, around="Newmere"))[0]
    assert "not on the map of Week 1" in await sample.one.refused("map", week=1, around="Atlantis")
    for options in ({}, {"around": "Atlantis"}):
        assert Image.open(BytesIO((await picture(timelapse=True, **options))[1])).n_frames == 4


async def test_a_map_closes_in_and_plays_through(sample):
    assert "No week has closed" in await sample.one.refused("map", timelapse=True)
    await sample.advance(2)
    (close,) = (await sample.one("map", around="solenne")).message.attachments
    assert close.description.startswith("Solenne in Week 3. Highmere, Solenne;")
    assert "Highmere" in await sample.one.refused("map", around="Highmer")
    film = await sample.one("map", timelapse=True, around="Ashford", week=2)
    assert film.message.attachments[0].filename == "nations-week-2-timelapse.gif"
    assert (
        (await film.press("Ethos")).message.attachments[0].filename.startswith("ethos-week-2-time")
    )


async def test_a_base_is_kept_and_a_backlog_goes_without_ornament(
    ornate_maps, sample, tmp_path, monkeypatch
):
    async def width():
        return Image.open(
            BytesIO(await (await sample.one("map")).message.attachments[0].read())
        ).width

    assert await width() == 1600
    assert sorted(each.suffix for each in tmp_path.glob("data/**/maps/*/*")) == [
        ".painting",
        ".plan",
    ]
    monkeypatch.setattr("bot.campaign.studio.BACKLOG", 0)
    assert await width() == 960


async def test_a_nation_keeps_its_colour_until_its_player_chooses(sample):
    async def colours():
        world = (await sample.game()).world
        return {world.nations[each].name: colour for each, colour in colours_of(world).items()}

    assert await colours() == {"Solenne": "red", "Tidemark": "blue", "Greenward": "gold"}
    assert "Tidemark already wears blue" in await sample.one.refused("nation edit", colour="Blue")
    assert "changes nothing" in await sample.one.refused("nation edit", colour="red")
    assert "plum banners" in await sample.one("nation edit", colour="PLUM")
    assert await colours() == {"Solenne": "plum", "Tidemark": "blue", "Greenward": "gold"}
    await sample.gm("gm undo", confirm=True)
    await sample.gm("gm-edit remove", kind="god", name="Aurel", confirm=True)
    assert await colours() == {"Solenne": "red", "Tidemark": "blue", "Greenward": "gold"}


async def test_a_post_does_not_wait_for_a_map_that_is_stuck(sample, monkeypatch):
    async def never(*_):
        await asyncio.sleep(3600)

    monkeypatch.setattr("bot.jobs.posts.map_of", never)
    monkeypatch.setattr("bot.jobs.posts.MAP_SECONDS", 0.1)
    await sample.advance()
    *_, week, alarm = sample.posts()
    assert week.embeds[0].title == "Week 1"
    assert not week.attachments
    assert "could not be drawn" in alarm.embeds[0].description
