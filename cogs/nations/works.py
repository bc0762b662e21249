"""Building, armies and research."""

from collections.abc import Sequence
from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import Done, act_as_god, show_result
from cogs.shared.options import (
    GodName,
    Offered,
    OwnRegions,
    in_own_region,
    may_draw,
    performs,
    shared,
)
from cogs.shared.sealing import act_unless_warned, skips_warnings
from rules.nations import building, plans
from rules.nations.research import ADVANCEMENT, advance, research

Improvement = Annotated[str, Offered(building.IMPROVEMENT)]
Works = Annotated[Sequence[str], Offered(plans.WORKS)]
Advancement = Annotated[str, Offered(ADVANCEMENT)]

_payment = shared(
    production="By default, all that is needed and left", gold="Gold to pay in place of Production"
)


class WorkCommands(commands.Cog):
    @app_commands.command()
    @performs(building.build)
    @in_own_region
    @_payment
    @may_draw
    @skips_warnings
    async def build(
        self,
        interaction: Interaction,
        improvement: Improvement,
        region: OwnRegions | None = None,
        production: int | None = None,
        gold: int = 0,
        draw: bool | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Build an improvement, now or over several weeks

        Args:
            improvement: What to build, or the stat to raise
        """
        await act_unless_warned(
            interaction,
            as_,
            confirm,
            show_result,
            building.build,
            improvement,
            region,
            production,
            gold,
            draw,
        )

    @app_commands.command()
    @performs(plans.set_plan)
    @in_own_region
    @skips_warnings
    async def plan(
        self,
        interaction: Interaction,
        works: Works,
        region: OwnRegions | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Say what a region does with Production that you leave

        Args:
            works: Such as "farm, 2 workshops, settle, research", or none
        """
        await act_unless_warned(interaction, as_, confirm, Done.show, plans.set_plan, works, region)

    @app_commands.command()
    @performs(building.train)
    @in_own_region
    @_payment
    @may_draw
    async def train(
        self,
        interaction: Interaction,
        region: OwnRegions | None = None,
        production: int | None = None,
        gold: int = 0,
        draw: bool | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Train a region's soldiers for battle"""
        await act_unless_warned(
            interaction, as_, False, show_result, building.train, region, production, gold, draw
        )

    @app_commands.command()
    @performs(research)
    @in_own_region
    @may_draw
    async def research(
        self,
        interaction: Interaction,
        region: OwnRegions | None = None,
        amount: int | None = None,
        draw: bool | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Turn Production into Tech

        Args:
            amount: By default, all that is left
        """
        await act_unless_warned(
            interaction, as_, False, show_result, research, region, amount, draw
        )

    @app_commands.command()
    @performs(advance)
    async def advance(
        self, interaction: Interaction, advancement: Advancement, as_: GodName | None = None
    ) -> None:
        """Spend Tech on an advancement

        Args:
            advancement: /rules advancements lists them
        """
        done = await act_as_god(interaction, as_, advance, advancement)
        await show_result(done)
