"""`/character`. Discord needs it to be one group, so each module adds its commands by inheritance."""

from discord.ext import commands

from bot.client import DivineWeek
from cogs.characters.goods import GoodsCommands
from cogs.characters.guide import GuideCommands
from cogs.characters.making import MakingCommands
from cogs.characters.playing import PlayingCommands


class Characters(
    GoodsCommands,
    PlayingCommands,
    GuideCommands,
    MakingCommands,
    commands.GroupCog,
    name="character",
    description="Degenesis characters and their dice",
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Characters())
