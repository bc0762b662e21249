"""War and influence."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.options import Fixed, GodName, OwnRegion, Suggested, Thing, for_player
from cogs.shared.sealing import seal, skips_odds
from rules import battles, diplomacy
from rules.geography.borders import neighbours
from rules.names import title
from rules.nations import influence, war
from rules.nations.battle import support_of
from rules.nations.trade import can_reach
from rules.world import God, Region, World


def _across_the_border(world: World, god: God | None) -> list[str]:
    own = [group.id for group in world.groups_of(world.nation_of(god))]
    near = (other for region in own for other in neighbours(world, region))
    return [world.regions[n].name for n in near if n in world.groups and n not in own]


def _within_reach(world: World, god: God | None) -> list[str]:
    if not (nation := world.nation_of(god)):
        return []
    others = (n for n in world.nations if n.id != nation.id and can_reach(world, nation, n))
    return [world.regions[group.id].name for other in others for group in world.groups_of(other)]


def _reserves(world: World, god: God | None) -> list[str]:
    groups = world.groups_of(world.nation_of(god))
    return [war.ALL, *(world.regions[g.id].name for g in groups if support_of(world, g))]


BorderingRegion = Annotated[Region, Thing(Region, _across_the_border)]
ReachableRegion = Annotated[Region, Thing(Region, _within_reach)]
Supporters = Annotated[str, Suggested(_reserves, many=True)]
Means = Annotated[str, Fixed(lambda: map(title, influence.MEANS))]


class WarCommands(commands.Cog):
    @app_commands.command()
    @for_player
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
        await seal(interaction, as_, confirm, battles.attack, region, source, support)

    @app_commands.command()
    @for_player
    @app_commands.rename(source="from")
    @skips_odds
    async def influence(
        self,
        interaction: Interaction,
        kind: Means,
        region: ReachableRegion,
        source: OwnRegion | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Sway, unsettle or spy on another nation (sealed)

        Args:
            kind: Diplomacy, propaganda or espionage
            region: A region of a bordering or charted nation
            source: The region that pays and lends its Culture
        """
        await seal(interaction, as_, confirm, diplomacy.influence, kind, region, source)
