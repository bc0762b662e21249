"""New creations."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import run_gm_rule, show_result
from cogs.shared.options import AnyGod, AnyRegion, option_of
from rules.domains.creations import make
from rules.gm.domains import add_creation

Kind = Annotated[str, option_of(make, "kind")]
Power = Annotated[str, option_of(make, "power")]


class CreationCommands(commands.Cog):
    @app_commands.command()
    async def creation(
        self,
        interaction: Interaction,
        god: AnyGod,
        kind: Kind,
        name: str,
        region: AnyRegion | None = None,
        power: Power | None = None,
    ) -> None:
        """Give a god a creation, at no cost

        Args:
            god: Its maker
            kind: What sort of creation
            name: What it is called
            region: Where, or for a land, off which of the god's coasts
            power: What it does. By default, the first power of its kind
        """
        await show_result(
            await run_gm_rule(interaction, add_creation, god, kind, name, region, power)
        )
