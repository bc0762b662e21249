"""From an interaction, through the door, to a reply."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Concatenate, Generic, ParamSpec, TypeVar

from msgspec.structs import replace

from bot.campaign.computers import answer_questions
from bot.chat.errors import purpose_of
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.model.events import Peeked
from bot.model.game import Game, PostKind
from bot.present import taps
from bot.present.cards import Button, Card
from bot.present.characters import defense_buttons
from bot.present.news import news_card
from bot.present.orders import cancel_button
from bot.present.sheets import Sheeted, behind_a_button, sheet_of
from bot.present.wording import Weight, weight_of
from bot.store import Change
from cogs.shared.access import acting_god, game_of, hand_of
from rules.actions.action import Action, Move, perform
from rules.actions.everywhere import RegionsSkipped
from rules.actions.hands import Hand, in_hand, plays
from rules.actions.quotes import Quote, quote
from rules.core.orders import OrderFiled, show_orders_to_gm
from rules.draft import Draft
from rules.events import EVERYONE, GMS, Audience, Report
from rules.players.turn import has_new_questions
from rules.refusal import Refusal
from rules.view import View, seen_by
from rules.world import Blow, Character, God

P = ParamSpec("P")
T = TypeVar("T")
AnySheeted = TypeVar("AnySheeted", bound=Sheeted)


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

    @cached_property
    def view(self) -> View:
        """The new world, as the reply's readers may see it."""
        world = self.change.world
        return seen_by(world, world.gods.get(self.audience) if self.is_private else None)

    async def show_sheet(self, thing: Sheeted) -> None:
        """Reply with what happened to it. In public its sheet is behind a button."""
        is_of_many = any(isinstance(report.event, RegionsSkipped) for report in self.reports)
        if self.is_private and not is_of_many:
            await self.show(sheet_of(self.game, self.view, thing))
        else:
            await self.show(behind_a_button(thing))

    async def show(self, sheet: Card | None = None, *, private: bool = False) -> None:
        """Reply with what happened, above a sheet if there is one."""
        events = [report.event for report in self.reports]
        card = news_card(events, sheet)
        orders = [event.order for event in events if isinstance(event, OrderFiled)]
        buttons = list(card.buttons)
        if len(orders) == 1:
            buttons.insert(0, cancel_button(self.audience, orders[0]))
        elif orders:
            buttons.insert(0, Button("My orders", taps.ShowOrders()))
        if self.takes_story:
            order = orders[0] if orders else 0
            buttons.append(Button("Add a story", taps.AddStory(self.change.number, order)))
        card = replace(card, buttons=buttons)
        await answer(self.interaction, card, private=private or self.is_private)
        if private or self.is_private:
            await self.announce()

    async def announce(self, *, all_of_it: bool = False) -> None:
        """After a private reply, the channel hears of headlines. The rest waits for the weekly post."""
        events = [report.event for report in self.reports if report.audience == EVERYONE]
        is_news = all_of_it or any(weight_of(event) >= Weight.HEADLINE for event in events)
        is_posted = any(
            post.kind == PostKind.NOTICE and post.subject == self.change.number
            for post in self.game.posts
        )
        if events and is_news and not is_posted:
            await answer(self.interaction, news_card(events, self._call()))

    def _call(self) -> Card | None:
        """To the player who must answer a blow."""
        if not isinstance(blow := self.result, Blow):
            return None
        player = self.game.members.get(self.game.world.characters[blow.defender].player)
        pings = [player.discord_id] if player and player.discord_id else []
        return Card(buttons=defense_buttons(blow), pings=pings)


@asynccontextmanager
async def changing(interaction: Interaction, start: Game | None = None) -> AsyncIterator[Change]:
    store = interaction.client.store
    guild, purpose = guild_id(interaction), purpose_of(interaction)
    async with store.change(guild, purpose, interaction.user, start=start) as change:
        yield change


