"""Changing creations."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import run_gm_rule, show_result
from cogs.shared.field_options import any_field, value_of
from cogs.shared.options import AnyCreation, keys
from rules.gm.domains import creation_fields, edit_creation

CreationField = Annotated[str, keys(creation_fields)]
CreationValue = Annotated[str, value_of(creation_fields)]


class CreationCommands(commands.Cog):
    @app_commands.command()
    @any_field
    async def creation(
        self,
        interaction: Interaction,
        creation: AnyCreation,
        field: CreationField,
        value: CreationValue,
    ) -> None:
        """Change a creation

        Args:
            creation: Which creation
        """
        await show_result(await run_gm_rule(interaction, edit_creation, creation, {field: value}))
