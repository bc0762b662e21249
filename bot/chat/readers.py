"""Which channels a member can read. A `/say` post is shown only to the readers of its channel."""

from collections.abc import Iterable

import discord
from cachetools import LRUCache

from bot.chat.failures import FAILURES, explain
from rules.base.refusal import Refusal

_THREADS_REMEMBERED = 100_000


class Readers:
    def __init__(self) -> None:
        # An archived thread is not in discord.py's cache, and a thread never changes its parent.
        self._homes: LRUCache[int, int | None] = LRUCache(_THREADS_REMEMBERED)

    async def channels_open_to(
        self,
        reader: discord.Member | discord.Role,
        channels: Iterable[int],
        also: int | None = None,
    ) -> set[int]:
        """Those whose history the reader can read, and `also` with its threads. Private threads are not."""
        found = set()
        for number in channels:
            if home := reader.guild.get_channel(await self._home_of(reader.guild, number) or 0):
                rights = home.permissions_for(reader)
                if home.id == also or (rights.view_channel and rights.read_message_history):
                    found.add(number)
        return found

    async def _home_of(self, guild: discord.Guild, number: int) -> int | None:
        """The channel whose permissions say who reads this one, if any does."""
        if guild.get_channel(number):
            return number
        if number in self._homes:
            return self._homes[number]
        try:
            thread = guild.get_thread(number) or await guild.fetch_channel(number)
        except discord.NotFound:
            thread = None
        except (discord.Forbidden, discord.InvalidData):
            return None  # It is hidden from the bot for now, or is another server's.
        except FAILURES as error:
            raise Refusal(
                "I could not look up a thread. {cause} Try again.", cause=explain(error)
            ) from None
        home = None
        if isinstance(thread, discord.Thread) and not thread.is_private():
            home = thread.parent_id
        self._homes[number] = home
        return home
