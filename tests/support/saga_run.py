"""A saga played through the real bot, by taps, with kills and a rollback, and then audited."""

import asyncio
import json
import random
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import timedelta

from tests.support.openapi import check_request
from tests.support.payloads import GM, labels_of

REGULARS, ABSENTEE, LATECOMER = (GM + 1, GM + 2, GM + 3), GM + 4, GM + 5


class SagaRun:
    def __init__(self, discord, host, seed):
        self.discord, self.host, self.chance = discord, host, random.Random(seed)
        self.guild = discord.add_guild()
        self.closes = Counter()
        self.kills = self.taps = 0
        self.refusals = []

    async def play(self, weeks):
        await self.host.start()
        await self._slash(GM, "gm setup", world="generated", rivals=3, regions=80)
        await self._slash(GM, "gm rules set", key="ages.turning", value="false")
        await self._slash(
            GM, "gm schedule", day="sunday", time="noon", timezone="UTC", confirm=True
        )
        players = [*REGULARS]
        for member in (*players, ABSENTEE):
            await self._join(member)
        for week in range(1, weeks + 1):
            if week == weeks * 15 // 52 + 1:
                await self._join(LATECOMER)
                players.append(LATECOMER)
            await self._play_week(week, players)
            if week == weeks * 3 // 5:
                await self._slash(GM, "gm rollback", week=week, confirm=True)
                await self._slash(GM, "gm resume")
                await self._play_week(week, players)

    async def _slash(self, member, command, **options):
        return self._noted(await self.discord.slash(self.guild, member, command, **options))

    async def _press(self, member, message, label):
        self.taps += 1
        return self._noted(await self.discord.press(self.guild, member, message, label))

    def _noted(self, answer):
        if "🚫" in (said := json.dumps(answer, ensure_ascii=False)):
            self.refusals.append(said[said.index("🚫") :][:200])
        return answer

    async def _join(self, member):
        form = await self._press(member, await self._slash(member, "play"), "Create my god")
        await self.discord.submit(
            self.guild, member, form, name=f"God {member - GM}", domain="rain"
        )

    async def _play_week(self, week, players):
        for member in players:
            home = await self._slash(member, "play")
            if "Suggest my week" not in labels_of(home):
                await self._make_people(member)
                home = await self._slash(member, "play")
            await self._press(member, home, self.chance.choice(labels_of(home)[-4:]))
            if "Suggest my week" in labels_of(home):
                ideas = await self._press(member, home, "Suggest my week")
                await self._press(member, ideas, labels_of(ideas)[0])
        self.closes[week] += 1
        self.host.set_clock(self.discord.now() + timedelta(weeks=1))
        if self.chance.random() < 0.3:
            await asyncio.sleep(self.chance.random() / 2)
            await self.host.kill()
            self.kills += 1
            self.discord.nonces.clear()
            await self.host.start()
        posts = await self.discord.until(lambda: self._posts(week)[self.closes[week] - 1 :])
        for member in players:
            await self._press(member, posts[0], "My report")

    async def _make_people(self, member):
        empty = "SELECT name FROM regions WHERE id NOT IN (SELECT id FROM groups)"
        unplayed = (
            "SELECT regions.name FROM regions JOIN groups USING (id)"
            " JOIN nations ON nations.id = nation WHERE ruler IS NULL AND patron IS NULL"
        )
        if homes := self._ask(empty) or self._ask(unplayed):
            (home,) = self.chance.choice(homes)
            await self._slash(member, "god people", region=home, name=f"Folk {member - GM}")

    def _posts(self, week):
        return self.discord.posts(self.guild, f"Week {week}")

    def _ask(self, sql):
        with closing(sqlite3.connect(self.host.folder / f"data/{self.guild}.sqlite3")) as db:
            return db.execute(sql).fetchall()

    async def audit(self):
        """Returns how many requests were checked."""
        async with asyncio.timeout(60):
            while self._ask("SELECT id FROM posts"):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert await self.host.stop() == 0
        assert "Traceback" not in self.host.log, self.host.log
        assert self.discord.refused == []
        assert self._ask("PRAGMA integrity_check") == [("ok",)]
        standing = self._ask(
            "SELECT events.week FROM events JOIN changes ON changes.id = change"
            " WHERE kind = 'WeekClosed' AND undone_by IS NULL ORDER BY events.id"
        )
        assert [week for (week,) in standing] == list(self.closes)
        assert {week: len(self._posts(week)) for week in self.closes} == self.closes
        for request in self.discord.requests:
            check_request(request.method, request.route.format(**request.ids), request.body)
        return len(self.discord.requests)

    def standings(self):
        ((close,),) = self._ask(
            "SELECT data FROM events WHERE kind = 'WeekClosed' ORDER BY id DESC LIMIT 1"
        )
        return json.loads(close)["standings"]
