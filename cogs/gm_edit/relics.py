"""Changing leaders, relics and ruins."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import run_gm_rule
from cogs.shared.field_options import any_field, value_of, with_field
from cogs.shared.options import AnyLeader, AnyRelic, Keeper, Thing, keys
from rules.gm.relics import (
    edit_leader,
    edit_relic,
    edit_ruin,
    leader_fields,
    relic_fields,
    ruin_fields,
)
from rules.world import Ruin

AnyRuin = Annotated[Ruin, Thing(Ruin)]
LeaderField = Annotated[str, keys(leader_fields)]
LeaderValue = Annotated[str, value_of(leader_fields)]
RelicField = Annotated[str, keys(relic_fields)]
RelicValue = Annotated[str, value_of(relic_fields)]
RuinField = Annotated[str, keys(ruin_fields)]
RuinValue = Annotated[str, value_of(ruin_fields)]


class RelicCommands(commands.Cog):
    @app_commands.command()
    @any_field
    async def leader(
        self, interaction: Interaction, leader: AnyLeader, field: LeaderField, value: LeaderValue
    ) -> None:
        """Change a leader

        Args:
            leader: Which leader
        """
        done = await run_gm_rule(interaction, edit_leader, leader, {field: value})
        await done.show_sheet(leader)

    @app_commands.command()
    @any_field
    async def relic(
        self,
        interaction: Interaction,
        relic: AnyRelic,
        holder: Keeper | None = None,
        field: RelicField | None = None,
        value: RelicValue | None = None,
    ) -> None:
        """Change a relic, or where it is

        Args:
            relic: Which relic
            holder: A leader, or a nation for its vault
        """
        done = await run_gm_rule(
            interaction, edit_relic, relic, with_field(field, value, holder=holder)
        )
        await done.show_sheet(relic)

    @app_commands.command()
    @any_field
    async def ruin(
        self, interaction: Interaction, ruin: AnyRuin, field: RuinField, value: RuinValue
    ) -> None:
        """Change a ruin

        Args:
            ruin: Which ruin
        """
        done = await run_gm_rule(interaction, edit_ruin, ruin, {field: value})
        await done.show()
