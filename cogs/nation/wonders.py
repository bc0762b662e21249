"""The race for wonders."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.ages import wonder_list
from cogs.shared.access import view_of
from cogs.shared.acting import act_as_god
from cogs.shared.options import GodName, OwnRegion, option_of, performs
from rules.ages.wonders import abandon_wonder, build_wonder
from rules.refusal import Refusal

Wonder = Annotated[str, option_of(build_wonder, "wonder")]
Effort = Annotated[str, option_of(build_wonder, "effort")]


class WonderCommands(commands.Cog):
    @app_commands.command()
    @performs(build_wonder)
    async def wonder(
        self,
        interaction: Interaction,
        wonder: Wonder | None = None,
        effort: Effort | None = None,
        region: OwnRegion | None = None,
        abandon: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """See the wonders, begin one, or change the effort on yours

        Args:
            wonder: Leave it out to see them first
            effort: How much of each harvest it takes. By default, the least
            region: By default, your capital
            abandon: Give yours up
        """
        if abandon:
            done = await act_as_god(interaction, as_, abandon_wonder)
        elif wonder:
            done = await act_as_god(interaction, as_, build_wonder, wonder, effort, region)
        elif effort or region:
            raise Refusal("Say which wonder, too.")
        else:
            await answer(interaction, wonder_list(await view_of(interaction)), private=True)
            return
        await done.show()
