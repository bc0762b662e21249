"""`/say`, and finding out who wrote a post."""

from collections.abc import Mapping
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import DivineWeek, Interaction
from bot.forms import Form, open_form, submitted
from bot.game import Game
from bot.present.cards import GREY, Card
from bot.present.stories import author_buttons
from bot.present.text import mention, plain
from bot.prose import checked_text
from bot.replies import answer
from bot.scenes import note_post
from bot.voices import speak, with_dice_rolled
from cogs.access import game_of, hand_of
from cogs.acting import changing
from cogs.options import Asked
from cogs.writing.pieces import prose_of, text_blank
from rules.characters.players import own_characters
from rules.gods.seats import played_gods
from rules.names import pick
from rules.refusal import Refusal
from rules.world import Named


def voices_of(interaction: Interaction, game: Game) -> Mapping[str, Named]:
    """The usual one first. A GM has every voice that no player has."""
    world, god, hand = (
        game.world,
        game.god_played_by(interaction.user.id),
        hand_of(interaction, game),
    )
    characters = sorted(
        own_characters(world, hand), key=lambda character: hand.member not in character.used_by
    )
    gods = [
        *filter(None, [god]),
        *(other for other in world.gods if hand.is_gm and other not in played_gods(world)),
    ]
    rulers = {each.id for each in gods} | ({None} if hand.is_gm else set())
    leaders = [
        each
        for each in world.leaders
        if world.nations[each.nation].ruler in rulers and not each.character
    ]
    voices: list[Named] = [*gods[: bool(god)], *characters, *gods, *leaders]
    return {voice.name: voice for voice in voices}


Voice = Annotated[str, Asked(voices_of)]


class Voices(commands.Cog):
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
        if not (voices := voices_of(interaction, await game_of(interaction))):
            raise Refusal("You have no voice yet. Use `/god create` or `/character create`.")
        speaker = pick(voice, voices, "voice of yours") if voice else next(iter(voices.values()))
        if text is None:
            await open_form(
                interaction,
                Form(speaker.name, "say", (speaker.id,), [text_blank("What is said and done")]),
            )
        else:
            await _say(interaction, {"text": text}, speaker.id)


@submitted("say")
async def _say(interaction: Interaction, typed: Mapping[str, str], voice_id: int) -> None:
    voices = {
        voice.id: voice for voice in voices_of(interaction, await game_of(interaction)).values()
    }
    in_thread = isinstance(interaction.channel, discord.Thread)
    if voice_id not in voices:
        raise Refusal("That voice is no longer yours.")
    if not (
        interaction.permissions.send_messages_in_threads
        if in_thread
        else interaction.permissions.send_messages
    ):
        raise Refusal("You may not post in this channel, under any name.")
    name, (text, workings) = voices[voice_id].name, with_dice_rolled(checked_text(typed["text"]))
    message = await speak(interaction.channel, name, text, workings)
    async with changing(interaction) as change:
        prose = await change.write("post", message, name, text, channel=interaction.channel_id)
        note_post(change, interaction.channel_id, change.member, change.now)
    await answer(
        interaction, Card(text="Posted.", buttons=author_buttons(prose), colour=GREY), private=True
    )


async def _who_wrote(interaction: Interaction, message: discord.Message) -> None:
    game = await game_of(interaction)
    if not (prose := await prose_of(interaction, "post", message.id)):
        raise Refusal("That message was not posted with `/say`, or its author has been forgotten.")
    text = f"{mention(game.members[prose.author or 0])} wrote that, as {plain(prose.title)}."
    await answer(interaction, Card(text=text, buttons=author_buttons(prose)), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Voices())
    bot.tree.add_command(app_commands.ContextMenu(name="Who wrote this?", callback=_who_wrote))
