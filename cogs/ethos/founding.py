"""Founding an ethos."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.present.ethoi import ethos_sheet
from cogs.shared.acting import Done, act
from cogs.shared.describing import shared
from cogs.shared.options import GodName, Ideal, Thing, WorldView, for_player, own_regions
from rules.ethos import founding
from rules.world import God, Region, World


def _cradles(world: World, god: God | None) -> list[str]:
    faithful = world.groups.where("ethos", god.ethos) if god and god.ethos else ()
    return [world.regions[group.id].name for group in faithful] or own_regions(world, god)


Cradle = Annotated[Region, Thing(Region, _cradles)]
_birth = shared(name="The new ethos's name", region="Where it begins")


class FoundingCommands(commands.Cog):
    @app_commands.command()
    @for_player
    @_birth
    async def found(
        self,
        interaction: Interaction,
        name: str,
        world_view: WorldView,
        ideal: Ideal,
        second_ideal: Ideal | None = None,
        region: Cradle | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Found an ethos. Your first is free; later ones are sealed

        Args:
            world_view: How it sees the world
            ideal: What it holds dear
            second_ideal: Another, not the first one's opposite
        """
        ideals = [ideal, second_ideal] if second_ideal else [ideal]
        await _show(await act(interaction, as_, founding.found, name, world_view, ideals, region))

    @app_commands.command()
    @for_player
    @_birth
    async def schism(
        self,
        interaction: Interaction,
        name: str,
        drop: Ideal | None = None,
        adopt: Ideal | None = None,
        region: Cradle | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Split a new ethos from a region's old one

        Args:
            drop: An ideal to give up
            adopt: An ideal to take up
        """
        await _show(await act(interaction, as_, founding.schism, name, drop, adopt, region))


async def _show(done: Done[None]) -> None:
    ethos = done.world.ethoi.get(done.world.gods[done.audience].ethos)
    await done.show(ethos_sheet(done.world, ethos) if ethos and not done.is_private else None)
