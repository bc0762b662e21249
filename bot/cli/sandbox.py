"""The same bot on a simulated Discord, for playing in a browser. The tests use it too."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import discord
import simcord

from bot.cli.prologue import PROLOGUE
from bot.client import DivineWeek
from bot.clock import Clock
from bot.settings import Settings

_SETTLE_SECONDS = 120
_CAST = "Players 1 and 2 have gods, Player 3 is new, and the GM can /gm advance."
_MENTION = re.compile(r"<(@&|@|#)(\d+)>")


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
        self.env.backend.bot_user.name = "Divine Week"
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


async def serve(port: int, say: Callable[[str], object], *, empty: bool = False) -> None:
    """Serve the sample campaign on loopback until the page or the host ends it."""
    names: dict[int, str] = {}
    with TemporaryDirectory(prefix="divineweek-") as data, _mentions_spelled_out(names):
        # The page shows one channel and cannot open threads.
        async with Simulation(Path(data), threads=False).running() as simulation:
            env = simulation.env
            # Without simcord's wrapper, which shows every refusal as a crash. Crashes are logged.
            del simulation.bot.tree.on_error
            await _catch_up(env)
            channel, viewers = await _set_the_table(env, empty=empty)
            (guild,) = simulation.bot.guilds
            names |= {each.id: each.name for each in guild.roles}
            names |= {each.id: each.name for each in guild.channels}
            names |= {each.id: each.name for each in viewers}
            page = env.preview(channel, viewers=viewers, layout="channel", port=port or None)
            async with page:
                say(f"The sandbox is at {page.url}")
                say('Type / for the commands. "Viewing as", at the top, changes who you are.')
                say("As the GM, begin with /gm setup." if empty else _CAST)
                say("Nothing is kept. Ctrl+C stops it.")
                ticking = asyncio.create_task(_keep_time(env, page))
                try:
                    await page.wait_closed()
                finally:
                    ticking.cancel()


def _mentions_spelled_out(names: dict[int, str]) -> AbstractContextManager[object]:
    """Discord shows a mention in an embed as a name, where the page would show its number."""
    to_dict = discord.Embed.to_dict

    def spell(mention: re.Match[str]) -> str:
        name = names.get(int(mention[2]))
        return mention[1][0] + name if name else mention[0]

    def spelled(embed: discord.Embed) -> object:
        return json.loads(_MENTION.sub(spell, json.dumps(to_dict(embed))))

    return patch.object(discord.Embed, "to_dict", spelled)


async def _set_the_table(
    env: simcord.Env, *, empty: bool
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Two players have gods in the sample campaign. The third is new to it."""
    guild = env.create_guild("Divine Week sandbox")
    channel = guild.create_text_channel("divine-week")
    backstage = guild.create_text_channel("backstage")
    role = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    gm = guild.add_member(env.create_user("GM"), roles=[role])
    players = [guild.add_member(env.create_user(f"Player {number}")) for number in (1, 2, 3)]
    if empty:
        return channel, [gm, *players]
    await gm.slash(backstage, "gm setup", role=role, world="sample", preset="balanced")
    for command, options in PROLOGUE:
        await gm.slash(backstage, command, **options)
    for player, god in zip(players, ("Aurel", "Morwen"), strict=False):
        await gm.slash(backstage, "gm-edit god", god=god, player=player)
    await gm.slash(backstage, "gm schedule", day="Sunday", time="18:00", timezone="UTC")
    await gm.slash(backstage, "gm setup", channel=channel)
    await gm.slash(backstage, "gm repost")
    return channel, [gm, *players]


async def _keep_time(env: simcord.Env, page: "simcord.Preview") -> None:
    """Simulated time stands still unless it is moved, and the page misses background posts."""
    while True:
        await asyncio.sleep(1)
        with suppress(simcord.SetupError):  # A command is running. The next tick makes it up.
            requests = len(env.http_requests)
            await _catch_up(env)
            if len(env.http_requests) != requests:
                await page.refresh()


async def _catch_up(env: simcord.Env) -> None:
    await env.advance_time(max(0, (_wall_time() - env.now()).total_seconds()))


def _wall_time() -> datetime:
    return datetime.now(UTC)
