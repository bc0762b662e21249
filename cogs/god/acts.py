"""Divine acts."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.present.regions import region_sheet
from bot.present.relics import relic_sheet
from cogs.shared.acting import act
from cogs.shared.options import (
    Fixed,
    GodName,
    Lifestyle,
    OwnRegion,
    Regional,
    Social,
    Thing,
    for_player,
    in_own_region,
    keys,
    own_regions,
)
from cogs.shared.sealing import seal, skips_odds
from rules.core.stats import stat
from rules.core.territory import People
from rules.gods import favours, guide, smite
from rules.gods.land import SHAPEABLE, raise_monolith, shape_land
from rules.gods.peoples import create_people, homes_for_people
from rules.names import title
from rules.relics.making import beatify
from rules.world import God, Leader, Region, World


def _other_flocks(world: World, god: God | None) -> list[str]:
    others = [group for group in world.groups if not god or group.patron != god.id]
    return [world.regions[g.id].name for g in sorted(others, key=lambda g: stat(world, g, "faith"))]


def _within_wrath(world: World, god: God | None) -> list[str]:
    return [world.regions[group.id].name for group in smite.within_wrath(world, god)] if god else []


def _own_or_empty(world: World, god: God | None) -> list[str]:
    empty = [region.name for region in world.regions if region.id not in world.groups]
    return [*own_regions(world, god), *empty]


def _martyrs(world: World, god: God | None) -> list[str]:
    nation = world.nation_of(god)
    served = world.leaders.where("nation", nation.id) if nation else ()
    return [leader.name for leader in served if leader.dead and not leader.beatified]


def _new_homes(world: World, god: God | None) -> list[str]:
    return [region.name for region in homes_for_people(world, god)]


Martyr = Annotated[Leader, Thing(Leader, _martyrs)]
NewHome = Annotated[Region, Thing(Region, _new_homes)]
OtherFlock = Annotated[Region, Thing(Region, _other_flocks)]
Smitable = Annotated[Region, Thing(Region, _within_wrath)]
Shapeable = Annotated[Region, Thing(Region, _own_or_empty)]
Feature = Annotated[str, Fixed(lambda: map(title, SHAPEABLE))]
Boon = Annotated[str, Fixed(lambda: map(title, favours.BLESSINGS))]
SmiteScale = Annotated[str, keys(lambda world: world.rules.smite.faith_loss)]


class ActCommands(commands.Cog):
    @app_commands.command()
    @for_player
    async def people(
        self,
        interaction: Interaction,
        region: NewHome,
        name: str,
        species: str | None = None,
        lifestyle: Lifestyle | None = None,
        regional: Regional | None = None,
        social: Social | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Create a people. Your first founds your nation; later ones are sealed

        Args:
            region: Where they live
            name: The people's name, and your nation's if they are your first
            species: By default, Human
            lifestyle: By default, Tribal
            regional: A terrain that they thrive in
            social: What their society is built around
        """
        people = People(name, species, lifestyle, regional, social)
        done = await act(interaction, as_, create_people, region, people)
        await done.show(None if done.is_private else region_sheet(done.world, region))

    @app_commands.command()
    @for_player
    async def monolith(
        self, interaction: Interaction, region: OwnRegion | None = None, as_: GodName | None = None
    ) -> None:
        """Raise a Monolith, for Population, Culture and Faith

        Args:
            region: One of yours
        """
        done = await act(interaction, as_, raise_monolith, region)
        await done.show(region_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    async def shape(
        self,
        interaction: Interaction,
        stat: Feature,
        region: Shapeable | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Shape the land: add a feature that raises one stat

        Args:
            stat: What the feature raises
            region: One of yours, or an empty one
        """
        done = await act(interaction, as_, shape_land, stat, region)
        await done.show(region_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    @in_own_region
    async def swell(
        self,
        interaction: Interaction,
        region: OwnRegion | None = None,
        ranks: int | None = None,
        keep: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Raise Population for one week, past 10 if need be

        Args:
            ranks: By default 1, or all that would lapse
            keep: Pay again, so that the present Swell lasts another week
        """
        done = await act(interaction, as_, favours.swell, region, ranks, keep)
        await done.show(region_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    @in_own_region
    async def bless(
        self,
        interaction: Interaction,
        region: OwnRegion | None = None,
        boon: Boon = "Production",
        as_: GodName | None = None,
    ) -> None:
        """Spend Belief on a region's next week, and perhaps its Faith

        Args:
            boon: Production or Defense
        """
        done = await act(interaction, as_, favours.bless, boon, region)
        await done.show(region_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    async def guide(
        self, interaction: Interaction, region: OtherFlock, as_: GodName | None = None
    ) -> None:
        """Become the patron of a people at Faith 0 (sealed)

        Args:
            region: Its Faith must be 0 when the order resolves
        """
        done = await act(interaction, as_, guide.guide, region)
        await done.show()

    @app_commands.command()
    @for_player
    @skips_odds
    async def smite(
        self,
        interaction: Interaction,
        region: Smitable,
        scale: SmiteScale | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Spend Belief to shake another people's Faith (sealed)

        Args:
            region: A region near your followers
            scale: Household (the default), Village or Territory
        """
        await seal(interaction, as_, confirm, smite.smite, region, scale)

    @app_commands.command()
    @for_player
    async def beatify(
        self,
        interaction: Interaction,
        leader: Martyr,
        name: str | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Make a relic of a dead leader

        Args:
            leader: One of your dead
            name: The relic's name
        """
        done = await act(interaction, as_, beatify, leader, name)
        await done.show(relic_sheet(done.world, done.result))
