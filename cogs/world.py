"""`/world`: raising land in Genesis, changing the map in a Turning, and what has passed into legend."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.campaign.genesis import myth_of
from bot.campaign.maps import void_map
from bot.cards import Card
from bot.chat.entry import pressed
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import DivineWeek, Interaction
from bot.gazette.genesis import ShowMyth
from bot.locales import tr
from bot.play.moves import make_move
from bot.present.domains.creations import describe_button
from bot.present.turn.status import NEXT
from bot.present.turning.sheets import change_list, legend_list, legend_sheet
from bot.present.wording import news_card
from cogs.shared.access import acting_god, asker_of, game_of, view_of
from cogs.shared.acting import act_as_god, changing
from cogs.shared.options import GodName, OwnRegion, Thing, option_of, performs
from cogs.shared.writing.descriptions import describe_as_made, show_described
from rules.ages.great_changes import change_world
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.genesis.lands import raise_land
from rules.nations.court import rename_region
from rules.view import seen_by
from rules.world import Legend, Region

Change = Annotated[str, option_of(change_world, "change")]
Site = Annotated[Region, option_of(change_world, "region")]
Terrain = Annotated[str, option_of(raise_land, "terrain")]
Neighbour = Annotated[Region, option_of(raise_land, "near")]
Quarter = Annotated[str, option_of(raise_land, "quarter")]
AnyLegend = Annotated[Legend, Thing(Legend)]
_MOST_NAMESAKES = 4


class WorldCommands(commands.GroupCog, name="world", description="The land, and its legends"):
    @app_commands.command(name="raise", extras=logged_as(phrase("Raise a land")))
    @performs(raise_land)
    async def raise_(
        self,
        interaction: Interaction,
        name: str,
        terrain: Terrain,
        near: Neighbour | None = None,
        text: str | None = None,
        quarter: Quarter | None = None,
        as_: GodName | None = None,
    ) -> None:
        """In Genesis, raise one of your three lands out of the dark

        Args:
            name: What the land is called
            terrain: What kind of land it is
            near: A land to rise beside. By default, your first
            text: A line of myth, for the story of how the world was made
            quarter: Where in the dark it rises, if beside no land
        """
        async with changing(interaction) as change:
            god = acting_god(interaction, change.game, as_)
            move = raise_land.move(god, name, terrain, near, quarter)
            land = make_move(change, asker_of(interaction, change.game), move)
            await describe_as_made(interaction, change, land, text or "")
        view = seen_by(change.world, change.world.current(god))
        picture = await void_map(interaction.client.store, change.game, view)
        card = news_card([report.event for report in change.reports])
        buttons = [NEXT, describe_button(land)]
        await answer(interaction, replace(card, picture=picture, buttons=buttons), private=True)

    @app_commands.command(extras=logged_as(phrase("Change the world")))
    @performs(change_world)
    async def change(
        self,
        interaction: Interaction,
        change: Change | None = None,
        region: Site | None = None,
        name: str | None = None,
        as_: GodName | None = None,
    ) -> None:
        """In a Turning, make your one free great change to the map (sealed)

        Args:
            change: Leave it out to see them first
            region: Not on or beside another god's seat. For an island, the coast
            name: What an island is called
        """
        if change is None:
            await answer(interaction, change_list((await view_of(interaction)).rules), private=True)
            return
        if region is None:
            raise Refusal("Say which region, too.")
        done = await act_as_god(interaction, as_, change_world, change, region, name)
        await done.show()

    @app_commands.command()
    @performs(rename_region)
    async def rename(
        self, interaction: Interaction, region: OwnRegion, name: str, as_: GodName | None = None
    ) -> None:
        """Give a region of yours a new name, at most once a week

        Args:
            region: One that you rule
            name: Its old name goes on working
        """
        check_may_write(interaction, await game_of(interaction))
        done = await act_as_god(interaction, as_, rename_region, region, name)
        await done.show(private=True)

    @app_commands.command()
    async def legends(self, interaction: Interaction, legend: AnyLegend | None = None) -> None:
        """The leaders, relics, wonders and peoples of ages past

        Args:
            legend: One to read about
        """
        view = await view_of(interaction)
        if legend is None:
            await answer(interaction, legend_list(view), private=True)
            return
        # An artifact and its relic share a name, and either may have been described.
        for each in view.legends.where("name", legend.name)[-_MOST_NAMESAKES:]:
            await show_described(interaction, legend_sheet(view, each), each)


@pressed
async def _show_myth(interaction: Interaction, tap: ShowMyth) -> None:
    game = await game_of(interaction)
    async with interaction.client.store.history(game.guild) as history:
        myth = await myth_of(history, game.public)
    await answer(interaction, Card(tr("How the world was made"), myth.in_full()), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(WorldCommands())
