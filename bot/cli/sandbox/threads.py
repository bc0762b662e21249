"""`/thread`, `/dms` and `/back`, which stand in for the list of channels that the page lacks."""

from typing import Any

import discord
import simcord
from discord import app_commands
from simcord.backend.access import can_access_channel

from bot.cards import Card
from bot.chat.client import Asking
from bot.chat.replies import answer
from bot.cli.sandbox.table import Table
from rules.base.refusal import Refusal

MOST_CHOICES = 25


async def acknowledge(interaction: Asking, text: str) -> None:
    """Answer a command that the page carries out, and leave no message behind."""
    await answer(interaction, Card(text=text), private=True)
    await interaction.delete_original_response()


class Threads:
    def __init__(self, env: simcord.Env, table: Table) -> None:
        self._env = env
        self._home = table.channel
        self._member = table.member
        self.destination: simcord.ChannelHandle | None = None
        """Where the last command asked to go, until the page has gone there."""

    def _visible(self, member: int, typed: str) -> list[simcord.ChannelHandle]:
        """Those that the member can see and the text fits, newest first."""
        return [
            thread
            for thread in reversed(self._home.threads)
            if can_access_channel(self._env, thread.id, self._member(member), history=True)
            and (typed == str(thread.id) or typed.casefold() in str(thread.name).casefold())
        ]

    def commands(self) -> list[app_commands.Command[Any, ..., None]]:
        async def go(interaction: Asking, place: simcord.ChannelHandle) -> None:
            self.destination = place
            await acknowledge(interaction, place.mention)

        async def suggest(
            interaction: discord.Interaction, typed: str
        ) -> list[app_commands.Choice[str]]:
            threads = self._visible(interaction.user.id, typed)[:MOST_CHOICES]
            return [app_commands.Choice(name=str(t.name), value=str(t.id)) for t in threads]

        @app_commands.command()
        @app_commands.autocomplete(name=suggest)
        async def thread(interaction: Asking, name: str = "") -> None:
            """Sandbox only: open a week's detail or a scene

            Args:
                name: By default, the newest
            """
            if not (threads := self._visible(interaction.user.id, name)):
                raise Refusal("You can see no such thread. A week's close or a scene opens one.")
            await go(interaction, threads[0])

        @app_commands.command()
        async def dms(interaction: Asking) -> None:
            """Sandbox only: open your direct messages"""
            await go(interaction, self._member(interaction.user.id).user.dm_channel)

        @app_commands.command()
        @app_commands.allowed_contexts(guilds=True, dms=True)
        async def back(interaction: Asking) -> None:
            """Sandbox only: return to the game's channel"""
            await go(interaction, self._home)

        return [thread, dms, back]
