"""Timed conditions, laid as events of their own."""

from typing import Annotated

from discord import app_commands

from bot.client import Interaction
from cogs.access import GMOnly
from cogs.acting import decree
from cogs.options import Fixed, Suggested
from rules.dealings.conditions import AFFECTED, lay_condition
from rules.names import title

Bearer = Annotated[
    str, Suggested(lambda w, _: [*w.nations.by_name(), *w.leaders.by_name(), *w.regions.by_name()])
]
Affected = Annotated[str, Fixed(lambda: map(title, AFFECTED))]


class ConditionCommands(GMOnly):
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
            weeks: Counting this one
        """
        await (await decree(interaction, lay_condition, name, target, stat, amount, weeks)).show()
