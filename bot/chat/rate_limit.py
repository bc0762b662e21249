"""Who is a GM, and how fast anyone else may ask."""

import logging
from collections import OrderedDict, deque
from datetime import datetime, timedelta

import discord

from bot.chat.errors import Refused, purpose_of
from bot.clock import Clock
from bot.model.game import Game
from bot.store import Store

log = logging.getLogger(__name__)

MOST_COMMANDS = 30
WINDOW = timedelta(seconds=10)


def is_gm(interaction: discord.Interaction, game: Game | None) -> bool:
    member = interaction.user
    if not isinstance(member, discord.Member):
        return False
    if interaction.permissions.manage_guild:
        return True
    role = game.server.gm_role if game else None
    # The role @everyone has the server's id, and no member lists it.
    return role is not None and (role == interaction.guild_id or bool(member.get_role(role)))


class Gate:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._recent: OrderedDict[tuple[int, int], deque[datetime]] = OrderedDict()

    async def admit(self, interaction: discord.Interaction) -> None:
        guild = interaction.guild_id or 0
        log.debug("server %d, %s", guild, purpose_of(interaction))
        if self._take_turn(guild, interaction.user.id):
            return
        if not is_gm(interaction, await self._store.find(guild)):
            raise Refused(
                f"The limit is {MOST_COMMANDS} commands in {WINDOW.seconds} seconds. Wait a moment."
            )

    def _take_turn(self, guild: int, user: int) -> bool:
        """False if the member is over the limit. A refused command does not count against them."""
        now = self._clock.now()
        self._forget_the_quiet(now)
        times = self._recent.setdefault((guild, user), deque(maxlen=MOST_COMMANDS))
        self._recent.move_to_end((guild, user))
        if len(times) == MOST_COMMANDS and abs(now - times[0]) < WINDOW:
            return False
        times.append(now)
        return True

    def _forget_the_quiet(self, now: datetime) -> None:
        while self._recent:
            quietest = next(iter(self._recent.values()))
            if abs(now - quietest[-1]) < WINDOW:
                return
            self._recent.popitem(last=False)
