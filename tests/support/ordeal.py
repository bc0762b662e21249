"""Busy servers, played through kills and faults, and then audited against what the bot acknowledged."""

import asyncio
import json
import random
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import timedelta

from tests.support.loopback import error, reply
from tests.support.payloads import GM


class Ordeal:
    def __init__(self, discord, host, seed, servers=3):
        self.discord, self.host, self.chance = discord, host, random.Random(seed)
        self.guilds = [discord.add_guild() for _ in range(servers)]
        self.tried, self.acknowledged, self.closes = Counter(), Counter(), Counter()
        self.faults, self.releases = Counter(), 0

    async def set_up(self):
        await self.host.start()
        for guild in self.guilds:
            await self.discord.slash(guild, GM, "gm setup", world="sample")
            await self.discord.slash(
                guild, GM, "gm schedule", day="daily", time="noon", timezone="UTC"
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

    async def kill_and_restart(self):
        """Some restarts come a day later, when a week is due, and some with a migration to run."""
        await self.play(self.chance.choice((0.1, 0.5, 1.5)) * self.chance.random(), self.host.kill)
        self.discord.nonces.clear()
        self.releases += self.chance.random() < 0.3
        away = self.chance.choice((timedelta(seconds=20), timedelta(hours=1), timedelta(days=2)))
        await self.host.start(at=self.discord.now() + away, LATER_MIGRATIONS=self.releases)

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
