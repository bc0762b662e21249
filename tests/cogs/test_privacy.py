"""Forgetting a member, forgetting a server, backups that age out, and the limit on commands."""

import logging
from io import BytesIO

from PIL import Image

from bot.cli.logs import Redacting
from tests.support.conversation import Member


def data_of(server):
    return server.simulation.bot.settings.data


async def test_a_forgotten_member_leaves_no_trace_and_the_game_goes_on(sample):
    leaver = Member(sample, "Quillon")
    await sample.gm("gm seat hand", god="Thessaly", player=leaver)
    await leaver("chronicle write", text="An old confession.")
    await sample.gm("gm campaign restart", world="sample", confirm=True)
    await sample.gm("gm seat hand", god="Thessaly", player=leaver)
    await leaver("god act", text="A new confession.")
    await leaver("character create", name="Ash", cult="Judges")
    await sample.advance()
    shown = await leaver("privacy show")
    assert b"new confession" in await shown.message.attachments[0].read()

    def traces():
        stored = b"".join(path.read_bytes() for path in data_of(sample).rglob("*.sqlite3*"))
        return [
            mark in stored
            for mark in (b"Quillon", b"confession", leaver.actor.id.to_bytes(8, "big"))
        ]

    assert all(traces())
    await sample.one.refused("privacy forget", member=leaver, confirm=True)
    await (await leaver("privacy forget")).press("Confirm")
    assert not any(traces())
    assert "nothing" in await leaver("privacy show")
    await sample.gm("gm rollback", week=1, confirm=True)
    assert "Unplayed" in await sample.gm("god sheet", god="Thessaly")
    assert "a former player" in await sample.gm("gm log")
    await sample.advance()


async def test_backups_are_made_daily_and_age_out(sample):
    for _ in range(20):
        await sample.wait(days=1)
    assert len(list(data_of(sample).glob("backups/*/*.sqlite3"))) == 15


async def test_a_server_that_removes_the_bot_is_kept_for_thirty_days(sample):
    bot = sample.simulation.bot
    guild = bot.get_guild(sample.guild.id)
    await sample.wait(days=2)
    await bot.on_guild_remove(guild)
    await sample.wait(days=29)
    await bot.on_guild_join(guild)
    await sample.wait(days=5)
    await bot.on_guild_remove(guild)
    await sample.wait(days=29)
    assert await sample.game()
    await sample.wait(days=1)
    assert not list(data_of(sample).rglob(f"{guild.id}*"))


async def test_only_a_gm_may_pass_thirty_commands_in_ten_seconds(sample):
    for _ in range(30):
        await sample.one("roll", dice="d6")
        await sample.gm("roll", dice="d6")
    assert "30 commands in 10 seconds" in await sample.one.refused("roll", dice="d6")
    await sample.wait(seconds=10)
    await sample.one("roll", dice="d6")


def test_the_log_holds_no_token():
    token = ".".join(("A" * 24, "B" * 6, "C" * 27))
    record = logging.makeLogRecord({"msg": f"/webhooks/1/aW50ZXJh_Y3/messages failed for {token}"})
    assert Redacting().format(record) == "/webhooks/1/…/messages failed for …"


async def test_words_stay_their_writers_when_another_adds_a_picture(sample):
    Image.new("RGB", (8, 8)).save(png := BytesIO(), "PNG")
    await sample.one("god describe", text="My own words.")
    await sample.gm("chronicle describe", subject="Aurel", picture=("a.png", png.getvalue()))
    await sample.one("privacy forget", confirm=True)
    assert "own words" not in await sample.two("god sheet", god="Aurel")
    assert "privacy" not in await sample.gm("gm undo")
