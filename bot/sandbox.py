"""The same bot on a simulated Discord, for playing in a browser. The tests use it too."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.client import DivineWeek
from bot.clock import Clock
from bot.settings import Settings

_SETTLE_SECONDS = 120


class SimulatedClock(Clock):
    longest_nap = None
    env: simcord.Env

    def now(self) -> datetime:
        return self.env.now()

    async def wait(self, until: datetime | None, wake: asyncio.Event) -> None:
        # simcord waits for the bot to fall idle, and must be told that this wait is idleness.
        await self.env.external_wait(super().wait(until, wake), reason="the game's clock")


class Simulation:
    """A bot attached to simcord."""

    def __init__(self, data: Path, *, threads: bool) -> None:
        self._settings = Settings(data=data, _env_file=None)
        self._threads = threads
        self._clock = SimulatedClock()
        self.bot = DivineWeek(self._settings, self._clock, threads=threads)
        self.env = simcord.Env(self.bot, shard_count=1, settle_timeout=_SETTLE_SECONDS)
        self._clock.env = self.env

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Simulation"]:
        try:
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


async def serve(port: int, say: Callable[[str], object]) -> None:
    """Serve the sample campaign on loopback until the page or the host ends it."""
    with TemporaryDirectory(prefix="divineweek-") as data:
        # The page shows one channel and cannot open threads.
        async with Simulation(Path(data), threads=False).running() as simulation:
            env = simulation.env
            await env.advance_time(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
            channel, viewers = await _set_the_table(env)
            page = env.preview(channel, viewers=viewers, layout="channel", port=port or None)
            async with page:
                say(f"The sandbox is at {page.url}")
                say(
                    "Type / for the commands, and switch between the GM and three players at the top."
                )
                say("Nothing is kept. Ctrl+C stops it.")
                ticking = asyncio.create_task(_keep_time(env, page))
                try:
                    await page.wait_closed()
                finally:
                    ticking.cancel()


async def _set_the_table(
    env: simcord.Env,
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Two players have gods in the sample campaign. The third is new to it."""
    guild = env.create_guild("Divine Week sandbox")
    channel = guild.create_text_channel("divine-week")
    backstage = guild.create_text_channel("backstage")
    role = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    gm = guild.add_member(env.create_user("GM"), roles=[role])
    players = [guild.add_member(env.create_user(f"Player {number}")) for number in (1, 2, 3)]
    await gm.slash(backstage, "gm setup", channel=channel, role=role, world="sample")
    for player, god in zip(players, ("Aurel", "Morwen"), strict=False):
        await gm.slash(backstage, "gm-edit god", god=god, player=player)
    await gm.slash(backstage, "gm schedule", day="Sunday", time="18:00", timezone="UTC")
    return channel, [gm, *players]


async def _keep_time(env: simcord.Env, page: "simcord.Preview") -> None:
    """Simulated time stands still unless it is moved, and the page misses background posts."""
    last = time.monotonic()
    while True:
        await asyncio.sleep(1)
        with suppress(simcord.SetupError):  # A command is running. The next tick makes it up.
            now, requests = time.monotonic(), len(env.http_requests)
            await env.advance_time(now - last)
            last = now
            if len(env.http_requests) != requests:
                await page.refresh()
