"""A GM's ways on, after the bot's own work has failed."""

from msgspec.structs import replace

from bot.campaign.closing import orders_in_the_way, return_orders
from bot.campaign.failures import forget_failures
from bot.cards import Card, lines
from bot.cards.taps import turn_named
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr, tr_plural
from bot.present.gm.failures import (
    FindWayOn,
    RetryTurns,
    ShowFailures,
    failure_buttons,
    failure_sections,
)
from bot.present.turn.status import close_button
from bot.store.calling import alert_players
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.confirming import ask_first
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.week import check_open

_NO_ORDER = phrase(
    "No sealed order is to blame, since the week fails without them too. Look at the latest house "
    "rules and edits in `/gm log`, and change them with `/gm rules`, `/gm-edit` or `/gm undo`. "
    "If nothing helps, send the host an export from `/gm export`."
)


@pressed
async def _show(interaction: Interaction, tap: ShowFailures) -> None:
    """A GM who plays is not shown the error's own words, which may name another's order."""
    game = await game_of(interaction)
    plays = game.god_played_by(interaction.user.id) is not None
    if parts := failure_sections(game, with_secrets=not plays):
        card = Card(sections=parts, buttons=failure_buttons(game))
    else:
        card = Card(text=tr("That failure has been put right, and nothing has failed since."))
    await answer(interaction, card, private=True)


@pressed
async def _retry_turns(interaction: Interaction, tap: RetryTurns) -> None:
    async with changing(interaction) as change:
        forget_failures(change, "turn")
    text = tr("The computer is trying again. If it fails, I will say so in the game's channel.")
    await answer(interaction, Card(text=text), private=True)


@pressed
async def _find_way_on(interaction: Interaction, tap: FindWayOn) -> None:
    client, game = interaction.client, await game_of(interaction)
    turn = turn_named(tap.week, tap.interlude)
    check_open(game.world, turn)
    with client.slow_work.claim(game.guild, phrase("trial closes")):
        orders = await orders_in_the_way(client.store, game.guild)
    if orders is None:
        raise Refusal(_NO_ORDER)
    close = replace(close_button(turn), primary=True)
    if not orders:
        card = Card(text=tr("A trial close has just worked, as the week stands."), buttons=[close])
        await answer(interaction, card, private=True)
        return

    async def give_back(then: Interaction) -> None:
        async with changing(then) as change:
            check_open(change.world, turn)
            change.play(return_orders, orders)
            alert_players(change)
        alerted = await then.client.caller.follow(change)
        text = lines(tr("It is done, and `/gm undo` takes it back."), alerted)
        await answer(then, Card(text=text, buttons=[close]), private=True)

    question = Card(
        tr_plural("Cancel {count} sealed order?", "Cancel {count} sealed orders?", len(orders)),
        tr(
            "A trial close then works. Each god keeps what it would have paid, and reads of this in "
            "its report. Nobody else learns what was ordered."
        ),
    )
    await ask_first(interaction, question, give_back, confirmed=False)
