"""`/say`, and finding out who wrote a post."""

from collections.abc import Iterable
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign.scenes import note_post
from bot.cards import GREY, Card, submissions
from bot.cards.forms import Form, Typed
from bot.cards.text import mention, plain
from bot.chat.entry import submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer
from bot.chat.speaking import Slowmode, speaking_rights
from bot.chat.webhooks import speak, with_dice_rolled
from bot.client import DivineWeek, Interaction
from bot.locales import in_public, tr
from bot.model.prose import checked_text
from bot.present.writing.stories import author_buttons
from bot.store import Store
from bot.workers import run_slow
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.options import Asked
from cogs.shared.writing.pieces import text_blank
from cogs.shared.writing.rights import voices_of
from rules.base.names import pick
from rules.base.phrases import phrase
from rules.base.refusal import Refusal

Voice = Annotated[str, Asked(voices_of)]


class Voices(commands.Cog):
    def __init__(self, store: Store) -> None:
        self._store = store
        self.slowmode = Slowmode()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        await self._remove_posts(deleted.guild_id, [deleted.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        await self._remove_posts(deleted.guild_id, deleted.message_ids)

    async def _remove_posts(self, guild: int | None, messages: Iterable[int]) -> None:
        """A post that is deleted in Discord leaves the chronicle too."""
        if guild and self._store.has(guild):
            async with self._store.change(guild, "post") as change:
                for post in await change.history.posts_among(messages):
                    change.revise(post, None)

    @app_commands.command()
    @app_commands.rename(voice="as")
    async def say(
        self, interaction: Interaction, text: str | None = None, voice: Voice | None = None
    ) -> None:
        """Post as your god, leader or character

        Args:
            text: Dice such as [[d6+2]] are rolled. Leave it out for a big form
            voice: By default your god, or else your active character
        """
        game = await game_of(interaction)
        speaking_rights(interaction, game, interaction.channel)
        if not (voices := voices_of(interaction, game)):
            raise Refusal("You have no voice yet. `/help` says how to join.")
        speaker = (
            pick(voice, voices, phrase("voice of yours")) if voice else next(iter(voices.values()))
        )
        if text is None:
            form = Form(
                speaker.name, submissions.Say(speaker.id), [text_blank(tr("What is said and done"))]
            )
            await open_form(interaction, form)
        else:
            await _say(interaction, submissions.Say(speaker.id), {"text": text})


@submitted
async def _say(interaction: Interaction, about: submissions.Say, typed: Typed) -> None:
    game = await game_of(interaction)
    voices = voices_of(interaction, game)
    name = next((name for name, voice in voices.items() if voice.id == about.voice), None)
    if name is None:
        raise Refusal("That voice is no longer yours.")
    rights = speaking_rights(interaction, game, interaction.channel)
    with in_public():
        text, workings = await run_slow(with_dice_rolled, checked_text(typed["text"]))
    cog = interaction.client.get_cog(Voices.__cog_name__)
    assert isinstance(cog, Voices)
    with cog.slowmode.turn(interaction):
        message = await speak(interaction.channel, name, text, workings, rights)
    async with changing(interaction) as change:
        scene = change.game.scenes.get(interaction.channel_id)
        prose = await change.write(
            "post",
            message,
            name,
            text,
            channel=interaction.channel_id,
            voice=about.voice,
            week=change.week,
            scene=scene.title if scene else None,
            dice=workings,
        )
        note_post(change, interaction.channel_id, change.member, change.now)
    card = Card(text=tr("Posted."), buttons=author_buttons(prose), colour=GREY)
    await answer(interaction, card, private=True)


async def _who_wrote(interaction: Interaction, message: discord.Message) -> None:
    game = await game_of(interaction)
    async with interaction.client.store.history(game.guild) as history:
        prose = await history.prose_shown_in(message.id)
    if not prose:
        raise Refusal("That message is not a member's writing, or its author has been forgotten.")
    author = mention(game.members[prose.author or 0])
    text = tr("{author} wrote that.", author=author)
    if prose.kind == "post":
        text = tr("{author} wrote that, as {voice}.", author=author, voice=plain(prose.title))
    await answer(interaction, Card(text=text, buttons=author_buttons(prose)), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Voices(bot.store))
    bot.tree.add_command(app_commands.ContextMenu(name="Who wrote this?", callback=_who_wrote))
