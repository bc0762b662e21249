"""`/god`. Discord needs it to be one group, so each module adds its commands by inheritance."""

from discord.ext import commands

from bot.client import DivineWeek
from cogs.god.acts import ActCommands
from cogs.god.ages import AgeCommands
from cogs.god.domains import DomainCommands
from cogs.god.free import FreeCommands
from cogs.god.pantheon import PantheonCommands
from cogs.god.sheets import SheetCommands


class Gods(
    AgeCommands,
    DomainCommands,
    FreeCommands,
    PantheonCommands,
    ActCommands,
    SheetCommands,
    commands.GroupCog,
    name="god",
    description="Your god and its acts",
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Gods())
