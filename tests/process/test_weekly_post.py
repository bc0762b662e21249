"""The real process closes each week, and posts it, exactly once."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.loopback import error
from tests.support.payloads import GM

THURSDAY = datetime(2030, 1, 3, tzinfo=UTC)
DEADLINE = datetime(2030, 1, 6, 17, tzinfo=UTC)


@pytest.fixture
def begin(discord, host, guild):
    async def begin():
        await host.start(at=THURSDAY)
        await discord.slash(guild, GM, "gm setup", world="sample")
        when = {"day": "sun", "time": "6pm", "timezone": "europe/berlin"}
        await discord.slash(guild, GM, "gm schedule", **when)

    return begin


async def open_week_is(discord, guild, week):
    return f"Week {week}" in json.dumps(await discord.slash(guild, GM, "turn status"))


async def test_a_week_closes_on_schedule_and_again_after_a_kill(discord, host, guild, begin):
    await begin()
    await host.stop()

    await host.start(at=DEADLINE - timedelta(seconds=4))
    [post] = await discord.until(lambda: discord.posts(guild, "Week 1"))
    assert datetime.fromisoformat(post["timestamp"]) >= DEADLINE
    assert await open_week_is(discord, guild, 2)
    await host.kill()

    discord.nonces.clear()
    await host.start(at=DEADLINE + timedelta(weeks=5, hours=1))
    await discord.until(lambda: discord.posts(guild, "Week 2"))
    assert await open_week_is(discord, guild, 3)
    assert await host.stop() == 0
    assert [len(discord.posts(guild, f"Week {week}")) for week in (1, 2, 3)] == [1, 1, 0]


@pytest.mark.parametrize("taken", [True, False], ids=["Discord took it", "it never arrived"])
async def test_a_kill_during_the_post_leaves_one_post(maps, discord, host, guild, begin, taken):
    killed = asyncio.Event()

    async def kill_before_replying(request, serve):
        if not (request.route.endswith("/messages") and '"Week 1"' in json.dumps(request.body)):
            return serve()
        if taken:
            serve()
        await host.kill()
        killed.set()
        return error(500, 0, "Nobody is listening")

    await begin()
    await host.kill()
    discord.fault = kill_before_replying
    await host.launch(at=DEADLINE)
    await asyncio.wait_for(killed.wait(), 60)
    assert len(discord.posts(guild, "Week 1")) == taken

    discord.fault = None
    discord.nonces.clear()
    await host.start(at=DEADLINE + timedelta(hours=1))
    # Posts go in order, so a repeat of Week 1 would be out before Week 2.
    await discord.slash(guild, GM, "gm advance", confirm=True)
    await discord.until(lambda: discord.posts(guild, "Week 2"))
    assert len(discord.posts(guild, "Week 1")) == 1
