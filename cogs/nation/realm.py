"""Moving goods and people."""

from discord.ext import commands


class RealmCommands(commands.Cog):
    pass
