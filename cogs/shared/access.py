"""Who is asking, and what they may see and do."""

from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands

from bot.chat.errors import Refused
from bot.chat.members import guild_id, is_gm
from bot.client import Interaction
from bot.model.game import Game, PostKind
from bot.play.moves import god_for, sight_for, view_for
from bot.store import Change, StoreError
from rules.actions.askers import Asker
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.ruleset.systems import System
from rules.view import View
from rules.world import God

T = TypeVar("T")


async def game_of(interaction: Interaction) -> Game:
    return await interaction.client.store.game(guild_id(interaction))


async def game_if_any(interaction: Interaction) -> Game | None:
    return await interaction.client.store.find(guild_id(interaction))


def view_in(interaction: Interaction, game: Game) -> View:
    return view_for(game, asker_of(interaction, game))


def sight_in(interaction: Interaction, game: Game) -> View:
    return sight_for(game, asker_of(interaction, game))


async def view_of(interaction: Interaction) -> View:
    return view_in(interaction, await game_of(interaction))


def needs(*systems: System) -> Callable[[T], T]:
    """Refuse a command while a system is off, before any of its options is looked up."""

    async def check(interaction: Interaction) -> bool:
        try:
            if game := await game_if_any(interaction):
                game.world.rules.systems.require(*systems)
        except (Refusal, StoreError) as error:
            raise Refused(error.text) from error
        return True

    return app_commands.check(check)


def acting_god(interaction: Interaction, game: Game, as_: str | None = None) -> God:
    return god_for(game, asker_of(interaction, game), as_)


def player_key(change: Change, player: discord.Member) -> int:
    if player.bot:
        raise Refusal("A bot cannot play. Choose a person.")
    return change.key(player)


def asker_of(interaction: Interaction, game: Game | None) -> Asker:
    member = game.member(interaction.user.id) if game else None
    return Asker(member.id if member else None, is_gm(interaction, game))


def seat_member(
    change: Change, rule: Callable[[Draft, God, int], None], god: God, player: discord.Member
) -> None:
    """They are told in the game's channel, since the GM's own reply is private."""
    key = player_key(change, player)
    change.play(rule, god, key)
    change.post(PostKind.SEAT, key)
