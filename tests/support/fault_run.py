"""Busy servers, played through kills and faults, and then audited against what the bot acknowledged."""

import asyncio
import json
import random
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import timedelta

from tests.support.loopback import PATIENCE, error, reply
from tests.support.payloads import GM

MOMENTS = ("command", "close", "post", "migration", "storm")


class FaultRun:
    def __init__(self, discord, host, seed, servers=3):
        self.discord, self.host, self.chance = discord, host, random.Random(seed)
        self.guilds = [discord.add_guild() for _ in range(servers)]
        self.tried, self.acknowledged, self.closes = Counter(), Counter(), Counter()
        self.faults, self.kills, self.releases = Counter(), Counter(), 0

    async def set_up(self):
        await self.host.start()
        for guild in self.guilds:
            await self.discord.slash(guild, GM, "gm setup", world="sample", rivals=1)
            await self.discord.slash(
                guild, GM, "gm schedule", day="daily", time="noon", timezone="UTC", confirm=True
            )
            await self.discord.slash(guild, GM, "character create", name="Till", cult="Judges")
        await self.discord.until(lambda: all(map(self.discord.messages_in, self.guilds)))

    async def pay_in(self, guild):
        self.tried[guild] += 1
        answer = await self.discord.slash(guild, GM, "character money", amount=1)
        self.acknowledged[guild] += "gained 1" in json.dumps(answer)
        return answer

    async def _play(self, guild):
        while True:
            await self.pay_in(guild)
            if self.chance.random() < 0.1:
                self.closes[guild] += "has closed" in json.dumps(
                    await self.discord.slash(guild, GM, "gm advance", confirm=True)
                )
            await asyncio.sleep(self.chance.random() / 10)

    async def play(self, seconds, then=None):
        players = [asyncio.create_task(self._play(guild)) for guild in self.guilds]
        await asyncio.sleep(seconds)
        if then:
            await then()
        for player in players:
            player.cancel()
        await asyncio.gather(*players, return_exceptions=True)

    async def kill_and_restart(self, moment):
        """Kill at a random point of a command, a close, a post, a migration or a storm.

        Come back up to days later.
        """
        self.kills[moment] += 1
        await getattr(self, f"_kill_in_a_{moment}")()
        self.discord.nonces.clear()
        away = self.chance.choice((timedelta(seconds=20), timedelta(hours=1), timedelta(days=2)))
        await self.host.start(at=self.discord.now() + away, LATER_MIGRATIONS=self.releases)

    async def _kill_in_a_command(self):
        await self.play(self.chance.random() / 2, self.host.kill)

    async def _kill_in_a_close(self):
        await self.pay_in(guild := self.chance.choice(self.guilds))
        closing = asyncio.create_task(self.discord.slash(guild, GM, "gm advance", confirm=True))
        await self.play(self.chance.random() / 40, self.host.kill)
        closing.cancel()

    async def _kill_in_a_post(self):
        usual, killed, spared = self.discord.fault, asyncio.Event(), self.chance.randrange(3)

        async def kill(request, serve):
            nonlocal spared
            if (
                "channel_id" not in request.ids
                or request.method == "GET"
                or (spared := spared - 1) >= 0
            ):
                return serve()
            answer = serve() if self.chance.random() < 0.5 else error(503, 0, "It never arrived")
            await self.host.kill()
            killed.set()
            return answer

        self.discord.fault = kill
        await self.play(0.2, lambda: asyncio.wait_for(killed.wait(), PATIENCE))
        self.discord.fault = usual

    async def _kill_in_a_migration(self):
        await self.host.kill()
        self.releases += 1
        await self.host.start(LATER_MIGRATIONS=self.releases)
        await self.play(self.chance.random() / 8, self.host.kill)

    async def _kill_in_a_storm(self):
        """Just as a bad answer is on its way, so that the bot never learns what came of the request."""
        usual, killed = self.discord.fault, asyncio.Event()
        last = self.faults.total() + self.chance.randint(1, 3)

        async def kill(request, serve):
            answer = await self.misbehave(request, serve)
            if self.faults.total() >= last:
                await self.host.kill()
                killed.set()
            return answer

        self.discord.fault = kill
        await self.play(0.2, lambda: asyncio.wait_for(killed.wait(), PATIENCE))
        self.discord.fault = usual

    async def misbehave(self, request, serve):
        """As `Loopback.fault`: a third of the requests that post meet some trouble."""
        if "channel_id" not in request.ids or self.chance.random() > 1 / 3:
            return serve()
        trouble = self.chance.choice(
            ("429", "503", "503 after", "dropped", "dropped after", "archived")
        )
        self.faults[trouble] += 1
        if trouble == "archived":
            return error(400, 50083, "Thread is archived") if request.method == "PATCH" else serve()
        if trouble.endswith("after"):
            serve()
            self.discord.nonces.clear()
        if trouble.startswith("dropped"):
            request.transport.abort()
        if trouble == "429":
            return reply({"message": "Slow down", "retry_after": 0.2, "global": False}, 429)
        return error(503, 0, "Unavailable")

    def _ask(self, guild, sql):
        with closing(sqlite3.connect(self.host.folder / f"data/{guild}.sqlite3")) as db:
            return db.execute(sql).fetchall()

    async def settle(self):
        """Let every post go out. Time is hurried along, past any wait between tries."""
        for guild in self.guilds:
            await self.discord.slash(guild, GM, "gm pause")
        async with asyncio.timeout(300):
            while any(self._ask(guild, "SELECT id FROM posts") for guild in self.guilds):
                self.host.set_clock(self.discord.now() + timedelta(minutes=1))
                await asyncio.sleep(0.3)
        assert await self.host.stop() == 0

    async def audit(self):
        """Returns how many weeks closed."""
        await self.settle()
        weeks = 0
        for guild in self.guilds:
            assert self._ask(guild, "PRAGMA integrity_check") == [("ok",)]
            assert self._ask(guild, "PRAGMA foreign_key_check") == []
            assert (
                len(self._ask(guild, "SELECT 1 FROM sqlite_schema WHERE name LIKE 'later_%'"))
                == self.releases
            )
            [(purse,)], [(week,)] = (
                self._ask(guild, "SELECT purse FROM characters"),
                self._ask(guild, "SELECT week FROM campaigns"),
            )
            assert (
                0
                < self.acknowledged[guild]
                <= json.loads(purse)["chronicler_drafts"] - 50
                <= self.tried[guild]
            )
            closed = [
                w
                for (w,) in self._ask(
                    guild, "SELECT week FROM events WHERE kind = 'WeekClosed' ORDER BY id"
                )
            ]
            assert closed == list(range(1, week))
            assert len(closed) >= self.closes[guild]
            assert [len(self.discord.posts(guild, f"Week {w}")) for w in closed] == [1] * len(
                closed
            )
            marks = Counter(
                m["embeds"][-1]["footer"]["text"].split(" · ")[-1]
                for m in self.discord.messages_in(guild)
                if "footer" in m["embeds"][-1]
            )
            assert [mark for mark, count in marks.items() if count > 1] == []
            weeks += len(closed)
        return weeks
