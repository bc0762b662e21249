"""`/god`. Discord needs it to be one group, so each module adds its commands by inheritance."""

from discord.ext import commands

import cogs.gods.absence  # noqa: F401 - it has buttons, and no command
from bot.client import DivineWeek
from cogs.ages import AgeCommands
from cogs.dealings.free_acts import FreeActCommands
from cogs.domains import DomainCommands
from cogs.gods.acts import ActCommands
from cogs.gods.pantheon import PantheonCommands
from cogs.gods.sheets import SheetCommands
from cogs.relics.saints import BeatifyCommands


class Gods(
    AgeCommands,
    DomainCommands,
    FreeActCommands,
    PantheonCommands,
    BeatifyCommands,
    ActCommands,
    SheetCommands,
    commands.GroupCog,
    name="god",
    description="Your god and its acts",
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Gods())
