"""Joins an interaction to `bot.play`: it opens the door for the member, and sends the reply."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from bot.cards import Card
from bot.chat.errors import purpose_of
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import in_public, word_for
from bot.model.events import Peeked
from bot.model.game import Game, PostKind
from bot.play.moves import make_move
from bot.play.receipts import Receipt
from bot.present.sheets import Sheeted
from bot.store import Change
from cogs.shared.access import acting_god, asker_of, game_of
from rules.actions.action import Action
from rules.actions.askers import Asker, character_for
from rules.base.event import EVERYONE, GMS, WITNESSES
from rules.base.phrases import Phrase
from rules.core.orders import show_orders_to_gm
from rules.draft import Draft
from rules.view import View, seen_by
from rules.world import Character, God

P = ParamSpec("P")
T = TypeVar("T")
AnySheeted = TypeVar("AnySheeted", bound=Sheeted)


@dataclass(frozen=True)
class Done(Receipt[T]):
    """A receipt, with the interaction that it answers.

    It settles who reads the reply, so whatever is worded after it is in their language.
    """

    interaction: Interaction

    def __post_init__(self) -> None:
        word_for(private=self.is_private)

    @property
    def asker(self) -> Asker:
        return asker_of(self.interaction, self.game)

    async def show_sheet(self, thing: Sheeted) -> None:
        await self.show(self.sheet_for(thing))

    async def show(self, sheet: Card | None = None, *, private: bool = False) -> None:
        private = private or self.is_private
        word_for(private=private)
        await answer(self.interaction, self.reply(sheet), private=private)
        if private:
            await self.announce()

    async def announce(self, *, all_of_it: bool = False) -> None:
        with in_public():
            card = self.announcement(all_of_it=all_of_it)
        if card:
            await answer(self.interaction, card)


@asynccontextmanager
async def changing(interaction: Interaction, start: Game | None = None) -> AsyncIterator[Change]:
    store = interaction.client.store
    guild, purpose = guild_id(interaction), purpose_of(interaction)
    async with store.change(guild, purpose, interaction.user, start=start) as change:
        yield change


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
        result = make_move(
            change, asker_of(interaction, change.game), action.move(god, *args, **kwargs)
        )
    return Done(change, god.id, result, interaction)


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
        actor = character_for(change.world, asker_of(interaction, change.game), character)
        result = make_move(
            change, asker_of(interaction, change.game), action.move(actor, *args, **kwargs)
        )
    # All that this change tells the GMs is the member's own secret roll.
    return Done(change, GMS, result, interaction)


async def act_as_member(
    interaction: Interaction, action: Action[Asker, P, T], /, *args: P.args, **kwargs: P.kwargs
) -> Done[T]:
    async with changing(interaction) as change:
        asker = asker_of(interaction, change.game)
        result = make_move(change, asker, action.move(asker, *args, **kwargs))
    return Done(change, GMS, result, interaction)


async def view_as(interaction: Interaction, as_: str | None) -> View:
    """A GM who reads a player's secrets leaves a line in the log, and in that player's report."""
    game = await game_of(interaction)
    god = acting_god(interaction, game, as_)
    if god != game.god_played_by(interaction.user.id):
        async with changing(interaction) as change:
            change.as_god = god.id
            change.play(show_orders_to_gm, god)
    return seen_by(game.world, god)


async def own_up(interaction: Interaction, deed: Phrase) -> None:
    """A GM who also plays has looked behind the screen, so the table is told. `deed` names `{god}`."""
    async with changing(interaction) as change:
        if god := change.game.god_played_by(interaction.user.id):
            change.tell(EVERYONE, Peeked(god.ref, deed.filled(god=god.name)))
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
        if EVERYONE in heard_by and (elsewhere or heard_by & {GMS, WITNESSES}):
            change.post(PostKind.NOTICE, change.number)
    return Done(change, GMS, result, interaction)


async def show_result(done: Done[AnySheeted]) -> None:
    await done.show_sheet(done.result)
