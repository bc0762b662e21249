"""Dogma and policy."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import act
from cogs.shared.options import EthosName, GodName, for_player, keys
from rules.ethos import dogma

Policy = Annotated[str, keys(lambda world: world.rules.ethos.policies)]


class CreedCommands(commands.Cog):
    @app_commands.command()
    @for_player
    async def dogma(
        self, interaction: Interaction, ethos: EthosName, as_: GodName | None = None
    ) -> None:
        """Declare an Official Dogma

        Args:
            ethos: One that enough of your people follow, or none
        """
        done = await act(interaction, as_, dogma.declare_dogma, ethos)
        await done.show()

    @app_commands.command()
    @for_player
    async def policy(
        self, interaction: Interaction, policy: Policy, as_: GodName | None = None
    ) -> None:
        """Say how your nation treats ethoi

        Args:
            policy: /rules ethos explains each
        """
        done = await act(interaction, as_, dogma.set_policy, policy)
        await done.show()
