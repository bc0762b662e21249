"""Building and research."""

from discord.ext import commands


class WorkCommands(commands.Cog):
    pass
