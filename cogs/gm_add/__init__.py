"""`/gm-add`, free of costs and caps. Each module here adds its commands by inheritance."""

from discord.ext import commands

from bot.chat.entry import GM_ONLY
from bot.client import DivineWeek
from cogs.gm_add.conditions import ConditionCommands
from cogs.gm_add.creations import CreationCommands
from cogs.gm_add.races import RaceCommands
from cogs.gm_add.realms import RealmCommands
from cogs.gm_add.relics import RelicCommands
from cogs.gm_add.wares import WareCommands


class GMAdd(
    RaceCommands,
    CreationCommands,
    ConditionCommands,
    WareCommands,
    RelicCommands,
    RealmCommands,
    commands.GroupCog,
    name="gm-add",
    description="Add to the world",
    group_extras=GM_ONLY,
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(GMAdd())
