"""Direct messages at Discord's edge: a GM's alert, and a press that comes from one."""

import discord

from bot.chat.addresses import address, address_of
from bot.chat.client import Asking
from bot.locales import read_for, tr
from bot.store import Change
from bot.store.calling import call
from rules.base.refusal import Refusal


def alert_players(interaction: Asking, change: Change) -> str | None:
    """Inside the door, alert the players of each god that the change told something to.

    A ping in the channel would show whose secret it is. Returns a line for the GM that names nobody.
    """
    gods = {report.audience for report in change.reports}
    for god in gods:
        call(change, god, "ruling")
    game, wishes = change.game, interaction.client.wishes
    reachable = [
        not row.is_shut_out and wishes.takes_direct_messages(game.guild, player)
        for row in game.calls
        if row.god in gods and (player := game.members[row.id].discord_id)
    ]
    if not reachable:
        return None
    if all(reachable):
        return tr("Its player will find this in `/turn report`, and I am sending them an alert.")
    return tr("Its player takes no direct messages, and will find this in `/turn report`.")


async def enter_server(interaction: Asking) -> None:
    """Make a press in a direct message into one by that member in its server."""
    if interaction.guild_id or not interaction.message:
        return
    if not (number := address_of(interaction.message)):
        return
    read_for(number)
    address.set(number)
    client = interaction.client
    if not (guild := client.get_guild(number)):
        raise Refusal("I cannot see that server from here. Use `/play` in it, if I am still there.")
    try:
        interaction.user = await guild.fetch_member(interaction.user.id)
    except discord.NotFound:
        raise Refusal("You are no longer in that server.") from None
    interaction.guild_id = number
