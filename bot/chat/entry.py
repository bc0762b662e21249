"""The one way in. Commands, buttons, menus and forms all meet `_serve`: its defer, checks and errors."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from inspect import signature
from itertools import count
from typing import Any, TypeAlias, TypeVar

from discord import app_commands

from bot.cards import Button
from bot.cards.payloads import split_id
from bot.cards.submissions import Submission
from bot.cards.taps import Tap
from bot.chat.client import MOST_COMMANDS, RATE_SECONDS, Asking
from bot.chat.direct import enter_server
from bot.chat.errors import answer_error, purpose_of
from bot.chat.forms import second_try, values_in
from bot.chat.languages import read_for_member
from bot.chat.members import guild_id, is_gm, require_gm
from bot.chat.rendering import MOST_FILE_BYTES
from bot.chat.replies import expect_answer
from rules.base.refusal import Refusal

log = logging.getLogger(__name__)

Handler: TypeAlias = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

GM_ONLY = {"gm_only": True}
"""The `extras` of a group of commands for GMs. Discord's own setting would hide it from the GM role."""
TAPS: dict[str, tuple[type[Tap], Handler]] = {}
SUBMISSIONS: dict[str, tuple[type[Submission], Handler]] = {}


def pressed(handler: H) -> H:
    """Handle the tap that the function takes after the interaction."""
    kind = _payload_of(handler)
    TAPS[kind.verb()] = kind, handler
    return handler


def submitted(handler: H) -> H:
    """Handle the form that the function takes after the interaction, with what was typed."""
    kind = _payload_of(handler)
    SUBMISSIONS[kind.verb()] = kind, handler
    return handler


def _payload_of(handler: Handler) -> Any:
    _, payload, *_ = signature(handler).parameters.values()
    return payload.annotation


async def admit_command(interaction: Asking) -> bool:
    """True if discord.py may go on to run it. Whatever that raises comes to `answer_error` too."""
    command = interaction.command
    group = command.root_parent if isinstance(command, app_commands.Command) else None
    return await _serve(interaction, gm_only=group is not None and "gm_only" in group.extras)


async def take_tap(interaction: Asking) -> None:
    data: Any = interaction.data
    verb, numbers = split_id(data.get("values", [data["custom_id"]])[0])
    interaction.extras["purpose"] = f"{verb} button"
    if verb not in TAPS:
        await _serve(interaction, _refuse_retired, gm_only=False)
        return
    kind, handler = TAPS[verb]
    await _serve(interaction, lambda: handler(interaction, kind.of(numbers)), gm_only=kind.gm_only)


async def take_submission(interaction: Asking) -> None:
    data: Any = interaction.data
    verb, (ticket, *numbers) = split_id(data["custom_id"])
    interaction.extras["purpose"] = f"{verb} form"
    if verb not in SUBMISSIONS:
        await _serve(interaction, _refuse_retired, gm_only=False)
        return
    kind, handler = SUBMISSIONS[verb]
    about, typed = kind.of(numbers), dict(values_in(data["components"]))
    await _serve(
        interaction,
        partial(handler, interaction, about, typed),
        gm_only=kind.gm_only,
        way_back=partial(second_try, interaction, int(ticket), about, typed),
    )


async def _refuse_retired() -> None:
    """An old message keeps its buttons after a release has dropped their verb."""
    raise Refusal(
        "That is from an older version of the bot, so nothing was done. Your panel can do it now.",
        way_out="panel",
    )


async def _serve(
    interaction: Asking,
    handle: Callable[[], Awaitable[None]] | None = None,
    *,
    gm_only: bool,
    way_back: Callable[[], Button] | None = None,
) -> bool:
    """False if the answer was an error."""
    log.debug("server %s, %s", interaction.guild_id, purpose_of(interaction))
    expect_answer(interaction)
    interaction.filesize_limit = min(interaction.filesize_limit, MOST_FILE_BYTES)
    try:
        await enter_server(interaction)
        await read_for_member(interaction)
        await _check_rate(interaction)
        if gm_only:
            await require_gm(interaction)
        if handle:
            await handle()
    except Exception as error:
        await answer_error(interaction, error, [way_back()] if way_back else [])
        return False
    return True


async def _check_rate(interaction: Asking) -> None:
    client, guild = interaction.client, guild_id(interaction)
    if (
        next(client.recent_commands.setdefault((guild, interaction.user.id), count()))
        < MOST_COMMANDS
    ):
        return
    if not is_gm(interaction, await client.store.find(guild)):
        raise Refusal(
            "The limit is {most} commands in {seconds} seconds. Wait a moment.",
            most=MOST_COMMANDS,
            seconds=RATE_SECONDS,
        )
