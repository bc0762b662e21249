"""`/nation steward`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import act_as_god
from cogs.shared.options import GodName, option_of, performs
from rules.computers.stewards import set_steward

Aim = Annotated[str, option_of(set_steward, "aim")]


class StewardCommands(commands.Cog):
    @app_commands.command()
    @performs(set_steward)
    async def steward(self, interaction: Interaction, aim: Aim, as_: GodName | None = None) -> None:
        """Have a steward spend what you have left when each week closes

        Args:
            aim: Growth, faith, arms, learning, balance or none
        """
        done = await act_as_god(interaction, as_, set_steward, aim)
        await done.show()
