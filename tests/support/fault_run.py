"""Busy servers, played through kills and faults, and then audited against what the bot acknowledged."""

import asyncio
import json
import random
import shutil
from collections import Counter
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import audit, payloads
from tests.support.killing import kill_in_a_post
from tests.support.loopback import PATIENCE, error, reply
from tests.support.payloads import GM

MOMENTS = ("command", "close", "post", "migration", "storm", "genesis", "turning")


class FaultRun:
    def __init__(self, discord, host, seed, servers=3):
        self.discord, self.host, self.chance = discord, host, random.Random(seed)
        self.guilds = [discord.add_guild() for _ in range(servers)]
        self.tried, self.acknowledged, self.closes = Counter(), Counter(), Counter()
        self.faults, self.kills, self.releases = Counter(), Counter(), 0
        self.newcomers = []  # Servers that began in Genesis. Only their GMs close their turns.
        self.interrupted = Counter()  # How far each interlude's close had got at its kill.

    async def set_up(self):
        await self.host.start()
        for guild in self.guilds:
            await self.discord.slash(guild, GM, "gm setup", world="sample", rivals=1)
            await self._prepare(guild, weeks_an_age=5)
            await self.discord.slash(
                guild, GM, "gm schedule", day="daily", time="noon", timezone="UTC", confirm=True
            )
        await self.discord.until(lambda: all(map(self.discord.messages_in, self.guilds)))

    async def _prepare(self, guild, weeks_an_age):
        await self.discord.slash(
            guild, GM, "gm rules set", key="ages.weeks", value=str(weeks_an_age)
        )
        # With an end set, no Turning needs a player to stay.
        await self.discord.slash(guild, GM, "gm campaign goal", week=500)
        await self.discord.slash(guild, GM, "character create", name="Till", cult="Judges")

    async def pay_in(self, guild):
        self.tried[guild] += 1
        answer = await self.discord.slash(guild, GM, "character money", amount=1)
        self.acknowledged[guild] += "gained 1" in json.dumps(answer)
        return answer

    async def _advance(self, guild):
        answer = await self.discord.slash(guild, GM, "gm advance", confirm=True)
        self.closes[guild] += "has closed" in json.dumps(answer)

    async def _play(self, guild):
        while True:
            await self.pay_in(guild)
            if self.chance.random() < 0.1:
                await self._advance(guild)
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
        """Kill at a random point of one of the `MOMENTS`, and come back up to days later."""
        self.kills[moment] += 1
        await getattr(self, f"_kill_in_a_{moment}")()
        self.discord.nonces.clear()
        away = self.chance.choice((timedelta(seconds=20), timedelta(hours=1), timedelta(days=2)))
        await self.host.start(at=self.discord.now() + away, LATER_MIGRATIONS=self.releases)

    async def _kill_in_a_command(self):
        await self.play(self.chance.random() / 2, self.host.kill)

    async def _kill_in_a_close(self):
        await self.pay_in(guild := self.chance.choice(self.guilds))
        closing = asyncio.create_task(self._advance(guild))
        await self.play(self.chance.random() / 40, self.host.kill)
        closing.cancel()

    async def _kill_in_a_post(self):
        async with kill_in_a_post(self.discord, self.host, self.chance, self.chance.randrange(3)):
            await self.play(0.2, self.host.exit_code)

    async def _kill_in_a_genesis(self):
        guild = self.discord.add_guild()
        self.newcomers.append(guild)
        await self.discord.dispatch(
            "GUILD_CREATE", payloads.guild(guild, self.discord.guilds[guild])
        )
        await self.discord.slash(guild, GM, "gm setup", rivals=1)
        await self._prepare(guild, weeks_an_age=2)
        await self.discord.slash(guild, GM, "god create", name="Aurel")
        await self._kill_in_an_interlude(guild, "genesis")

    async def _kill_in_a_turning(self):
        guild = self.newcomers[-1]
        while audit.open_turn(self._file(guild))[1] != "turning":
            await self._advance(guild)
        await self._kill_in_an_interlude(guild, "turning")

    async def _kill_in_an_interlude(self, guild, interlude):
        """In its close, or in the post that tells of it."""
        await self.pay_in(guild)
        assert audit.open_turn(self._file(guild))[1] == interlude
        await self._let_posts_go([guild])
        if self.chance.random() < 0.5:
            closing = asyncio.create_task(self._advance(guild))
            await asyncio.sleep(self.chance.random() / 10)
            await self.host.kill()
        else:
            channel, spared = str(self.discord.guilds[guild]), self.chance.randrange(2)

            def is_aimed_at(request):
                # The status may be edited before the close.
                return request.method == "POST" and request.ids["channel_id"] == channel

            async with kill_in_a_post(self.discord, self.host, self.chance, spared, is_aimed_at):
                closing = asyncio.create_task(self._advance(guild))
        closing.cancel()
        self.interrupted[f"kills in a {interlude}, {self._stage_reached(guild)}"] += 1

    def _stage_reached(self, guild):
        """From a copy, since opening the file itself would recover it for the bot."""
        file = self._file(guild)
        with TemporaryDirectory() as folder:
            for part in file.parent.glob(f"{file.name}*"):
                shutil.copy(part, folder)
            copy = Path(folder) / file.name
            if audit.open_turn(copy)[1]:
                return "before its close was saved"
            if audit.ask(copy, "SELECT id FROM posts"):
                return "with its post unfinished"
        return "just after its post"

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

    def _file(self, guild):
        return self.host.folder / f"data/{guild}.sqlite3"

    async def _let_posts_go(self, guilds):
        """Time is hurried along, past any wait between tries, and Discord answers well."""
        usual, self.discord.fault = self.discord.fault, None
        async with asyncio.timeout(300):
            while any(audit.ask(self._file(guild), "SELECT id FROM posts") for guild in guilds):
                self.host.set_clock(self.discord.now() + timedelta(minutes=1))
                await asyncio.sleep(0.1)
        self.discord.fault = usual

    async def audit(self):
        """Returns how many weeks closed."""
        guilds = [*self.guilds, *self.newcomers]
        for guild in guilds:
            await self.discord.slash(guild, GM, "gm pause")
        await self._let_posts_go(guilds)
        assert await self.host.stop() == 0
        weeks, self.interludes = map(sum, zip(*map(self._audit, guilds), strict=True))
        return weeks

    def _audit(self, guild):
        file = self._file(guild)
        later = audit.ask(file, "SELECT 1 FROM sqlite_schema WHERE name LIKE 'later_%'")
        assert len(later) == self.releases
        [(purse,)] = audit.ask(file, "SELECT purse FROM characters")
        paid = json.loads(purse)["chronicler_drafts"] - 50
        assert 0 < self.acknowledged[guild] <= paid <= self.tried[guild]
        weeks, interludes = audit.check_turns(self.discord, guild, file)
        assert weeks + interludes >= self.closes[guild]
        return weeks, interludes
