"""Changing gods, regions, nations and ethoi."""

from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.store import Change
from cogs.shared.access import seat_member
from cogs.shared.acting import run_gm_rule, run_gm_step
from cogs.shared.field_options import any_field, value_of, with_field
from cogs.shared.options import AnyEthos, AnyGod, AnyNation, AnyRegion, GodName, RegionName, keys
from rules.gm.ethoi import edit_ethos, ethos_fields
from rules.gm.gods import change_player, edit_god, god_fields
from rules.gm.nations import edit_nation, nation_fields
from rules.gm.regions import edit_region, region_fields

GodField = Annotated[str, keys(god_fields)]
GodValue = Annotated[str, value_of(god_fields)]
RegionField = Annotated[str, keys(region_fields)]
RegionValue = Annotated[str, value_of(region_fields)]
EthosField = Annotated[str, keys(ethos_fields)]
EthosValue = Annotated[str, value_of(ethos_fields)]
NationField = Annotated[str, keys(nation_fields)]
NationValue = Annotated[str, value_of(nation_fields)]


class RealmCommands(commands.Cog):
    @app_commands.command()
    @any_field
    async def god(
        self,
        interaction: Interaction,
        god: AnyGod,
        belief: int | None = None,
        ap: int | None = None,
        player: discord.Member | None = None,
        field: GodField | None = None,
        value: GodValue | None = None,
    ) -> None:
        """Change a god

        Args:
            god: Which god
            belief: Its new Belief
            ap: Its new AP
            player: Who plays it from now on
        """
        values = with_field(field, value, belief=belief, ap=ap)

        def edit(change: Change) -> None:
            if player:
                seat_member(change, change_player, god, player)
            if values or not player:
                change.play(edit_god, god, values)

        done = await run_gm_step(interaction, edit)
        await done.show_sheet(god)

    @app_commands.command()
    @any_field
    async def region(
        self,
        interaction: Interaction,
        region: AnyRegion,
        population: int | None = None,
        production: int | None = None,
        culture: int | None = None,
        faith: int | None = None,
        military: int | None = None,
        field: RegionField | None = None,
        value: RegionValue | None = None,
    ) -> None:
        """Change a region or its people

        Args:
            region: Which region
            population: What its total should be
            production: The potential wanted. It is gathered when the week closes
            culture: What its total should be
            faith: What its total should be
            military: What its total should be
        """
        values = with_field(
            field,
            value,
            population=population,
            production=production,
            culture=culture,
            faith=faith,
            military=military,
        )
        done = await run_gm_rule(interaction, edit_region, region, values)
        await done.show_sheet(region)

    @app_commands.command()
    @any_field
    async def nation(
        self,
        interaction: Interaction,
        nation: AnyNation,
        gold: int | None = None,
        tech: int | None = None,
        ruler: GodName | None = None,
        capital: RegionName | None = None,
        field: NationField | None = None,
        value: NationValue | None = None,
    ) -> None:
        """Change a nation

        Args:
            nation: Which nation
            gold: Its new Gold
            tech: Its new Tech
            ruler: A god, or none
            capital: Its new capital
        """
        values = with_field(field, value, gold=gold, tech=tech, ruler=ruler, capital=capital)
        done = await run_gm_rule(interaction, edit_nation, nation, values)
        await done.show_sheet(nation)

    @app_commands.command()
    @any_field
    async def ethos(
        self, interaction: Interaction, ethos: AnyEthos, field: EthosField, value: EthosValue
    ) -> None:
        """Change an ethos

        Args:
            ethos: Which ethos
        """
        done = await run_gm_rule(interaction, edit_ethos, ethos, {field: value})
        await done.show_sheet(ethos)
