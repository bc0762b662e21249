"""The clock and the outbox. Each game starts on Thursday 1 January, and closes Sundays at 18:00."""

from datetime import UTC, datetime, timedelta

import discord
import pytest

from bot.store import StoreError
from tests.support.conversation import Server, text_of


@pytest.fixture
async def game(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC")
    return sample


async def state(server):
    game = await server.game()
    return game.world.week, game.timetable.deadline


def sunday(day, month=1):
    return datetime(2026, month, day, 18, tzinfo=UTC)


def weeks_posted(server, channel=None):
    titles = (post.embeds[0].title or "" for post in server.posts(channel))
    return [title for title in titles if title.startswith("Week")]


async def test_one_reminder_pings_only_those_not_ready(game):
    await game.one("turn ready")
    await game.wait(days=3)
    await game.simulation.restart()
    await game.wait(hours=17)
    reminders = [post for post in game.posts() if "Still waiting" in text_of(post)]
    assert [post.content for post in reminders] == [game.two.actor.mention]


async def test_closing_early_keeps_the_schedule(game):
    await game.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC", early=True)
    await game.one("turn ready")
    assert await state(game) == (1, sunday(4))
    await game.two("turn ready")
    assert await state(game) == (2, sunday(4))
    assert "Week 2" in await game.one.refused("turn report", week=9)


async def test_any_downtime_closes_one_week(game):
    await game.simulation.restart(timedelta(weeks=5).total_seconds())
    await game.wait(hours=1)
    assert await state(game) == (2, sunday(8, month=2))
    assert weeks_posted(game) == ["Week 1"]


@pytest.mark.parametrize("seconds", [-1, 0, 1])
async def test_the_scheduler_and_a_gm_at_once_close_one_week(game, seconds):
    await game.wait(days=3, hours=18, seconds=seconds)
    await game.gm("gm advance", confirm=True)
    await game.wait(minutes=5)
    assert await state(game) == (2, sunday(11))
    assert weeks_posted(game) == ["Week 1"]


async def test_a_question_closes_only_the_week_it_asked_about(game):
    first, second = await game.gm("gm advance"), await game.gm("gm advance")
    assert "Week 1 has closed" in await first.press("Confirm")
    assert (await first.press("Confirm")).is_refusal
    assert "That was for Week 1, and it is now Week 2" in await second.press("Confirm")
    assert weeks_posted(game) == ["Week 1"]


async def test_pausing_and_moving_a_deadline(game):
    await game.gm("gm pause")
    await game.wait(days=5)
    await game.gm("gm resume")
    assert await state(game) == (1, sunday(11))
    await game.gm.refused("gm deadline", when="2025-12-01")
    await game.gm("gm deadline", when="+2 days")
    await game.wait(days=7, hours=17)
    assert await state(game) == (1, sunday(13))
    await game.wait(hours=1)
    assert await state(game) == (2, sunday(18))


async def test_a_deleted_channel_stops_neither_this_game_nor_another(game):
    other = Server(game.simulation)
    await other.gm("gm setup", world="blank")
    await other.gm("gm schedule", day="sun", time="6pm", timezone="utc")
    game.guild.remove_member(game.two.actor)
    with game.env.time_context():
        await game.simulation.bot.get_channel(game.channel.id).delete()
    game.channel = game.guild.create_text_channel("new")
    await game.wait(days=3, hours=19)
    assert weeks_posted(other) == ["Week 1"]
    assert "deleted" in await game.gm("gm status")
    await game.gm("gm setup", channel=game.channel)
    assert weeks_posted(game) == ["Week 1"]


async def test_a_post_waits_for_a_lost_permission(game):
    channel = game.simulation.bot.get_channel(game.channel.id)
    await channel.set_permissions(
        channel.guild.me, overwrite=discord.PermissionOverwrite(embed_links=False)
    )
    await game.gm("gm advance", confirm=True)
    assert weeks_posted(game) == []
    assert "Embed Links" in await game.gm("gm status")
    await channel.set_permissions(channel.guild.me, overwrite=None)
    # The test borrowed the client for those two, and they are no requests of the bot's.
    game.env.http_requests[:] = [r for r in game.env.http_requests if "/permissions/" not in r.path]
    await game.wait(minutes=1)
    assert weeks_posted(game) == ["Week 1"]


async def test_a_post_can_be_sent_again(game):
    await game.gm.refused("gm repost")
    await game.advance(2)
    await game.gm("gm repost", week=1)
    assert weeks_posted(game) == ["Week 1", "Week 2", "Week 1"]
    assert "Week 3" in text_of(game.posts()[-1])
    assert "was for Week 2" in await game.one.press(game.posts()[-3], "Ready for Week 2")


@pytest.mark.parametrize(
    ("every", "deadlines"),
    [("day", ["01-01", "01-02", "01-03"]), ("fortnight", ["01-04", "01-18", "02-01"])],
)
async def test_other_cadences_close_by_themselves(sample, every, deadlines):
    await sample.gm("gm schedule", day="sun", time="18.00", timezone="UTC", every=every)
    for week, day in enumerate(deadlines, 1):
        deadline = datetime.fromisoformat(f"2026-{day}T18:00Z")
        assert await state(sample) == (week, deadline)
        await sample.wait(seconds=(deadline - sample.simulation.bot.clock.now()).total_seconds())
    assert weeks_posted(sample) == ["Week 1", "Week 2", "Week 3"]


async def test_the_local_time_holds_across_daylight_saving(sample):
    await sample.wait(days=57)
    await sample.gm("gm schedule", day="sun", time="6pm", timezone="New York")
    assert await state(sample) == (1, datetime(2026, 3, 1, 23, tzinfo=UTC))
    await sample.wait(days=3)
    assert await state(sample) == (2, datetime(2026, 3, 8, 22, tzinfo=UTC))


async def test_a_paused_week_does_not_close_early(game):
    await game.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC", early=True)
    await game.gm("gm pause")
    await game.one("turn ready")
    await game.two("turn ready")
    assert weeks_posted(game) == []
    await game.gm("gm resume")
    assert weeks_posted(game) == ["Week 1"]


async def test_a_reopened_week_waits_for_its_deadline_though_all_are_ready(game):
    await game.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC", early=True)
    await game.one("turn ready")
    await game.two("turn ready")
    await game.gm("gm rollback", week=1, confirm=True)
    await game.gm("gm resume")
    assert (await game.world()).week == 1
    await game.wait(days=4)
    assert (await game.world()).week == 2


async def test_undoing_the_end_of_the_game_gives_the_week_a_new_deadline(game):
    await game.gm("gm campaign end", confirm=True)
    await game.wait(days=12)
    await game.gm("gm undo", confirm=True)
    assert await state(game) == (1, datetime(2026, 1, 18, 18, tzinfo=UTC))


async def test_a_fortnightly_game_stays_so_when_its_time_changes(sample):
    await sample.gm("gm schedule", day="sun", time="18", timezone="UTC", every="fortnight")
    assert "every other Sunday" in await sample.gm(
        "gm schedule", day="sun", time="19", timezone="UTC"
    )
    asked = await sample.gm("gm schedule", day="sun", time="midnight", timezone="UTC")
    assert "every other Monday at 00:00" in await asked.press("Midnight at the end of Sun")


async def test_undoing_a_rollback_brings_back_a_post_that_was_waiting(game, monkeypatch):
    with monkeypatch.context() as outage:
        outage.setattr(game.simulation.bot.outbox, "obstacle", lambda _: "An outage.")
        await game.gm("gm advance", confirm=True)
        await game.gm("gm rollback", week=1, confirm=True)
        await game.gm("gm undo", confirm=True)
    await game.wait(minutes=1)
    assert weeks_posted(game) == ["Week 1"]


async def test_a_part_that_discord_rejects_holds_up_no_other_post(game):
    game.env.inject_error("POST", f"/channels/{game.channel.id}/messages", status=400, code=50035)
    await game.advance(2)
    assert "would not take this part" in text_of(game.posts()[-2])
    assert weeks_posted(game) == ["Week 2"]


async def test_a_gm_is_told_when_the_week_cannot_close(game, monkeypatch):
    def full_disk(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as fault:
        fault.setattr("bot.campaign.timekeeping.close_turn", full_disk)
        await game.wait(days=4)
        await game.wait(hours=1)
        assert sum("The disk is full." in text_of(each) for each in game.channel.history()) == 1
        assert "could not close. The disk is full." in await game.gm("gm status")
    await game.wait(minutes=16)
    assert "could not close" not in await game.gm("gm status")
    assert weeks_posted(game) == ["Week 1"]
