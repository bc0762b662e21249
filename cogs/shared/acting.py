"""From an interaction, through the door, to a reply."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar

from msgspec.structs import replace

from bot.chat.errors import purpose_of
from bot.chat.replies import answer
from bot.client import Interaction
from bot.model.events import Peeked
from bot.model.game import Game
from bot.present.cards import Button, Card
from bot.present.news import news_card
from bot.present.orders import cancel_button
from bot.present.wording import Weight, weight_of
from bot.store import Change
from cogs.shared.access import acting_god, guild_id
from rules.core.orders import OrderFiled
from rules.draft import Draft
from rules.ending import check_playing
from rules.events import EVERYONE, GMS, Audience, Report
from rules.gods.joining import mark_present
from rules.refusal import Refusal
from rules.view import seen_by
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
    def reports(self) -> list[Report]:
        return [r for r in self.change.reports if r.audience in (EVERYONE, self.audience)]

    @property
    def is_private(self) -> bool:
        """A reply is public, unless any of it is for this member alone."""
        return not self.reports or any(report.audience != EVERYONE for report in self.reports)

    @property
    def takes_story(self) -> bool:
        """A sealed order does, and what the table hears of: for a GM or a character, only news."""
        least = Weight.DETAIL if self.audience == GMS else Weight.LOG
        public = (report.event for report in self.reports if report.audience == EVERYONE)
        sealed = any(isinstance(report.event, OrderFiled) for report in self.reports)
        return sealed or any(weight_of(event) >= least for event in public)

    @property
    def world(self) -> World:
        """The new world, as the reply's readers may see it."""
        world = self.change.world
        return seen_by(world, world.gods.get(self.audience) if self.is_private else None)

    async def show(self, sheet: Card | None = None, *, private: bool = False) -> None:
        """Reply with what happened, above a sheet if there is one."""
        events = [report.event for report in self.reports]
        card = news_card(events, sheet)
        orders = [event.order for event in events if isinstance(event, OrderFiled)]
        buttons = [*(cancel_button(self.audience, order) for order in orders), *card.buttons]
        if self.takes_story:
            order = orders[0] if orders else 0
            buttons.append(Button("Add a story", "story", (self.change.number, order)))
        card = replace(card, buttons=buttons)
        await answer(self.interaction, card, private=private or self.is_private)


@asynccontextmanager
async def changing(interaction: Interaction, start: Game | None = None) -> AsyncIterator[Change]:
    store = interaction.client.store
    guild, purpose = guild_id(interaction), purpose_of(interaction)
    async with store.change(guild, purpose, interaction.user, start=start) as change:
        yield change


def acting(interaction: Interaction, change: Change, as_: str | None) -> God:
    """The god who acts in this change, if gods may act just now."""
    check_playing(change.world)
    god = acting_god(interaction, change.game, as_)
    if god != change.game.god_played_by(interaction.user.id):
        change.as_god = god.id
    elif change.game.timetable.held_since:
        raise Refusal(
            f"Week {change.week} is locked while the GMs rule. You can act again when it closes."
        )
    else:
        change.play(mark_present, god)
    return god


async def act(
    interaction: Interaction,
    as_: str | None,
    action: Callable[Concatenate[Draft, God, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """Run a god's action, for the member's own god or the one that a GM names."""
    async with changing(interaction) as change:
        god = acting(interaction, change, as_)
        result = change.play(action, god, *args, **kwargs)
    return Done(interaction, change, god.id, result)


async def own_up(interaction: Interaction, deed: str) -> None:
    """A GM who also plays has looked behind the screen, so the table is told."""
    async with changing(interaction) as change:
        if god := change.game.god_played_by(interaction.user.id):
            change.tell(EVERYONE, Peeked(god.ref, deed))
            change.post("notice", change.number)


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
        elsewhere = interaction.channel_id != change.game.server.channel
        if EVERYONE in heard_by and (elsewhere or GMS in heard_by):
            change.post("notice", change.number)
    return Done(interaction, change, GMS, result)
