"""Filing a sealed order, with its cost and its chance shown first."""

from collections.abc import Iterable
from typing import Any, ParamSpec

from bot.client import Interaction
from bot.present.orders import order_question
from cogs.shared.access import acting_god, game_of, hand_of
from cogs.shared.acting import Done, changing, make_move
from cogs.shared.confirming import ask_first
from cogs.shared.describing import shared
from rules.actions.action import Action
from rules.actions.quotes import quote
from rules.catalogue import intent_of
from rules.core.orders import OrderFiled
from rules.events import Report
from rules.nations.war import Attack
from rules.refusal import Refusal
from rules.view import seen_by
from rules.world import God

P = ParamSpec("P")

skips_odds = shared(confirm="Seal it without seeing the odds or any warning")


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
    game = await game_of(interaction)
    god = acting_god(interaction, game, as_)
    move = action.move(god, *args, **kwargs)
    quoted = quote(seen_by(game.world, god), move, hand_of(interaction, game), held=game.is_held)
    shown = quoted.outcome.reports

    async def file(then: Interaction) -> None:
        async with changing(then) as change:
            if change.week != game.world.week:
                raise Refusal("The week has closed since you asked. Run the command again.")
            make_move(then, change, move)
            if _betrays(change.reports) and not _betrays(shown):
                raise Refusal(
                    "You have signed a treaty with them since you asked. Run the command again."
                )
        await Done(then, change, god.id, None).show()

    question = order_question(report.event for report in shown)
    await ask_first(interaction, question, file, confirmed=confirmed, gm_only=False)


def _betrays(reports: Iterable[Report]) -> bool:
    filed = [report.event for report in reports if isinstance(report.event, OrderFiled)]
    intents = (intent_of(event.intent) for event in filed)
    return any(isinstance(intent, Attack) and intent.betrays for intent in intents)
