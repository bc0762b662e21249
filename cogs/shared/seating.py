"""A GM gives a member a seat."""

from collections.abc import Callable

import discord

from bot.model.game import PostKind
from bot.store import Change
from cogs.shared.access import player_key
from rules.draft import Draft
from rules.world import God


def seat_member(
    change: Change, rule: Callable[[Draft, God, int], None], god: God, player: discord.Member
) -> None:
    """They are told in the game's channel, since the GM's own reply is private."""
    key = player_key(change, player)
    change.play(rule, god, key)
    change.post(PostKind.SEAT, key)
