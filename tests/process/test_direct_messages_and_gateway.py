"""Direct messages, the clock, and what Discord does to a host's bot, over the real client."""

import asyncio
import json
from datetime import timedelta

from tests.support import payloads
from tests.support.loopback import PATIENCE, error
from tests.support.payloads import GM

ONE, TWO = 1001, 1002


def words(message):
    return json.dumps(message, ensure_ascii=False)


def tries_at(discord, user):
    channel = str(payloads.direct_channel_id(user))
    return [each for each in discord.calls("POST", "/messages") if channel in each.ids.values()]


async def seat_two_players(discord, guild):
    await discord.slash(guild, GM, "gm setup", world="sample")
    for god, player in (("Aurel", ONE), ("Morwen", TWO)):
        await discord.slash(guild, GM, "gm-edit god", god=god, player=discord.user(player))


async def test_a_direct_message_goes_only_where_it_is_open_and_wanted(discord, host, guild):
    async def rule_on_a_secret(player):
        await discord.slash(guild, player, "god act", text="I poison the well.", secret=True)
        queue = await discord.slash(guild, GM, "gm queue")
        return words(await discord.press(guild, GM, queue, "Decline"))

    discord.application["privacy_policy_url"] = "https://example.org/privacy"
    await host.start()
    await seat_two_players(discord, guild)

    async def too_fast(request, serve):
        is_opening = request.route == "/users/@me/channels"
        return error(400, 40003, "Opening direct messages too fast") if is_opening else serve()

    discord.fault = too_fast
    assert "I keep trying" in await rule_on_a_secret(ONE)
    discord.fault = None
    (message,) = await discord.until(lambda: discord.direct(ONE))
    assert "/me" in words(message)
    assert "poison" not in words(message)

    discord.closed_to_dms.add(TWO)
    for tries in (1, 2, 3):
        assert "did not arrive" in await rule_on_a_secret(TWO)
        assert len(tries_at(discord, TWO)) == tries
    assert "stopped trying" in words(await discord.slash(guild, TWO, "me"))
    assert "did not arrive" in await rule_on_a_secret(TWO)
    assert not discord.direct(TWO)

    settings = await discord.slash(guild, ONE, "me", direct_messages=False)
    assert "https://example.org/privacy" in words(settings)
    assert "takes no direct messages" in await rule_on_a_secret(ONE)
    await host.stop()
    assert (len(tries_at(discord, ONE)), len(tries_at(discord, TWO))) == (1, 3)


async def test_a_call_is_not_doubled_by_a_kill_and_holds_up_no_post(discord, host, guild):
    never = asyncio.Event()

    async def lose_the_reply(request, serve):
        served = serve()
        if request in tries_at(discord, ONE):
            await never.wait()
        return served

    await host.start()
    await seat_two_players(discord, guild)
    for player in (ONE, TWO):
        await discord.slash(guild, player, "me", direct_messages=True)
    discord.fault = lose_the_reply
    for week in ("Week 1", "Week 2"):
        await discord.slash(guild, GM, "gm advance", confirm=True)
        await discord.until(lambda week=week: discord.direct(ONE) and discord.posts(guild, week))
    await host.kill()
    never.set()
    discord.fault = None
    discord.nonces.clear()
    await host.start()
    await discord.until(lambda: discord.direct(TWO))
    (message,) = discord.direct(ONE)
    assert "Aurel" in words(await discord.press_direct(ONE, message, "Open my panel"))
    discord.gone.add(ONE)
    assert "no longer in" in words(await discord.press_direct(ONE, message, "Open my panel"))


async def test_the_clock_reminds_once_for_each_deadline_and_closes_the_week(discord, host, guild):
    def reminders():
        return [each for each in discord.messages_in(guild) if "Still waiting for" in words(each)]

    await host.start()
    await seat_two_players(discord, guild)
    start = discord.now()
    await discord.slash(guild, GM, "gm deadline", when="in 48 hours")
    await discord.slash(guild, ONE, "turn ready")
    host.set_clock(start + timedelta(hours=25))
    (reminder,) = await discord.until(reminders)
    assert reminder["content"] == f"<@{TWO}>"

    await discord.slash(guild, GM, "gm deadline", when="+7 days")
    host.set_clock(start + timedelta(days=7, hours=25))
    await discord.until(lambda: len(reminders()) == 2)
    assert not discord.posts(guild, "Week 1")
    await host.stop()
    await host.start()
    host.set_clock(start + timedelta(days=7, hours=49))
    await discord.until(lambda: discord.posts(guild, "Week 1"))
    assert len(reminders()) == 2


async def test_an_activitys_entry_point_is_kept_by_the_sync(discord, host, guild):
    launch = {"id": "77", "name": "launch", "description": "Launch", "type": 4, "handler": 2}
    discord.commands = [launch | {"application_id": str(payloads.APPLICATION), "version": "1"}]

    async def as_discord_does(request, serve):
        if request.method == "PUT" and launch not in request.body:
            return error(400, 50240, "You cannot remove this app's Entry Point command")
        return serve()

    discord.fault = as_discord_does
    await host.start()
    assert {"launch", "play"} <= {command["name"] for command in discord.commands}
    await host.stop()
    await host.start()
    assert len(discord.calls("PUT", "/commands")) == 1
    assert discord.calls("GET", "/commands")[0].query == {"with_localizations": "true"}


async def test_a_hidden_channel_and_a_removal_during_a_lost_session(discord, host, guild):
    other = discord.add_guild()
    await host.start()
    for each in (guild, other):
        await discord.slash(each, GM, "gm setup", world="sample")

    channel = discord.guilds[other]
    veil = {"id": str(other), "type": 0, "allow": "0", "deny": str(1 << 10)}
    hidden = {"name": "___hidden___", "permission_overwrites": [veil]}
    await discord.dispatch("CHANNEL_UPDATE", payloads.channel(channel, other) | hidden)
    status = words(await discord.slash(other, GM, "gm status"))
    assert f"I lack a permission in <#{channel}>: View Channel. Grant" in status

    del discord.guilds[guild]
    for socket in list(discord._sockets):
        await socket.send_json({"op": 9, "d": False})  # The session cannot be resumed.
    await discord.until(lambda: len(discord.identities) == 2)
    async with asyncio.timeout(PATIENCE):
        while host.log.count("ready. To add") < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert [path.stem for path in host.folder.glob("data/*.departed")] == [str(guild)]


async def test_check_says_what_discords_terms_ask_of_a_host(discord, host):
    async def check():
        await host.launch(command="check")
        report = (await host.process.stdout.read()).decode()
        assert await host.exit_code() == 0
        return [topic in report for topic in ("Privacy Policy URL", "Public Bot", "verified")]

    discord.application |= {"bot_public": True, "approximate_guild_count": 90}
    assert await check() == [True, True, True]
    discord.application = payloads.application() | {"privacy_policy_url": "https://example.org"}
    assert await check() == [False, False, False]
