"""Asking before something that is hard to take back, or that could be meant in several ways."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.cards import GREY, Button, Card, taps
from bot.chat.client import Question
from bot.chat.entry import pressed
from bot.chat.errors import purpose_of
from bot.chat.members import require_gm
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr


class Answer(NamedTuple):
    """A button of a question, and what pressing it does."""

    label: str
    then: Callable[[Interaction], Awaitable[None]]
    danger: bool = False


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
    answers = [Answer(tr("Confirm"), then, danger=True)]
    await ask_which(interaction, question, answers, gm_only=gm_only, holds_upload=holds_upload)


async def ask_which(
    interaction: Interaction,
    question: Card,
    answers: Sequence[Answer],
    *,
    gm_only: bool = True,
    holds_upload: bool = False,
) -> None:
    """Ask privately, with a button for each answer and Cancel. The first press spends them all."""
    ticket = hold_question(interaction, answers, gm_only=gm_only, holds_upload=holds_upload)
    buttons = answer_buttons(ticket, answers)
    await answer(interaction, replace(question, buttons=buttons), private=True)


def hold_question(
    interaction: Interaction, answers: Sequence[Answer], *, gm_only: bool, holds_upload: bool
) -> int:
    """The ticket under which the answers wait."""
    return interaction.client.questions.put(
        Question(purpose_of(interaction), [each.then for each in answers], gm_only),
        one_for=interaction.guild_id if holds_upload else None,
    )


def answer_buttons(ticket: int, answers: Sequence[Answer]) -> list[Button]:
    buttons = [
        Button(each.label, taps.Confirm(ticket, number), danger=each.danger)
        for number, each in enumerate(answers)
    ]
    return [*buttons, Button(tr("Cancel"), taps.Cancel(ticket))]


@pressed
async def _confirm(interaction: Interaction, tap: taps.Confirm) -> None:
    if interaction.client.questions.get(tap.ticket).gm_only:
        await require_gm(interaction)
    question = interaction.client.questions.take(tap.ticket)
    interaction.extras["purpose"] = question.purpose
    await question.answers[tap.answer](interaction)


@pressed
async def _cancel(interaction: Interaction, tap: taps.Cancel) -> None:
    interaction.client.questions.take(tap.ticket)
    await answer(
        interaction, Card(text=tr("Cancelled. Nothing changed."), colour=GREY), in_place=True
    )
