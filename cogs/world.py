"""`/world`: changing the map in a Turning, and what has passed into legend."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present.turning.sheets import change_list, legend_list, legend_sheet
from cogs.shared.access import view_of
from cogs.shared.acting import act_as_god
from cogs.shared.options import GodName, Thing, option_of, performs
from cogs.shared.writing.descriptions import show_described
from rules.ages.great_changes import change_world
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.world import Legend, Region

Change = Annotated[str, option_of(change_world, "change")]
Site = Annotated[Region, option_of(change_world, "region")]
AnyLegend = Annotated[Legend, Thing(Legend)]
_MOST_NAMESAKES = 4


class WorldCommands(commands.GroupCog, name="world", description="The land, and its legends"):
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


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(WorldCommands())
