"""Ethoi's sheets."""

from discord import app_commands
from discord.ext import commands

from bot.campaign.maps import surveys_of
from bot.cards import taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.ethos.sheets import ethos_list, ethos_sheet, history_chart
from bot.workers import run_drawing
from cogs.shared.access import acting_god, game_of, needs, view_in, view_of
from cogs.shared.options import AnyEthos
from cogs.shared.writing.descriptions import show_described
from rules.base.refusal import Refusal
from rules.world.table import id_of


class SheetCommands(commands.Cog):
    @app_commands.command(name="list")
    @needs("ethos")
    async def list_(self, interaction: Interaction) -> None:
        """Every ethos, and its share of the world"""
        await answer(interaction, ethos_list(await view_of(interaction)), private=True)

    @app_commands.command()
    @needs("ethos")
    async def show(self, interaction: Interaction, ethos: AnyEthos | None = None) -> None:
        """An ethos, its status in each nation, and its share over time

        Args:
            ethos: By default, your own
        """
        await _show_ethos(interaction, taps.ShowEthos(id_of(ethos)))


@pressed
async def _show_ethos(interaction: Interaction, tap: taps.ShowEthos) -> None:
    game = await game_of(interaction)
    view = view_in(interaction, game)
    ethos_id = tap.ethos or acting_god(interaction, game).ethos
    if not ethos_id:
        raise Refusal("Your god has no ethos yet. Name one, or found your own with `/ethos found`.")
    ethos = view.ethoi.require(ethos_id)
    surveys = await surveys_of(interaction.client.store, game)
    known = len(surveys) > 1 and ethos.id in surveys[-1].ethoi
    chart = await run_drawing(history_chart, ethos, surveys) if known else None
    await show_described(interaction, ethos_sheet(view, ethos, chart), ethos)
