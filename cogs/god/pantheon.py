"""Forming, joining and leaving a pantheon."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.gods import pantheon_list, petition_card
from cogs.shared.access import world_of
from cogs.shared.acting import Done, act
from cogs.shared.options import AnyRegion, GodName, GodNames, Suggested, for_player
from rules.gods import pantheons
from rules.refusal import Refusal
from rules.world import God, Petition, World


def _formed_or_forming(world: World, _: God | None) -> list[str]:
    return [*world.pantheons.by_name(), *(petition.name for petition in world.petitions)]


PantheonName = Annotated[str, Suggested(_formed_or_forming)]


class PantheonCommands(commands.Cog):
    @app_commands.command()
    @for_player
    async def pantheon(
        self,
        interaction: Interaction,
        name: PantheonName | None = None,
        gods: GodNames | None = None,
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
            await _show(await act(interaction, as_, pantheons.seek_pantheon, name, gods))
        elif region:
            done = await act(interaction, as_, pantheons.revere, region)
            await done.show()
        elif leave:
            done = await act(interaction, as_, pantheons.leave_pantheon)
            await done.show()
        else:
            await answer(interaction, pantheon_list(await world_of(interaction)), private=True)


@pressed("petition")
async def _answer(interaction: Interaction, petition: int, agree: int) -> None:
    await _show(await act(interaction, None, pantheons.answer_petition, petition, bool(agree)))


async def _show(done: Done[Petition | None]) -> None:
    await done.show(petition_card(done.game, done.result) if done.result else None)
