"""Dogma and policy, and the orders of other gods."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import Done, act_as_god
from cogs.shared.options import GodName, option_of, performs
from cogs.shared.sealing import act_unless_warned, skips_warnings
from rules.domains import persecution
from rules.ethos.dogma import declare_dogma, set_policy
from rules.world import Creation, Ethos

Dogma = Annotated[Ethos | None, option_of(declare_dogma, "ethos")]
Policy = Annotated[str, option_of(set_policy, "policy")]
Order = Annotated[Creation, option_of(persecution.persecute, "order")]


class CreedCommands(commands.Cog):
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

    @app_commands.command()
    @performs(persecution.persecute)
    @skips_warnings
    async def persecute(
        self,
        interaction: Interaction,
        order: Order,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Drive another god's order out of your nation

        Args:
            order: One that works in your regions
        """
        await act_unless_warned(interaction, as_, confirm, Done.show, persecution.persecute, order)

    @app_commands.command()
    @performs(persecution.tolerate)
    async def tolerate(
        self, interaction: Interaction, order: Order, as_: GodName | None = None
    ) -> None:
        """Let a persecuted order back in

        Args:
            order: One that you persecute
        """
        done = await act_as_god(interaction, as_, persecution.tolerate, order)
        await done.show()
