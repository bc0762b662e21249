"""Where a member is asking from, and whether they are a GM there."""

import discord

from bot.chat.client import Asking
from bot.model.game import Game
from rules.base.refusal import Refusal


def guild_id(interaction: Asking) -> int:
    if interaction.guild_id is None:
        raise Refusal("Divine Week is played in a server, not in direct messages.")
    return interaction.guild_id


def is_gm(interaction: Asking, game: Game | None) -> bool:
    member = interaction.user
    if not isinstance(member, discord.Member):
        return False
    if interaction.permissions.manage_guild:
        return True
    role = game.server.gm_role if game else None
    # The role @everyone has the server's id, and no member lists it.
    return role is not None and (role == interaction.guild_id or bool(member.get_role(role)))


async def require_gm(interaction: Asking) -> None:
    if not is_gm(interaction, await interaction.client.store.find(guild_id(interaction))):
        raise Refusal("Only a GM can do that: a member with the GM role, or with Manage Server.")
