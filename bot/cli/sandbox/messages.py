"""`/apps`, which stands in for the menu that Discord opens on a message."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands

from bot.chat.client import Asking
from bot.cli.sandbox.table import Table
from bot.cli.sandbox.threads import MOST_CHOICES, acknowledge
from rules.base.refusal import Refusal

_LONGEST_CHOICE = 100


def _label(message: discord.Message) -> str:
    embeds = (embed.title or embed.description for embed in message.embeds)
    words = message.content or next(embeds, None) or "…"
    return " ".join(f"{message.author.display_name}: {words}".split())[:_LONGEST_CHOICE]


class MessageCommands:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.waiting: Callable[[], Awaitable[object]] | None = None
        """The message command that was asked for, until the page has sent it."""

    def _fitting(self, channel: int | None, typed: str) -> list[discord.Message]:
        """The public messages there that the text fits, newest first."""
        return [
            message
            for message in reversed(self._table.place(channel).history())
            if not message.flags.ephemeral
            and (typed == str(message.id) or typed.casefold() in _label(message).casefold())
        ]

    def command(self) -> app_commands.Command[Any, ..., None]:
        async def suggest(
            interaction: discord.Interaction, typed: str
        ) -> list[app_commands.Choice[str]]:
            messages = self._fitting(interaction.channel_id, typed)[:MOST_CHOICES]
            return [app_commands.Choice(name=_label(m), value=str(m.id)) for m in messages]

        @app_commands.command()
        @app_commands.autocomplete(message=suggest)
        async def apps(
            interaction: Asking,
            use: Literal["Add to chronicle", "Who wrote this?"],
            message: str = "",
        ) -> None:
            """Sandbox only: use a command on a message, as Discord's Apps menu does

            Args:
                use: What to do with it
                message: By default, the newest
            """
            if not (messages := self._fitting(interaction.channel_id, message)):
                raise Refusal("There is no such message here. Choose one from the list.")
            member = self._table.member(interaction.user.id)
            place = self._table.place(interaction.channel_id)
            self.waiting = partial(member.context_menu, place, use, messages[0])
            await acknowledge(interaction, use)

        return apps
