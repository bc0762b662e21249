"""Stories, lore, voices and scenes."""

from io import BytesIO

import discord
import pytest
from PIL import Image

from tests.support.conversation import Said, text_of

UNRULY = ("@everyone <@1> **bold** `code` [a](https://example.com)\n" * 80)[:3_999] + "!"


async def test_a_story_comes_out_as_written_and_pings_nobody(sample):
    done = await sample.one("god monolith", region="Barleyholt")
    assert (await sample.two.press(done.message, "Add a story")).is_refusal
    told = await (await done.press("Add a story")).submit(text=UNRULY)
    await sample.advance()
    copy = sample.channel.threads[-1].history()[-1]
    for message in (told.message, copy):
        assert message.embeds[0].description == UNRULY
        assert not message.content
        assert "raised a Monolith" in text_of(message)


async def test_only_authors_edit_and_remove(sample):
    lore = await sample.one("chronicle write", title="Genesis", text="First light.")
    assert (await sample.two.press(lore.message, "Edit")).is_refusal
    await (await lore.press("Edit")).submit(text="First dark.")
    assert "First dark." in await sample.advance()
    await (await sample.one("chronicle mine")).press("Remove 1")
    assert "First" not in await sample.two("turn report")


async def test_a_member_adds_only_their_own_message(sample):
    message = await sample.one.actor.send(sample.channel, "The sun stood still.")
    assert Said(
        sample.two, await sample.two.actor.context_menu(sample.channel, "Add to chronicle", message)
    ).is_refusal
    await sample.one.actor.context_menu(sample.channel, "Add to chronicle", message)
    await sample.gm("gm announce", text="Winter comes.")
    week = await sample.advance()
    assert "The sun stood still." in week
    assert "Winter comes." in week


async def test_a_picture_is_kept(sample):
    Image.new("RGB", (2000, 1000), "gold").save(png := BytesIO(), "PNG")
    await sample.one("god describe", picture=("sun.png", png.getvalue()))
    await (await sample.one("god describe")).submit(text="He rises.")
    await sample.simulation.restart()
    sheet = await sample.two("god sheet", god="Aurel")
    assert "He rises." in sheet
    assert Image.open(BytesIO(await sheet.message.attachments[0].read())).size == (512, 256)
    await sample.one.refused("god describe", picture=("sun.png", b"text"))
    await sample.two.refused("chronicle describe", subject="Solenne", text="A dump.")


@pytest.mark.parametrize("webhooks", [True, False])
async def test_saying_rolls_dice_and_names_its_author(sample, webhooks):
    denied = {sample.guild.default_role: discord.PermissionOverwrite(manage_webhooks=False)}
    stage = sample.guild.create_text_channel("stage", overwrites={} if webhooks else denied)
    await sample.one("leader recruit", name="Ray")
    await sample.two.refused("say", text="I yield.", as_="Ray", where=stage)
    said = await sample.one("say", text="@everyone I strike for [[d1+2]]!", as_="ray", where=stage)
    (post,) = [message for message in stage.history() if not message.flags.ephemeral]
    assert (post.author.name if webhooks else post.embeds[0].title) == "Ray"
    assert "I strike for [3]!" in text_of(post)
    assert not post.mention_everyone
    who = Said(sample.three, await sample.three.actor.context_menu(stage, "Who wrote this?", post))
    assert f"<@{sample.one.actor.id}> (one) wrote that" in who
    assert "rolls no dice" in await (await said.press("Edit")).submit(text="I hit [[d6]].")
    await (await said.press("Edit")).submit(text="I bow.")
    assert "I bow." in text_of(stage.history()[0])
    await said.press("Remove")
    assert not [message for message in stage.history() if not message.flags.ephemeral]


async def test_a_scene_awaits_nudges_once_and_files_a_summary(sample):
    await sample.one("scene open", title="Parley", players="Morwen", hours=10)
    (thread,) = sample.channel.threads
    await sample.wait(hours=1)
    await sample.one.actor.send(thread, "Well met.")
    for _ in range(4):
        await sample.wait(hours=9)
    assert [post.content for post in sample.posts(thread)[1:]] == [f"<@{sample.two.actor.id}>"]
    await sample.two("say", text="Hm.", where=thread)
    assert "Hm." in [post.content for post in thread.history()]
    assert f"awaits <@{sample.one.actor.id}>" in await sample.three("scene list")
    await sample.three.refused("scene close", summary="No.", where=thread)
    await sample.two("scene close", summary="They agreed on nothing.", where=thread)
    assert "agreed on nothing" in await sample.advance()


async def test_a_private_scene_is_listed_only_for_its_players(sample):
    await sample.one(
        "scene open", title="The Plot", players=f"<@{sample.three.actor.id}>", private=True
    )
    added = [
        request.path for request in sample.env.http_requests if "thread-members" in request.path
    ]
    assert [int(path.rpartition("/")[2]) for path in added] == [
        sample.one.actor.id,
        sample.three.actor.id,
    ]
    assert "The Plot" in await sample.three("scene list")
    assert "The Plot" not in await sample.two("scene list")


async def test_a_character_named_like_a_god_cannot_pass_for_it(sample):
    await sample.three("character create", name="Aurel", cult="Judges")
    for member in (sample.three, sample.one):
        await member("say", text="I yield.")
    posts = [message for message in sample.channel.history() if message.content == "I yield."]
    assert [post.author.name for post in posts] == ["Aurel (character)", "Aurel (god)"]


async def test_a_god_that_has_acted_is_not_taken_for_a_namesake(sample):
    await sample.one("god monolith", region="Barleyholt")
    assert await sample.one.suggestions("say", "as") == ["Aurel"]
