"""`/race`: making races, and their sheets."""

from discord import app_commands
from discord.ext import commands

from bot.cards import Card, taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present.domains.creations import describe_button
from bot.present.races.sheets import race_list, race_sheet
from bot.present.sheets import behind_a_button
from bot.present.writing.stories import with_description
from cogs.shared.access import view_of
from cogs.shared.acting import Done, act_as_god
from cogs.shared.options import AnyRace, Flaw, Gift, GodName, Lifestyle, Regional, Social, performs
from cogs.shared.writing.pieces import prose_of
from rules.base.refusal import Refusal
from rules.core.races import race_of
from rules.races.making import create_race, surprise_race
from rules.world import Race


class RaceCommands(commands.GroupCog, name="race", description="The races of the world"):
    @app_commands.command()
    @performs(create_race)
    async def create(
        self,
        interaction: Interaction,
        name: str,
        gift: Gift | None = None,
        flaw: Flaw | None = None,
        lifestyle: Lifestyle | None = None,
        regional: Regional | None = None,
        social: Social | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Make a race. Your first is free, and your new peoples are of it

        Args:
            name: What they are called
            gift: By default, the dice choose
            flaw: By default, the dice choose
            lifestyle: By default, Tribal
            regional: A terrain that they thrive in
            social: What their society is built around
        """
        await _show_made(
            await act_as_god(
                interaction, as_, create_race, name, gift, flaw, lifestyle, regional, social
            )
        )

    @app_commands.command()
    @performs(surprise_race)
    async def surprise(
        self,
        interaction: Interaction,
        gift: Gift | None = None,
        flaw: Flaw | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Make a race, and let the dice choose its name, its gift and its flaw

        Args:
            gift: By default, the dice choose
            flaw: By default, the dice choose
        """
        await _show_made(await act_as_god(interaction, as_, surprise_race, gift, flaw))

    @app_commands.command()
    async def sheet(self, interaction: Interaction, race: AnyRace | None = None) -> None:
        """A race: its maker, lore, gift and flaw, and where it lives

        Args:
            race: By default, your own
        """
        view = await view_of(interaction)
        race = race or (race_of(view, view.viewer) if view.viewer else None)
        if race is None:
            raise Refusal("You have no race yet. Name one, or make your own with `/race create`.")
        await _show_race(interaction, taps.ShowRace(race.id))

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Every race, and who made it"""
        await _show_races(interaction, taps.ShowRaces())


async def _show_made(done: Done[Race]) -> None:
    buttons = [*behind_a_button(done.result).buttons, describe_button(done.result)]
    await done.show(Card(buttons=buttons))


@pressed
async def _show_race(interaction: Interaction, tap: taps.ShowRace) -> None:
    view = await view_of(interaction)
    race = view.races.require(tap.race)
    about = await prose_of(interaction, "description", race.id)
    sheet = race_sheet(view, race, is_described=bool(about and about.text))
    await answer(interaction, with_description(sheet, about), private=True)


@pressed
async def _show_races(interaction: Interaction, _: taps.ShowRaces) -> None:
    await answer(interaction, race_list(await view_of(interaction)), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(RaceCommands())
