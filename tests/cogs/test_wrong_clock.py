"""A clock that jumps ahead and back, a bot removed in mid-post, and a reader of the game's file."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from bot.campaign.backups import Backups

JUMP = timedelta(days=90)


def backups_of(sample):
    bot = sample.simulation.bot
    return Backups(bot.settings, bot.clock)


async def set_clock(sample, monkeypatch, offset):
    bot, env = sample.simulation.bot, sample.simulation.env
    monkeypatch.setattr(bot.clock, "now", lambda: env.now() + offset)
    for loop in bot.loops:
        loop._wake.set()  # The real clock looks again every 30 seconds.
    await sample.wait(seconds=1)


async def test_a_jump_ahead_and_back_costs_no_backup_and_no_deadline(sample, monkeypatch):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC")
    await sample.wait(days=5)
    backups, guild = backups_of(sample), sample.guild.id
    before, deadline = backups.of(guild), (await sample.game()).timetable.deadline
    await set_clock(sample, monkeypatch, JUMP)
    assert (await sample.game()).timetable.deadline > deadline + JUMP / 2
    await set_clock(sample, monkeypatch, timedelta())
    assert (await sample.game()).timetable.deadline == deadline
    await sample.wait(days=2)
    after = backups.of(guild)
    assert before.keys() < after.keys()
    assert timedelta() <= sample.simulation.env.now() - max(after) <= timedelta(days=1)


async def test_a_jump_does_not_cut_short_a_removed_servers_grace(sample, monkeypatch):
    bot = sample.simulation.bot
    await bot.on_guild_remove(bot.get_guild(sample.guild.id))
    await set_clock(sample, monkeypatch, JUMP)
    await set_clock(sample, monkeypatch, timedelta())
    await sample.wait(days=29)
    assert bot.store.has(sample.guild.id)
    await sample.wait(days=2)
    assert not bot.store.has(sample.guild.id)


async def test_a_killed_backups_partial_file_is_cleared(sample):
    folder = backups_of(sample).folder(sample.guild.id)
    folder.mkdir(parents=True)
    (left := folder / "2025-12-30T000000Z.sqlite3.partial").touch()
    await sample.wait(days=1)
    assert not left.exists()


async def test_a_commit_after_removal_does_not_start_the_weeks_again(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC")
    bot = sample.simulation.bot
    guild = bot.get_guild(sample.guild.id)
    await bot.on_guild_remove(guild)
    async with bot.store.change(guild.id, "post"):
        pass
    await sample.wait(days=20)
    assert (await sample.game()).world.week == 1
    await bot.on_guild_join(guild)
    await sample.wait(seconds=1)
    assert (await sample.game()).world.week == 2


async def test_forgetting_is_not_called_done_while_a_reader_keeps_the_text(sample):
    data = sample.simulation.bot.store.folder
    trace = sample.one.actor.id.to_bytes(8)
    with closing(sqlite3.connect(data / f"{sample.guild.id}.sqlite3")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM members").fetchall()
        assert "not yet" in await sample.one("privacy forget", confirm=True)
    assert "It is done" in await sample.one("privacy forget", confirm=True)
    assert not any(trace in path.read_bytes() for path in data.glob("*.sqlite3*"))


async def test_a_scene_is_nudged_on_time_after_a_jump_ahead_and_back(sample, monkeypatch):
    await sample.one("scene open", title="Parley", players="Morwen", hours=10)
    (thread,) = sample.channel.threads
    await set_clock(sample, monkeypatch, JUMP)
    await set_clock(sample, monkeypatch, timedelta())
    await sample.one.actor.send(thread, "Well met.")
    for _ in range(2):
        await sample.wait(hours=11)
    assert sample.posts(thread)[-1].content == f"<@{sample.two.actor.id}>"
