"""The sheets of nations and their regions."""

from discord import app_commands
from discord.ext import commands

from bot.cards import taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.nations.regions import region_sheet
from bot.present.nations.sheets import nation_list, nation_sheet
from bot.workers import run_slow
from cogs.shared.access import acting_god, game_of, view_in, view_of
from cogs.shared.options import AnyNation, AnyRegion
from cogs.shared.writing.descriptions import show_described
from rules.core.territory import ruled_nation
from rules.world.table import id_of


class SheetCommands(commands.Cog):
    @app_commands.command()
    async def sheet(self, interaction: Interaction, nation: AnyNation | None = None) -> None:
        """A nation's treasury and regions

        Args:
            nation: By default, your own
        """
        await _show_nation(interaction, taps.ShowNation(id_of(nation)))

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Every nation, and the empty regions"""
        listed = await run_slow(nation_list, await view_of(interaction))
        await answer(interaction, listed, private=True)

    @app_commands.command()
    async def region(self, interaction: Interaction, region: AnyRegion) -> None:
        """A region's people and stats, with their sums

        Args:
            region: Any region
        """
        await _show_region(interaction, taps.ShowRegion(region.id))


@pressed
async def _show_nation(interaction: Interaction, tap: taps.ShowNation) -> None:
    game = await game_of(interaction)
    view = view_in(interaction, game)
    nation_id = tap.nation or ruled_nation(view, acting_god(interaction, game)).id
    nation = view.nations.require(nation_id)
    await show_described(interaction, nation_sheet(view, nation), nation)


@pressed
async def _show_region(interaction: Interaction, tap: taps.ShowRegion) -> None:
    view = await view_of(interaction)
    region = view.regions.require(tap.region)
    await show_described(interaction, region_sheet(view, region), region)
