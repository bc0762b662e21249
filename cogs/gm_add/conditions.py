"""Timed conditions, laid as events of their own."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import run_gm_rule
from cogs.shared.options import Fixed, Suggested
from rules.base.names import called
from rules.dealings.conditions import AFFECTED, lay_condition
from rules.view import View


def _bearers(view: View) -> list[str]:
    return [*view.nations.by_name(), *view.leaders.by_name(), *view.regions.by_name()]


Bearer = Annotated[str, Suggested(_bearers)]
Affected = Annotated[str, Fixed(lambda: map(called, AFFECTED))]


class ConditionCommands(commands.Cog):
    @app_commands.command()
    async def condition(
        self,
        interaction: Interaction,
        name: str,
        target: Bearer,
        stat: Affected,
        amount: int,
        weeks: int,
    ) -> None:
        """Lay a modifier that ends by itself

        Args:
            name: Such as Plague
            target: A region, a nation or a leader
            stat: What it changes
            amount: Such as -2
            weeks: How many weeks it lasts, counting this one
        """
        done = await run_gm_rule(interaction, lay_condition, name, target, stat, amount, weeks)
        await done.show()
