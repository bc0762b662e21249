"""What the world has foretold, and meeting it."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import Card
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.events.sheets import own_perils, peril_list, peril_text
from cogs.shared.access import acting_god, game_of, view_in
from cogs.shared.options import AnyPeril, GodName, option_of, performs
from cogs.shared.sealing import seal, skips_odds
from rules.base.names import called
from rules.base.phrases import joined, phrase
from rules.base.refusal import Refusal
from rules.events.perils import card_of, perils_in_force
from rules.events.remedies import meet_peril
from rules.view import View, seen_by
from rules.world import Peril

Remedy = Annotated[str, option_of(meet_peril, "remedy")]


def _peril_for(view: View, remedy: str) -> Peril:
    """The only one that the remedy suits, at home or else anywhere."""
    for perils in (own_perils(view), perils_in_force(view)):
        suited = [peril for peril in perils if remedy in card_of(view, peril).remedies]
        if len(suited) > 1:
            names = joined((each.name for each in suited), "or")
            raise Refusal("Say which peril: {perils}.", perils=names)
        if suited:
            return suited[0]
    raise Refusal(
        "{remedy} suits nothing that is foretold. `/nation peril` lists those.",
        remedy=called(remedy),
    )


class PerilCommands(commands.Cog):
    @app_commands.command(extras=logged_as(phrase("Meet a peril")))
    @performs(meet_peril)
    @skips_odds
    async def peril(
        self,
        interaction: Interaction,
        peril: AnyPeril | None = None,
        remedy: Remedy | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """See what is foretold, or try a remedy for it (sealed)

        Args:
            peril: Which peril, if the remedy suits several
            remedy: Leave it out to see them first
        """
        game = await game_of(interaction)
        view = (
            seen_by(game.world, acting_god(interaction, game, as_))
            if as_
            else view_in(interaction, game)
        )
        if remedy:
            chosen = peril or _peril_for(view, remedy)
            await seal(interaction, as_, confirm, meet_peril, chosen.id, remedy)
        elif peril in perils_in_force(view) and peril:
            await answer(interaction, Card(text=peril_text(view, peril)), private=True)
        else:
            await answer(interaction, peril_list(view), private=True)
