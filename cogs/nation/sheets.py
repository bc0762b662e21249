"""The sheets of nations and their regions."""

from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.nations import nation_list, nation_sheet
from bot.present.regions import region_sheet
from cogs.shared.access import acting_god, game_of, view_of, world_of
from cogs.shared.options import AnyNation, AnyRegion
from cogs.shared.writing.descriptions import show_described
from rules.core.territory import ruled_nation


class SheetCommands(commands.Cog):
    @app_commands.command()
    async def sheet(self, interaction: Interaction, nation: AnyNation | None = None) -> None:
        """A nation's treasury and regions

        Args:
            nation: By default, your own
        """
        await _show_nation(interaction, nation.id if nation else None)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Every nation, and the empty regions"""
        await answer(interaction, nation_list(await world_of(interaction)), private=True)

    @app_commands.command()
    async def region(self, interaction: Interaction, region: AnyRegion) -> None:
        """A region's people and stats, with their sums

        Args:
            region: Any region
        """
        await _show_region(interaction, region.id)


@pressed("nation")
async def _show_nation(interaction: Interaction, nation_id: int | None = None) -> None:
    game = await game_of(interaction)
    world = view_of(interaction, game)
    nation_id = nation_id or ruled_nation(world, acting_god(interaction, game)).id
    nation = world.nations[nation_id]
    await show_described(interaction, nation_sheet(world, nation), nation)


@pressed("region")
async def _show_region(interaction: Interaction, region_id: int) -> None:
    world = await world_of(interaction)
    await answer(interaction, region_sheet(world, world.regions[region_id]), private=True)
