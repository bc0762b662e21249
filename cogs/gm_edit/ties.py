"""Changing pantheons, treaties and trade routes."""

from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.acting import run_gm_rule
from cogs.shared.options import AnyNation, Suggested, Thing
from rules.gm.ties import edit_pantheon, edit_route, edit_treaty
from rules.world import Pantheon

AnyPantheon = Annotated[Pantheon, Thing(Pantheon)]
Members = Annotated[str, Suggested(lambda view: view.gods.by_name(), many=True)]


class TieCommands(commands.Cog):
    @app_commands.command()
    async def pantheon(
        self,
        interaction: Interaction,
        pantheon: AnyPantheon,
        name: str | None = None,
        gods: Members | None = None,
    ) -> None:
        """Change a pantheon

        Args:
            pantheon: Which pantheon
            name: Its new name
            gods: All of its gods from now on, with commas
        """
        done = await run_gm_rule(interaction, edit_pantheon, pantheon, {"name": name, "gods": gods})
        await done.show()

    @app_commands.command()
    async def treaty(
        self,
        interaction: Interaction,
        nation: AnyNation,
        other: AnyNation,
        kind: Literal["peace", "alliance", "none"],
        weeks: app_commands.Range[int, 1, 1_000] | None = None,
    ) -> None:
        """Make, change or end a treaty

        Args:
            nation: One nation
            other: The other
            kind: What binds them from now on
            weeks: Its term, counting this week. By default, until notice is given
        """
        done = await run_gm_rule(interaction, edit_treaty, nation, other, kind, weeks)
        await done.show()

    @app_commands.command()
    async def route(
        self,
        interaction: Interaction,
        nation: AnyNation,
        other: AnyNation,
        kind: Literal["open", "none"],
    ) -> None:
        """Open or close a trade route

        Args:
            nation: One nation
            other: The other
            kind: Their route from now on
        """
        done = await run_gm_rule(interaction, edit_route, nation, other, kind)
        await done.show()
