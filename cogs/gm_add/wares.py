"""The characters' price list."""

from discord import app_commands

from bot.client import Interaction
from cogs.access import GMOnly
from cogs.acting import decree
from cogs.options import Currency, gear_stats
from rules.characters.goods import list_ware
from rules.world.characters import Stats


class WareCommands(GMOnly):
    @app_commands.command()
    @gear_stats
    async def ware(
        self,
        interaction: Interaction,
        name: str,
        price: int,
        currency: Currency | None = None,
        damage: int = 0,
        distance: str = "",
        armour: int = 0,
        defense: int = 0,
    ) -> None:
        """Put equipment on the price list, or change its entry

        Args:
            name: What it is called
            price: What it costs
            currency: By default, the buyer's own
        """
        stats = Stats(damage, distance, armour, defense)
        done = await decree(interaction, list_ware, name, price, currency, stats)
        await done.show()
