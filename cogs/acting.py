"""From an interaction, through the door, to a reply."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.client import Interaction
from bot.errors import purpose_of
from bot.game import Game
from bot.present.cards import Card
from bot.present.news import news_card
from bot.replies import answer
from bot.store import Change
from cogs.access import acting_god, guild_id
from rules.draft import Draft
from rules.events import EVERYONE, GMS, Audience
from rules.world import God, World

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Done(Generic[T]):
    """A committed change, for the member who made it."""

    interaction: Interaction
    change: Change
    audience: Audience
    """Whose private events this member may read."""
    result: T

    @property
    def game(self) -> Game:
        return self.change.game

    @property
    def world(self) -> World:
        return self.change.world

    async def show(self, sheet: Card | None = None, *, private: bool = False) -> None:
        """Reply with what happened: in public, unless any of it is for this member alone."""
        reports = [r for r in self.change.reports if r.audience in (EVERYONE, self.audience)]
        private = private or not reports or any(r.audience != EVERYONE for r in reports)
        card = news_card((report.event for report in reports), sheet)
        await answer(self.interaction, card, private=private)


@asynccontextmanager
async def changing(interaction: Interaction, start: Game | None = None) -> AsyncIterator[Change]:
    store, guild = interaction.client.store, guild_id(interaction)
    async with store.change(
        guild, purpose_of(interaction), interaction.user, start=start
    ) as change:
        yield change


async def act(
    interaction: Interaction,
    as_: str | None,
    action: Callable[Concatenate[Draft, God, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """Run a god's action, for the member's own god or the one that a GM names."""
    async with changing(interaction) as change:
        god = acting_god(interaction, change.game, as_)
        if god != change.game.god_played_by(interaction.user.id):
            change.as_god = god.id
        result = change.play(action, god, *args, **kwargs)
    return Done(interaction, change, god.id, result)


async def decree(
    interaction: Interaction,
    action: Callable[Concatenate[Draft, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """Run a GM's action."""
    return await manage(interaction, lambda change: change.play(action, *args, **kwargs))


async def manage(
    interaction: Interaction,
    step: Callable[Concatenate[Change, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """Run a GM's step. Public news is also posted, if the reply will not reach the game's channel."""
    async with changing(interaction) as change:
        result = step(change, *args, **kwargs)
        heard_by = {report.audience for report in change.reports}
        elsewhere = interaction.channel_id != change.game.venue.channel
        if EVERYONE in heard_by and (elsewhere or GMS in heard_by):
            change.post("notice", change.number)
    return Done(interaction, change, GMS, result)
