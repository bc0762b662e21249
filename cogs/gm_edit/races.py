"""Changing races."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import run_gm_rule, show_result
from cogs.shared.field_options import any_field, value_of, with_field
from cogs.shared.options import AnyRace, keys
from rules.gm.races import edit_race, race_fields

RaceField = Annotated[str, keys(race_fields)]
RaceValue = Annotated[str, value_of(race_fields)]


class RaceCommands(commands.Cog):
    @app_commands.command()
    @any_field
    async def race(
        self,
        interaction: Interaction,
        race: AnyRace,
        name: str | None = None,
        field: RaceField | None = None,
        value: RaceValue | None = None,
    ) -> None:
        """Change a race's name, maker, gift, flaw or traits

        Args:
            race: Which race
            name: Its new name
        """
        values = with_field(field, value, name=name)
        await show_result(await run_gm_rule(interaction, edit_race, race, values))
