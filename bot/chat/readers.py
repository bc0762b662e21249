"""A `/say` post is only as public as its channel."""

from collections.abc import Iterable
from contextlib import suppress

import discord

_MOST_FETCHED = 25


async def channels_open_to(
    reader: discord.Member | discord.Role, channels: Iterable[int], also: int | None = None
) -> set[int]:
    """Those whose history the reader can read, and `also` with its threads. Private threads are not."""
    guild, fetched, found = reader.guild, 0, set()
    for number in dict.fromkeys(channels):
        channel = guild.get_channel_or_thread(number)
        # An archived thread is not in the cache.
        if channel is None and fetched < _MOST_FETCHED:
            fetched += 1
            with suppress(discord.HTTPException):
                channel = await guild.fetch_channel(number)
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        if channel:
            rights = channel.permissions_for(reader)
            if channel.id == also or (rights.view_channel and rights.read_message_history):
                found.add(number)
    return found
