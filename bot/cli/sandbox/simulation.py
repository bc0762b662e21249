"""The same bot on a simulated Discord. The sandbox and the tests both use it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

import simcord
from simcord.http.routes import interactions

from bot.client import DivineWeek
from bot.clock import Clock
from bot.settings import Settings

_SETTLE_SECONDS = 120
_LOOK_SECONDS = 0.01


class WatchfulEnv(simcord.Env):
    """Sees promptly that the bot has fallen idle.

    simcord looks again whenever a task ends, and otherwise only every 50 ms. Many an answer ends
    with a task going back to its wait, and would be held up for that long. Looking more often
    than this would take time from the slow work that it waits for.
    """

    async def _settle_internal(self, **how: Any) -> None:
        how["idle"] = _LOOK_SECONDS
        await super()._settle_internal(**how)


class SimulatedClock(Clock):
    longest_nap = None
    env: simcord.Env

    def now(self) -> datetime:
        return self.env.now()

    async def wait(self, until: datetime | None, wake: asyncio.Event) -> None:
        # simcord waits for the bot to fall idle, and must be told that this wait is idleness.
        await self.env.external_wait(super().wait(until, wake), reason="the game's clock")


def _webhooks_in_threads() -> AbstractContextManager[object]:
    """simcord ignores a webhook's `thread_id`, so a scene's post would land in the channel."""
    find = interactions._incoming_webhook

    def aimed(request: Any) -> object:
        webhook = find(request)
        return replace(webhook, channel_id=int(request.params.get("thread_id", webhook.channel_id)))

    return patch.object(interactions, "_incoming_webhook", aimed)


class Simulation:
    """A bot attached to simcord."""

    def __init__(self, data: Path, *, threads: bool) -> None:
        self._settings = Settings(
            data=data, backups=None, shard_count=None, shards=None, _env_file=None
        )
        self._threads = threads
        self._clock = SimulatedClock()
        self.bot = DivineWeek(self._settings, self._clock, threads=threads)
        self.env = WatchfulEnv(self.bot, shard_count=1, settle_timeout=_SETTLE_SECONDS)
        self.env.backend.bot_user.name = "Divine Week"
        self._clock.env = self.env

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Simulation"]:
        try:
            with _webhooks_in_threads():
                await self.env.start()
                yield self
        finally:
            await self.env.shutdown()
            # simcord never closes the bot, and an open connection would hang the exit.
            await self.bot.finish_work()

    async def restart(self, downtime: float = 0) -> None:
        """Stop the bot, let some seconds pass, and start a new one on the same files."""
        await self.bot.finish_work()
        await self.env.advance_time(downtime)
        self.bot = DivineWeek(self._settings, self._clock, threads=self._threads)
        await self.env.restart_bot(self.bot)
