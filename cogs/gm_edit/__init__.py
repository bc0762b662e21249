"""`/gm-edit`, free of costs and caps. Each module here adds its commands by inheritance."""

from discord.ext import commands

from bot.chat.entry import GM_ONLY
from bot.client import DivineWeek
from cogs.gm_edit.creations import CreationCommands
from cogs.gm_edit.races import RaceCommands
from cogs.gm_edit.realms import RealmCommands
from cogs.gm_edit.relics import RelicCommands
from cogs.gm_edit.removing import RemovingCommands
from cogs.gm_edit.ties import TieCommands


class GMEdit(
    RemovingCommands,
    TieCommands,
    RaceCommands,
    CreationCommands,
    RelicCommands,
    RealmCommands,
    commands.GroupCog,
    name="gm-edit",
    description="Change the world",
    group_extras=GM_ONLY,
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(GMEdit())
