"""Who is asking, and what they may see and do."""

import re
from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands

from bot.chat.errors import Refused
from bot.chat.members import guild_id, is_gm
from bot.client import Interaction
from bot.model.game import Game
from bot.store import Change, StoreError
from rules.actions.hands import Hand, plays
from rules.refusal import Refusal
from rules.ruleset.systems import System
from rules.view import View, seen_by_umpire
from rules.world import God

T = TypeVar("T")


async def game_of(interaction: Interaction) -> Game:
    return await interaction.client.store.game(guild_id(interaction))


async def game_if_any(interaction: Interaction) -> Game | None:
    return await interaction.client.store.find(guild_id(interaction))


def view_in(interaction: Interaction, game: Game) -> View:
    """What this member may see, for a private reply. A GM who plays no god sees every purse."""
    view = game.view_for(hand_of(interaction, game).member)
    if view.viewer is None and is_gm(interaction, game):
        return seen_by_umpire(game.world)
    return view


async def view_of(interaction: Interaction) -> View:
    return view_in(interaction, await game_of(interaction))


def needs(*systems: System) -> Callable[[T], T]:
    """Refuse a command while a system is off, before any of its options is looked up."""

    async def check(interaction: Interaction) -> bool:
        try:
            if game := await game_if_any(interaction):
                game.world.rules.systems.require(*systems)
        except (Refusal, StoreError) as error:
            raise Refused(str(error)) from error
        return True

    return app_commands.check(check)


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
        god = view_in(interaction, game).gods.named(as_)
    plays(game.world, hand_of(interaction, game), god)
    return game.world.current(god)


def player_key(change: Change, player: discord.Member) -> int:
    if player.bot:
        raise Refusal("A bot cannot play. Choose a person.")
    return change.key(player)


def hand_of(interaction: Interaction, game: Game | None) -> Hand:
    member = game.member(interaction.user.id) if game else None
    return Hand(member.id if member else None, is_gm(interaction, game))
