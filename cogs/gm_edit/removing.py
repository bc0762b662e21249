"""Borders, and taking things out of the world."""

from collections.abc import Iterable
from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.cards import Card, sections
from bot.client import Interaction
from bot.locales import tr
from bot.model.game import Game
from bot.play.moves import seen_by_member
from bot.present.gm.losses import losses_of_players
from bot.present.wording import news_card
from bot.workers import run_slow
from cogs.shared.access import asker_of, game_of, sight_in
from cogs.shared.acting import run_gm_rule
from cogs.shared.confirming import ask_first
from cogs.shared.options import AnyRegion, Asked, Fixed
from rules.base.event import EVERYONE, GMS
from rules.base.names import called, pick_key
from rules.base.phrases import phrase
from rules.draft import rehearse
from rules.gm.removing import REMOVABLE, edit_border, remove_named


def _of_kind(interaction: Interaction, game: Game) -> Iterable[str]:
    kind = pick_key(interaction.namespace.kind or "", REMOVABLE, phrase("kind"))
    return sight_in(interaction, game).table(REMOVABLE[kind]).by_name()


Kind = Annotated[str, Fixed(lambda: map(called, REMOVABLE))]
NameOfKind = Annotated[str, Asked(_of_kind)]


class RemovingCommands(commands.Cog):
    @app_commands.command()
    async def border(
        self,
        interaction: Interaction,
        region: AnyRegion,
        other: AnyRegion,
        kind: Literal["land", "sea", "none"],
    ) -> None:
        """Join or part two regions

        Args:
            region: One region
            other: The other
            kind: How they are joined
        """
        done = await run_gm_rule(interaction, edit_border, region, other, kind)
        await done.show()

    @app_commands.command()
    async def remove(
        self, interaction: Interaction, kind: Kind, name: NameOfKind, confirm: bool = False
    ) -> None:
        """Take something out of the world

        Args:
            kind: What sort of thing
            name: Which one
            confirm: Skip the question
        """
        game = await game_of(interaction)
        trial = await run_slow(rehearse, game.world, remove_named, kind, name)

        async def remove(then: Interaction) -> None:
            done = await run_gm_rule(then, remove_named, kind, name)
            await done.show()

        events = (report.event for report in trial.reports if report.audience in (GMS, EVERYONE))
        asker = asker_of(interaction, game)
        before, after = seen_by_member(game.world, asker), seen_by_member(trial.world, asker)
        losses = sections((tr("What players lose"), losses_of_players(before, after)))
        onward = Card(tr("Remove this?"), sections=losses, footer=tr("/gm undo can bring it back."))
        question = news_card(events, onward)
        await ask_first(interaction, question, remove, confirmed=confirm)
