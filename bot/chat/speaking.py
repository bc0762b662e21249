"""Discord exempts a bot from a channel's rules, so whoever speaks through it is held to them here."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from math import ceil
from typing import Any

import discord

from bot.chat.client import Asking
from bot.chat.members import is_gm
from bot.model.game import Game
from rules.base.phrases import plural_phrase
from rules.base.refusal import Refusal


def check_may_write(interaction: Asking, game: Game | None) -> None:
    """Before the bot shows a member's own words to others. The switch does not silence a GM."""
    member = interaction.user
    assert isinstance(member, discord.Member)
    if game and not game.server.say_allowed and not is_gm(interaction, game):
        raise Refusal("A GM has switched off members' writing through the bot in this server.")
    if member.is_timed_out() and not interaction.permissions.administrator:
        raise Refusal("You are timed out in this server, under any name.")


def speaking_rights(interaction: Asking, game: Game, channel: Any) -> discord.Permissions:
    """The member's permissions in a channel, if they may post there."""
    member = interaction.user
    assert isinstance(member, discord.Member)
    check_may_write(interaction, game)
    here = channel.id == interaction.channel_id
    rights = interaction.permissions if here else channel.permissions_for(member)
    if isinstance(channel, discord.Thread):
        may_post = rights.send_messages_in_threads and (rights.manage_threads or not channel.locked)
    else:
        may_post = rights.send_messages
    if not may_post:
        raise Refusal("You may not post in that channel, under any name.")
    return rights


class Slowmode:
    """When each member may next speak in each slowed channel. A restart forgets it."""

    def __init__(self) -> None:
        self._waits: dict[tuple[int | None, int], datetime] = {}

    @contextmanager
    def turn(self, interaction: Asking) -> Iterator[None]:
        """It is taken before the post is sent, and given back if that fails."""
        delay = getattr(interaction.channel, "slowmode_delay", 0)
        if not delay or interaction.permissions.bypass_slowmode:
            yield
            return
        now = interaction.client.clock.now()
        self._waits = {key: until for key, until in self._waits.items() if until > now}
        speaker = (interaction.channel_id, interaction.user.id)
        if until := self._waits.get(speaker):
            wait = plural_phrase(
                "This channel is in slowmode. You can post again in {count} second.",
                "This channel is in slowmode. You can post again in {count} seconds.",
                ceil((until - now).total_seconds()),
            )
            raise Refusal(wait)
        self._waits[speaker] = now + timedelta(seconds=delay)
        try:
            yield
        except Refusal:
            self._waits.pop(speaker, None)
            raise
