"""The one source of time. Background tasks wait only through it, so tests can replace it."""

import asyncio
from contextlib import suppress
from datetime import datetime

from discord.utils import utcnow


class Clock:
    longest_nap: float | None = 30
    """Timers ignore a wall clock that jumps or a machine that sleeps, so look again this often."""

    def now(self) -> datetime:
        return utcnow()

    async def wait(self, until: datetime | None, wake: asyncio.Event) -> None:
        """Return at `until`, or when `wake` is set, or sooner: the caller looks again."""
        waits = []
        if until:
            waits.append(max(0.0, (until - self.now()).total_seconds()))
        if self.longest_nap:
            waits.append(self.longest_nap)
        with suppress(TimeoutError):
            async with asyncio.timeout(min(waits, default=None)):
                await wake.wait()
