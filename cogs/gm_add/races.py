"""New races."""

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import run_gm_rule, show_result
from cogs.shared.options import Flaw, Gift, GodName, Lifestyle, Regional, Social
from rules.gm.races import add_race


class RaceCommands(commands.Cog):
    @app_commands.command()
    async def race(
        self,
        interaction: Interaction,
        name: str,
        maker: GodName | None = None,
        gift: Gift | None = None,
        flaw: Flaw | None = None,
        lifestyle: Lifestyle | None = None,
        regional: Regional | None = None,
        social: Social | None = None,
    ) -> None:
        """Add a race, which a region's Species field can then name

        Args:
            name: What they are called
            maker: The god who made it. By default, none
            gift: By default, none
            flaw: By default, none
            lifestyle: For its new peoples
            regional: A terrain that its new peoples thrive in
            social: What its new peoples' society is built around
        """
        traits = {"lifestyle": lifestyle, "regional": regional, "social": social}
        values = {"maker": maker, "gift": gift, "flaw": flaw, **traits}
        await show_result(await run_gm_rule(interaction, add_race, name, values))
