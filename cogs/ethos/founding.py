"""Founding an ethos."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.purposes import logged_as
from bot.client import Interaction
from bot.present.sheets import behind_a_button
from cogs.shared.acting import Done, act_as_god
from cogs.shared.options import GodName, Offered, option_of, performs, shared
from rules.base.phrases import phrase
from rules.ethos import founding
from rules.world import Region

Outlook = Annotated[str, option_of(founding.found, "world_view")]
Ideal = Annotated[str, Offered(founding.IDEAL)]
Cradle = Annotated[Region, Offered(founding.CRADLE)]
_birth = shared(name="The new ethos's name", region="Where it begins")


class FoundingCommands(commands.Cog):
    @app_commands.command(extras=logged_as(phrase("Found an ethos")))
    @performs(founding.found)
    @_birth
    async def found(
        self,
        interaction: Interaction,
        name: str,
        world_view: Outlook,
        ideal: Ideal,
        second_ideal: Ideal | None = None,
        region: Cradle | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Found an ethos. Your first is free; later ones are sealed

        Args:
            world_view: How it sees the world
            ideal: What it holds dear
            second_ideal: Another, not the first one's opposite
        """
        await _show(
            await act_as_god(
                interaction, as_, founding.found, name, world_view, ideal, second_ideal, region
            )
        )

    @app_commands.command()
    @performs(founding.schism)
    @_birth
    async def schism(
        self,
        interaction: Interaction,
        name: str,
        drop: Ideal | None = None,
        adopt: Ideal | None = None,
        region: Cradle | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Split a new ethos from a region's old one

        Args:
            drop: An ideal to give up
            adopt: An ideal to take up
        """
        await _show(await act_as_god(interaction, as_, founding.schism, name, drop, adopt, region))


async def _show(done: Done[None]) -> None:
    ethos = done.view.ethoi.get(done.view.gods[done.audience].ethos)
    await done.show(behind_a_button(ethos) if ethos and not done.is_private else None)
