"""`/nation`. Discord needs it to be one group, so each module adds its commands by inheritance."""

from discord.ext import commands

from bot.client import DivineWeek
from cogs.nation.creed import CreedCommands
from cogs.nation.perils import PerilCommands
from cogs.nation.realm import RealmCommands
from cogs.nation.sheets import SheetCommands
from cogs.nation.steward import StewardCommands
from cogs.nation.war import WarCommands
from cogs.nation.wonders import WonderCommands
from cogs.nation.works import WorkCommands


class Nations(
    StewardCommands,
    CreedCommands,
    WarCommands,
    PerilCommands,
    WonderCommands,
    RealmCommands,
    WorkCommands,
    SheetCommands,
    commands.GroupCog,
    name="nation",
    description="Your nation and its work",
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Nations())
