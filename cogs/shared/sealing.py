"""Acting after a question: a sealed order's cost and chance, or any action's warnings."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from msgspec.structs import replace

from bot.cards import Card, lines
from bot.cards.text import sentence
from bot.client import Interaction
from bot.locales import tr
from bot.model.game import Game
from bot.play.moves import make_move, quote_move
from bot.present.nations.wording import drawing_terms
from bot.present.orders.sheets import order_question, with_warnings
from bot.store import Change
from cogs.shared.access import acting_god, asker_of, game_of
from cogs.shared.acting import Done, changing
from cogs.shared.confirming import ask_first
from cogs.shared.options import shared
from rules.actions.action import Action, Move
from rules.actions.askers import Asker
from rules.actions.options import DRAW
from rules.actions.quotes import Quote, could_draw
from rules.base.refusal import Refusal
from rules.world import God

P = ParamSpec("P")
T = TypeVar("T")

skips_odds = shared(confirm="Seal it without seeing the odds or any warning")
skips_warnings = shared(confirm="Skip any warning")


async def seal(
    interaction: Interaction,
    as_: str | None,
    confirmed: bool,
    action: Action[God, P, Any],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Show what the action would file, and file it on Confirm."""
    god = acting_god(interaction, await game_of(interaction), as_)
    move = action.move(god, *args, **kwargs)
    await ask_then_act(interaction, move, confirmed, Done.show, order_question)


async def act_unless_warned(
    interaction: Interaction,
    as_: str | None,
    confirmed: bool,
    show: Callable[[Done[T]], Awaitable[None]],
    action: Action[God, P, T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Act at once if there is no warning, or else on Confirm. Then `show` replies."""
    god = acting_god(interaction, await game_of(interaction), as_)
    await ask_then_act(interaction, action.move(god, *args, **kwargs), confirmed, show)


async def ask_then_act(
    interaction: Interaction,
    move: Move[T],
    confirmed: bool,
    show: Callable[[Done[T]], Awaitable[None]],
    always_ask: Callable[[Quote], Card] | None = None,
    along: Callable[[Interaction, Change, T], Awaitable[None]] | None = None,
) -> None:
    """For a god's move. Confirm agrees to the warnings that were shown, and to no later one.

    `along` adds to the move's own change, so that both are saved or neither is.
    """
    game = await game_of(interaction)
    turn, god = game.world.turn, move.actor
    assert isinstance(god, God)
    heeded, shortfall, question = None, None, Card(tr("Go ahead?"))
    if not confirmed:
        quoted, shortfall = _quote_or_draw(game, asker_of(interaction, game), move)
        move, heeded = quoted.move, quoted.warnings
        question = always_ask(quoted) if always_ask else question
        if quoted.drawn:
            drawing = drawing_terms(quoted.drawn, sealed=bool(quoted.order))
            why = sentence(shortfall.text) if shortfall else None
            question = replace(question, text=lines(why, question.text, drawing))
        question = with_warnings(question, heeded)

    async def act(then: Interaction) -> None:
        async with changing(then) as change:
            if change.turn != turn:
                raise Refusal("The week has closed since you asked. Run the command again.")
            result = make_move(change, asker_of(then, change.game), move, heeded)
            if along:
                await along(then, change, result)
        await show(Done(change, god.id, result, then))

    at_once = confirmed or not (heeded or always_ask or shortfall)
    await ask_first(interaction, question, act, confirmed=at_once, gm_only=False)


def _quote_or_draw(game: Game, asker: Asker, move: Move[T]) -> tuple[Quote, Refusal | None]:
    """A work that its region cannot pay for is quoted as drawing on the realm, with the reason."""
    try:
        return quote_move(game, asker, move), None
    except Refusal as refusal:
        if could_draw(move.action, move.values, refusal):
            drawing = Move(move.action, move.actor, {**move.values, DRAW: True})
            with suppress(Refusal):
                return quote_move(game, asker, drawing), refusal
        raise
