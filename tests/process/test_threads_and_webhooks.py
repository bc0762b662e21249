"""What simcord cannot show, over the real client. Each test is one story, since a start is slow."""

import asyncio
import json
from datetime import timedelta

import pytest

from tests.support import payloads
from tests.support.loopback import EPHEMERAL, error
from tests.support.payloads import GM

ONE, TWO, THREE, FOUR = 1001, 1002, 1003, 1004


@pytest.fixture
async def table(discord, host, guild):
    await host.start()
    await discord.slash(guild, GM, "gm setup", world="sample")
    for god, player in (("Aurel", ONE), ("Morwen", TWO)):
        await discord.slash(guild, GM, "gm-edit god", god=god, player=discord.user(player))
    return guild


def words(message):
    return json.dumps(message, ensure_ascii=False)


def spoken(discord, place):
    return [message for message in discord.messages[place] if "webhook_id" in message]


async def open_scene(discord, guild, title, **options):
    await discord.slash(guild, ONE, "scene open", title=title, players="Morwen", **options)
    (thread,) = [number for number, each in discord.threads.items() if each["name"] == title]
    await discord.until(lambda: discord.messages[thread])
    return thread


async def close_week(discord, guild, week):
    await discord.slash(guild, GM, "gm advance", confirm=True)
    return await discord.until(lambda: discord.posts(guild, f"Week {week}"))


async def test_a_post_by_webhook_is_changed_or_the_member_hears_why_not(discord, table):
    await discord.grant(table, manage_webhooks=True)
    thread = await open_scene(discord, table, "Parley")
    text = "@everyone See https://example.com [[d1]]"
    posted = await discord.slash(table, ONE, "say", text=text, where=thread)
    (post,) = spoken(discord, thread)
    assert post["author"]["username"] == "Aurel"
    assert "A page" in words(post)
    (sent,) = [request for request in discord.requests if "thread_id" in request.query]
    assert sent.body["allowed_mentions"] == {"parse": []}

    async def edit(text):
        form = await discord.press(table, ONE, posted, "Edit")
        return words(await discord.submit(table, ONE, form, text=text))

    async def remove():
        return words(await discord.press(table, ONE, posted, "Remove"))

    assert "Saved." in await edit("I bow.")
    assert post["content"] == "I bow."
    assert [embed["description"][0] for embed in post["embeds"]] == ["🎲"]

    await discord.archive(thread)
    assert "Saved." in await edit("I bow.")
    await discord.archive(thread, locked=True)
    assert "locked" in await edit("I flee.")
    assert "locked" in await remove()
    await discord.archive(thread, archived=False)
    await discord.grant(table, manage_webhooks=False)
    assert "Manage Webhooks" in await edit("I flee.")
    assert "Manage Webhooks" in await remove()
    assert spoken(discord, thread) == [post]
    assert post["content"] == "I bow."
    assert "I bow." in words(await discord.slash(table, ONE, "chronicle mine"))

    await discord.grant(table, manage_webhooks=True)
    assert "Removed." in await remove()
    assert spoken(discord, thread) == []
    assert "I bow." not in words(await discord.slash(table, ONE, "chronicle mine"))


async def test_saying_is_held_to_the_members_own_rights(discord, table):
    await discord.grant(table, manage_webhooks=True)
    slowed = await discord.add_channel(table, rate_limit_per_user=600)
    rights = payloads.ordinary(embed_links=False, bypass_slowmode=False)
    discord.members[ONE] = {"permissions": rights}

    async def say(member):
        text = "See https://example.com"
        return words(await discord.slash(table, member, "say", text=text, where=slowed))

    answers = await asyncio.gather(say(ONE), say(ONE))
    assert sorted("slowmode" in answer for answer in answers) == [False, True]
    (post,) = spoken(discord, slowed)
    assert "example.com" in words(post)
    assert "A page" not in words(post)

    discord.members[TWO] = {"permissions": payloads.ordinary(bypass_slowmode=True)}
    assert "Posted." in await say(TWO)
    assert "Posted." in await say(TWO)
    until = discord.now() + timedelta(hours=1)
    discord.members[TWO] = {"communication_disabled_until": until.isoformat()}
    assert "timed out" in await say(TWO)
    assert len(spoken(discord, slowed)) == 3


