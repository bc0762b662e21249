"""Borders, and taking things out of the world."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from discord import app_commands
from discord.app_commands import Choice

from bot.client import Interaction
from bot.present.cards import Card
from bot.present.news import news_card
from cogs.access import GMOnly, game_of, world_of
from cogs.acting import decree
from cogs.confirming import ask_first
from cogs.options import AnyRegion, Fixed, matching
from rules.draft import rehearse
from rules.events import EVERYONE, GMS
from rules.gm.removing import REMOVABLE, edit_border, remove_named
from rules.names import pick_key, title
from rules.refusal import Refusal


class _OfKind(Fixed):
    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        with suppress(Refusal):
            kind = REMOVABLE[pick_key(interaction.namespace.kind or "", REMOVABLE, "kind")]
            return matching(value, (await world_of(interaction)).table(kind).by_name())
        return []


Kind = Annotated[str, Fixed(lambda: map(title, REMOVABLE))]
NameOfKind = Annotated[str, _OfKind(list)]


class RemovingCommands(GMOnly):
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
        await (await decree(interaction, edit_border, region, other, kind)).show()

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
        trial = rehearse((await game_of(interaction)).world, remove_named, kind, name)

        async def remove(then: Interaction) -> None:
            await (await decree(then, remove_named, kind, name)).show()

        question = news_card(
            (r.event for r in trial.reports if r.audience in (GMS, EVERYONE)),
            Card("Remove this?", footer="/gm undo can bring it back."),
        )
        await ask_first(interaction, question, remove, confirmed=confirm)
