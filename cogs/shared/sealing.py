"""Acting after a question: a sealed order's cost and chance, or any action's warnings."""

from collections.abc import Awaitable, Callable
from typing import Any, ParamSpec, TypeVar

from bot.cards import Card
from bot.client import Interaction
from bot.locales import tr
from bot.play.moves import make_move, quote_move
from bot.present.orders.sheets import order_question, with_warnings
from cogs.shared.access import acting_god, asker_of, game_of
from cogs.shared.acting import Done, changing
from cogs.shared.confirming import ask_first
from cogs.shared.options import shared
from rules.actions.action import Action, Move
from rules.actions.quotes import Quote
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
) -> None:
    """For a god's move. Confirm agrees to the warnings that were shown, and to no later one."""
    game = await game_of(interaction)
    turn, god = game.world.turn, move.actor
    assert isinstance(god, God)
    heeded, question = None, Card(tr("Go ahead?"))
    if not confirmed:
        quoted = quote_move(game, asker_of(interaction, game), move)
        heeded = quoted.warnings
        question = with_warnings(always_ask(quoted) if always_ask else question, heeded)

    async def act(then: Interaction) -> None:
        async with changing(then) as change:
            if change.turn != turn:
                raise Refusal("The week has closed since you asked. Run the command again.")
            result = make_move(change, asker_of(then, change.game), move, heeded)
        await show(Done(change, god.id, result, then))

    at_once = confirmed or not (heeded or always_ask)
    await ask_first(interaction, question, act, confirmed=at_once, gm_only=False)