def quote_for(interaction: Interaction, game: Game, move: Move[T]) -> Quote:
    """A rehearsal on what the actor may know, so that it tells no secret."""
    view = seen_by(game.world, move.actor) if isinstance(move.actor, God) else game.public
    return quote(view, move, hand_of(interaction, game), held=game.is_held)


def make_move(
    interaction: Interaction, change: Change, move: Move[T], heeded: Collection[str] | None = ()
) -> T:
    """Perform it as this member asks. The log says so if a GM acts for a player.

    It is refused if it has a warning beyond those `heeded`. None waives them all.
    """
    game = change.game
    hand = hand_of(interaction, game)
    if move.action.warns and heeded is not None:
        warnings = quote_for(interaction, game, move).warnings
        if unheard := [warning for warning in warnings if warning not in heeded]:
            raise Refusal(f"{' '.join(unheard)} Nothing was done. Ask again if you still mean it.")
    if isinstance(move.actor, God) and not plays(game.world, hand, move.actor):
        change.as_god = move.actor.id
    result = change.play(perform, move, hand, held=game.is_held)
    if has_new_questions(game.world, change.world):
        answer_questions(change)
    return result


async def act_as_god(
    interaction: Interaction,
    as_: str | None,
    action: Action[God, P, T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """For the member's own god, or the one that a GM names."""
    async with changing(interaction) as change:
        god = acting_god(interaction, change.game, as_)
        result = make_move(interaction, change, action.move(god, *args, **kwargs))
    return Done(interaction, change, god.id, result)


async def act_as_character(
    interaction: Interaction,
    character: Character | None,
    action: Action[Character, P, T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """For the character named, or else the member's active one."""
    async with changing(interaction) as change:
        actor = in_hand(change.world, hand_of(interaction, change.game), character)
        result = make_move(interaction, change, action.move(actor, *args, **kwargs))
    # All that this change tells the GMs is the member's own secret roll.
    return Done(interaction, change, GMS, result)


async def act_as_member(
    interaction: Interaction, action: Action[Hand, P, T], /, *args: P.args, **kwargs: P.kwargs
) -> Done[T]:
    async with changing(interaction) as change:
        hand = hand_of(interaction, change.game)
        result = make_move(interaction, change, action.move(hand, *args, **kwargs))
    return Done(interaction, change, GMS, result)


async def view_as(interaction: Interaction, as_: str | None) -> View:
    """A GM who reads a player's secrets leaves a line in the log, and in that player's report."""
    game = await game_of(interaction)
    god = acting_god(interaction, game, as_)
    if god != game.god_played_by(interaction.user.id):
        async with changing(interaction) as change:
            change.as_god = god.id
            change.play(show_orders_to_gm, god)
    return seen_by(game.world, god)


async def own_up(interaction: Interaction, deed: str) -> None:
    """A GM who also plays has looked behind the screen, so the table is told."""
    async with changing(interaction) as change:
        if god := change.game.god_played_by(interaction.user.id):
            change.tell(EVERYONE, Peeked(god.ref, deed))
            change.post(PostKind.NOTICE, change.number)


async def run_gm_rule(
    interaction: Interaction,
    action: Callable[Concatenate[Draft, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """A GM's change to the world, free of the guards on players' actions."""
    return await run_gm_step(interaction, lambda change: change.play(action, *args, **kwargs))


async def run_gm_step(
    interaction: Interaction,
    step: Callable[Concatenate[Change, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    """A GM's change to anything. Public news is also posted, if the reply will not reach the channel."""
    async with changing(interaction) as change:
        result = step(change, *args, **kwargs)
        heard_by = {report.audience for report in change.reports}
        elsewhere = interaction.channel_id != change.game.server.channel
        if EVERYONE in heard_by and (elsewhere or GMS in heard_by):
            change.post(PostKind.NOTICE, change.number)
    return Done(interaction, change, GMS, result)


async def show_result(done: Done[AnySheeted]) -> None:
    await done.show_sheet(done.result)
