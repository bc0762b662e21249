"""Four friends play an age in an evening. `EVENING_WEEKS=13` makes it a whole one."""

import json
import os
from datetime import timedelta

from tests.support.payloads import GM

WEEKS = int(os.environ.get("EVENING_WEEKS", "3"))
FRIENDS = [GM + n for n in range(1, 5)]


async def test_four_friends_finish_an_age_with_no_gm(discord, host, guild):
    async def posted(title):
        return await discord.until(lambda: discord.posts(guild, title))

    async def say_ready(friends):
        for friend in friends:
            await discord.slash(guild, friend, "turn ready")

    await host.start()
    began = discord.now()
    begun = await discord.slash(guild, GM, "gm setup")
    if WEEKS != 13:
        await discord.slash(guild, GM, "gm rules set", key="ages.weeks", value=str(WEEKS))
    await discord.press(guild, GM, begun, "An evening")

    for friend in FRIENDS:
        await discord.slash(guild, friend, "god create", name=f"God {friend - GM}")
    for friend in FRIENDS:
        await discord.press(
            guild, friend, await discord.slash(guild, friend, "play"), "Surprise me"
        )
    await posted("How the world was made")

    for week in range(1, WEEKS + 1):
        if week % 3 == 2:
            # One friend is slow, and the bot is killed meanwhile.
            await say_ready(FRIENDS[1:])
            await host.kill()
            discord.nonces.clear()
            await host.start()
            assert not discord.posts(guild, f"Week {week}")
            host.set_clock(discord.now() + timedelta(minutes=10))
        else:
            await say_ready(FRIENDS)
        await posted(f"Week {week}")

    for friend in FRIENDS:
        status = await discord.slash(guild, friend, "turn status")
        assert "Turning" in json.dumps(status)
        await discord.press(guild, friend, status, "Stay")
    await say_ready(FRIENDS)
    await discord.until(lambda: "What I kept" in json.dumps(discord.messages_in(guild)))

    assert discord.now() - began < timedelta(minutes=10 * WEEKS)
    assert await host.stop() == 0
    assert "Traceback" not in host.log
    weeks = range(1, WEEKS + 1)
    assert [len(discord.posts(guild, f"Week {week}")) for week in weeks] == [1] * WEEKS
