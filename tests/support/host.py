"""The bot as a host runs it: a process with a data folder, which is started, stopped and killed."""

import asyncio
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, STDOUT
from contextlib import suppress
from pathlib import Path

from discord.utils import utcnow

from tests.support.loopback import PATIENCE, TOKEN

ROOT = Path(__file__).parents[2]
LAUNCHER = Path(__file__).with_name("launch.py")


class Host:
    def __init__(self, discord, folder, name="bot", launcher=LAUNCHER):
        self.discord = discord
        self.folder = folder
        self.process = None
        self._log = folder / f"{name}.log"
        self._launcher = launcher

    @property
    def log(self):
        """What every run so far has written to standard error."""
        return self._log.read_text() if self._log.exists() else ""

    def _environment(self, code=ROOT, **settings):
        ours = ("DIVINEWEEK_", "DISCORD_")
        env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        env |= {"DIVINEWEEK_DATA": self.folder / "data", "PYTHONPATH": code, **settings}
        return {name: str(value) for name, value in env.items() if value is not None}

    async def command(self, *arguments):
        """Run one that never goes near Discord, and return its exit code and all that it said."""
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "bot",
            *map(str, arguments),
            cwd=self.folder,
            env=self._environment(),
            stdout=PIPE,
            stderr=STDOUT,
        )
        said, _ = await process.communicate()
        return process.returncode, said.decode()

    def set_clock(self, at, *, discords_too=True):
        offset = at - utcnow()
        self.discord.offset = offset if discords_too else self.discord.offset
        self.process.stdin.write(f"{offset.total_seconds()}\n".encode())

    async def launch(self, *, at=None, token=TOKEN, command="run", **settings):
        """Start the process. `at` moves its clock, and Discord's, to that moment."""
        env = self._environment(DISCORD_TOKEN=token, **settings)
        program = (sys.executable, "-P", self._launcher, str(self.discord.port), command)
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *program,
                cwd=self.folder,
                env=env,
                stdin=PIPE,
                stdout=PIPE,
                stderr=log,
                start_new_session=True,
            )
        origins = await asyncio.wait_for(self.process.stdout.readline(), PATIENCE)
        assert origins, self.log
        self.origins = [Path(origin) for origin in json.loads(origins)]
        self.set_clock(at or self.discord.now())

    async def start(self, **how):
        """Launch, and wait until the bot is on the gateway."""
        earlier = len(self.discord.identities)
        await self.launch(**how)
        joined = asyncio.create_task(
            self.discord.until(lambda: len(self.discord.identities) > earlier)
        )
        ended = asyncio.create_task(self.process.wait())
        await asyncio.wait([joined, ended], return_when=asyncio.FIRST_COMPLETED)
        ended.cancel()
        assert not joined.cancel(), self.log
        joined.result()

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    async def stop(self):
        self.process.terminate()
        return await self.exit_code()

    async def kill(self):
        if self.process and self.process.returncode is None:
            # With its workers, since one that is just starting would log a traceback.
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            await self.exit_code()
