"""Ambitions, wonders, and the ways back for a latecomer or an exile."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import Card, lines
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr
from bot.present.ages.sheets import ambition_lines, wonder_list
from bot.present.turn.status import PLAY
from cogs.shared.access import view_of
from cogs.shared.acting import Done, act_as_god, view_as
from cogs.shared.options import GodName, OwnRegion, option_of, performs
from cogs.shared.sealing import act_unless_warned, skips_warnings
from rules.ages.ambitions import choose_ambition
from rules.ages.exiles import incite, raise_refuge
from rules.ages.wonders import abandon_wonder, build_wonder
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.world import Region

Ambition = Annotated[str, option_of(choose_ambition, "ambition")]
Coast = Annotated[Region, option_of(raise_refuge, "coast")]
Faithful = Annotated[Region, option_of(incite, "region")]


class AgeCommands(commands.Cog):
    @app_commands.command(extras=logged_as(phrase("Choose an ambition")))
    @performs(choose_ambition)
    async def ambition(
        self, interaction: Interaction, ambition: Ambition | None = None, as_: GodName | None = None
    ) -> None:
        """See or choose this age's secret ambition

        Args:
            ambition: Leave it out to see them first
        """
        if ambition:
            done = await act_as_god(interaction, as_, choose_ambition, ambition)
            await done.show()
            return
        told = lines(*ambition_lines(await view_as(interaction, as_)))
        text = told or tr("Ambitions are dealt at the first close after you have a people.")
        await answer(interaction, Card(tr("Your ambition"), text, buttons=[PLAY]), private=True)

    @app_commands.command()
    @performs(raise_refuge)
    async def refuge(
        self, interaction: Interaction, coast: Coast, name: str, as_: GodName | None = None
    ) -> None:
        """Raise a free island, as a latecomer or an exile

        Args:
            coast: Off which region
            name: What it is called
        """
        done = await act_as_god(interaction, as_, raise_refuge, coast, name)
        await done.show_sheet(done.result)

    @app_commands.command(name="incite")
    @performs(incite)
    @skips_warnings
    async def incite_(
        self,
        interaction: Interaction,
        region: Faithful,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """From exile, raise a revolt (sealed)

        Args:
            region: One that still reveres you
        """
        await act_unless_warned(interaction, as_, confirm, Done.show, incite, region)


Wonder = Annotated[str, option_of(build_wonder, "wonder")]
Effort = Annotated[str, option_of(build_wonder, "effort")]


class WonderCommands(commands.Cog):
    @app_commands.command(extras=logged_as(phrase("Work on a wonder")))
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
            abandon: Give up the wonder that you are building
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
