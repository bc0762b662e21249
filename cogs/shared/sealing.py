"""Filing a sealed order, with its cost and its chance shown first."""

from collections.abc import Callable, Iterable
from typing import Concatenate, ParamSpec

from bot.client import Interaction
from bot.present.orders import order_question
from cogs.shared.access import acting_god, game_of
from cogs.shared.acting import act
from cogs.shared.confirming import ask_first
from cogs.shared.describing import shared
from rules.core.orders import OrderFiled
from rules.draft import Draft, rehearse
from rules.ending import check_playing
from rules.events import Report
from rules.nations.war import Attack
from rules.refusal import Refusal
from rules.world import God

P = ParamSpec("P")

skips_odds = shared(confirm="Seal it without seeing the odds or any warning")


async def seal(
    interaction: Interaction,
    as_: str | None,
    confirmed: bool,
    action: Callable[Concatenate[Draft, God, P], object],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Try the action without saving it, show what it would file, and file it on Confirm."""
    game = await game_of(interaction)
    check_playing(game.world)
    trial = rehearse(game.world, action, acting_god(interaction, game, as_), *args, **kwargs)

    def in_the_same_week(draft: Draft, god: God) -> None:
        if draft.world.week != game.world.week:
            raise Refusal("The week has closed since you asked. Run the command again.")
        draft.run(action, god, *args, **kwargs)
        if _betrays(draft.reports) and not _betrays(trial.reports):
            raise Refusal(
                "You have signed a treaty with them since you asked. Run the command again."
            )

    async def file(then: Interaction) -> None:
        done = await act(then, as_, in_the_same_week)
        await done.show()

    question = order_question(report.event for report in trial.reports)
    await ask_first(interaction, question, file, confirmed=confirmed, for_gm=False)


def _betrays(reports: Iterable[Report]) -> bool:
    filed = [report.event for report in reports if isinstance(report.event, OrderFiled)]
    intents = (event.intent.open() for event in filed)
    return any(isinstance(intent, Attack) and intent.betrays for intent in intents)
