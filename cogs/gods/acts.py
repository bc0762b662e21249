"""Divine acts."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.purposes import logged_as
from bot.client import Interaction
from bot.present.sheets import behind_a_button
from cogs.shared.access import game_of
from cogs.shared.acting import act_as_god, show_result
from cogs.shared.options import (
    GodName,
    Lifestyle,
    OfferedOrAll,
    OwnRegions,
    Regional,
    Social,
    Suggested,
    in_own_region,
    option_of,
    performs,
)
from cogs.shared.sealing import act_unless_warned, seal, skips_odds, skips_warnings
from rules.actions.everywhere import EVERY_REGION
from rules.base.phrases import phrase
from rules.gods import favours, guide, smite
from rules.gods.land import raise_monolith, shape_land
from rules.gods.peoples import create_people
from rules.ruleset.section import Stat
from rules.world import Region

NewHome = Annotated[Region, option_of(create_people, "region")]
Species = Annotated[str, Suggested(lambda view: view.races.by_name())]
OtherFlock = Annotated[Region, option_of(guide.guide, "region")]
Smitable = Annotated[Region, option_of(smite.smite, "region")]
Shapeable = Annotated[Region, OfferedOrAll(shape_land.options["region"])]
Feature = Annotated[Stat, option_of(shape_land, "stat")]
Boon = Annotated[Stat, option_of(favours.bless, "boon")]
SmiteScale = Annotated[str, option_of(smite.smite, "scale")]


class ActCommands(commands.Cog):
    @app_commands.command(extras=logged_as(phrase("Create a people")))
    @performs(create_people)
    async def people(
        self,
        interaction: Interaction,
        region: NewHome,
        name: str,
        species: Species | None = None,
        lifestyle: Lifestyle | None = None,
        regional: Regional | None = None,
        social: Social | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Create a people. Your first founds your nation; later ones are sealed

        Args:
            region: Where they live
            name: The people's name, and your nation's if they are your first
            species: Any race, or a new name. By default, your race, or else Human
            lifestyle: By default, their race's, or else Tribal
            regional: A terrain that they thrive in
            social: What their society is built around
        """
        done = await act_as_god(
            interaction, as_, create_people, region, name, species, lifestyle, regional, social
        )
        await done.show(None if done.is_private else behind_a_button(region))

    @app_commands.command()
    @performs(raise_monolith)
    @skips_warnings
    async def monolith(
        self,
        interaction: Interaction,
        region: OwnRegions | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Raise a Monolith, for Population, Culture and Faith

        Args:
            region: One of yours, or All
        """
        await act_unless_warned(interaction, as_, confirm, show_result, raise_monolith, region)

    @app_commands.command()
    @performs(shape_land)
    @skips_warnings
    async def shape(
        self,
        interaction: Interaction,
        stat: Feature,
        region: Shapeable | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Shape the land: add a feature that raises one stat

        Args:
            stat: What the feature raises
            region: An empty region, one of yours, or All of yours
        """
        await act_unless_warned(interaction, as_, confirm, show_result, shape_land, stat, region)

    @app_commands.command()
    @performs(favours.swell)
    @in_own_region
    async def swell(
        self,
        interaction: Interaction,
        region: OwnRegions | None = None,
        ranks: int | None = None,
        keep: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Raise Population for one week, past 10 if need be

        Args:
            ranks: By default 1, or all that would lapse
            keep: Pay again, so that the present Swell lasts another week
        """
        done = await act_as_god(interaction, as_, favours.swell, region, ranks, keep)
        await show_result(done)

    @app_commands.command()
    @performs(favours.bless)
    @in_own_region
    @skips_warnings
    async def bless(
        self,
        interaction: Interaction,
        region: OwnRegions | None = None,
        boon: Boon = "production",
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Spend Belief on your realm's next week. Without domains, on one region and its Faith

        Args:
            boon: Production or Defense
        """
        if region is EVERY_REGION and favours.blesses_realms((await game_of(interaction)).world):
            region = None
        await act_unless_warned(interaction, as_, confirm, show_result, favours.bless, boon, region)

    @app_commands.command()
    @performs(guide.guide)
    @skips_odds
    async def guide(
        self,
        interaction: Interaction,
        region: OtherFlock,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Become the patron of a people at Faith 0 (sealed)

        Args:
            region: Its Faith must be 0 when the order resolves
        """
        await seal(interaction, as_, confirm, guide.guide, region)

    @app_commands.command()
    @performs(smite.smite)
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
