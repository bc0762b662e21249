"""A nation's Official Dogma, and its policy towards ethoi."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import act_as_god
from cogs.shared.options import GodName, option_of, performs
from rules.ethos.dogma import declare_dogma, set_policy
from rules.world import Ethos

Dogma = Annotated[Ethos | None, option_of(declare_dogma, "ethos")]
Policy = Annotated[str, option_of(set_policy, "policy")]


class DogmaCommands(commands.Cog):
    @app_commands.command()
    @performs(declare_dogma)
    async def dogma(
        self, interaction: Interaction, ethos: Dogma, as_: GodName | None = None
    ) -> None:
        """Declare an Official Dogma

        Args:
            ethos: One that enough of your people follow, or none
        """
        done = await act_as_god(interaction, as_, declare_dogma, ethos)
        await done.show()

    @app_commands.command()
    @performs(set_policy)
    async def policy(
        self, interaction: Interaction, policy: Policy, as_: GodName | None = None
    ) -> None:
        """Say how your nation treats ethoi

        Args:
            policy: /rules ethos explains each
        """
        done = await act_as_god(interaction, as_, set_policy, policy)
        await done.show()
