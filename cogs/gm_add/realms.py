"""New gods, regions, nations and ethoi."""

from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.purposes import logged_as
from bot.client import Interaction
from cogs.shared.access import player_key
from cogs.shared.acting import run_gm_rule, run_gm_step
from cogs.shared.options import (
    GodName,
    GodNames,
    RegionName,
    RegionNames,
    Suggested,
    Terrain,
    WorldView,
)
from rules.base.names import called
from rules.base.phrases import phrase
from rules.gm.ethoi import add_ethos
from rules.gm.gods import add_god
from rules.gm.nations import add_nation
from rules.gm.regions import add_region
from rules.gm.ties import add_pantheon

Ideals = Annotated[str, Suggested(lambda view: map(called, view.rules.ethos.ideals), many=True)]


class RealmCommands(commands.Cog):
    @app_commands.command()
    async def god(
        self,
        interaction: Interaction,
        name: str,
        player: discord.Member | None = None,
        belief: int | None = None,
        domain: str | None = None,
    ) -> None:
        """Add a god

        Args:
            name: The god's name
            player: Who plays it. By default, nobody
            belief: By default, what any god starts with
            domain: What it is the god of
        """
        values = {"belief": belief}
        done = await run_gm_step(
            interaction,
            lambda c: c.play(
                add_god, name, player_key(c, player) if player else None, domain, values
            ),
        )
        await done.show_sheet(done.result)

    @app_commands.command()
    async def region(
        self,
        interaction: Interaction,
        name: str,
        terrain: Terrain | None = None,
        neighbours: RegionNames | None = None,
        sea_links: RegionNames | None = None,
    ) -> None:
        """Add an empty region

        Args:
            name: The region's name
            terrain: By default, Plains
            neighbours: The regions that it borders, with commas
            sea_links: The regions that it reaches by sea
        """
        values = {"terrain": terrain, "neighbours": neighbours, "sea_links": sea_links}
        done = await run_gm_rule(interaction, add_region, name, values)
        await done.show_sheet(done.result)

    @app_commands.command(extras=logged_as(phrase("Add a nation")))
    async def nation(
        self,
        interaction: Interaction,
        name: str,
        capital: RegionName,
        ruler: GodName | None = None,
        regions: RegionNames | None = None,
    ) -> None:
        """Add a nation, and people any of its regions that are empty

        Args:
            name: The nation's name
            capital: Its first region
            ruler: By default it is unplayed
            regions: Its other regions, with commas
        """
        values = {"ruler": ruler, "capital": capital, "add_regions": regions}
        done = await run_gm_rule(interaction, add_nation, name, values)
        await done.show_sheet(done.result)

    @app_commands.command()
    async def ethos(
        self,
        interaction: Interaction,
        name: str,
        world_view: WorldView,
        ideals: Ideals,
        regions: RegionNames | None = None,
    ) -> None:
        """Add an ethos

        Args:
            name: The ethos's name
            world_view: How it sees the world
            ideals: One or two, with a comma
            regions: Where it begins, with a new cult's zeal
        """
        done = await run_gm_rule(interaction, add_ethos, name, world_view, ideals, regions)
        await done.show_sheet(done.result)

    @app_commands.command()
    async def pantheon(self, interaction: Interaction, name: str, gods: GodNames) -> None:
        """Add a pantheon

        Args:
            name: Its name
            gods: Two or more, with commas
        """
        done = await run_gm_rule(interaction, add_pantheon, name, gods)
        await done.show()
