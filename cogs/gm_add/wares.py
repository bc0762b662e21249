"""The characters' price list."""

from discord import app_commands
from discord.ext import commands

from bot.cards import Card
from bot.client import Interaction
from bot.present.characters.sheets import ware_line
from cogs.shared.acting import run_gm_rule
from cogs.shared.options import Currency, gear_stats
from rules.characters.goods import list_ware


class WareCommands(commands.Cog):
    @app_commands.command()
    @gear_stats
    async def ware(
        self,
        interaction: Interaction,
        name: str,
        price: int,
        currency: Currency | None = None,
        damage: int | None = None,
        distance: str | None = None,
        armour: int | None = None,
        defense: int | None = None,
    ) -> None:
        """Put equipment on the price list, or change its entry

        Args:
            name: What it is called
            price: What it costs
            currency: By default, the buyer's own
        """
        stats = {"damage": damage, "distance": distance, "armour": armour, "defense": defense}
        done = await run_gm_rule(interaction, list_ware, name, price, currency, stats)
        await done.show(Card(text=ware_line(done.result)))
