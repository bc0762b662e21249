"""Who is asking, and what they may see and do."""

import re
from typing import ClassVar

import discord
from discord.ext import commands

from bot.chat.errors import Refused
from bot.chat.rate_limit import is_gm
from bot.client import Interaction
from bot.model.game import Game
from bot.store import Change, StoreError
from rules.characters.players import Hand
from rules.events import EVERYONE, Audience
from rules.refusal import Refusal
from rules.ruleset.systems import System
from rules.view import seen_by
from rules.world import God, World


def guild_id(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise Refused("Divine Week is played in a server, not in direct messages.")
    return interaction.guild_id


async def game_of(interaction: Interaction) -> Game:
    return await interaction.client.store.game(guild_id(interaction))


async def game_if_any(interaction: Interaction) -> Game | None:
    return await interaction.client.store.find(guild_id(interaction))


def view_of(interaction: Interaction, game: Game) -> World:
    """The world as this member may see it, for a private reply. Being a GM shows no more."""
    return seen_by(game.world, game.god_played_by(interaction.user.id))


async def world_of(interaction: Interaction) -> World:
    return view_of(interaction, await game_of(interaction))


async def require_gm(interaction: Interaction) -> None:
    try:
        game = await game_if_any(interaction)
    except StoreError as error:
        raise Refused(str(error)) from error
    if not is_gm(interaction, game):
        raise Refused("Only a GM can do that: a member with the GM role, or with Manage Server.")


class GMOnly(commands.Cog):
    """Checked here on every use. Discord's own setting would hide commands from the GM role."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:  # type: ignore[override]
        await require_gm(interaction)
        return True


class SystemCog(commands.Cog):
    """Commands that are refused where their system is switched off, but for those in `always`."""

    system: ClassVar[System]
    always: ClassVar[tuple[str, ...]] = ()

    async def interaction_check(self, interaction: Interaction, /) -> bool:  # type: ignore[override]
        try:
            game = await game_if_any(interaction)
            exempt = interaction.command and interaction.command.name in self.always
            if game and not exempt:
                game.world.rules.systems.require(self.system)
        except (Refusal, StoreError) as error:
            raise Refused(str(error)) from error
        return True


def acting_god(interaction: Interaction, game: Game, as_: str | None = None) -> God:
    """The member's own god, or the one that a GM names, by its name or its player's mention."""
    own = game.god_played_by(interaction.user.id)
    if as_ is None:
        if own is None:
            if not game.world.rules.systems.has_map:
                raise Refusal("This table plays characters, and no gods. Try `/help`.")
            raise Refusal("You do not play a god yet. Create one with `/god create`.")
        return own
    if mentioned := re.fullmatch(r"<@!?(\d{1,20})>", as_.strip()):
        if not (god := game.god_played_by(int(mentioned[1]))):
            raise Refusal("That member does not play a god.")
    else:
        god = game.world.gods.named(as_)
    if god != own and not is_gm(interaction, game):
        raise Refusal("Only a GM can act as another player.")
    return god


def own_audiences(interaction: Interaction, game: Game) -> list[Audience]:
    """Whose events this member may read."""
    god = game.god_played_by(interaction.user.id)
    return [EVERYONE, god.id] if god else [EVERYONE]


def player_key(change: Change, player: discord.Member) -> int:
    if player.bot:
        raise Refusal("A bot cannot play. Choose a person.")
    return change.key(player)


def hand_of(interaction: Interaction, game: Game | None) -> Hand:
    member = game.member(interaction.user.id) if game else None
    return Hand(member.id if member else None, is_gm(interaction, game))
