"""`/relic`: relics, ruins and the holy see."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present.relics.sheets import relic_list, relic_sheet, ruin_list
from cogs.shared.access import game_of, needs, sight_in, view_in, view_of
from cogs.shared.acting import Done, act_as_god
from cogs.shared.options import (
    AnyRelic,
    GodName,
    Offered,
    OwnLeader,
    option_of,
    performs,
)
from cogs.shared.sealing import act_unless_warned, seal, skips_odds, skips_warnings
from cogs.shared.writing.descriptions import show_described
from rules.relics import errands
from rules.relics.auction import bid
from rules.relics.custody import OWN_RELIC, give_relic
from rules.world import Leader, Relic

OwnRelic = Annotated[Relic, Offered(OWN_RELIC)]
LostRelic = Annotated[Relic, Offered(errands.LOST_RELIC)]
Taker = Annotated[Leader | None, option_of(give_relic, "to")]


class Relics(commands.GroupCog, name="relic", description="Relics and ruins"):
    @app_commands.command(name="list")
    @needs("relics")
    async def list_(self, interaction: Interaction) -> None:
        """Who holds what, and the next auction"""
        await answer(interaction, relic_list(await view_of(interaction)), private=True)

    @app_commands.command()
    @needs("relics")
    async def show(self, interaction: Interaction, relic: AnyRelic) -> None:
        """A relic and its whole story

        Args:
            relic: Any relic
        """
        await _show_relic(interaction, taps.ShowRelic(relic.id))

    @app_commands.command()
    @needs("relics")
    async def ruins(self, interaction: Interaction) -> None:
        """Every ruin on the map"""
        await answer(interaction, ruin_list(await view_of(interaction)), private=True)

    @app_commands.command()
    @performs(give_relic)
    @skips_warnings
    async def give(
        self,
        interaction: Interaction,
        relic: OwnRelic,
        to: Taker,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Hand a relic on, within one region

        Args:
            relic: One of yours
            to: A leader, or Vault
        """
        await act_unless_warned(interaction, as_, confirm, Done.show, give_relic, relic, to)

    @app_commands.command()
    @performs(errands.research_relic)
    @skips_odds
    async def research(
        self,
        interaction: Interaction,
        relic: LostRelic,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Divine where a lost relic lies (sealed)

        Args:
            relic: A lost one
            leader: One of yours
        """
        await seal(interaction, as_, confirm, errands.research_relic, relic, leader)

    @app_commands.command()
    @performs(errands.repair)
    @skips_odds
    async def repair(
        self,
        interaction: Interaction,
        relic: OwnRelic,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Repair a damaged relic (sealed)

        Args:
            relic: One of yours
            leader: One of yours
        """
        await seal(interaction, as_, confirm, errands.repair, relic, leader)

    @app_commands.command()
    @performs(bid)
    async def bid(self, interaction: Interaction, gold: int, as_: GodName | None = None) -> None:
        """Bid for the relic that the holy see offers (sealed)

        Args:
            gold: Paid only if you win
        """
        done = await act_as_god(interaction, as_, bid, gold)
        await done.show()


@pressed
async def _show_relic(interaction: Interaction, tap: taps.ShowRelic) -> None:
    game = await game_of(interaction)
    sight = sight_in(interaction, game)
    async with interaction.client.store.history(game.guild) as history:
        story = await history.entries(sight.audiences, thing=tap.relic)
    relic = sight.relics.require(tap.relic)
    await show_described(interaction, relic_sheet(view_in(interaction, game), relic, story), relic)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Relics())
