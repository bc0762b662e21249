"""Alerting a player to a secret. A ping in the channel would show everyone whose it is."""

import discord

from bot.cards import Card
from bot.cards.text import plain
from bot.chat.client import Asking
from bot.chat.failures import FAILURES
from bot.chat.members import guild_id
from bot.chat.rendering import message_of
from bot.locales import tr
from bot.store import Change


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
