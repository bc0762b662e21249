"""Ages played from Genesis through the real bot, with kills and a rollback, and then audited."""

import asyncio
import json
import random
from collections import Counter
from datetime import datetime, timedelta

from tests.support import audit
from tests.support.killing import kill_in_a_post
from tests.support.openapi import check_request
from tests.support.payloads import GM, labels_of

REGULARS = (GM + 1, GM + 2, GM + 3)
ABSENTEE, LATECOMER, SUBSTITUTE = GM + 4, GM + 5, GM + 6
_REPORT_CALL = "Your report is ready"
_FAREWELL = "Thank you for playing"
_WAYS_TO_FOLLOW = ("Do it, and say Ready", "Say Ready")


class SagaRun:
    def __init__(self, discord, host, seed):
        self.discord, self.host, self.chance = discord, host, random.Random(seed)
        self.guild = discord.add_guild()
        self.file = host.folder / f"data/{self.guild}.sqlite3"
        self.players = [*REGULARS]
        self.gods = {}  # By member, for all who have a seat.
        self.calls_due, self.kills = Counter(), Counter()
        self.letters, self.refusals = [], []
        self.taps = self.promises = 0

    async def play(self, ages, weeks_an_age):
        self.ages, self.last_week = ages, ages * weeks_an_age
        self.reopened = self.last_week * 3 // 5
        await self._play_genesis(weeks_an_age)
        for week in range(1, self.last_week + 1):
            if week == weeks_an_age // 2 + 1:
                await self._join(LATECOMER)
                self.players.append(LATECOMER)
            if week == self.last_week // 2 + 1:
                await self._seat_the_substitute()
            await self._play_week(week)
            if week == self.reopened:
                await self._slash(GM, "gm rollback", week=week, confirm=True)
                await self._slash(GM, "gm resume")
                await self._play_week(week)
            if week % weeks_an_age == 0 and week < self.last_week:
                await self._play_turning()
        # Nobody says Stay in the last Turning, which ends the campaign.
        self.host.set_clock(self._deadline())
        await self.discord.until(self._farewells)

    async def _play_genesis(self, weeks_an_age):
        await self.host.start()
        await self._slash(GM, "gm setup", rivals=3)
        await self._slash(GM, "gm rules system", on="fog", confirm=True)
        await self._slash(GM, "gm rules set", key="ages.weeks", value=str(weeks_an_age))
        await self._slash(
            GM, "gm schedule", day="sunday", time="noon", timezone="UTC", confirm=True
        )
        (rival,), *_ = self._ask("SELECT name FROM gods")
        await self._slash(GM, "gm seat computer", god=rival, level="hard")
        for member in (*self.players, ABSENTEE):
            await self._join(member)
        for member in self.players:
            await self._press(member, await self._slash(member, "play"), "Surprise me")
        await self._close("Genesis", lambda: audit.mornings(self.discord, self.guild))

    async def _play_week(self, week):
        # Inside the last day, so that the reminder goes out too.
        self.host.set_clock(self._deadline() - timedelta(hours=12))
        await self._write_a_letter()
        if week % 4 == 1:
            await self._make_a_promise()
        for member in self.players:
            await self._take_a_turn(member)
        post = await self._close("a week", lambda: self.discord.posts(self.guild, f"Week {week}"))
        for member in self.players:
            await self._press(member, post, "My report")
        caller = self.chance.choice(self.players)
        self._noted(await self.discord.press_direct(caller, self._calls(caller)[-1], "My report"))

    async def _play_turning(self):
        await self._write_a_letter()
        for member in self.players:
            await self._press(member, await self._slash(member, "play"), "Stay")
        post = await self._close("a Turning", lambda: audit.mornings(self.discord, self.guild))
        for member in self.players:
            await self._press(member, post, "What I kept")

    async def _close(self, turn, posts):
        """By the clock. Returns its post, once that and each seat's direct message have come."""
        earlier, deadline = len(posts()), self._deadline()
        self.calls_due.update(list(self.gods))
        if turn == "a week" and self.chance.random() > 0.3:
            self.host.set_clock(deadline)
        else:
            await self._kill_at(deadline)
            self.kills[turn] += 1
            self.discord.nonces.clear()
            await self.host.start()
        post, *_ = await self.discord.until(lambda: posts()[earlier:])
        await self.discord.until(lambda: self._calls_had() >= self.calls_due)
        return post

    async def _kill_at(self, deadline):
        if self.chance.random() < 0.5:
            async with kill_in_a_post(
                self.discord, self.host, self.chance, self.chance.randrange(7)
            ):
                self.host.set_clock(deadline)
        else:
            self.host.set_clock(deadline)
            await asyncio.sleep(self.chance.random() / 2)
            await self.host.kill()

    async def _join(self, member):
        self.gods[member] = f"God {member - GM}"
        form = await self._press(member, await self._slash(member, "play"), "Create my god")
        await self.discord.submit(self.guild, member, form, name=self.gods[member], domain="rain")
        await self._slash(member, "me", direct_messages=True)

    async def _seat_the_substitute(self):
        god = self.gods[SUBSTITUTE] = self.gods.pop(ABSENTEE)
        await self._slash(GM, "gm seat hand", god=god, player=self.discord.user(SUBSTITUTE))
        await self._slash(SUBSTITUTE, "me", direct_messages=True)
        self.players.append(SUBSTITUTE)

    async def _take_a_turn(self, member):
        if not self._nation_of(member):
            await self._make_people(member)
        home = await self._slash(member, "play")
        await self._press(member, home, self.chance.choice(labels_of(home)[-7:]))
        home = await self._slash(member, "play")
        if "Suggest my week" in labels_of(home):
            ideas = await self._press(member, home, "Suggest my week")
            # A rival who moves meanwhile may bring fresh suggestions.
            while ways := [each for each in labels_of(ideas) if each in _WAYS_TO_FOLLOW]:
                ideas = await self._press(member, ideas, ways[0])

    async def _make_people(self, member):
        empty = "SELECT name FROM regions WHERE id NOT IN (SELECT id FROM groups)"
        unplayed = (
            "SELECT regions.name FROM regions JOIN groups USING (id)"
            " JOIN nations ON nations.id = nation WHERE ruler IS NULL AND patron IS NULL"
        )
        if homes := self._ask(empty) or self._ask(unplayed):
            (home,) = self.chance.choice(homes)
            await self._slash(member, "god people", region=home, name=f"Folk {member - GM}")

    async def _write_a_letter(self):
        writer = self.chance.choice(self.players)
        others = self._ask("SELECT name FROM gods WHERE name != ?", self.gods[writer])
        (reader,), text = self.chance.choice(others), f"Letter {len(self.letters) + 1}."
        unsigned = self.chance.random() < 0.3
        answer = await self._slash(writer, "letter", to=reader, text=text, unsigned=unsigned)
        if "Send it" in labels_of(answer):
            await self._press(writer, answer, "Send it")
        self.letters.append((text, reader))

    async def _make_a_promise(self):
        landed = [member for member in self.players if self._nation_of(member)]
        giver, taker = self.chance.sample(landed, 2)
        promise = "1 gold a week for 2 weeks"
        await self._slash(giver, "deal offer", nation=self._nation_of(taker), give=promise)
        before = self._ask("SELECT id FROM promises")
        await self._slash(
            taker, "deal answer", nation=self._nation_of(giver), accept=True, confirm=True
        )
        self.promises += len({*self._ask("SELECT id FROM promises")} - {*before})

    async def _slash(self, member, command, **options):
        return self._noted(await self.discord.slash(self.guild, member, command, **options))

    async def _press(self, member, message, label):
        self.taps += 1
        assert label in labels_of(message), message
        return self._noted(await self.discord.press(self.guild, member, message, label))

    def _noted(self, answer):
        if "🚫" in (said := json.dumps(answer, ensure_ascii=False)):
            self.refusals.append(said[said.index("🚫") :][:200])
        return answer

    def _ask(self, sql, *values):
        return audit.ask(self.file, sql, *values)

    def _deadline(self):
        ((deadline,),) = self._ask("SELECT deadline FROM timetable")
        return datetime.fromisoformat(deadline)

    def _nation_of(self, member):
        sql = "SELECT nations.name FROM nations JOIN gods ON gods.id = ruler WHERE gods.name = ?"
        return next((name for (name,) in self._ask(sql, self.gods[member])), None)

    def _calls(self, member):
        return [each for each in self.discord.direct(member) if _REPORT_CALL in str(each)]

    def _calls_had(self):
        return Counter({member: len(self._calls(member)) for member in self.calls_due})

    def _farewells(self):
        channel = self.discord.messages[self.discord.guilds[self.guild]]
        return [each for each in channel if _FAREWELL in str(each)]

    def direct_messages(self):
        return [each for member in self.calls_due for each in self.discord.direct(member)]

    async def audit(self):
        """Returns how many requests were checked."""
        async with asyncio.timeout(60):
            while self._ask("SELECT id FROM posts"):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert await self.host.stop() == 0
        assert "Traceback" not in self.host.log, self.host.log
        assert self.discord.refused == [], self.discord.refused
        closed = audit.check_turns(self.discord, self.guild, self.file, [self.reopened])
        assert closed == (self.last_week, self.ages)
        assert len(self._farewells()) == 1
        assert self._ask("SELECT count(*) FROM computers WHERE level = 'hard'") == [(1,)]
        assert len(audit.told(self.file, "FogLifted")) == self.ages
        assert self.promises
        self._audit_mail()
        for request in self.discord.requests:
            check_request(request.method, request.route.format(**request.ids), request.body)
        return len(self.discord.requests)

    def _audit_mail(self):
        assert self._calls_had() == self.calls_due
        # The first button of a direct message carries its number.
        marks = [(each["channel_id"], str(each["components"])) for each in self.direct_messages()]
        assert len(set(marks)) == len(marks)
        delivered = self._ask(
            "SELECT text, gods.name FROM prose JOIN deliveries ON letter = subject"
            " JOIN gods ON gods.id = deliveries.god"
            " WHERE kind = 'letter' AND state != 'sent' ORDER BY letter"
        )
        assert delivered == self.letters

    def standings(self):
        return audit.told(self.file, "WeekClosed")[-1]["standings"]
