"""The one handler that turns any error into a private answer."""

import logging
from collections.abc import Sequence

from discord import app_commands

from bot.cards import RED, Button, Card
from bot.cards.text import sentence
from bot.chat.channels import absence
from bot.chat.client import Asking
from bot.chat.replies import answer
from bot.locales import tr, word_for
from bot.panel.ways_out import refusal_buttons, refusal_text
from bot.store import StoreError
from rules.base.phrases import phrase
from rules.base.refusal import Refusal

log = logging.getLogger(__name__)

_UNSEEN = phrase("I cannot use that choice here. Pick a text channel or member that I can see.")


class Refused(Refusal, app_commands.CheckFailure):
    """A refusal from a check, where discord.py lets only its own kind of error through."""


def cause_of(error: BaseException) -> BaseException:
    """The error itself, out of the wrapper that discord.py puts around it."""
    wrapped = isinstance(error, app_commands.CommandInvokeError | app_commands.TransformerError)
    return error.__cause__ if wrapped and error.__cause__ else error


def purpose_of(interaction: Asking) -> str:
    """The command or button, as the log names it."""
    command = interaction.command
    return str(interaction.extras.get("purpose", command.qualified_name if command else "button"))


async def answer_error(
    interaction: Asking, error: BaseException, buttons: Sequence[Button] = ()
) -> None:
    word_for(private=True)
    place = (interaction.guild_id, purpose_of(interaction))
    match cause := cause_of(error):
        case Refusal():
            text, buttons = refusal_text(cause), [*buttons, *refusal_buttons(cause)]
        case StoreError():
            text = sentence(cause.text)
            log.error("server %s, %s: %s", *place, cause)
        case app_commands.TransformerError():
            text = sentence(absence(interaction.guild) or _UNSEEN)
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            text = tr("That command has just been updated. Reload Discord and try again.")
        case _:
            text = tr(
                "Something went wrong on my side, and the host's log has the details. "
                "A change is saved whole or not at all, so look at your sheet before trying again."
            )
            log.error("server %s, %s: failed", *place, exc_info=cause)
    await answer(interaction, Card(text=text, buttons=buttons, colour=RED), private=True)
