"""`/god beatify`: making a relic of a dead leader."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import act_as_god
from cogs.shared.options import (
    GodName,
    option_of,
    performs,
)
from rules.relics.making import beatify
from rules.world import Leader

Martyr = Annotated[Leader, option_of(beatify, "leader")]


class BeatifyCommands(commands.Cog):
    @app_commands.command()
    @performs(beatify)
    async def beatify(
        self,
        interaction: Interaction,
        leader: Martyr,
        name: str | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Make a relic of a dead leader

        Args:
            leader: One of your dead
            name: The relic's name
        """
        done = await act_as_god(interaction, as_, beatify, leader, name)
        await done.show_sheet(done.result)
