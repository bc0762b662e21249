"""Alerting a player to a secret. A ping in the channel would show everyone whose it is."""

import discord

from bot.cards import Card
from bot.cards.text import plain
from bot.chat.addresses import address, address_of
from bot.chat.client import Asking
from bot.chat.failures import FAILURES
from bot.chat.members import guild_id
from bot.chat.rendering import message_of
from bot.locales import read_for, tr
from bot.store import Change
from rules.base.refusal import Refusal


async def alert_players(interaction: Asking, change: Change) -> str | None:
    """Alert the players of each god that a committed change told something to.

    The news itself stays in their report. Returns how it went, for the GM, and names nobody.
    """
    server = plain(interaction.guild.name) if interaction.guild else tr("your game")
    card = Card(
        tr("A GM of {server} has private word for you", server=server),
        tr(
            "Read it there with `/turn report week:{week}`. "
            "`/turn orders` shows what still waits, and any price to answer.",
            week=str(change.week),
        ),
        footer=tr("To stop these messages, use /me in that server."),
    )
    gods = {report.audience for report in change.reports}
    players = [player for god in gods for player in change.game.pings_for(god)]
    arrived = [await _send(interaction, player, card) for player in players]
    if not arrived:
        return None
    if all(arrived):
        return tr("Its player has been alerted by direct message.")
    return tr("A direct message did not reach its player, who will find this in `/turn report`.")


async def _send(interaction: Asking, player: int, card: Card) -> bool:
    if not interaction.client.wishes.takes_direct_messages(guild_id(interaction), player):
        return False
    try:
        channel = await interaction.client.create_dm(discord.Object(player))
        await channel.send(**message_of(card))
    except FAILURES:
        return False
    return True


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
