"""New leaders, relics and ruins."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.purposes import logged_as
from bot.client import Interaction
from cogs.shared.acting import run_gm_rule
from cogs.shared.options import AnyNation, AnyRegion, EthosName, Fixed, Keeper, RegionName
from rules.base.names import called
from rules.base.phrases import phrase
from rules.gm.relics import add_leader, add_relic, add_ruin
from rules.ruleset.relics import POWERS

Power = Annotated[str, Fixed(lambda: map(called, POWERS))]


class RelicCommands(commands.Cog):
    @app_commands.command()
    async def leader(
        self,
        interaction: Interaction,
        name: str,
        nation: AnyNation | None = None,
        place: RegionName | None = None,
    ) -> None:
        """Add a leader, with rolled abilities

        Args:
            name: The leader's name
            nation: Whom they serve
            place: By default, the capital
        """
        done = await run_gm_rule(interaction, add_leader, name, nation, {"place": place})
        await done.show_sheet(done.result)

    @app_commands.command(extras=logged_as(phrase("Add a relic")))
    async def relic(
        self,
        interaction: Interaction,
        name: str,
        holder: Keeper | None = None,
        power: Power | None = None,
        bonus: int | None = None,
        ethos: EthosName | None = None,
        language: str | None = None,
    ) -> None:
        """Add a relic. With no holder, it is the next to be found

        Args:
            name: The relic's name
            holder: A leader, or a nation for its vault
            power: What it raises. By default, Combat
            bonus: By default, 1
            ethos: The only ethos that it serves
            language: The only language that it serves
        """
        values = {
            "holder": holder,
            "power": power,
            "bonus": bonus,
            "ethos": ethos,
            "language": language,
        }
        done = await run_gm_rule(interaction, add_relic, name, values)
        await done.show_sheet(done.result)

    @app_commands.command()
    async def ruin(
        self,
        interaction: Interaction,
        region: AnyRegion,
        name: str | None = None,
        discoveries: int | None = None,
    ) -> None:
        """Add a ruin

        Args:
            region: Where it stands
            name: By default, one is made up
            discoveries: By default, rolled in secret
        """
        done = await run_gm_rule(interaction, add_ruin, region, name, {"discoveries": discoveries})
        await done.show()
