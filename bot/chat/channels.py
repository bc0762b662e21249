"""What the bot needs in the game's channel."""

from collections.abc import Iterable

import discord

from bot.locales import listed, worded
from rules.base.phrases import Phrase, phrase

NEEDED = ("view_channel", "send_messages", "embed_links", "attach_files", "read_message_history")
"""History is how the bot checks, after a crash, whether Discord already has a post."""

HELPFUL = ("create_public_threads", "send_messages_in_threads")

_PERMISSIONS = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "embed_links": phrase("Embed Links"),
    "attach_files": phrase("Attach Files"),
    "read_message_history": phrase("Read Message History"),
    "create_public_threads": phrase("Create Public Threads"),
    "create_private_threads": phrase("Create Private Threads"),
    "send_messages_in_threads": phrase("Send Messages In Threads"),
}

Channel = discord.abc.GuildChannel | discord.Thread


def lacking(channel: Channel, permissions: Iterable[str]) -> str:
    """Those of the permissions that the bot lacks there, as Discord names them."""
    granted = channel.permissions_for(channel.guild.me)
    if not granted.view_channel:
        # Discord hides such a channel's name and settings, so nothing more can be known of it.
        return worded(_PERMISSIONS["view_channel"])
    if isinstance(channel, discord.Thread):
        granted.send_messages = granted.send_messages_in_threads
    return listed(_PERMISSIONS[name] for name in permissions if not getattr(granted, name))


def absence(guild: discord.Guild | None) -> Phrase | None:
    """Commands installed without the `bot` scope arrive from a server that the bot cannot see."""
    if guild is None or not guild.unavailable:
        return None
    # A bot's user has the id of its application.
    return phrase(
        "This server has my commands, but I am not a member of it. "
        "Somebody with Manage Server can add me: {link}",
        link=invite_link(guild.me.id),
    )


def obstacle(channel: Channel) -> Phrase | None:
    """Why the bot cannot post there, if it cannot."""
    if absent := absence(channel.guild):
        return absent
    if missing := lacking(channel, NEEDED):
        return phrase(
            "I lack a permission in {channel}: {missing}. Grant it in the channel's settings.",
            channel=channel.mention,
            missing=missing,
        )
    return None


def invite_link(application_id: int) -> str:
    wanted = (*NEEDED, *HELPFUL, "create_private_threads", "manage_webhooks")
    permissions = discord.Permissions(**dict.fromkeys(wanted, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)
