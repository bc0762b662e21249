"""Who is a GM, and how fast anyone else may ask."""

import logging
from collections import OrderedDict, deque
from datetime import datetime, timedelta

import discord

from bot.clock import Clock
from bot.errors import Refused, purpose_of
from bot.game import Game
from bot.store import Store

log = logging.getLogger(__name__)

MOST_COMMANDS = 30
WINDOW = timedelta(seconds=10)


def is_gm(interaction: discord.Interaction, game: Game | None) -> bool:
    member, role = interaction.user, game.venue.gm_role if game else None
    if not isinstance(member, discord.Member):
        return False
    has_role = role is not None and (role == interaction.guild_id or bool(member.get_role(role)))
    return has_role or interaction.permissions.manage_guild


class Gate:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._recent: OrderedDict[tuple[int, int], deque[datetime]] = OrderedDict()

    async def admit(self, interaction: discord.Interaction) -> None:
        now, guild = self._clock.now(), interaction.guild_id or 0
        log.debug("server %d, %s", guild, purpose_of(interaction))
        while self._recent and abs(now - next(iter(self._recent.values()))[-1]) >= WINDOW:
            self._recent.popitem(last=False)
        times = self._recent.pop((guild, interaction.user.id), None) or deque(maxlen=MOST_COMMANDS)
        hasty = len(times) == MOST_COMMANDS and abs(now - times[0]) < WINDOW
        if not hasty:
            times.append(now)
        self._recent[guild, interaction.user.id] = times
        if hasty and not is_gm(interaction, await self._store.find(guild)):
            raise Refused(
                f"The limit is {MOST_COMMANDS} commands in {WINDOW.seconds} seconds. Wait a moment."
            )
