"""Forming, joining and leaving a pantheon."""

from collections.abc import Sequence
from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import taps
from bot.chat.entry import pressed
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.gods.sheets import pantheon_list, petition_card
from cogs.shared.access import view_of
from cogs.shared.acting import Done, act_as_god
from cogs.shared.options import (
    AnyRegion,
    GodName,
    Suggested,
    option_of,
    performs,
)
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.gods import pantheons
from rules.world import God, Petition
from rules.world.table import id_of

Founders = Annotated[Sequence[God], option_of(pantheons.seek_pantheon, "others")]
PantheonName = Annotated[str, Suggested(pantheons.pantheon_names)]


class PantheonCommands(commands.Cog):
    @app_commands.command(extras=logged_as(phrase("Form, join or leave a pantheon")))
    @performs(pantheons.seek_pantheon)
    async def pantheon(
        self,
        interaction: Interaction,
        name: PantheonName | None = None,
        gods: Founders | None = None,
        region: AnyRegion | None = None,
        leave: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """See, form, join or leave a pantheon

        Args:
            name: The pantheon to form, join or agree to
            gods: The other founders of a new one
            region: Followers to turn to your pantheon, or back to you
            leave: Leave your pantheon
        """
        if sum(map(bool, (name or gods, region, leave))) > 1 or (gods and not name):
            raise Refusal("Do one thing at a time: give a name (and gods), a region, or leave.")
        if name:
            await _show(
                await act_as_god(interaction, as_, pantheons.seek_pantheon, name, gods or ())
            )
        elif region:
            done = await act_as_god(interaction, as_, pantheons.revere, region)
            await done.show()
        elif leave:
            done = await act_as_god(interaction, as_, pantheons.leave_pantheon)
            await done.show()
        else:
            await answer(interaction, pantheon_list(await view_of(interaction)), private=True)


@pressed
async def _answer(interaction: Interaction, tap: taps.AnswerPetition) -> None:
    await _show(
        await act_as_god(interaction, None, pantheons.answer_petition, tap.petition, tap.agree)
    )


async def _show(done: Done[Petition | None]) -> None:
    petition = done.game.world.petitions.get(id_of(done.result))
    await done.show(petition_card(done.game, petition) if petition else None)
