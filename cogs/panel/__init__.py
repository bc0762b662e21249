"""`/play`: the panel."""

from discord import app_commands
from discord.ext import commands

from bot.cards import taps
from bot.client import DivineWeek, Interaction
from cogs.panel import bargains, desk, doing, lessons, numbers, suggesting
from cogs.panel.showing import show

__all__ = ["bargains", "desk", "doing", "lessons", "numbers", "suggesting"]


class Panel(commands.Cog):
    @app_commands.command()
    async def play(self, interaction: Interaction) -> None:
        """Open your panel, and play your week with buttons"""
        await show(interaction, taps.Play())


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Panel())
