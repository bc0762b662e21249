"""Asking before something that is hard to take back."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.buttons import pressed
from bot.chat.errors import purpose_of
from bot.chat.replies import Shelf, answer
from bot.client import Interaction
from bot.present.cards import GREY, Button, Card
from cogs.shared.access import require_gm


class _Question(NamedTuple):
    purpose: str
    then: Callable[[Interaction], Awaitable[None]]
    for_gm: bool


_questions: Shelf[_Question] = Shelf(
    200, "That question has been answered, or has expired. Run the command again."
)


async def ask_first(
    interaction: Interaction,
    question: Card,
    then: Callable[[Interaction], Awaitable[None]],
    *,
    confirmed: bool,
    for_gm: bool = True,
) -> None:
    """Do `then` now if the member has confirmed, or else when they press Confirm."""
    if confirmed:
        await then(interaction)
        return
    ticket = (_questions.put(_Question(purpose_of(interaction), then, for_gm)),)
    buttons = [
        Button("Confirm", "confirm", ticket, danger=True),
        Button("Cancel", "cancel", ticket),
    ]
    await answer(interaction, replace(question, buttons=buttons), private=True)


@pressed("confirm")
async def _confirm(interaction: Interaction, ticket: int) -> None:
    if _questions.get(ticket).for_gm:
        await require_gm(interaction)
    question = _questions.take(ticket)
    interaction.extras["purpose"] = question.purpose
    await question.then(interaction)


@pressed("cancel")
async def _cancel(interaction: Interaction, ticket: int) -> None:
    _questions.take(ticket)
    await answer(interaction, Card(text="Cancelled. Nothing changed.", colour=GREY), in_place=True)
