"""Genesis, from the welcome to the creation myth."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.campaign.verify import Verdict, verify
from bot.files.uploads import Upload
from bot.model.game import GENESIS
from rules.world import Turn
from tests.support.conversation import text_of

LINE = "She wept, and the reeds drank it."


@pytest.fixture
async def void(server):
    await server.gm("gm setup")
    await server.one("god create", name="Ysolde", domain="herons")
    return server


def standing(server):
    (message,) = [m for m in server.channel.history() if "Where the game stands" in text_of(m)]
    return message


def public(server):
    return [message for message in server.channel.history() if not message.flags.ephemeral]


async def test_three_taps_from_the_welcome_make_a_god_ready(server):
    begun = await server.gm("gm setup")
    (welcome,) = server.posts()
    form = await server.one.press(welcome, "Create my god")
    panel = await form.submit(name="Ysolde")
    seen = [begun.text, text_of(welcome), panel.text]
    done = await panel.press("Surprise me")

    world = await server.world()
    (god,) = world.gods
    assert god.ready
    assert god.ethos
    assert god.domains
    assert world.races.where("maker", god.id)
    assert len(world.regions.where("raised_by", god.id)) == 3
    assert "You are ready" in done
    assert done.message.attachments
    assert not any("Week 1" in text for text in [*seen, done.text, text_of(standing(server))])


async def test_the_panel_asks_one_step_at_a_time(void):
    panel = await void.one("play")
    assert "Make a race" not in panel.buttons
    form = await panel.tap("Raise a land", "Marsh", "Name it…")
    panel = await form.submit(name="Glass Fen", text=LINE)
    assert "Lands, 1 of 3: Glass Fen" in panel
    for step in ("Make a race", "Reveal an ethos", "Take a domain"):
        assert step in panel.buttons
        panel = await panel.press("Choose for me")
    assert "Your work is done" in panel
    assert "You are ready" in await panel.press("Ready")
    assert LINE in await void.advance()


async def test_lands_appear_on_one_message(void):
    before = len(public(void))
    await void.one("world raise", name="Glass Fen", terrain="Marsh")
    assert "Glass Fen" in standing(void).attachments[0].description
    form = await void.two.press(void.posts()[0], "Create my god")
    await (await form.submit(name="Orm")).press("Surprise me")
    assert [each.filename for each in standing(void).attachments] == ["genesis-4.jpg"]
    assert len(public(void)) == before

    await void.gm("gm undo", confirm=True)
    assert [each.filename for each in standing(void).attachments] == ["genesis-1.jpg"]
    await void.advance()
    assert not standing(void).attachments


async def test_the_myth_follows_its_writers(void):
    raised = await void.one("world raise", name="Glass Fen", terrain="Marsh", text=LINE)
    await void.one("world raise", name="Tor", terrain="Mountain", text="@everyone **look**")
    assert f"Glass Fen. *“{LINE}”*" in await void.advance()
    assert "@everyone" not in text_of(void.posts()[-1])

    await (await raised.press("Describe it")).submit(text="She laughed.")
    await void.wait(seconds=5)
    myth = void.posts()[-1]
    assert "She laughed." in text_of(myth)
    assert LINE not in text_of(myth)
    assert myth.attachments[0].filename.endswith(".gif")

    await void.one("privacy forget", confirm=True)
    await void.wait(seconds=5)
    (myth,) = [text_of(post) for post in void.posts() if "How the world" in text_of(post)]
    assert "Glass Fen" in myth
    assert "laughed" not in myth
    assert "look" not in myth


async def test_the_book_and_the_export_have_genesis(void):
    await void.one("world raise", name="Glass Fen", terrain="Marsh")
    await void.one("chronicle describe", subject="Glass Fen", text=LINE)
    await void.advance(2)
    land = (await void.world()).regions.named("Glass Fen")
    (site,) = (await void.one("chronicle site")).message.attachments
    book = ZipFile(BytesIO(await site.read()))
    assert b"genesis-1.html" in book.read("index.html")
    assert LINE.encode() in book.read("genesis-1.html")
    assert LINE.encode() in book.read(f"region-{land.id}.html")
    assert b"raised it out of the dark" in book.read(f"region-{land.id}.html")
    (export,) = (await void.gm("gm export")).message.attachments
    verdicts = await verify([Upload(export.filename, await export.read())], None)
    assert verdicts == [Verdict(GENESIS), Verdict(Turn(1))]


async def test_a_full_table_has_one_post_and_keeps_the_players_lines(server):
    await server.gm("gm setup", rivals=23)
    await server.one("god create", name="Ysolde")
    await server.one("world raise", name="Glass Fen", terrain="Marsh", text=LINE)
    await server.advance()
    _, myth = server.posts()
    assert LINE in text_of(myth)
    assert "In the beginning" in await server.two.press(myth, "The whole myth")


async def test_an_import_opens_week_one_with_new_dice(void):
    seeds = (await void.game()).seeds
    await void.gm("gm import", file=("a.csv", b"Region,Terrain\nFen,Marsh\n"), confirm=True)
    game = await void.game()
    assert game.world.turn == Turn(1)
    assert game.seeds.public != seeds.public


async def test_a_refused_line_raises_no_land(void):
    await void.gm("gm say", allowed=False)
    await void.one.refused("world raise", name="Fen", terrain="Marsh", text=LINE)


async def test_the_lobby_waits_for_its_deadline(void):
    await void.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC", early=True)
    await (await void.one("play")).press("Surprise me")
    await void.wait(hours=1)
    assert (await void.world()).campaign.interlude == "genesis"
    await void.wait(days=4)
    world = await void.world()
    assert (world.campaign.interlude, world.week, len(world.gods)) == (None, 1, 4)


async def test_a_gm_reopens_genesis(void):
    await void.one("world raise", name="Glass Fen", terrain="Marsh", text=LINE)
    assert "has not closed" in await void.gm.refused("gm rollback", week=0, confirm=True)
    await void.advance(2)
    assert "Genesis is open again" in await void.gm("gm rollback", week=0, confirm=True)
    assert [region.name for region in (await void.world()).regions] == ["Glass Fen"]
    assert LINE in await void.advance()
    await void.gm("gm repost", week=0)
    assert [LINE in text_of(post) for post in void.posts()[-2:]] == [True, True]
    await void.gm("gm undo", confirm=True)
    assert (await void.world()).campaign.interlude == "genesis"


@pytest.mark.parametrize("options", [{"preset": "book"}, {"regions": 20}, {"world": "blank"}])
async def test_other_starts_open_on_week_one(server, options):
    assert "Week 1 is open" in await server.gm("gm setup", **options)
    assert "did not begin" in await server.gm.refused("gm rollback", week=0, confirm=True)


async def test_no_name_can_take_over_a_word_that_commands_need(void):
    assert "every region" in await void.one.refused("world raise", name="all", terrain="Marsh")
    assert "an amount" in await void.one.refused("world raise", name="3 Gold", terrain="Marsh")
    assert "another name" in await void.one.refused("race create", name="human")


async def test_unplayed_peoples_are_never_of_a_gods_race(void):
    await void.one("race create", name="Elf")
    await void.advance()
    world = await void.world()
    elves = world.groups.where("race", world.races.named("Elf").id)
    assert [world.nations[group.nation].ruler for group in elves] == [world.gods.named("Ysolde").id]


async def test_the_myth_does_not_tell_what_a_gm_renamed_or_removed(void):
    for land in ("Rudeword", "Worseword"):
        await void.one("world raise", name=land, terrain="Marsh")
    await void.gm("gm-edit region", region="Rudeword", field="name", value="Reedmere")
    await void.gm("gm-edit remove", kind="region", name="Worseword", confirm=True)
    await void.advance()
    (myth,) = [text for text in map(text_of, void.posts()) if "In the beginning there" in text][-1:]
    assert "Reedmere" in myth
    assert "Rudeword" not in myth
    assert "Worseword" not in myth


async def test_nothing_that_a_gm_does_keeps_genesis_from_closing(void):
    assert "Genesis needs gods" in await void.gm.refused("gm rules system", off="gods")
    await void.one("world raise", name="Fen", terrain="Marsh")
    await void.two("god create", name="Orm")
    await void.gm("gm-add nation", name="Squat", capital="Fen", ruler="Orm")
    await void.advance()
    assert (await void.world()).turn == Turn(1)
