"""`/say`, and finding out who wrote a post."""

from collections.abc import Mapping
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign.scenes import note_post
from bot.chat.entry import submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer
from bot.chat.speaking import Slowmode, speaking_rights
from bot.chat.webhooks import speak, with_dice_rolled
from bot.client import DivineWeek, Interaction
from bot.model.game import Game
from bot.model.prose import checked_text
from bot.present import submissions
from bot.present.cards import GREY, Card
from bot.present.forms import Form, Typed
from bot.present.stories import author_buttons
from bot.present.text import mention, plain
from bot.workers import run_slow
from cogs.shared.access import game_of, hand_of
from cogs.shared.acting import changing
from cogs.shared.options import Asked
from cogs.shared.writing.pieces import prose_of, text_blank
from rules.actions.hands import own_characters
from rules.gods.seats import played_gods
from rules.names import fold, pick
from rules.refusal import Refusal
from rules.view import View
from rules.world import Named


def voices_of(interaction: Interaction, game: Game) -> Mapping[str, Named]:
    """The usual one first. A GM has every voice that no player has."""
    view = game.public
    hand = hand_of(interaction, game)
    god = game.god_played_by(interaction.user.id)
    own = [view.current(god)] if god else []
    unplayed = [each for each in view.gods if hand.is_gm and each not in played_gods(view)]
    characters = sorted(
        own_characters(view, hand), key=lambda each: hand.member not in each.used_by
    )
    rulers: set[int | None] = {each.id for each in (*own, *unplayed)}
    if hand.is_gm:
        rulers.add(None)
    leaders = [
        leader
        for leader in view.leaders
        if view.nations[leader.nation].ruler in rulers and not leader.character
    ]
    voices: list[Named] = [*own, *characters, *unplayed, *leaders]
    return {_billing(view, voice): voice for voice in voices}


def _billing(view: View, voice: Named) -> str:
    """Its name, with its kind where a voice of another kind could be taken for it."""

    def in_full(each: Named) -> str:
        return f"{each.name} ({type(each).__name__.lower()})"

    leaders = (leader for leader in view.leaders if not leader.character)
    others = (each for each in (*view.gods, *view.characters, *leaders) if each != voice)
    taken = {fold(name) for each in others for name in (each.name, in_full(each))}
    return in_full(voice) if fold(voice.name) in taken else voice.name


Voice = Annotated[str, Asked(voices_of)]


class Voices(commands.Cog):
    def __init__(self) -> None:
        self.slowmode = Slowmode()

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
        speaker = pick(voice, voices, "voice of yours") if voice else next(iter(voices.values()))
        if text is None:
            form = Form(
                speaker.name, submissions.Say(speaker.id), [text_blank("What is said and done")]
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
    text, workings = await run_slow(with_dice_rolled, checked_text(typed["text"]))
    cog = interaction.client.get_cog(Voices.__cog_name__)
    assert isinstance(cog, Voices)
    with cog.slowmode.turn(interaction):
        message = await speak(interaction.channel, name, text, workings, rights)
    async with changing(interaction) as change:
        prose = await change.write("post", message, name, text, channel=interaction.channel_id)
        note_post(change, interaction.channel_id, change.member, change.now)
    card = Card(text="Posted.", buttons=author_buttons(prose), colour=GREY)
    await answer(interaction, card, private=True)


async def _who_wrote(interaction: Interaction, message: discord.Message) -> None:
    game = await game_of(interaction)
    if not (prose := await prose_of(interaction, "post", message.id)):
        raise Refusal("That message was not posted with `/say`, or its author has been forgotten.")
    text = f"{mention(game.members[prose.author or 0])} wrote that, as {plain(prose.title)}."
    await answer(interaction, Card(text=text, buttons=author_buttons(prose)), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Voices())
    bot.tree.add_command(app_commands.ContextMenu(name="Who wrote this?", callback=_who_wrote))
