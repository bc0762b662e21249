"""War and influence."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import Done, act_as_god, show_result
from cogs.shared.options import (
    AnyRegion,
    GodName,
    OwnRegion,
    OwnRegions,
    in_own_region,
    may_draw,
    option_of,
    performs,
)
from cogs.shared.sealing import act_unless_warned, seal, skips_odds, skips_warnings
from rules.war import allies, army, attacks, influence, marching, orders
from rules.war import influence as influencing
from rules.world import Region

BorderingRegion = Annotated[Region, option_of(attacks.attack, "target")]
ReachableRegion = Annotated[Region, option_of(influencing.influence, "target")]
Supporters = Annotated[orders.Supporters, option_of(attacks.attack, "support")]
Garrison = Annotated[Region, option_of(marching.march, "source")]
Means = Annotated[influence.Means, option_of(influencing.influence, "means")]


class WarCommands(commands.Cog):
    @app_commands.command()
    @performs(attacks.attack)
    @app_commands.rename(source="from")
    @skips_odds
    async def attack(
        self,
        interaction: Interaction,
        region: BorderingRegion,
        source: OwnRegion | None = None,
        support: Supporters | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Attack a region on your border (sealed)

        Args:
            region: The region to attack
            source: The region that leads the attack
            support: Your other regions that join in, or All
        """
        await seal(interaction, as_, confirm, attacks.attack, region, source, support or ())

    @app_commands.command()
    @performs(marching.march)
    @app_commands.rename(source="from")
    @skips_warnings
    async def march(
        self,
        interaction: Interaction,
        to: OwnRegion,
        source: Garrison | None = None,
        units: int | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Move an army through your own land, before the battles (sealed)

        Args:
            to: One of your regions
            source: Where the army is
            units: By default, all that are paid
        """
        await act_unless_warned(
            interaction, as_, confirm, Done.show, marching.march, to, source, units
        )

    @app_commands.command()
    @performs(influencing.influence)
    @app_commands.rename(source="from")
    @may_draw
    @skips_odds
    async def influence(
        self,
        interaction: Interaction,
        kind: Means,
        region: ReachableRegion,
        source: OwnRegion | None = None,
        draw: bool | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Sway, unsettle or spy on another nation (sealed)

        Args:
            kind: Diplomacy, propaganda or espionage
            region: A region of a bordering or charted nation
            source: The region that pays and lends its Culture
        """
        await seal(interaction, as_, confirm, influencing.influence, kind, region, source, draw)

    @app_commands.command(name="raise")
    @performs(army.raise_army)
    @in_own_region
    @may_draw
    async def raise_(
        self,
        interaction: Interaction,
        region: OwnRegions | None = None,
        units: int = 1,
        draw: bool | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Raise Military (sealed)

        Args:
            units: By default, 1
        """
        await act_unless_warned(
            interaction, as_, False, Done.show, army.raise_army, region, units, draw
        )

    @app_commands.command()
    @performs(army.disband)
    @in_own_region
    async def disband(
        self,
        interaction: Interaction,
        region: OwnRegions | None = None,
        units: int = 1,
        as_: GodName | None = None,
    ) -> None:
        """Send Military home, with no refund

        Args:
            units: By default, 1
        """
        done = await act_as_god(interaction, as_, army.disband, region, units)
        await show_result(done)


class SupportCommands(commands.Cog):
    @app_commands.command()
    @performs(allies.support)
    @app_commands.rename(source="from")
    @skips_warnings
    async def support(
        self,
        interaction: Interaction,
        region: AnyRegion,
        source: OwnRegion | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Add half a region's Military to an ally's attack (sealed)

        Args:
            region: The region that your ally will attack
            source: One of yours that borders it
        """
        await act_unless_warned(
            interaction, as_, confirm, Done.show, allies.support, region, source
        )
