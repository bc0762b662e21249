"""`/gm`. Discord needs it to be one group, so each module here adds its commands by inheritance."""

from discord.ext import commands

from bot.chat.entry import GM_ONLY
from bot.client import DivineWeek
from cogs.gm import failures  # noqa: F401  (It has only buttons, which register as it loads.)
from cogs.gm.campaign import CampaignCommands
from cogs.gm.clock import ClockCommands
from cogs.gm.files import FileCommands
from cogs.gm.house import HouseCommands
from cogs.gm.mistakes import MistakeCommands
from cogs.gm.queue import QueueCommands
from cogs.gm.rulings import RulingCommands
from cogs.gm.seats import SeatCommands
from cogs.gm.starting import SetupCommands
from cogs.gm.voices import VoiceCommands


class GM(
    MistakeCommands,
    FileCommands,
    SeatCommands,
    QueueCommands,
    CampaignCommands,
    HouseCommands,
    RulingCommands,
    ClockCommands,
    SetupCommands,
    VoiceCommands,
    commands.GroupCog,
    name="gm",
    description="Run the game",
    group_extras=GM_ONLY,
):
    pass


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(GM())
