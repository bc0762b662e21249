"""Building, armies and research."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.present.nations import nation_sheet
from bot.present.regions import region_sheet
from cogs.shared.acting import act
from cogs.shared.describing import shared
from cogs.shared.options import GodName, OwnRegion, Suggested, for_player, in_own_region
from rules.names import title
from rules.nations import army, building, plans, research
from rules.world import God, World


def _improvements(world: World, god: God | None) -> list[str]:
    groups = world.groups_of(world.nation_of(god))
    return [title(kind) for group in groups for kind in building.buildable(world, group)]


def _works(world: World, god: God | None) -> list[str]:
    return [*_improvements(world, god), "Training", "Research"]


def _advancements(world: World, god: God | None) -> list[str]:
    nation = world.nation_of(god)
    return list(map(title, research.open_advancements(world, nation))) if nation else []


Improvement = Annotated[str, Suggested(_improvements)]
Works = Annotated[str, Suggested(_works, many=True)]
Advancement = Annotated[str, Suggested(_advancements)]

_payment = shared(
    production="By default, all that is needed and left", gold="Gold to pay in place of Production"
)


class WorkCommands(commands.Cog):
    @app_commands.command()
    @for_player
    @in_own_region
    @_payment
    async def build(
        self,
        interaction: Interaction,
        improvement: Improvement,
        region: OwnRegion | None = None,
        production: int | None = None,
        gold: int = 0,
        as_: GodName | None = None,
    ) -> None:
        """Build an improvement, now or over several weeks

        Args:
            improvement: What to build, or the stat to raise
        """
        done = await act(interaction, as_, building.build, improvement, region, production, gold)
        await done.show(region_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    @in_own_region
    async def plan(
        self,
        interaction: Interaction,
        works: Works,
        region: OwnRegion | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Say what a region does with Production that you leave

        Args:
            works: Such as "farm, 2 workshops, research", or none
        """
        done = await act(interaction, as_, plans.set_plan, works, region)
        await done.show()

    @app_commands.command(name="raise")
    @for_player
    @in_own_region
    async def raise_(
        self,
        interaction: Interaction,
        region: OwnRegion | None = None,
        units: int = 1,
        as_: GodName | None = None,
    ) -> None:
        """Raise Military (sealed)

        Args:
            units: By default, 1
        """
        done = await act(interaction, as_, army.raise_army, region, units)
        await done.show()

    @app_commands.command()
    @for_player
    @in_own_region
    async def disband(
        self,
        interaction: Interaction,
        region: OwnRegion | None = None,
        units: int = 1,
        as_: GodName | None = None,
    ) -> None:
        """Send Military home, with no refund

        Args:
            units: By default, 1
        """
        done = await act(interaction, as_, army.disband, region, units)
        await done.show(region_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    @in_own_region
    @_payment
    async def train(
        self,
        interaction: Interaction,
        region: OwnRegion | None = None,
        production: int | None = None,
        gold: int = 0,
        as_: GodName | None = None,
    ) -> None:
        """Train a region's soldiers for battle"""
        done = await act(interaction, as_, building.train, region, production, gold)
        await done.show(region_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    @in_own_region
    async def research(
        self,
        interaction: Interaction,
        region: OwnRegion | None = None,
        amount: int | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Turn Production into Tech

        Args:
            amount: By default, all that is left
        """
        done = await act(interaction, as_, research.research, region, amount)
        await done.show(nation_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    async def advance(
        self, interaction: Interaction, advancement: Advancement, as_: GodName | None = None
    ) -> None:
        """Spend Tech on an advancement

        Args:
            advancement: /rules advancements lists them
        """
        done = await act(interaction, as_, research.advance, advancement)
        await done.show(nation_sheet(done.world, done.result))