async def test_an_answer_outlives_a_slow_upload_and_a_doubtful_defer(discord, table):
    async def upload_too_slowly(request, serve):
        if request.files and request.route.endswith("/callback"):
            return error(404, 10062, "Unknown interaction")
        return serve()

    discord.fault = upload_too_slowly
    export = await discord.slash(table, GM, "gm export")
    assert export["flags"] & EPHEMERAL
    assert discord.calls("PATCH", "@original")[-1].files

    async def drop_one_request(request, serve):
        if not request.route.endswith("/callback"):
            return serve()
        discord.fault = None
        request.transport.abort()
        return error(503, 0, "It never arrived")

    discord.fault = drop_one_request
    assert await discord.slash(table, GM, "gm export")

    deferred = asyncio.Event()

    async def take_it_and_say_503(request, serve):
        if request.route.endswith("/webhooks"):
            await deferred.wait()  # So that `/say` is slow.
        answer = serve()
        if request.route.endswith("/callback") and answer.status == 200:
            deferred.set()
            return error(503, 0, "Unavailable")
        return answer

    await discord.grant(table, manage_webhooks=True)
    discord.fault = take_it_and_say_503
    assert "Posted." in words(await discord.slash(table, ONE, "say", text="At last."))
    token = discord.calls("POST", "/callback")[-1].ids["interaction_token"]
    tries = [r for r in discord.requests if r.ids.get("interaction_token") == token]
    assert [request.body["type"] for request in tries] == [5, 5]

    # An answer that Discord took is not followed by an apology, which the log would show.
    await discord.slash(table, ONE, "god sheet")
    assert await discord.slash(table, GM, "gm export")


async def test_scenes_in_every_kind_of_thread_never_hold_up_the_week(discord, host, table):
    plot = await open_scene(discord, table, "The Plot", private=True, hours=0)
    assert discord.threads[plot]["type"] == 12
    await discord.until(lambda: discord.thread_members[plot] == [ONE, TWO])
    (opening,) = [r for r in discord.calls("POST", "/messages") if "The Plot" in words(r.body)]
    assert opening.body["content"] == f"<@{ONE}> <@{TWO}>"
    assert opening.body["allowed_mentions"] == {"parse": [], "users": [ONE, TWO]}

    news = await discord.add_channel(table, type=5)
    herald = await open_scene(discord, table, "Herald", hours=0, where=news)
    hushed = await discord.slash(
        table, ONE, "scene open", title="Hush", players="Morwen", private=True, where=news
    )
    assert "no private threads" in words(hushed)

    await discord.delete_thread(plot)
    await discord.delete_thread(herald, unheard=True)
    assert "0 open scenes" in words(await discord.slash(table, ONE, "scene list"))

    quiet = await open_scene(discord, table, "Quiet", hours=1)
    refused = []

    async def refuse_for_good(request, serve):
        if request.method == "POST" and request.ids.get("channel_id") == str(quiet):
            refused.append("nudge")
            return error(400, 160006, "Maximum number of active threads reached")
        if request.method == "PATCH" and "channel_id" in request.ids:
            refused.append("status")
            return error(403, 50005, "Cannot edit a message authored by another user")
        return serve()

    discord.fault = refuse_for_good
    host.set_clock(discord.now() + timedelta(hours=2))
    await discord.until(lambda: "nudge" in refused)
    await close_week(discord, table, 1)
    await discord.until(lambda: "status" in refused)
    await close_week(discord, table, 2)
    assert len(discord.posts(table, "Where the game stands")) > 1


async def test_two_presses_at_the_same_instant_act_once(discord, table):
    question = await discord.slash(table, GM, "gm advance")
    answers = await asyncio.gather(*(discord.press(table, GM, question, "Confirm") for _ in "12"))
    assert sum("has closed" in words(answer) for answer in answers) == 1
    assert "Week 2" in words(await discord.slash(table, GM, "turn status"))

    await discord.slash(table, ONE, "god act", text="I raise the sea.", ap=1)
    ruling = await discord.slash(table, GM, "gm queue")
    verdicts = (discord.press(table, GM, ruling, label) for label in ("Approve", "Decline"))
    answers = await asyncio.gather(*verdicts)
    assert sum("settled already" in words(answer) for answer in answers) == 1


async def test_commands_without_the_bot_give_the_invite_link(discord, host, guild):
    await host.start()
    stranger = discord.add_guild()
    refusal = (await discord.slash(stranger, GM, "gm setup"))["embeds"][0]["description"]
    link = f"https://discord.com/oauth2/authorize?client_id={payloads.APPLICATION}&scope=bot"
    assert link in refusal
    assert "\\" not in refusal


