"""`/ethos`. Discord needs it to be one group, so each module adds its commands by inheritance."""

from discord.ext import commands

from bot.client import DivineWeek
from cogs.ethos.forecast import ForecastCommands
from cogs.ethos.founding import FoundingCommands
from cogs.ethos.rolls import RollCommands
from cogs.ethos.sheets import SheetCommands


class Ethoi(
    ForecastCommands,
    RollCommands,
    FoundingCommands,
    SheetCommands,
    commands.GroupCog,
    name="ethos",
    description="Religions, and how they spread",
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Ethoi())
