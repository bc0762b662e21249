"""Asking before something that is hard to take back."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from bot.chat.client import Question
from bot.chat.entry import pressed
from bot.chat.errors import purpose_of
from bot.chat.members import require_gm
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present import taps
from bot.present.cards import GREY, Button, Card


async def ask_first(
    interaction: Interaction,
    question: Card,
    then: Callable[[Interaction], Awaitable[None]],
    *,
    confirmed: bool,
    gm_only: bool = True,
    holds_upload: bool = False,
) -> None:
    """Do `then` now if the member has confirmed, or else when they press Confirm.

    A server has one question at a time that `holds_upload`.
    """
    if confirmed:
        await then(interaction)
        return
    ticket = interaction.client.questions.put(
        Question(purpose_of(interaction), then, gm_only),
        one_for=interaction.guild_id if holds_upload else None,
    )
    buttons = [
        Button("Confirm", taps.Confirm(ticket), danger=True),
        Button("Cancel", taps.Cancel(ticket)),
    ]
    await answer(interaction, replace(question, buttons=buttons), private=True)


@pressed
async def _confirm(interaction: Interaction, tap: taps.Confirm) -> None:
    if interaction.client.questions.get(tap.ticket).gm_only:
        await require_gm(interaction)
    question = interaction.client.questions.take(tap.ticket)
    interaction.extras["purpose"] = question.purpose
    await question.then(interaction)


@pressed
async def _cancel(interaction: Interaction, tap: taps.Cancel) -> None:
    interaction.client.questions.take(tap.ticket)
    await answer(interaction, Card(text="Cancelled. Nothing changed.", colour=GREY), in_place=True)
