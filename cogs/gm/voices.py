"""Whether members may post through the bot."""

from discord import app_commands
from discord.ext import commands

from bot.cards import Card
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr
from cogs.shared.acting import changing


class VoiceCommands(commands.Cog):
    @app_commands.command()
    async def say(self, interaction: Interaction, allowed: bool) -> None:
        """Switch members' writing on or off

        Args:
            allowed: AutoMod does not check its posts
        """
        async with changing(interaction) as change:
            change.set_server(say_allowed=allowed)
        if allowed:
            text = tr(
                "Members can write through me, with `/say` and otherwise. AutoMod does not check it."
            )
        else:
            text = tr(
                "Only GMs can write through me now. That stops `/say`, stories, lore, descriptions, "
                "scenes, letters, public free acts and notes on rolls. "
                "Members can still remove their writing, but not edit it."
            )
        await answer(interaction, Card(text=text), private=True)
