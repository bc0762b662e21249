"""A press that comes from a direct message."""

import discord

from bot.chat.addresses import address, address_of
from bot.chat.client import Asking
from rules.base.refusal import Refusal


async def enter_server(interaction: Asking) -> None:
    """Make a press in a direct message into one by that member in its server."""
    if interaction.guild_id or not interaction.message:
        return
    if not (number := address_of(interaction.message)):
        return
    address.set(number)
    client = interaction.client
    if not (guild := client.get_guild(number)):
        raise Refusal("I cannot see that server from here. Use `/play` in it, if I am still there.")
    try:
        interaction.user = await guild.fetch_member(interaction.user.id)
    except discord.NotFound:
        raise Refusal("You are no longer in that server.") from None
    interaction.guild_id = number
