"""`/god`: a god's sheet and its acts."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.buttons import pressed
from bot.client import DivineWeek, Interaction
from bot.present.gods import god_list, god_sheet
from bot.present.regions import region_sheet
from bot.replies import answer
from cogs.access import acting_god, game_of
from cogs.acting import Done, act, changing
from cogs.options import AnyGod, GodName, Lifestyle, OwnRegion, Regional, Social, Thing, for_player
from rules.gods.land import raise_monolith
from rules.gods.peoples import create_people, homes_for_people
from rules.gods.seats import create_god
from rules.nations.territory import People
from rules.world import Region

NewHome = Annotated[
    Region, Thing(Region, lambda world, god: (r.name for r in homes_for_people(world, god)))
]


class Gods(commands.GroupCog, name="god", description="Your god and its acts"):
    @app_commands.command()
    async def create(self, interaction: Interaction, name: str, domain: str | None = None) -> None:
        """Join the game as a new god

        Args:
            name: The god's name
            domain: What it is the god of, such as "storms"
        """
        async with changing(interaction) as change:
            god = change.play(create_god, change.member, name, domain)
        await Done(interaction, change, god.id, god).show(god_sheet(change.game, change.world, god))

    @app_commands.command()
    async def sheet(self, interaction: Interaction, god: AnyGod | None = None) -> None:
        """A god's Belief, AP, Glory and followers

        Args:
            god: By default, your own
        """
        await _show_sheet(interaction, god.id if god else None)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Every god, and who plays it"""
        game = await game_of(interaction)
        await answer(interaction, god_list(game, game.world), private=True)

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
        """Create a people. Your first founds your nation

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
        await done.show(region_sheet(done.world, region))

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


@pressed("god")
async def _show_sheet(interaction: Interaction, god_id: int | None = None) -> None:
    game = await game_of(interaction)
    god = game.world.gods[god_id] if god_id else acting_god(interaction, game)
    await answer(interaction, god_sheet(game, game.world, god), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Gods())
