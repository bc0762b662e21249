"""The bot as a host runs it: a process with a data folder, which is started, stopped and killed."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

from discord.utils import utcnow

from tests.support.loopback import PATIENCE, TOKEN

ROOT = Path(__file__).parents[2]
LAUNCHER = Path(__file__).with_name("launch.py")


class Host:
    def __init__(self, discord, folder):
        self.discord = discord
        self.folder = folder
        self.process = None
        self._log = folder / "bot.log"

    @property
    def log(self):
        """What every run so far has written to standard error."""
        return self._log.read_text() if self._log.exists() else ""

    async def launch(self, *, at=None, token=TOKEN, code=ROOT):
        """Start the process. `at` moves its clock, and Discord's, to that moment."""
        ours = ("DIVINEWEEK_", "DISCORD_")
        env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        env |= {"DIVINEWEEK_DATA": str(self.folder / "data"), "PYTHONPATH": str(code)}
        env |= {} if token is None else {"DISCORD_TOKEN": token}
        command = (sys.executable, "-P", LAUNCHER, str(self.discord.port))
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *command, cwd=self.folder, env=env, stdin=PIPE, stdout=PIPE, stderr=log
            )
        origins = await asyncio.wait_for(self.process.stdout.readline(), PATIENCE)
        assert origins, self.log
        self.origins = [Path(origin) for origin in json.loads(origins)]
        if at:
            self.discord.offset = at - utcnow()
        self.process.stdin.write(f"{self.discord.offset.total_seconds()}\n".encode())

    async def start(self, **how):
        """Launch, and wait until the bot is on the gateway."""
        earlier = len(self.discord.identities)
        await self.launch(**how)
        await self.discord.until(
            lambda: len(self.discord.close_codes) >= earlier < len(self.discord.identities)
        )
        await self.discord.connected()

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    async def stop(self):
        self.process.terminate()
        return await self.exit_code()

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.exit_code()
