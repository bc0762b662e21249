"""Takes the running bot's pulse, from memory alone, so that it opens no server's file."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from bot.campaign.timekeeping import closing_time
from bot.cli.pulse import BEAT_SECONDS, Backlog, Pulse, Trouble, pulse_file, write_pulse
from bot.client import DivineWeek
from bot.clock import Clock
from bot.locales import worded
from bot.model.failures import Failure
from bot.model.game import Game
from bot.present.gm.failures import cause_of
from bot.settings import Settings

_MOST_TROUBLES = 10
_OVERDUE = timedelta(minutes=1)


class _Summary(NamedTuple):
    """Of a game as it was last committed. Each is committed once as the bot starts."""

    closes_at: datetime | None
    posts: int
    waiting_since: datetime
    failures: tuple[Failure, ...]


class Vitals:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._started = time.monotonic()
        self._bot: DivineWeek | None = None
        self._games: dict[int, _Summary] = {}
        self.delay = ""
        """Why the bot has not started yet."""

    def watch(self, bot: DivineWeek) -> None:
        self._bot = bot
        bot.store.watchers.append(self._note)

    @asynccontextmanager
    async def beating(self) -> AsyncIterator[None]:
        with pulse_file(self._settings) as path:
            task = asyncio.create_task(self._beat(path))
            try:
                yield
            finally:
                task.cancel()

    async def _beat(self, path: Path) -> None:
        while True:
            with suppress(OSError):  # A full disk shows as a silence.
                await asyncio.to_thread(write_pulse, path, self.pulse())
            next_beat = self._clock.now() + timedelta(seconds=BEAT_SECONDS)
            await self._clock.wait(next_beat, asyncio.Event())

    def _note(self, game: Game) -> None:
        now, last = self._clock.now(), self._games.get(game.guild)
        since = last.waiting_since if last and last.posts else now
        self._games[game.guild] = _Summary(
            closing_time(game, now), len(game.posts), since, game.timetable.failures
        )

    def pulse(self) -> Pulse:
        bot, settings, now = self._bot, self._settings, self._clock.now()
        age = time.monotonic() - self._started
        pulse = Pulse(os.getpid(), age, settings.own_shards, settings.shard_count or 1)
        if bot is None or not bot.is_ready():
            return replace(pulse, delay=self.delay)
        games = {guild: game for guild, game in self._games.items() if bot.get_guild(guild)}
        deadlines = [game.closes_at for game in games.values() if game.closes_at]
        overdue = [moment for moment in deadlines if moment < now - _OVERDUE]
        waiting = [game.waiting_since for game in games.values() if game.posts]
        backups = list(filter(None, map(bot.housekeeping.last_backups.get, games)))
        troubles = [*_setbacks(bot), *_failures(games)]
        troubles.sort(key=lambda trouble: not trouble.needs_host)
        return replace(
            pulse,
            is_ready=True,
            shards_off=[number for number, shard in bot.shards.items() if shard.is_closed()],
            stuck=[loop.name for loop in bot.loops if loop.is_stuck],
            servers=len(bot.guilds),
            closes=Backlog(len(overdue), _longest(overdue, now)),
            posts=Backlog(sum(game.posts for game in games.values()), _longest(waiting, now)),
            troubles=troubles[:_MOST_TROUBLES],
            trouble_count=len(troubles),
            newest_backup=(now - max(backups)).total_seconds() if backups else None,
            stalest_backup=_longest(backups, now) if backups else None,
            never_backed_up=len(games) - len(backups),
        )


def _longest(moments: Iterable[datetime], now: datetime) -> float:
    return (now - min(moments, default=now)).total_seconds()


def _setbacks(bot: DivineWeek) -> Iterator[Trouble]:
    for loop in bot.loops:
        for guild, setback in loop.setbacks().items():
            yield Trouble(guild, loop.name, worded(setback.reason), not setback.is_expected)
    for guild, reason in bot.housekeeping.refused.items():
        yield Trouble(guild, "backup", worded(reason), needs_host=True)


def _failures(games: dict[int, _Summary]) -> Iterator[Trouble]:
    """Those of the open week, of which the GMs have been told."""
    for guild, game in games.items():
        for failure in game.failures:
            yield Trouble(guild, failure.task, worded(cause_of(failure)), needs_host=False)
