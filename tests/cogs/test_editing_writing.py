"""Writing that is changed after it has been shown, and the rules around `/say` and scenes."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

from bot.cards import Card, Section
from bot.cards.text import mention
from bot.chat import entry
from bot.chat.marks import mark_in
from bot.chat.rendering import fit
from bot.model.game import Member
from tests.support.conversation import text_of


def copies(server, title):
    places = (server.channel, *server.channel.threads)
    shown = (message for place in places for message in place.history())
    public = (message for message in shown if message.embeds and not message.flags.ephemeral)
    return [message for message in public if message.embeds[0].title == title]


async def test_every_copy_of_a_story_follows_its_author(sample):
    await sample.one("chronicle write", title="Genesis", text="First light.")
    await sample.advance()
    await sample.simulation.restart()
    mine = await sample.one("chronicle mine")
    assert "Saved." in await (await mine.press("Edit 1")).submit(text="First dark.")
    reply, weekly = copies(sample, "Genesis")
    assert reply.embeds[0].description == weekly.embeds[0].description == "First dark."
    assert mark_in(weekly.embeds[-1].footer.text)

    assert "Removed." in await mine.press("Remove 1")
    assert copies(sample, "Genesis") == []
    (reply,) = [message for message in sample.channel.history() if message.id == reply.id]
    assert "was removed" in text_of(reply)
    assert not reply.components


async def test_a_story_told_again_replaces_its_copy(sample):
    done = await sample.one("god monolith", region="Barleyholt")
    for text in ("It rose.", "It fell."):
        await (await done.press("Add a story")).submit(text=text)
    told = copies(sample, "As Aurel tells it")
    assert [message.embeds[0].description for message in told] == ["It fell."] * 2


async def test_an_approved_free_act_cannot_be_rewritten(sample):
    await sample.one("god act", text="I light a candle.", ap=1)
    await (await sample.gm("gm queue")).press("Approve")
    refusal = await (await sample.one("chronicle mine")).press("Edit 1")
    assert refusal.is_refusal
    assert "has been settled" in refusal


async def test_a_gm_switches_saying_off(sample):
    posted = await sample.one("say", text="Hear me.")
    await sample.gm("gm say", allowed=False)
    await sample.simulation.restart()
    assert "switched" in await sample.one.refused("say", text="Hear me again.")
    assert "switched" in await posted.press("Edit")
    assert "Removed." in await posted.press("Remove")
    await sample.gm("gm say", allowed=True)
    await sample.one("say", text="Hear me again.")


async def test_each_silence_in_a_scene_is_nudged_once(sample):
    await sample.one("scene open", title="Parley", players="Morwen", hours=10)
    (thread,) = sample.channel.threads
    for _ in range(3):
        await sample.wait(hours=11)
    await sample.one.actor.send(thread, "Well met.")
    for _ in range(4):
        await sample.wait(hours=11)
    nudged = [post.content for post in sample.posts(thread)[1:]]
    assert nudged == [f"<@{member.actor.id}>" for member in (sample.one, sample.two)]


async def test_a_file_leaves_room_in_a_request_of_25_mib(monkeypatch):
    monkeypatch.setattr(entry, "read_for_member", AsyncMock())
    boosted = SimpleNamespace(
        filesize_limit=100 * 2**20,
        guild_id=1,
        user=SimpleNamespace(id=1),
        command=None,
        extras={},
        client=SimpleNamespace(recent_commands={}),
    )
    assert await entry.admit_command(boosted)
    await boosted.extras["deferral"].call_off()
    assert boosted.filesize_limit == 24 * 2**20


def test_a_mention_carries_the_stored_name_as_text():
    assert mention(Member(1, 42, "*Ann*")) == "<@42> (\\*Ann\\*)"
    assert mention(Member(1, 42, "")) == "<@42>"


def test_a_heading_in_a_field_is_bold():
    text = "# The **Sun**\n#1 in the sky\n```\n# code\n```"
    (page,) = fit(Card(text=text, sections=[Section("About", text)]))
    assert page.text == text
    assert page.sections[0].text == "**The Sun**\n#1 in the sky\n```\n# code\n```"
