"""`/nation`. Discord needs it to be one group, so each module adds its commands by inheritance."""

from discord.ext import commands

from bot.client import DivineWeek
from cogs.ages import WonderCommands
from cogs.computers import StewardCommands
from cogs.domains import PersecutionCommands
from cogs.ethos.dogma import DogmaCommands
from cogs.events import PerilCommands
from cogs.nations.realm import RealmCommands
from cogs.nations.sheets import SheetCommands
from cogs.nations.works import WorkCommands
from cogs.war import WarCommands


class Nations(
    StewardCommands,
    PersecutionCommands,
    DogmaCommands,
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