async def test_a_private_threads_members_follow_the_seat(discord, host, table):
    plot = await open_scene(discord, table, "The Plot", private=True, hours=0)
    inside, settings = discord.thread_members[plot], discord.threads[plot]["thread_metadata"]

    async def hand_to(player):
        handed = discord.slash(table, GM, "gm seat hand", god="Aurel", player=discord.user(player))
        return words(await handed)

    await discord.archive(plot)
    assert "not yet" not in await hand_to(THREE)
    assert inside == [TWO, THREE]
    assert not settings["invitable"]
    assert "Only its players" in words(await discord.slash(table, ONE, "scene close", where=plot))

    await discord.archive(plot, locked=True)
    assert "the thread is locked" in await hand_to(FOUR)
    await discord.archive(plot)
    await discord.slash(table, GM, "scene list")
    assert inside == [TWO, FOUR]

    async def bar_one(request, serve):
        if request.method == "PUT" and request.ids.get("user_id") == str(ONE):
            return error(403, 50001, "Missing Access")
        return serve()

    discord.fault = bar_one
    assert f"would not let me add <@{ONE}>" in await hand_to(ONE)
    assert inside == [TWO]
    opened = await discord.slash(table, TWO, "scene open", title="B", players="Aurel", private=True)
    assert f"would not let me add <@{ONE}>" in words(opened)

    await host.stop()
    discord.fault = None
    await host.start()
    await discord.until(lambda: inside == [TWO, ONE] and not settings["invitable"])


async def test_a_posts_dice_outlive_an_edit_and_its_deletion_is_heard(discord, table):
    channel = discord.guilds[table]
    await discord.grant(table, manage_webhooks=True)
    posted = await discord.slash(table, ONE, "say", text="A quince, for [[d1]].")
    (post,) = spoken(discord, channel)

    async def edit(text):
        form = await discord.press(table, ONE, posted, "Edit")
        return words(await discord.submit(table, ONE, form, text=text))

    assert "cannot change what was rolled" in await edit("A quince, for **[20]**.")
    assert "Saved." in await edit("A ripe quince, for **[1]**.")
    assert [embed["description"][0] for embed in post["embeds"]] == ["🎲"]
    assert "like a roll" in words(await discord.slash(table, ONE, "say", text="I get **[20]**."))

    assert f"<@{ONE}>" in words(await discord.use_on(table, TWO, "Who wrote this?", post))
    own = await discord.write(TWO, channel, "The sea remembers.")
    assert "only your own" in words(await discord.use_on(table, ONE, "Add to chronicle", own))
    assert "sea remembers" in words(await discord.use_on(table, TWO, "Add to chronicle", own))

    async def finds(word):
        return "says nothing" not in words(
            await discord.slash(table, TWO, "chronicle search", text=word)
        )

    for text in ("One medlar.", "Two medlars."):
        await discord.slash(table, ONE, "say", text=text)
    assert await finds("quince")
    await discord.delete_messages(post)
    assert not await finds("quince")
    assert await finds("medlar")
    await discord.delete_messages(*spoken(discord, channel))
    assert not await finds("medlar")

    until = discord.now() + timedelta(hours=1)
    discord.members[ONE] = {"communication_disabled_until": until.isoformat()}
    assert "timed out" in words(await discord.slash(table, ONE, "chronicle write", text="Ha."))


async def test_archived_threads_are_searched_and_rewritten(discord, table):
    await discord.slash(table, ONE, "chronicle write", title="Genesis", text="First quince.")
    (week,) = await close_week(discord, table, 1)
    detail = discord.messages[int(week["id"])]
    await discord.until(lambda: "quince" in words(detail))
    await discord.archive(int(week["id"]))
    mine = await discord.slash(table, ONE, "chronicle mine")
    assert "could not" not in words(await discord.press(table, ONE, mine, "Remove 1"))
    await discord.until(lambda: "quince" not in words([week, detail]))

    for number in range(30):
        thread = await discord.add_thread(table)
        await discord.slash(table, GM, "say", text=f"Medlar{number:02}.", where=thread)
        await discord.archive(thread)
    for _ in range(2):
        found = words(await discord.slash(table, TWO, "chronicle search", text="medlar"))
        assert found.count("Medlar") == 30
    assert len([r for r in discord.requests if r.ids == {"channel_id": str(thread)}]) == 2
