"""War and influence."""

from discord.ext import commands


class WarCommands(commands.Cog):
    pass
