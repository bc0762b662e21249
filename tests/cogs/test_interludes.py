"""The bot through a Turning. Each game has ages of two weeks, and closes daily at 18:00."""

from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.campaign.backups import Backups
from bot.campaign.verify import Verdict, verify
from bot.files.uploads import Upload
from rules.world import Turn
from tests.support.conversation import Server, text_of

TURNING = Turn(3, "turning")


@pytest.fixture
async def table(server):
    """Just after the crowning. `one` plays Aurel, and `two` plays Morwen."""
    await server.gm("gm setup", world="sample", preset="saga")
    await server.house_rules("[ages]\nweeks = 2")
    await server.gm("gm-edit god", god="Aurel", player=server.one)
    await server.gm("gm-edit god", god="Morwen", player=server.two)
    await server.gm("gm schedule", day="daily", time="18:00", timezone="UTC", early=True)
    await server.advance(2)
    assert await turn_of(server) == TURNING
    return server


async def turn_of(server):
    return (await server.world()).turn


async def export_of(server):
    (file,) = (await server.gm("gm export")).message.attachments
    return file.filename, await file.read()


async def test_a_table_at_which_nobody_stays_has_a_day_and_then_ends_once(table):
    assert "Will you stay" in text_of(table.posts()[-1])
    await table.one("turn ready")
    await table.two("turn stay", stay=False)
    assert "the campaign ends" in await table.gm("gm advance", confirm=True)
    await table.wait(hours=38)
    assert not (await table.world()).campaign.ended
    assert table.posts()[-1].content == table.one.actor.mention
    await table.wait(hours=5)
    assert (await table.world()).campaign.ended
    posts = len(table.posts())
    await table.simulation.restart(timedelta(days=9).total_seconds())
    await table.wait(hours=30)
    assert len(table.posts()) == posts
    assert "Nobody stayed" in text_of(table.posts()[-1])

    await table.gm("gm campaign goal", week=4)
    await table.advance()
    assert await turn_of(table) == Turn(3)
    verdicts = await verify([Upload(*await export_of(table))], None)
    assert verdicts == [Verdict(Turn(1)), Verdict(Turn(2)), Verdict(TURNING)]


async def test_one_stays_and_one_leaves(table):
    world, call = await table.world(), table.posts()[-1]
    nation = world.nation_of(world.gods.named("Aurel"))
    seat = next(world.regions[g.id] for g in world.groups_of(nation) if g.id != nation.capital)
    assert "stands still during the Turning" in await table.one.refused("turn away", weeks=1)
    await table.one("turn stay", seat=seat.name)
    assert "will leave" in await table.two.press(call, "Leave")
    status = await table.one("turn status")
    await status.press("Ready for the Turning")

    world = await table.world()
    assert world.turn == Turn(3)
    assert [group.id for group in world.groups_of(nation)] == [seat.id]
    assert world.gods.named("Morwen").retired
    assert [each.stays for each in world.seats] == [None]
    morning = table.posts()[-1]
    assert f"Aurel, with {nation.name} in {seat.name}" in text_of(morning)
    assert "still remembered: Morwen" in text_of(morning)
    assert morning.attachments
    assert f"{seat.name}, the seat of" in await table.one.press(morning, "What I kept")
    assert "The Turning: your report" in await table.one("turn report")
    assert (await status.press("Ready for the Turning")).is_refusal
    assert (await table.one.press(call, "Leave")).is_refusal

    await table.wait(minutes=1)
    after = await table.advance()
    assert "Week 3 in full" in after
    assert "The world has turned" not in after
    assert "Lost" not in await table.one("turn report")
    (site,) = (await table.one("chronicle site")).message.attachments
    book = ZipFile(BytesIO(await site.read()))
    assert b"The world has turned" in book.read("turning-3.html")
    assert b"The world has turned" not in book.read("week-3.html")


async def test_a_newcomer_keeps_the_campaign_going(table):
    await table.three("god create", name="Ysolde")
    assert "New to the world: Ysolde" in await table.advance()


async def test_no_screen_gives_the_turning_a_number(table):
    home = await table.one("play")
    assert {"Stay", "Leave", "Choose another seat", "Change the world"} <= set(home.buttons)
    screens = [
        await home.press("Stay"),
        *[await table.one(f"turn {each}") for each in ("status", "orders", "standings", "ready")],
        *[
            await table.gm(f"gm {each}")
            for each in ("status", "preview", "pause", "advance", "log")
        ],
        await (await table.gm("play")).press("GM"),
        await table.one("map"),
    ]
    assert [said for said in screens if "Week 3" in said and "preview" not in said] == []
    assert "The Turning so far" in await table.one("turn report", week=3)
    assert "reached the Turning" in await table.one.refused("map", week=3)


async def test_a_hold_locks_the_great_change_and_a_release_closes_once(table):
    await table.gm("gm schedule", day="daily", time="18:00", timezone="UTC", hold=24)
    await table.wait(hours=43)
    assert "The Turning is locked" in text_of(table.posts()[-1])
    assert "Change the world" not in (await table.one("play")).buttons
    await table.one("turn stay")
    desk = await table.gm("gm status")
    for _ in range(2):
        await desk.press("Release the Turning")
    assert await turn_of(table) == Turn(3)


async def test_undo_rollback_and_export_pass_through_it(table):
    await table.one("turn stay")
    eve = await table.world()
    other = Server(table.simulation)
    await other.gm("gm import", file=await export_of(table), confirm=True)
    assert await other.world() == eve
    await other.gm("gm advance", confirm=True)
    assert await turn_of(other) == Turn(3)

    await table.advance()
    assert "The Turning reopens" in await table.gm("gm undo", confirm=True)
    world = await table.world()
    assert (world.turn, world.groups, world.seats) == (TURNING, eve.groups, eve.seats)
    await table.advance(2)
    await table.gm("gm rollback", week=2, confirm=True)
    assert await turn_of(table) == Turn(2)
    await table.gm("gm undo", confirm=True)
    assert await turn_of(table) == Turn(4)
    verdicts = await verify([Upload(*await export_of(table))], None)
    assert verdicts == [Verdict(turn) for turn in (Turn(1), Turn(2), TURNING, Turn(3))]


async def test_a_restore_reopens_the_turning_with_its_answers(table):
    bot = table.simulation.bot
    backups = Backups(bot.settings, bot.clock)
    await table.one("turn stay")
    await backups.make(table.guild.id)
    await table.advance()
    await bot.finish_work()
    assert (await backups.restore(table.guild.id, None))[1] == TURNING
    await table.simulation.restart()
    assert "the Turning is open again" in text_of(table.posts()[-1])
    await table.advance()
    assert await turn_of(table) == Turn(3)


async def test_a_campaign_does_not_end_because_the_bot_was_away(table):
    await table.simulation.restart(timedelta(days=3).total_seconds())
    await table.wait(hours=20)
    assert not (await table.world()).campaign.ended
    await table.wait(days=2)
    assert (await table.world()).campaign.ended
