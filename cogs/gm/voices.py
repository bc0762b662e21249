"""Whether members may post through the bot."""

from discord import app_commands
from discord.ext import commands

from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.cards import Card
from cogs.shared.acting import changing


class VoiceCommands(commands.Cog):
    @app_commands.command()
    async def say(self, interaction: Interaction, allowed: bool) -> None:
        """Switch /say on or off

        Args:
            allowed: AutoMod does not check its posts
        """
        async with changing(interaction) as change:
            change.set_server(say_allowed=allowed)
        if allowed:
            text = "`/say` is on. AutoMod does not check its posts."
        else:
            text = "`/say` is off. Its posts can still be removed, but not edited."
        await answer(interaction, Card(text=text), private=True)
